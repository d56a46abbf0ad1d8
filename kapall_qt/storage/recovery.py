"""Getting what can be read out of a damaged database, and the rest out of its backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from kapall_qt.storage.connections import (
    connect_untouched,
    has_sound_schema,
    move_side_files,
    write_database,
)
from kapall_qt.storage.files import dated_sibling
from kapall_qt.storage.schema import (
    NewerDatabaseError,
    empty_database,
    latest_version,
    migrate,
    version_of,
)

# In SQLite's file header.
_JOURNAL_MODE, _PAGE_COUNT = slice(18, 20), slice(28, 32)
_PAGE_SIZE = 4096
_LARGEST_ID = 2**63 - 1
_UNREADABLE = (sqlite3.Error, ValueError, MemoryError, OSError, NewerDatabaseError)

Row = tuple[Any, ...]


class Salvage(NamedTuple):
    connection: sqlite3.Connection  # a sound database in memory
    games_from_file: int
    games_from_backup: int


def salvage(path: Path, backup: Path) -> Salvage:
    sound = empty_database()
    if not _add_file(path, sound):
        # The first page holds only the header and the schema, so another file's may do.
        for page in _first_pages(backup):
            with suppress(*_UNREADABLE), closing(_with_first_page(path, page)) as source:
                _add_rows(source, sound)
            if _played_games(sound):
                break
    from_file = _played_games(sound)
    _add_file(backup, sound)
    return Salvage(sound, from_file, _played_games(sound) - from_file)


def replace_damaged(path: Path, sound: sqlite3.Connection) -> Path | None:
    """Put `sound` in the damaged file's place, and return where that file now is."""
    draft = path.with_name(f"{path.name}.recovered")
    write_database(draft, sound)  # first, since a full disk fails here
    aside = dated_sibling(path, "damaged")
    move_side_files(path, aside)
    with suppress(FileNotFoundError):
        path.rename(aside)
    draft.rename(path)
    return aside if aside.exists() else None


def _add_file(path: Path, sound: sqlite3.Connection) -> bool:
    """Return False if the file's first page is unfit to read it by."""
    with suppress(*_UNREADABLE), closing(connect_untouched(path)) as source:
        if has_sound_schema(source):
            _add_rows(source, sound)
            return True
    return False


def _first_pages(backup: Path) -> Iterator[bytes]:
    with suppress(OSError), backup.open("rb") as file:
        yield file.read(_PAGE_SIZE)
    for version in range(latest_version(), 0, -1):
        with closing(empty_database(version)) as fresh:
            yield fresh.serialize()[:_PAGE_SIZE]


def _with_first_page(path: Path, page: bytes) -> sqlite3.Connection:
    image = bytearray(page) + path.read_bytes()[_PAGE_SIZE:]
    # The tables' root pages must lie inside the file.
    pages = max(-(-len(image) // _PAGE_SIZE), int.from_bytes(page[_PAGE_COUNT][1:]))
    image[_PAGE_COUNT], image[_JOURNAL_MODE] = pages.to_bytes(4), b"\1\1"
    connection = sqlite3.connect(":memory:")
    connection.deserialize(image.ljust(pages * _PAGE_SIZE, b"\0"))
    return connection


def _add_rows(source: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    """Rows are copied in their own format and then migrated, so any released format will do."""
    with closing(empty_database(version_of(source))) as rescued:
        for game in _readable_games(source):
            if _keep(rescued, "games", game):
                _copy_table(source, rescued, "actions", f"WHERE game = {game[0]:d}")
        for table in _tables(rescued) - {"games", "actions"}:
            _copy_table(source, rescued, table)
        rescued.commit()
        migrate(rescued)
        for table in _tables(rescued):
            _copy_table(rescued, sound, table)
        sound.commit()


def _copy_table(
    source: sqlite3.Connection, target: sqlite3.Connection, table: str, condition: str = ""
) -> None:
    with suppress(*_UNREADABLE):
        for row in source.execute(f"SELECT * FROM {table} {condition}"):
            _keep(target, table, row)


def _keep(target: sqlite3.Connection, table: str, row: Row) -> bool:
    """The table's constraints turn a damaged row away, and its key one that is there already."""
    try:
        target.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    except sqlite3.Error:
        return False
    return True


def _tables(connection: sqlite3.Connection) -> set[str]:
    rows = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in rows}


def _played_games(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games WHERE last_move > 0").fetchone()[0])


def _readable_games(source: sqlite3.Connection) -> Iterator[Row]:
    """Walk the table by id, leaping ever further over each unreadable stretch."""
    start, leap = 0, 1
    while start < _LARGEST_ID:
        try:
            game = source.execute(
                "SELECT * FROM games WHERE id >= ? ORDER BY id LIMIT 1", (start,)
            ).fetchone()
        except _UNREADABLE:
            start, leap = start + leap, leap + leap // 8 + 1
            continue
        if game is None:
            return
        yield game
        if game[0] < start:  # a damaged page, which might give the same row for ever
            start, leap = start + leap, leap + leap // 8 + 1
        else:
            start, leap = game[0] + 1, 1
