"""Telling a damaged database from trouble with the disk, and from a mistake of our own."""

import sqlite3
from contextlib import closing

from kapall_qt.storage.connections import error_code
from kapall_qt.storage.schema import empty_database, version_of

# Damage inside a row passes SQLite unnoticed and shows when the value is converted.
READ_ERRORS = (sqlite3.Error, ValueError, TypeError, OverflowError)
_DISK_TROUBLE = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN),
}


def is_disk_trouble(error: Exception) -> bool:
    return isinstance(error, OSError) or error_code(error) in _DISK_TROUBLE


def is_damaged(connection: sqlite3.Connection) -> bool:
    """Reads every page. A read-only connection would not check the rows' constraints."""
    try:
        verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
        return verdict != "ok" or not has_sound_schema(connection)
    except READ_ERRORS as error:
        return not is_disk_trouble(error)


def has_sound_schema(connection: sqlite3.Connection) -> bool:
    with closing(empty_database(version_of(connection))) as expected:
        return _definitions(expected) <= _definitions(connection)


def _definitions(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT name, sql FROM sqlite_master"))
