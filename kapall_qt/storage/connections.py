"""Opening the database file with its own log, and telling damage from trouble with the disk.

SQLite applies whatever log lies beside a file, though a copy may have taken the file's place. So
each transaction gives the database a new *token*, and names the one that it had before.
"""

import sqlite3
import stat
from contextlib import closing, suppress
from pathlib import Path

from kapall_qt.storage.files import (
    ProgressCallback,
    dated_sibling,
    drafting,
    identity_of,
    ignore_progress,
)
from kapall_qt.storage.schema import empty_database, latest_version, migrate, version_of

_BUSY_SECONDS = 0.1
_PAGES_AT_A_TIME = 2000
_SIDE_FILES = ("wal", "shm", "journal")
_WAL_MODE, _MODE_OFFSET = b"\2", 18  # in SQLite's file header
_FOLLOWS = "this log follows "
NEW_TOKEN = f"UPDATE file_state SET token = hex(randomblob(16)), previous = '{_FOLLOWS}' || token"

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
    is_in_use = has_log(path) or all(identity_of(side_file(path, end)) for end in ("wal", "shm"))
    is_settled = _has_foreign_log(path) or (is_in_wal_mode(path) and not is_in_use)
    return connect_without_log(path) if is_settled else connect_read_only(path)


def connect_read_only(path: Path) -> sqlite3.Connection:
    """Only this way of reading is safe beside a connection of this process that writes.

    Closing the file in any other way would drop that connection's POSIX locks.
    """
    return sqlite3.connect(f"{file_uri(path)}?mode=ro", uri=True, check_same_thread=False)


def connect_without_log(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file_uri(path)}?immutable=1", uri=True)


def connect_to_draft(path: Path) -> sqlite3.Connection:
    """A draft needs no journal, since it is thrown away unless it is completed."""
    connection = sqlite3.connect(file_uri(path.absolute()), uri=True)
    try:
        # With the exclusive lock, a copy of a file in WAL mode needs no shared memory.
        for pragma in ("locking_mode = EXCLUSIVE", "synchronous = OFF", "journal_mode = MEMORY"):
            connection.execute(f"PRAGMA {pragma}")
    except Exception:
        connection.close()
        raise
    return connection


def token_of(connection: sqlite3.Connection) -> str | None:
    """Return None for an earlier format, or a damaged file."""
    with suppress(*READ_ERRORS):
        return str(connection.execute("SELECT token FROM file_state").fetchone()[0])
    return None


def checkpoint(connection: sqlite3.Connection) -> bool:
    """Move the log into the file. Return False at once if a reader still needs the log."""
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")


def close_without_checkpoint(connection: sqlite3.Connection, path: Path) -> None:
    """The last connection to close moves the log into the file, unless it is read-only."""
    with suppress(sqlite3.Error), closing(connect_read_only(path)) as reader:
        with suppress(sqlite3.Error):
            reader.execute("SELECT count(*) FROM sqlite_master")
        connection.close()
    connection.close()


def file_uri(path: Path) -> str:
    """SQLite refuses a host in a URI, so a Windows share goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", check_same_thread=False)
    copy_pages(source, copy)
    migrate(copy)
    return copy


def copy_pages(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    progress: ProgressCallback = ignore_progress,
) -> None:
    # backup() retries for ever on a locked database; a read fails instead, and holds it open.
    source.execute("BEGIN")
    try:
        source.execute("SELECT count(*) FROM sqlite_master")
        source.backup(
            target,
            pages=_PAGES_AT_A_TIME,
            progress=lambda _, left, pages: progress(1 - left / pages),
        )
    finally:
        source.rollback()


def copy_to_draft(
    source: sqlite3.Connection, draft: Path, progress: ProgressCallback = ignore_progress
) -> None:
    """Copy `source` to a file that needs no side files."""
    draft.unlink(missing_ok=True)
    try:
        with closing(connect_to_draft(draft)) as copy:
            copy_pages(source, copy, progress)
        connect_to_draft(draft).close()  # The copy came in WAL mode, which this leaves.
    finally:
        remove_side_files(draft)


def write_database(path: Path, source: sqlite3.Connection) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with drafting(path) as draft:
        copy_to_draft(source, draft)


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


def is_in_wal_mode(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_MODE_OFFSET + 1)[_MODE_OFFSET:] == _WAL_MODE


def has_log(path: Path) -> bool:
    log = side_file(path, "wal")
    return identity_of(log) is not None and log.stat().st_size > 0


def _has_foreign_log(path: Path) -> bool:
    """Whether the log is that of another file, which this one has replaced."""
    if not has_log(path):
        return False
    if not is_in_wal_mode(path):  # No backup is.
        return True
    with closing(connect_without_log(path)) as alone:
        token = token_of(alone)
        try:
            log = side_file(path, "wal").read_bytes()
        except FileNotFoundError:  # Its window has just closed.
            return False
        if not log or (token and token.encode() in log):
            return False
        # A file that is damaged without its log was killed while the log was moved into it.
        if _FOLLOWS.encode() in log:
            return token is not None or not is_damaged(alone)
        # Another program's log, or an earlier release's, shows only by not fitting.
        with closing(connect_read_only(path)) as together:
            return is_damaged(together) and not is_damaged(alone)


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
    """Read every page. A read-only connection would not check the games' constraints.

    The actions' constraints are left out: they take most of the time, and a bad action stops only
    its own game.
    """
    try:
        if not has_sound_schema(connection):
            return True
        connection.execute("PRAGMA ignore_check_constraints = ON")
        try:
            verdicts = connection.execute("PRAGMA integrity_check(1)").fetchall()
        finally:
            connection.execute("PRAGMA ignore_check_constraints = OFF")
        for table in tables_of(connection) - {"actions"}:
            verdicts += connection.execute(f'PRAGMA quick_check("{table}")')
        return set(verdicts) != {("ok",)}
    except READ_ERRORS as error:
        return not is_disk_trouble(error)


def tables_of(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT tbl_name FROM sqlite_master")}


def has_sound_schema(connection: sqlite3.Connection) -> bool:
    with closing(empty_database(version_of(connection))) as expected:
        return _definitions(expected) <= _definitions(connection)


def _definitions(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT name, sql FROM sqlite_master"))
