"""Hints and reviews in the window: python -m tests.benchmarks.coach"""

import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication

from kapall_qt.control.advice import Topic
from kapall_qt.control.work import Priority
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game, Session, Setup
from kapall_qt.ui.review.page import open_review
from tests.benchmarks.common import report, timed
from tests.solver.casual import casual_game
from tests.support.desktop import application_on_x
from tests.support.games import ALL_RULES
from tests.support.player import Player

DEALS = range(900_001, 900_004)
FRESH_DEALS = range(899_001, 899_011)  # The worker remembers its hints for the others.
FRAME_MS = 16
GAPS = "between frames during a review"


def ask_for_hint(player):
    """Wait in a real event loop until the answer is on the screen."""
    loop, answers = QEventLoop(), []

    def hear(advice):
        if advice and advice.topic is not Topic.THINKING:
            answers.append(advice)
            loop.quit()

    player.parts.adviser.advised.connect(hear)
    player.keys("H")
    if not answers:
        loop.exec()
    QApplication.processEvents()
    player.parts.adviser.advised.disconnect(hear)


def follow_hints(player, deal, waits):
    player.open_deal(deal)
    while not player.session.is_over:
        waits.append(timed(lambda: ask_for_hint(player)))
        if not player.table.hinted_move:
            break
        move = player.table.hinted_move
        player.parts.adviser.stop()  # A hint that stayed would need no asking.
        player.controller.play(move)
        player.settle()
        QApplication.processEvents()
    return player.session.as_game()


def review(player, game: Game, samples):
    """From its first frame until all is known, its whole table is repainted in every frame."""
    loop, ticks, reached = QEventLoop(), [], {}
    session = Session(Setup(game.deal, game.rules, opening=game.line))
    start = time.perf_counter()
    open_review(player.window.pages, player.parts, session)
    window = player.page()

    def tick(now):
        window.table.view.viewport().update()
        ticks.append(now)
        stages = {
            "its page": True,
            "its graph": len(window.graph.values) > len(game.line),
            "all of it, par included": window.is_complete and not player.parts.work.jobs,
        }
        for stage, is_reached in stages.items():
            if is_reached:
                reached.setdefault(stage, 1000 * (now - start))
        if len(reached) == len(stages):
            loop.quit()
        return len(reached) < len(stages)

    window.table.view.first_painted.connect(lambda: window.table.scene.ticker.run(tick))
    loop.exec()
    player.window.pages.back()
    for stage, milliseconds in reached.items():
        samples.setdefault(f"a review: {stage}", []).append(milliseconds)
    gaps = samples.setdefault(GAPS, [])
    gaps += [1000 * (later - earlier) for earlier, later in pairwise(ticks)]


def main():
    with application_on_x("1920x1080") as folder:
        player, samples = Player(folder, automation_offered=True), {}
        report("the first hint, which starts the solver", [timed(lambda: ask_for_hint(player))])
        for rules in ALL_RULES:
            player.parts.preferences.update(draw=rules.draw, passes=rules.passes)
            waits = samples.setdefault(f"from H to the hint on screen, {rules}", [])
            for deal in DEALS:
                game = follow_hints(player, deal, waits)
                player.controller.new_game()
                review(player, game, samples)
                review(player, casual_game(deal + len(DEALS), rules), samples)
        player.parts.preferences.update(draw=3, passes=None)
        games = [Game(deal, Rules(3)) for deal in range(DEALS.stop, DEALS.stop + 200)]
        player.parts.facts.want(
            player.window, coach_won=games, par=games, priority=Priority.STATISTICS
        )
        for deal in FRESH_DEALS:
            follow_hints(player, deal, samples.setdefault("from H to the hint, the queue full", []))
        print(f"jobs still waiting: {len(player.parts.work.jobs)}")
        for name, times in samples.items():
            report(name, times)
        dropped = sum(gap >= 2 * FRAME_MS for gap in samples[GAPS])
        print(f"frames dropped: {dropped} of {len(samples[GAPS])}")
        player.quit()


if __name__ == "__main__":
    main()
