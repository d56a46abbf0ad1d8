"""Frame times, idle CPU and memory in a real X window: python -m tests.benchmarks.frames

A frame is all the work of one tick: input, moving the cards, painting, and handing it to X.
"""

import gc
import math
import random
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QSize, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kapall_qt.control.work import Priority
from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import STOCK
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.learning.profile import LATEST_GAMES
from kapall_qt.solver.verdict import DealFacts
from kapall_qt.storage.settings import OWN
from kapall_qt.table.celebration import Celebration
from kapall_qt.table.pictures import store_picture
from kapall_qt.ui.messages.win_card import WinCard
from kapall_qt.ui.pane.commands import PAGES, Command
from resources.learning.players import NAIVE, simple_game
from tests.benchmarks.common import report, timed
from tests.support.desktop import application_on_x
from tests.support.games import tallest_column, winning_moves
from tests.support.player import PAR, Player, wait_until
from tests.support.store import record
from tests.support.win_card import card_of


def frame(player, act=lambda: None):
    player.scene.ticker._timer.setInterval(10**6)  # only the frames asked for are drawn

    def whole():
        player.frame_time.seconds += 1 / 60
        player.scene.ticker.tick()
        act()
        QApplication.processEvents()

    time.sleep(0.008)  # as between real frames, X gets time to take the last one
    return timed(whole)


def resize(player, width, height):
    player.window.setGeometry(0, 30, width, height)
    QTest.qWait(1500)
    assert player.window.size().toTuple() == (width, height)
    come_to_rest(player)


def come_to_rest(player):
    """An idle table renders its faces ahead of need, within a second of a change in their size."""
    player.settle()
    player.scene.art.prepare_all()
    QTest.qWait(200)


def dragging(player, frames=1000):
    player.open_deal(1)
    player.face(tallest_column())
    come_to_rest(player)
    player.press("KS")
    width, height = player.table.width(), player.table.height()
    path = (
        QPoint(
            round(width * (0.48 + 0.35 * math.cos(i / 50))),
            round(height * (0.2 + 0.1 * math.sin(i / 30))),
        )
        for i in range(frames)
    )
    samples = [frame(player, lambda point=point: player.move(point)) for point in path]
    player.release(player.felt)
    return samples


def dealing(player):
    """Each deal replaces a game under way, and so brings up the banner that offers it back."""
    samples = []
    for _ in range(15):
        player.keys("D")
        player.settle()
        QTest.qWait(50)
        samples.append(frame(player, lambda: player.keys("Ctrl+N")))
        while not player.scene.is_settled:
            samples.append(frame(player))
    return samples


def celebrating(player, kind):
    player.open_deal(1)
    player.win()
    player.table.end_celebration()
    come_to_rest(player)
    samples = [frame(player, lambda: player.table.celebrate(kind))]
    while player.table.celebration:
        samples.append(frame(player))
    return samples


def winning(player):
    """The frame that brings the win card, and the one after it."""
    *moves, before_last, last = winning_moves()
    player.parts.records.add_facts(1, Rules(), DealFacts(par=PAR[1], coach_won=True))
    samples = []
    for _ in range(12):
        player.open_deal(1)
        for move in moves:
            player.session.play([move], Automation())
        player.controller.play(before_last)
        player.settle()
        wait_until(lambda: player.table.findChild(WinCard))
        player.controller.play(last)
        while not card_of(player):
            latest = frame(player)
        samples += [latest, frame(player)]
    return samples


def clicking(player):
    player.open_deal(1)
    samples = []
    for _ in range(200):
        player.settle()
        QApplication.processEvents()
        samples.append(frame(player, lambda: player.click(STOCK)))
    return samples


def selecting(player):
    """Clicks that pick a run of 13 cards up and put it down again."""
    player.open_deal(1)
    player.keys("Esc")  # the banner that offers the last game back
    player.face(tallest_column())
    come_to_rest(player)
    samples = []
    for _ in range(100):
        samples.append(frame(player, lambda: player.click("KS")))
        assert player.table.hand.card
        samples.append(frame(player, lambda: player.click(player.felt)))
    return samples


