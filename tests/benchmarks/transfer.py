"""Exporting and joining long histories: python -m tests.benchmarks.transfer"""

import os
import shutil
import subprocess
import sys
import time

from PySide6.QtCore import QEventLoop, Qt, QTimer

from kapall_qt.storage.instance import Launch
from tests.benchmarks.common import report
from tests.benchmarks.storage import GAMES, fill
from tests.support.desktop import application_on_x
from tests.support.player import Player

PEAK = """
import sys
from kapall_qt.cli import main
status = main()
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
sys.exit(status)
"""


def command(label, *arguments):
    start = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-c", PEAK, *arguments], text=True)
    seconds, mebibytes = time.perf_counter() - start, int(output.split()[-1]) / 1024
    print(f"{label:<52} {seconds:6.1f} s   {mebibytes:4.0f} MiB", flush=True)


def in_the_window(folder, export):
    """A timer that asks for a frame every 16 ms shows how long the window fails to answer."""
    player, loop, gaps = Player(folder, Launch(), speed="off"), QEventLoop(), []
    player.keys("D")
    player.parts.saving.settle()
    player.parts.database.backup.wait()
    transfer, timer = player.parts.transfer, QTimer(timerType=Qt.TimerType.PreciseTimer)
    start = last = time.perf_counter()

    def tick():
        nonlocal last
        gaps.append((time.perf_counter() - last) * 1000)
        last = time.perf_counter()

    timer.timeout.connect(tick)
    timer.start(16)
    transfer.imported.connect(lambda: QTimer.singleShot(200, loop.quit))
    transfer.import_records(export)
    loop.exec()
    with open("/proc/self/status") as status:  # noqa: PTH123
        peak = int(next(line for line in status if "VmHWM" in line).split()[1]) / 1024
    print(f"{'joining in the window':<52} {last - start:6.1f} s   {peak:4.0f} MiB")
    report("between frames meanwhile", gaps)
    player.quit()


def main():
    with application_on_x("1920x1080") as folder:
        for games in (GAMES // 10, GAMES):
            here, there, copy = (folder / f"{name}-{games}" for name in ("here", "there", "copy"))
            export = there.with_suffix(".zip")
            fill(here, games, seed=1)
            fill(there, games, seed=2)
            shutil.copytree(here, copy)
            os.sync()
            command(f"exporting {games} games", "export", export, "--data-dir", there)
            command(f"joining them to {games}", "import", export, "--data-dir", here)
            command("joining them again", "import", export, "--data-dir", here)
        in_the_window(copy, export)


if __name__ == "__main__":
    main()
