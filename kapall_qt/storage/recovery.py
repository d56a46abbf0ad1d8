"""Rescuing what can be read from a file that may be damaged, so that it can be joined."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from kapall_qt.formats.errors import InputError
from kapall_qt.formats.notation import parse_line
from kapall_qt.storage.connections import (
    connect_untouched,
    connect_without_log,
    copy_to_draft,
    has_log,
    has_sound_schema,
    move_side_files,
    side_file,
    tables_of,
    write_database,
)
from kapall_qt.storage.files import dated_sibling
from kapall_qt.storage.join import Summary, ids_beyond, join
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
    from_file = _join_rescued(rescue(path) or _rescue_without_first_page(path, backup), sound)
    with suppress(*_UNREADABLE):
        if has_log(path):  # The log may be what is damaged.
            with closing(connect_without_log(path)) as alone:
                from_file += _join_rescued(_readable_rows(alone), sound)
    return Salvage(sound, from_file, _join_rescued(rescue(backup), sound))


def rescue(path: Path, known: Collection[Summary] = ()) -> sqlite3.Connection | None:
    """Return a sound database in memory, or None if the file's first page is unfit to read it by.

    The `known` games are left out.
    """
    with suppress(*_UNREADABLE), closing(_connect(path)) as source:
        if has_sound_schema(source):
            return _readable_rows(source, known)
    return None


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


def _connect(path: Path) -> sqlite3.Connection:
    """Only a connection that may write can roll back a transaction that a kill cut short."""
    is_cut_short = path.exists() and side_file(path, "journal").exists()
    return sqlite3.connect(path) if is_cut_short else connect_untouched(path)


def _join_rescued(rescued: sqlite3.Connection | None, sound: sqlite3.Connection) -> int:
    if rescued is None:
        return 0
    with closing(rescued):
        return join(rescued, sound).added


def _rescue_without_first_page(path: Path, backup: Path) -> sqlite3.Connection | None:
    """The first page holds only the header and the schema, so another file's may do."""
    patched = path.with_name(f"{path.name}.patched")
    with suppress(*_UNREADABLE):
        try:
            for page in _first_pages(backup, patched):
                patched.write_bytes(_with_first_page(path, page))
                with suppress(*_UNREADABLE), closing(connect_without_log(patched)) as source:
                    rescued = _readable_rows(source)
                    if rescued.execute("SELECT 1 FROM games").fetchone():
                        return rescued
                    rescued.close()
        finally:
            patched.unlink(missing_ok=True)
    return None


def _first_pages(backup: Path, draft: Path) -> Iterator[bytes]:
    with suppress(OSError), backup.open("rb") as file:
        yield file.read(_PAGE_SIZE)
    for version in range(latest_version(), 0, -1):
        with closing(empty_database(version)) as fresh:
            copy_to_draft(fresh, draft)
        yield draft.read_bytes()[:_PAGE_SIZE]


def _with_first_page(path: Path, page: bytes) -> bytearray:
    image = bytearray(page) + path.read_bytes()[_PAGE_SIZE:]
    # The tables' root pages must lie inside the file.
    pages = max(-(-len(image) // _PAGE_SIZE), int.from_bytes(page[_PAGE_COUNT][1:]))
    image[_PAGE_COUNT], image[_JOURNAL_MODE] = pages.to_bytes(4), b"\1\1"
    return image.ljust(pages * _PAGE_SIZE, b"\0")


def _readable_rows(
    source: sqlite3.Connection, known: Collection[Summary] = ()
) -> sqlite3.Connection:
    """Rows are copied in their own format and then migrated, so any released format will do."""
    rescued = empty_database(version_of(source))
    tables = tables_of(rescued)
    for game in _games_beyond(source, known):
        if _keep(rescued, "games", game):
            _copy_actions(source, rescued, game[0])
            for table in tables & {"judgements"}:
                _copy_table(source, rescued, table, f"WHERE game = {game[0]:d}")
    for table in tables & {"assisted_deals", "attempts", *["deal_facts"] * (not known)}:
        _copy_table(source, rescued, table)
    rescued.commit()
    migrate(rescued)
    return rescued


def _copy_actions(source: sqlite3.Connection, target: sqlite3.Connection, game_id: int) -> None:
    """Stop at the first bad one, so that a whole version of the game continues this one."""
    with suppress(InputError, *_UNREADABLE):
        last = 0
        for row in source.execute("SELECT * FROM actions WHERE game = ?", (game_id,)):
            _check_moves(str(row[3]))
            if row[1] not in (last, last + 1) or not _keep(target, "actions", row):
                return
            last = row[1]


_check_moves = lru_cache(maxsize=1024)(parse_line)


def _copy_table(
    source: sqlite3.Connection, target: sqlite3.Connection, table: str, condition: str = ""
) -> None:
    with suppress(*_UNREADABLE):
        for row in source.execute(f"SELECT * FROM {table} {condition}"):
            _keep(target, table, row)


def _keep(target: sqlite3.Connection, table: str, row: Row) -> bool:
    """The table's constraints turn a damaged row away, and its key one that is there already."""
    if any(isinstance(value, str) and "\0" in value for value in row):
        return False  # A constraint reads a text only as far as that.
    try:
        target.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    except sqlite3.Error:
        return False
    return True


def _games_beyond(source: sqlite3.Connection, known: Collection[Summary]) -> Iterable[Row]:
    with suppress(*_UNREADABLE):
        if known:
            sql = "SELECT * FROM games WHERE id = ?"
            return [
                row for each in ids_beyond(source, known) for row in source.execute(sql, [each])
            ]
    return _readable_games(source)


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
