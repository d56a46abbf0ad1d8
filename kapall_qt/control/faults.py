"""Unexpected exceptions are logged and shown, and play goes on."""

import sys
import time
from contextlib import closing, suppress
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
            self._write_to_log(text)
        if sys.stderr:
            sys.stderr.write(text)
        self.occurred.emit(f"{kind.__name__}: {error}"[:200])

    def _write_to_log(self, text: str) -> None:
        import logging.handlers

        handler = logging.handlers.RotatingFileHandler(
            self.log, maxBytes=LOG_LIMIT, backupCount=1, encoding="utf-8", errors="replace"
        )
        handler.setFormatter(logging.Formatter(f"%(asctime)s Kapall {__version__}\n%(message)s"))
        with closing(handler):
            handler.emit(logging.makeLogRecord({"msg": text}))