def hinting(player):
    """From the coach's answer to its arrow and its banner. `coach` times the wait before it."""
    samples = []
    for deal in range(1, 201):
        player.open_deal(deal)
        player.keys("D H")
        player.await_advice()
        player.keys("Esc")
        player.settle()
        QApplication.processEvents()
        samples += [frame(player, lambda: player.keys("H")), frame(player)]
    return samples


def delete_what_was_left():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def changing_page(player, rounds=12):
    """From the command until the page shows, and back. A page's first opening imports it too."""
    player.open_deal(1)
    player.keys("D D")
    come_to_rest(player)
    samples, commands = [], player.window.commands
    for _ in range(rounds):
        for page in (*PAGES, Command.FIRST_LESSON):
            for command in (page, Command.BACK):
                samples.append(frame(player, commands[command].trigger))
                while player.window.pages.is_opening:
                    samples.append(frame(player))
                samples.append(frame(player, delete_what_was_left))
    return samples


def dragging_while_judging(player):
    for deal in range(1001, 1001 + LATEST_GAMES):
        record(player.parts.store, simple_game(deal, Rules(3), NAIVE).line, Setup(deal, Rules(3)))
    player.controller.new_game()
    player.parts.judge.want(player.window, Rules(3), LATEST_GAMES, Priority.STATISTICS)
    samples = dragging(player, 200)
    assert 0 < len(player.parts.judge.waiting(Rules(3), LATEST_GAMES)) < LATEST_GAMES
    wait_until(lambda: not player.parts.work.jobs)
    return samples


def use_own_picture(player):
    """Noise is the hardest picture to store and to scale."""
    size = QSize(3840, 2160)
    pixels = random.Random(0).randbytes(4 * size.width() * size.height())
    noise = QImage(pixels, *size.toTuple(), QImage.Format.Format_RGBX8888)
    name = store_picture(noise, size, player.paths.pictures)
    player.parts.preferences.update(back=OWN, felt=OWN, back_picture=name, felt_picture=name)


def resizing(player):
    sizes = [(1200 + 6 * i, 800 + 2 * i) for i in range(120)]
    samples = [frame(player, lambda size=size: player.window.resize(*size)) for size in sizes]
    QTest.qWait(500)
    assert player.scene.art.width == player.scene.layout.card_width
    return samples


def idle_share(player, seconds=10):
    """In mid-game, with the clock running and being stored."""
    player.parts.store.time_source = time.monotonic
    player.open_deal(1)
    player.keys("D")
    player.settle()
    QTest.qWait(1500)
    loop, before = QEventLoop(), time.process_time()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()
    return (time.process_time() - before) / seconds


def resident_mib():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) / 256


def memory_over_games(player):
    for game in range(1, 1001):
        player.keys("Ctrl+N D D 7 F Ctrl+Z")
        if game % 20 == 0:
            player.open_deal(1)
            player.win()
        player.settle()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if game in (100, 500, 1000):
            print(f"resident after {game} games: {resident_mib():.1f} MiB", flush=True)


def measure_all(player, width, height):
    resize(player, width, height)
    every = []
    for measure in (dragging, dealing, clicking, selecting, hinting, changing_page, winning):
        every += (samples := measure(player))
        report(f"{measure.__name__} at {width}x{height}", samples)
    for kind in Celebration:
        every += (samples := celebrating(player, kind))
        report(f"{kind.name.lower()} at {width}x{height}", samples)
    report("all of these", every)


def main():
    with application_on_x("3900x2240") as folder:
        player = Player(folder)
        measure_all(player, 3840, 2160)
        measure_all(player, 1920, 1080)
        report("dragging while games are judged", dragging_while_judging(player))
        player.open_deal(1)
        player.settle()
        report("live resize from 1200x800 to 1914x1038", resizing(player))
        resize(player, 1120, 820)
        print(f"idle in mid-game: {idle_share(player):.2%} of a core")
        memory_over_games(player)
        player.quit()
        print("With the player's own picture on the table and the backs:")
        use_own_picture(player := Player(folder / "own"))
        measure_all(player, 3840, 2160)
        player.quit()


if __name__ == "__main__":
    main()
