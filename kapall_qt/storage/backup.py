"""The rolling backup, from which recovery fills in what cannot be read."""

import sqlite3
import threading
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from kapall_qt.storage.connections import copy_pages, file_uri, is_damaged, remove_side_files
from kapall_qt.storage.files import date_of, local_date
from kapall_qt.storage.schema import NewerDatabaseError


class RollingBackup:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.path = database.with_name(f"{database.stem}.backup{database.suffix}")
        self._thread: threading.Thread | None = None
        self._tried_on: date | None = None

    @property
    def made_on(self) -> date | None:
        try:
            return date_of(self.path.stat().st_mtime)
        except OSError:
            return None

    def renew_daily(self) -> None:
        today = local_date()
        if today != self._tried_on and today != self.made_on:
            self.renew()

    def renew(self) -> None:
        """It runs on a thread, since a long history takes seconds to copy and check."""
        self.wait()
        self._tried_on = local_date()
        self._thread = threading.Thread(target=self._copy, name="backup")
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _copy(self) -> None:
        """A copy that fails, or is itself damaged, leaves the last good one in place."""
        draft = self.path.with_suffix(".draft")
        with suppress(OSError, ValueError, sqlite3.Error, NewerDatabaseError):
            try:
                draft.unlink(missing_ok=True)
                if self._copy_to(draft):
                    draft.replace(self.path)
            finally:
                draft.unlink(missing_ok=True)
                remove_side_files(draft)

    def _copy_to(self, draft: Path) -> bool:
        with (
            closing(sqlite3.connect(f"{file_uri(self._database)}?mode=ro", uri=True)) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            copy.execute("PRAGMA locking_mode = EXCLUSIVE")  # so that WAL needs no shared memory
            copy_pages(source, copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            return not is_damaged(copy)
