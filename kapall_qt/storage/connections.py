"""Opening the database file, and telling damage from trouble with the disk."""

import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

from kapall_qt.storage.files import dated_sibling, identity_of, write_atomically
from kapall_qt.storage.schema import empty_database, latest_version, migrate, version_of

_BUSY_SECONDS = 0.1
_SIDE_FILES = ("wal", "shm", "journal")
_WAL_MODE, _MODE_OFFSET = b"\2", 18  # in SQLite's file header

# Damage inside a row passes SQLite unnoticed and shows when the value is converted.
READ_ERRORS = (sqlite3.Error, ValueError, TypeError, OverflowError)
_DISK_TROUBLE = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN),
}


def side_file(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def error_code(error: Exception) -> int | None:
    """Return SQLite's primary result code, if the error came from SQLite itself."""
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Open the file as it is, in any format that this version knows."""
    with closing(connect_untouched(path)) as reader, suppress(sqlite3.OperationalError):
        version_of(reader)  # refuses a newer or foreign file before anything touches it
    if _has_foreign_log(path):
        move_side_files(path, dated_sibling(path, "replaced"))
    _make_side_files_writable(path)
    try:
        return _connect(path, "journal_mode = WAL")
    except sqlite3.OperationalError as error:
        if error_code(error) == sqlite3.SQLITE_BUSY:
            raise
        # WAL needs shared memory, which some file systems lack. Leaving it does not, if alone.
        with suppress(sqlite3.OperationalError):
            _connect(path, "locking_mode = EXCLUSIVE", "journal_mode = DELETE").close()
            return _connect(path)
        raise


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Open the stored games under the current schema, or none if there is no database yet."""
    if identity_of(path) is None:  # From Python 3.14, exists() hides a refusal.
        return empty_database()
    connection = connect_untouched(path)
    try:
        if version_of(connection) == latest_version():
            return connection
    except Exception:
        connection.close()
        raise
    with closing(connection):
        return copy_in_memory(connection)


def connect_untouched(path: Path) -> sqlite3.Connection:
    # Even a read-only connection to a WAL file makes side files, unless told that it is immutable.
    is_settled = _has_foreign_log(path) or (_is_in_wal_mode(path) and not _has_log(path))
    return sqlite3.connect(
        f"{file_uri(path)}?{'immutable=1' if is_settled else 'mode=ro'}", uri=True
    )


def file_uri(path: Path) -> str:
    """SQLite refuses a host in a URI, so a Windows share goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:")
    copy_pages(source, copy)
    migrate(copy)
    return copy


def copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # backup() retries for ever on a locked database; a read fails instead, and holds it open.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master")
        source.backup(target)
    finally:
        source.rollback()


def write_database(path: Path, source: sqlite3.Connection) -> None:
    """Write `source` whole, as a file that needs no side files."""
    image = bytearray(source.serialize())
    image[_MODE_OFFSET : _MODE_OFFSET + 2] = b"\1\1"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, bytes(image))


def move_side_files(path: Path, new_owner: Path) -> None:
    for suffix in _SIDE_FILES:
        with suppress(FileNotFoundError):
            side_file(path, suffix).rename(side_file(new_owner, suffix))


def remove_side_files(path: Path) -> None:
    for suffix in _SIDE_FILES:
        side_file(path, suffix).unlink(missing_ok=True)


def _connect(path: Path, *pragmas: str) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{file_uri(path)}?mode=rw", timeout=_BUSY_SECONDS, uri=True)
    try:
        # Only with fullfsync does macOS write through the drive's cache.
        for pragma in (*pragmas, "synchronous = FULL", "fullfsync = ON"):
            connection.execute(f"PRAGMA {pragma}")
        connection.executescript("BEGIN IMMEDIATE; COMMIT")  # fails now if it cannot be written
    except Exception:
        connection.close()
        raise
    return connection


def _is_in_wal_mode(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_MODE_OFFSET + 1)[_MODE_OFFSET:] == _WAL_MODE


def _has_log(path: Path) -> bool:
    log = side_file(path, "wal")
    return identity_of(log) is not None and log.stat().st_size > 0


def _has_foreign_log(path: Path) -> bool:
    """No backup is in WAL mode, so a log beside one is that of the file which it replaced."""
    return _has_log(path) and not _is_in_wal_mode(path)


def _make_side_files_writable(path: Path) -> None:
    """SQLite gives them the database's permissions, and leaves them so when those change."""
    mode = stat.S_IMODE(path.stat().st_mode)
    for suffix in _SIDE_FILES:
        with suppress(OSError):
            if mode & ~side_file(path, suffix).stat().st_mode & stat.S_IWUSR:
                side_file(path, suffix).chmod(mode)


def is_disk_trouble(error: Exception) -> bool:
    return isinstance(error, OSError) or error_code(error) in _DISK_TROUBLE


def is_damaged(connection: sqlite3.Connection) -> bool:
    """It reads every page. A read-only connection would not check the rows' constraints."""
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
