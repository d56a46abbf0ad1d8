"""Frame times, idle CPU and memory in a real X window: python -m tests.benchmarks.frames

A frame is all the work of one tick: input, moving the cards, painting, and handing it to X.
"""

import gc
import math
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kapall_qt.game.moves import STOCK
from tests.benchmarks.common import report, timed
from tests.support.desktop import application_on_x
from tests.support.games import tallest_column
from tests.support.player import Player


def frame(player, act=lambda: None):
    player.scene.ticker._timer.setInterval(10**6)  # only the frames asked for are drawn

    def whole():
        player.frame_time.seconds += 1 / 60
        act()
        player.scene.ticker.tick()
        QApplication.processEvents()

    time.sleep(0.008)  # as between real frames, X gets time to take the last one
    return timed(whole)


def resize(player, width, height):
    player.window.setGeometry(0, 30, width, height)
    QTest.qWait(1500)
    assert player.window.size().toTuple() == (width, height)


def dragging(player):
    player.open_deal(1)
    player.face(tallest_column())
    player.press("KS")
    width, height = player.table.width(), player.table.height()
    path = (
        QPoint(
            round(width * (0.48 + 0.35 * math.cos(i / 50))),
            round(height * (0.2 + 0.1 * math.sin(i / 30))),
        )
        for i in range(1000)
    )
    samples = [frame(player, lambda point=point: player.move(point)) for point in path]
    player.release(player.felt)
    return samples


def dealing(player):
    samples = []
    for _ in range(15):
        samples.append(frame(player, lambda: player.keys("Ctrl+N")))
        while not player.scene.is_settled:
            samples.append(frame(player))
    return samples


def celebrating(player):
    player.open_deal(1)
    player.win()
    samples = []
    while player.table.celebration:
        samples.append(frame(player))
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
    player.settle()
    QTest.qWait(500)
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
        samples.append(frame(player, lambda: player.keys("H")))
    return samples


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


def main():
    with application_on_x("3900x2240") as folder:
        player = Player(folder)
        for size in ((3840, 2160), (1920, 1080)):
            resize(player, *size)
            for measure in (dragging, dealing, clicking, selecting, hinting, celebrating):
                report(f"{measure.__name__} at {size[0]}x{size[1]}", measure(player))
        player.open_deal(1)
        player.settle()
        report("live resize from 1200x800 to 1914x1038", resizing(player))
        resize(player, 1120, 820)
        print(f"idle in mid-game: {idle_share(player):.2%} of a core")
        memory_over_games(player)
        player.quit()


if __name__ == "__main__":
    main()
