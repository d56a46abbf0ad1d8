"""Exporting and importing records on a thread, so that the window goes on answering."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.main_controller import MainController
from kapall_qt.control.preferences import Preferences
from kapall_qt.formats.errors import InputError
from kapall_qt.storage import importing
from kapall_qt.storage.archive import Source, write_export
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import Paths, ProgressCallback, reason_of
from kapall_qt.storage.importing import Report

_FAILURES = (InputError, OSError, ValueError, sqlite3.Error)


class _CancelledError(Exception):
    pass


class Transfer(QObject):
    """Exports and imports run in a thread, one at a time. SQLite and zlib release the GIL."""

    progressed = Signal(float)
    ended = Signal()
    exported = Signal(object, int)  # the file, and the games in it
    export_failed = Signal(object, object)  # the file, and the error
    imported = Signal(object)  # a Report
    import_failed = Signal(object, object)
    _returned = Signal(object)

    def __init__(
        self, paths: Paths, database: Database, controller: MainController, preferences: Preferences
    ) -> None:
        super().__init__(controller)
        self._paths, self._database = paths, database
        self._controller, self._preferences = controller, preferences
        self._thread: threading.Thread | None = None
        self._held, self._is_cancelled = ExitStack(), False
        self._returned.connect(self._end)

    @property
    def is_running(self) -> bool:
        return self._thread is not None

    def export_records(self, file: Path) -> None:
        def export(games: sqlite3.Connection, progress: ProgressCallback) -> Callable[[], None]:
            count = write_export(games, self._paths, file, progress)
            return lambda: self.exported.emit(file, count)

        self._start(export, lambda error: self.export_failed.emit(file, error))

    def import_records(self, file: Path) -> None:
        def prepare(games: sqlite3.Connection, progress: ProgressCallback) -> Callable[[], None]:
            source = self._held.enter_context(closing(Source(file)))
            self._held.enter_context(importing.workspace(self._paths))
            importing.prepare(source, games, self._paths, progress)
            return complete

        def complete() -> None:
            try:
                self._complete()
            except _FAILURES as error:
                self.import_failed.emit(file, error)

        self._start(prepare, lambda error: self.import_failed.emit(file, error))

    def complete_for_command(self) -> None:
        """Complete the import that `kapall import` has prepared."""
        try:
            report = self._complete()
        except _FAILURES as error:
            report = Report(0, 0, 0, None, None, failure=reason_of(error))
        importing.leave_outcome(self._paths, report)

    def cancel(self) -> None:
        self._is_cancelled = True

    def close(self) -> None:
        self.cancel()
        self.blockSignals(True)
        if self._thread:
            self._thread.join()
        self._held.close()

    def _start(
        self,
        work: Callable[[sqlite3.Connection, ProgressCallback], Callable[[], None]],
        fail: Callable[[Exception], None],
    ) -> None:
        """`work` runs on the thread, and returns what is then to be done in the window's."""

        def report(share: float) -> None:
            if self._is_cancelled:
                raise _CancelledError
            self.progressed.emit(share)

        def run() -> None:
            try:
                with closing(games):
                    self._returned.emit(work(games, report))
            except Exception as error:
                self._returned.emit(lambda error=error: handle(error))

        def handle(error: Exception) -> None:
            if isinstance(error, _FAILURES):
                fail(error)
            elif not isinstance(error, _CancelledError):
                raise error

        if not self._thread:
            self._controller.save()
            games, self._is_cancelled = self._database.reader(), False
            self._thread = threading.Thread(target=run, name="transfer")
            self._thread.start()

    def _end(self, finish: Callable[[], None]) -> None:
        if self._thread and not self.signalsBlocked():
            self._thread.join()
            self._thread = None
            self.ended.emit()
            with self._held:
                finish()

    def _complete(self) -> Report:
        self._controller.save()
        report = importing.complete(self._database, self._paths)
        if report.took_settings:
            self._preferences.reload()
        self._controller.follow_storage()
        if report.took_settings and not self._controller.is_begun:
            self._controller.new_game()  # The untouched deal has the rules from before.
        self.imported.emit(report)
        return report
