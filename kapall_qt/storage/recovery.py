"""Getting what can be read out of a damaged database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from kapall_qt.storage.files import dated_sibling, write_atomically
from kapall_qt.storage.reading import connect_untouched, side_file
from kapall_qt.storage.schema import empty_database

_PAGE_COUNT = slice(28, 32)  # in SQLite's file header
_LARGEST_ID = 2**63 - 1
_UNREADABLE = (sqlite3.Error, ValueError, MemoryError)


def salvage(path: Path) -> sqlite3.Connection:
    """A sound database in memory with every row that could be read."""
    sound = empty_database()
    for open_source in (connect_untouched, _with_new_first_page):
        with suppress(OSError, *_UNREADABLE), closing(open_source(path)) as source:
            source.execute("SELECT count(*) FROM sqlite_master")
            _copy_rows(source, sound)
        sound.commit()
    return sound


def replace_damaged(path: Path, sound: sqlite3.Connection) -> Path:
    """Put `sound` in the damaged file's place, and return where that file now is."""
    draft = path.with_name(f"{path.name}.recovered")
    write_atomically(draft, sound.serialize())  # first, since a full disk fails here
    aside = dated_sibling(path, "damaged")
    for suffix in ("wal", "shm", "journal"):
        if side_file(path, suffix).exists():
            side_file(path, suffix).rename(side_file(aside, suffix))
    path.rename(aside)
    draft.rename(path)
    return aside


def _with_new_first_page(path: Path) -> sqlite3.Connection:
    """The first page holds only the header and the schema, which are the same in every file."""
    with closing(empty_database()) as fresh:
        size = fresh.execute("PRAGMA page_size").fetchone()[0]
        image = bytearray(fresh.serialize()[:size]) + path.read_bytes()[size:]
    image += bytes(-len(image) % size)
    pages = max(len(image) // size, 16)  # the tables' root pages must lie inside the file
    image[_PAGE_COUNT] = pages.to_bytes(4)
    connection = sqlite3.connect(":memory:")
    connection.deserialize(image.ljust(pages * size, b"\0"))
    return connection


def _copy_rows(source: sqlite3.Connection, sound: sqlite3.Connection) -> None:
    def keep(table: str, row: tuple[Any, ...]) -> None:
        with suppress(sqlite3.Error):
            sound.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)

    for game in _readable_games(source):
        keep("games", game)
        with suppress(*_UNREADABLE):
            for action in source.execute("SELECT * FROM actions WHERE game = ?", game[:1]):
                keep("actions", action)
    with suppress(*_UNREADABLE):
        for deal in source.execute("SELECT * FROM assisted_deals"):
            keep("assisted_deals", deal)


def _readable_games(source: sqlite3.Connection) -> Iterator[tuple[Any, ...]]:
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
        start, leap = max(start, game[0]) + 1, 1
