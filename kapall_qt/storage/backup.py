"""The rolling backup, which holds what the database held a moment ago."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from kapall_qt.storage.connections import (
    READ_ERRORS,
    connect_read_only,
    connect_to_draft,
    connect_without_log,
    copy_to_draft,
    has_log,
    is_damaged,
    is_in_wal_mode,
    move_side_files,
    remove_side_files,
    token_of,
)
from kapall_qt.storage.files import date_of, dated_sibling, local_date, signature_of, sync
from kapall_qt.storage.join import join
from kapall_qt.storage.schema import NewerDatabaseError

_FAILURES = (OSError, NewerDatabaseError, *READ_ERRORS)


class RollingBackup:
    """The backup is copied afresh each day, and in between is topped up with the latest games."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self.path = database.with_name(f"{database.stem}.backup{database.suffix}")
        self._thread: threading.Thread | None = None
        self._checked: object = None  # its signature when it held no game that the database lacked
        self._can_top_up = False
        self._failed_on: date | None = None

    @property
    def made_on(self) -> date | None:
        try:
            return date_of(self.path.stat().st_mtime)
        except OSError:
            return None

    @property
    def is_busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    @property
    def is_checked(self) -> bool:
        """Whether the database is known to hold every game that the backup does."""
        return signature_of(self.path) in (None, self._checked)

    @property
    def needs_renewal(self) -> bool:
        return not self._can_top_up or self.made_on != local_date()

    def token(self) -> str | None:
        with suppress(sqlite3.Error), closing(connect_read_only(self.path)) as backup:
            return token_of(backup)
        return None

    def mark_checked(self, *, is_in_step: bool) -> None:
        """The backup is in step if it was last made from this very database."""
        self._checked, self._can_top_up = signature_of(self.path), is_in_step

    def mark_behind(self) -> None:
        """The database has gained games that were never on the table, which no top-up finds."""
        self.wait()
        self._can_top_up = False

    def mark_unchecked(self) -> None:
        self.mark_behind()
        self._checked = None

    def update(self) -> None:
        if not self.needs_renewal:
            self._in_background(self._top_up)
        elif self._failed_on != local_date():
            self.renew()

    def renew(self) -> None:
        self._in_background(self._copy)

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def set_aside(self) -> Path:
        aside = dated_sibling(self._database, "backup")
        move_side_files(self.path, aside)
        return self.path.rename(aside)

    def delete(self) -> None:
        self.wait()
        self.path.unlink(missing_ok=True)
        remove_side_files(self.path)

    def is_database_a_dated_backup(self) -> bool:
        """Whether the player has just copied one over the database, to go back to it."""
        database = self._database
        if has_log(database) and is_in_wal_mode(database):
            return False
        import filecmp

        dated = database.parent.glob(f"{database.stem}.backup-*{database.suffix}")
        if not any(filecmp.cmp(database, each, shallow=False) for each in dated):
            return False
        # With the same token, it is the copy that was made from the database just now.
        with closing(connect_without_log(database)) as alone:
            return token_of(alone) != self.token()

    def _in_background(self, work: Callable[[sqlite3.Connection], bool]) -> None:
        """A long history takes seconds to copy and check."""

        def run() -> None:
            is_done = False
            with suppress(*_FAILURES), closing(connect_read_only(self._database)) as source:
                is_done = work(source)
            with suppress(OSError):
                self.mark_checked(is_in_step=is_done)

        self.wait()
        self._thread = threading.Thread(target=run, name="backup")
        self._thread.start()

    def _copy(self, source: sqlite3.Connection) -> bool:
        """A copy that fails, or is itself damaged, leaves the last good one in place."""
        draft, self._failed_on = self.path.with_suffix(".draft"), local_date()
        try:
            copy_to_draft(source, draft)
            with closing(connect_to_draft(draft)) as copy:
                if is_damaged(copy):
                    return False
            sync(draft)
            remove_side_files(self.path)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self._failed_on = None
        return True

    def _top_up(self, source: sqlite3.Connection) -> bool:
        """Only a game that has been on the table since the last time can have changed."""
        with closing(sqlite3.connect(self.path)) as backup:
            source.execute("BEGIN")
            since = backup.execute("SELECT coalesce(max(sitting), 0) FROM games").fetchone()
            changed = source.execute("SELECT id FROM games WHERE sitting >= ?", since)
            backup.execute("UPDATE file_state SET token = ?", [token_of(source)])
            join(source, backup, [game_id for (game_id,) in changed])
        return True
