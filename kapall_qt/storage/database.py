"""A database that keeps working whatever has happened to its file."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from kapall_qt.storage.files import dated_sibling, reason_of
from kapall_qt.storage.reading import copy_in_memory, open_for_reading
from kapall_qt.storage.schema import NewerDatabaseError, empty_database, migrate

T = TypeVar("T")
Statement = tuple[str, Sequence[object] | dict[str, object]]

_BUSY_SECONDS = 0.1
_DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
# Damage inside a row passes SQLite unnoticed and shows when the value is converted.
READ_ERRORS = (sqlite3.Error, ValueError, TypeError, OverflowError)


class Database:
    """While the file cannot be written, work goes on in a copy in memory.

    The statements that the file has missed are kept, and run on it once it can take them.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.failure: str | None = None  # why the file is not being written
        self.is_newer = False
        self.set_aside: list[Path] = []  # damaged files, in the order found
        self._missed: list[Statement] = []
        try:
            self._connection = self._open_file()
        except NewerDatabaseError as error:
            self.is_newer, self.failure = True, str(error)
            self._connection = empty_database()
        except (sqlite3.Error, OSError, ValueError) as error:
            self._connection = empty_database()
            self._cope_with(error)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return query(self._connection)
        except READ_ERRORS as error:
            if self.is_newer:
                raise  # nothing may lead to that file being recovered
            self._cope_with(error)
            return query(self._connection)

    def write(self, statements: Sequence[Statement]) -> None:
        """Run the statements as one transaction."""
        self.read(lambda connection: _commit(connection, statements))
        if self.failure and not self.is_newer:
            self._missed += statements

    def catch_up(self) -> None:
        """Go back to the file, if it can be written again."""
        if not self.failure or self.is_newer:
            return
        try:
            connection = self._open_file()
        except NewerDatabaseError:
            self.is_newer = True
        except (sqlite3.Error, OSError, ValueError) as error:
            if _is_damage(error):
                self._cope_with(error)
        else:
            self._connection.close()
            self._connection, self.failure = connection, None

    def keep_copy(self, label: str) -> Path:
        """Raises OSError or sqlite3.Error when the copy cannot be made."""
        copy = dated_sibling(self.path, label)
        try:
            self._connection.execute("VACUUM INTO ?", (str(copy),))
        except sqlite3.Error:
            copy.unlink(missing_ok=True)
            raise
        return copy

    def close(self) -> None:
        self.catch_up()
        self._connection.close()

    def _open_file(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        open_for_reading(self.path).close()  # refuses a newer file before anything touches it
        connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            migrate(connection)
            _commit(connection, self._missed)
        except Exception:
            connection.close()
            raise
        self._missed = []
        return connection

    def _cope_with(self, error: Exception) -> None:
        if _is_damage(error):
            self._recover()
            return
        self.failure = reason_of(error)
        failed, self._connection = self._connection, self._stand_in()
        failed.close()
        _commit(self._connection, self._missed)

    def _stand_in(self) -> sqlite3.Connection:
        # On a full disk the open connection can still read where a new one could not.
        with suppress(sqlite3.Error):
            if self._is_on_file:
                return copy_in_memory(self._connection)
        unreadable = suppress(sqlite3.Error, OSError, NewerDatabaseError)
        with unreadable, closing(open_for_reading(self.path)) as file:
            return copy_in_memory(file)
        return empty_database()

    @property
    def _is_on_file(self) -> bool:
        return bool(self._connection.execute("PRAGMA database_list").fetchone()[2])

    def _recover(self) -> None:
        from kapall_qt.storage.recovery import replace_damaged, salvage

        # Read before closing: the last connection to close folds the log into the bad file.
        sound = salvage(self.path)
        self._connection.close()
        _commit(sound, self._missed)
        try:
            self.set_aside.append(replace_damaged(self.path, sound))
            self._connection, self.failure = self._open_file(), None
            sound.close()
        except (sqlite3.Error, OSError) as error:
            self._connection, self.failure = sound, reason_of(error)


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with connection:
        for sql, parameters in statements:
            connection.execute(sql, parameters)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, OSError):
        return False
    code = getattr(error, "sqlite_errorcode", None)
    return code is None or code & 0xFF in _DAMAGE_CODES or isinstance(error, sqlite3.IntegrityError)
