"""When the clock runs and is stored, and when the date changes."""

from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from kapall_qt.game.session import TICK_SECONDS, Clock, Session
from kapall_qt.storage.files import DateSource, local_date

TICKS_BETWEEN_SAVES = 3

CHECK_MS = 30_000


class Hold(Enum):
    """The clock stands for any of these reasons."""

    PAUSED = auto()
    MINIMISED = auto()
    INACTIVE = auto()  # another window is in front, be it a dialog of our own
    PAGE = auto()  # a page shows in the game's place
    CLOSED = auto()


class Timekeeper(QObject):
    ticked = Signal()
    save_due = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.holds: set[Hold] = set()
        self._clock = Clock()
        self._is_under_way = False
        self._ticks = 0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    def follow(self, session: Session) -> None:
        self._clock = session.clock
        self._is_under_way = session.is_played and not session.is_over
        self._run_or_stand()

    def hold(self, reason: Hold, held: bool) -> None:
        if held == (reason in self.holds):
            return
        self.holds ^= {reason}
        self._run_or_stand()
        self.save_due.emit()
        self.ticked.emit()

    def tick(self) -> None:
        self._run_or_stand()
        self._ticks += 1
        if self._ticks % TICKS_BETWEEN_SAVES == 0:
            self.save_due.emit()
        self.ticked.emit()

    def _run_or_stand(self) -> None:
        self._clock.set_running(self._is_under_way and not self.holds)
        if self._clock.running:
            # Wake just after the shown second changes, so the display never skips one.
            tick = round(TICK_SECONDS * 1000)
            self._timer.start(tick - self._clock.milliseconds() % tick + 2)
        else:
            self._timer.stop()


class Today(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, source: DateSource = local_date) -> None:
        super().__init__(parent)
        self._source, self._date = source, source()
        self._timer = QTimer(self, interval=CHECK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self._timer.timeout.connect(self.date)
        self._timer.start()

    def date(self) -> date:
        before, self._date = self._date, self._source()
        if before != self._date:
            self.changed.emit()
        return self._date
