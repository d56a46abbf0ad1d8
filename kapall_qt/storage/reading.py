"""Opening the database without changing anything on disk."""

import sqlite3
from contextlib import closing
from pathlib import Path

from kapall_qt.storage.schema import empty_database, is_current, migrate


def side_file(path: Path, suffix: str) -> Path:
    return path.with_name(f"{path.name}-{suffix}")


def connect_untouched(path: Path) -> sqlite3.Connection:
    log = side_file(path, "wal")
    # Even a read-only connection creates side files, unless told that nothing is pending.
    mode = "mode=ro" if log.exists() and log.stat().st_size else "immutable=1"
    return sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:")
    # backup() retries for ever on a locked database; a read fails instead, and holds it open.
    source.execute("BEGIN")
    source.execute("SELECT count(*) FROM sqlite_master")
    source.backup(copy)
    migrate(copy)
    return copy


def open_for_reading(path: Path) -> sqlite3.Connection:
    """The stored games under the current schema; none if there is no database yet."""
    if not path.exists():
        return empty_database()
    connection = connect_untouched(path)
    try:
        if is_current(connection):
            return connection
    except Exception:
        connection.close()
        raise
    with closing(connection):
        return copy_in_memory(connection)
