"""The local date, and word of its changing at midnight or with the time zone."""

from datetime import date

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from kapall_qt.storage.dates import DateSource, local_date

CHECK_MS = 30_000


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
