"""Unexpected exceptions: logged, shown and survived."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from kapall_qt import __version__

REPEAT_SECONDS = 0.2
LOG_LIMIT = 1024 * 1024


class FaultReporter(QObject):
    occurred = Signal(str)

    def __init__(self, log: Path) -> None:
        super().__init__()
        self.log = log
        self._last = ("", 0.0)

    def install(self) -> None:
        sys.excepthook = self.report

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        text = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting would recur as its own notice is painted.
        (last_text, last_time), self._last = self._last, (text, time.monotonic())
        if text == last_text and time.monotonic() - last_time < REPEAT_SECONDS:
            return
        with suppress(OSError):
            if self.log.exists() and self.log.stat().st_size > LOG_LIMIT:
                self.log.replace(self.log.with_suffix(".old.log"))
            with self.log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Kapall {__version__}\n{text}\n")
        if sys.stderr:
            sys.stderr.write(text)
        self.occurred.emit(f"{kind.__name__}: {error}"[:200])
