"""Unexpected exceptions: logged, shown and survived."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from kapall_qt import __version__

LOG_LIMIT = 1024 * 1024


class FaultReporter(QObject):
    occurred = Signal(str)

    def __init__(self, log: Path) -> None:
        super().__init__()
        self.log = log

    def install(self) -> None:
        sys.excepthook = self.report

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import traceback

        text = "".join(traceback.format_exception(kind, error, trace))
        with suppress(OSError):
            if self.log.exists() and self.log.stat().st_size > LOG_LIMIT:
                self.log.replace(self.log.with_suffix(".old.log"))
            with self.log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Kapall {__version__}\n{text}\n")
        if sys.stderr:
            sys.stderr.write(text)
        self.occurred.emit(f"{kind.__name__}: {error}"[:200])
