"""A database that keeps working whatever has happened to its file."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from kapall_qt.storage.backup import RollingBackup
from kapall_qt.storage.connections import (
    READ_ERRORS,
    copy_in_memory,
    is_damaged,
    is_disk_trouble,
    open_for_reading,
    open_for_writing,
    remove_side_files,
    side_file,
    write_database,
)
from kapall_qt.storage.files import (
    Failure,
    Recovery,
    Trouble,
    dated_sibling,
    identity_of,
    reason_of,
)
from kapall_qt.storage.schema import NewerDatabaseError, empty_database, latest_version, migrate

T = TypeVar("T")
Statement = tuple[str, Sequence[object] | dict[str, object]]

_QUICK_TO_COPY = 16 * 2**20  # bytes; closing waits for no larger backup
_FILE_ERRORS = (OSError, NewerDatabaseError, *READ_ERRORS)


class Database:
    """While the file cannot be written, work goes on in a copy in memory.

    The statements that the file has missed are kept, and run on it once it can take them.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.backup = RollingBackup(path)
        self.failure: Failure | None = None
        self.recoveries: list[Recovery] = []
        self.generation = 0  # rises whenever stored rows may have been lost
        self.is_unread = True  # until the stored games have been seen
        self._missed: list[Statement] = []
        self._files: tuple[object, object] = (None, None)
        self._own_mistakes: set[str] = set()
        self._has_written = False
        self._connection = sqlite3.connect(":memory:")
        self._open()

    @property
    def is_behind(self) -> bool:
        """Whether anything has been written that the file lacks."""
        return bool(self._missed)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """An error that is neither the disk's nor damage is raised, and changes nothing."""
        try:
            return query(self._connection)
        except READ_ERRORS as error:
            if is_disk_trouble(error):
                self._go_on_in_memory(Failure(Trouble.DISK, reason_of(error)))
            elif str(error) not in self._own_mistakes and is_damaged(self._connection):
                self._recover()
            else:
                self._own_mistakes.add(str(error))  # the check is too slow for every move
                raise
        return query(self._connection)

    def write(self, statements: Sequence[Statement]) -> None:
        """Run the statements as one transaction."""
        self._replace_deleted_files()
        self.read(lambda connection: _commit(connection, statements))
        self._has_written = True
        if self.failure:
            self._missed += statements

    def catch_up(self) -> None:
        """Go back to the file if it can be written again, and make it again if it is gone."""
        self._replace_deleted_files()
        if self._may_catch_up:
            self._open()

    def keep_copy(self, label: str) -> Path:
        """Raise OSError if the copy cannot be made."""
        copy = dated_sibling(self.path, label)
        try:
            write_database(copy, self._connection)
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        return copy

    def close(self) -> None:
        self.catch_up()
        with suppress(OSError):
            if self._has_written and not self.failure and self.path.stat().st_size < _QUICK_TO_COPY:
                self.backup.renew()
        self.backup.wait()
        self._connection.close()

    @property
    def _may_catch_up(self) -> bool:
        return self.failure is not None and self.failure.trouble is Trouble.DISK

    def _open(self, *, may_recover: bool = True) -> None:
        try:
            if identity_of(self.path) is None and not self._create():
                self._recover()
                return
            self._adopt(open_for_writing(self.path))
        except _FILE_ERRORS as error:
            if isinstance(error, NewerDatabaseError):
                self._go_on_in_memory(Failure(Trouble.NEWER, str(error)))
            elif is_disk_trouble(error):
                self._go_on_in_memory(Failure(Trouble.DISK, reason_of(error)))
            elif may_recover and self._file_is_damaged():
                self._recover()
            else:
                self._go_on_in_memory(Failure(Trouble.NOT_UPGRADED, reason_of(error)))

    def _create(self) -> bool:
        """Make it whole, so an empty file is always damage. Return False if a backup will do."""
        if self.is_unread and self.backup.made_on:
            return False
        self.path.parent.mkdir(parents=True, exist_ok=True)
        remove_side_files(self.path)
        if self.is_unread:
            with closing(empty_database()) as empty:
                write_database(self.path, empty)
        else:
            write_database(self.path, self._connection)
            self._missed = []
        return True

    def _adopt(self, connection: sqlite3.Connection) -> None:
        try:
            migrate(connection)
            _commit(connection, self._missed)
            self._files = self._identities()
        except Exception:
            connection.close()
            raise
        self._connection.close()
        self._connection, self._missed = connection, []
        self.failure, self.is_unread = None, False

    def _file_is_damaged(self) -> bool:
        try:
            with closing(open_for_writing(self.path)) as connection:
                return is_damaged(connection)
        except _FILE_ERRORS as error:
            return not is_disk_trouble(error)

    def _identities(self) -> tuple[object, object]:
        return identity_of(self.path), identity_of(side_file(self.path, "wal"))

    def _replace_deleted_files(self) -> None:
        """An open file can be read, and written in vain, long after it is deleted."""
        with suppress(OSError):
            if self.failure or (files := self._identities()) == self._files:
                return
            self.backup.wait()
            with suppress(sqlite3.Error):
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # before the log goes
            self._go_on_in_memory(Failure(Trouble.DISK, "the file was deleted"))
            if files[0] != self._files[0]:
                remove_side_files(self.path)  # they would corrupt a file that took its place
            self.generation += 1
            self._open()

    def _go_on_in_memory(self, failure: Failure) -> None:
        was_in_memory, self.failure = self.failure is not None, failure
        if was_in_memory and not self.is_unread:
            return
        copy = self._copy_of_file()
        if copy or not was_in_memory:
            self._connection.close()
            self._connection, self.is_unread = copy or _empty_stand_in(), copy is None
            _commit(self._connection, self._missed)

    def _copy_of_file(self) -> sqlite3.Connection | None:
        # On a full disk the open connection can still read where a new one could not.
        with suppress(*_FILE_ERRORS):
            if not self.is_unread:
                return copy_in_memory(self._connection)
        with suppress(*_FILE_ERRORS):
            if self.path.exists() and self._may_catch_up:
                with closing(open_for_reading(self.path)) as file:
                    return copy_in_memory(file)
        return None

    def _recover(self) -> None:
        from kapall_qt.storage.recovery import replace_damaged, salvage

        self.backup.wait()
        # Read before closing: the last connection to close folds the log into the bad file.
        sound, from_file, from_backup = salvage(self.path, self.backup.path)
        self._connection.close()
        _commit(sound, self._missed)
        self._connection, self.is_unread = sound, False
        self.generation += 1
        try:
            aside = replace_damaged(self.path, sound)
        except OSError as error:
            self.failure = Failure(Trouble.DISK, reason_of(error))
            return
        self.recoveries.append(Recovery(aside, from_file, from_backup, self.backup.made_on))
        self._missed = []
        self._open(may_recover=False)


def _empty_stand_in() -> sqlite3.Connection:
    """If the last migration fails even here, the format before it still lets play go on."""
    try:
        return empty_database()
    except sqlite3.Error:
        return empty_database(latest_version() - 1)


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        for sql, parameters in statements:
            connection.execute(sql, parameters)
