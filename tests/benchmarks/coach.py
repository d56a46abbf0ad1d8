"""Following hints in the window: python -m tests.benchmarks.coach"""

import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer

from kapall_qt.control.advice import Topic
from kapall_qt.solver.verdict import Verdict
from tests.benchmarks.common import report, timed
from tests.solver.agreement import known_verdicts
from tests.support.desktop import application_on_x
from tests.support.hints import follow_hints
from tests.support.player import Player

DEALS = 50
SLOW_DEALS = (257, 817, 844)  # in draw 3


def ask_for_hint(player):
    """Wait in a real event loop, and return the topic of the answer."""
    loop, topics = QEventLoop(), []

    def hear(advice):
        if advice and advice.topic is not Topic.THINKING:
            topics.append(advice.topic)
            loop.quit()

    player.app.coach.advised.connect(hear)
    player.keys("H")
    if not topics:
        loop.exec()
    player.app.coach.advised.disconnect(hear)
    return topics[0]


def frames_during_searches(player):
    """The whole table is repainted every 16 ms while the solver works."""
    gaps, ticks = [], []
    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(
        lambda: (player.table.view.viewport().repaint(), ticks.append(time.perf_counter()))
    )
    for deal in SLOW_DEALS * 3:
        player.controller.open_deal(deal)
        player.settle()
        ticks.clear()
        timer.start()
        ask_for_hint(player)
        timer.stop()
        gaps += [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
    return gaps


def main():
    verdicts = known_verdicts().items()
    with application_on_x("1920x1080") as folder:
        player = Player(folder)
        for draw in (1, 3):
            winnable = [n for (n, d), v in verdicts if (d, v) == (draw, Verdict.WINNABLE)]
            waits, won = [], 0
            for number, deal in enumerate(winnable[:DEALS]):
                player.app.preferences.update(
                    draw=draw, auto_turn=bool(number & 1), auto_safe=bool(number & 2)
                )
                player.controller.open_deal(deal)
                player.settle()
                waits.append(timed(lambda: ask_for_hint(player)))
                won += follow_hints(player) is None
            print(f"draw {draw}: following hints won {won} of {DEALS}")
            report(f"the first hint of a deal, draw {draw}", waits)
        report("between frames during long searches", frames_during_searches(player))
        player.quit()


if __name__ == "__main__":
    main()
