"""The one frame timer. It runs only while something moves."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

Mover = Callable[[float], bool]  # called with the time; answers whether it wants another frame


class Ticker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.now: Callable[[], float] = time.perf_counter  # monotonic has 16 ms steps on Windows
        self._movers: list[Mover] = []
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer, interval=16)
        self._timer.timeout.connect(self.tick)

    @property
    def is_idle(self) -> bool:
        return not self._movers

    def match_screen(self, refresh_rate: float) -> None:
        self._timer.setInterval(int(1000 / min(max(refresh_rate, 60), 125)))

    def run(self, mover: Mover) -> None:
        if mover not in self._movers:
            self._movers.append(mover)
        if not self._timer.isActive():
            self._timer.start()

    def tick(self) -> None:
        now = self.now()
        # Taken off the list first, so that a mover that raises is not called for ever.
        for mover in list(self._movers):
            self._movers.remove(mover)
            if mover(now):
                self.run(mover)
        if not self._movers:
            self._timer.stop()
