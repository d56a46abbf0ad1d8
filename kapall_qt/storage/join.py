"""Joining the games of one database into another.

A game's identity is the random id that it was dealt with, which a *fork* keeps in `fork_of`. Of two
versions of a game, one that continues the other takes its place, and if they parted ways both are
kept. So joins can be repeated and made in any order.
"""

import random
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from kapall_qt.storage.files import ProgressCallback, ignore_progress

Row = dict[str, Any]
Summary = tuple[int, ...]

VERSIONS = "FROM games WHERE id = :origin OR fork_of = :origin"
# A source that is attached to the target under this name is copied four times as fast.
SOURCE = "source"

_SETUP = ("deal", "board", "draw", "passes", "scoring")
_GAMES_BETWEEN_REPORTS = 200
_LINE = """
    SELECT CAST(coalesce(group_concat(action, ''), '') AS BLOB) FROM (
        SELECT kind || ' ' || moves || ' ' || coalesce(shown, '') || ';' AS action
        FROM actions WHERE game = ? ORDER BY number)
"""
_ADD_JUDGEMENT = """
    INSERT INTO judgements VALUES (?, ?, ?, ?, ?) ON CONFLICT (game) DO UPDATE SET
        moves = excluded.moves, version = excluded.version, decisions = excluded.decisions,
        costly = excluded.costly
    WHERE (excluded.moves, excluded.version) > (moves, version)
"""
_ADD_MARK = """
    INSERT INTO assisted_deals VALUES (?, ?) ON CONFLICT (deal) DO UPDATE SET
        marked = excluded.marked
    WHERE marked IS NULL AND excluded.marked NOTNULL OR excluded.marked < marked
"""
# On one machine, the mark would have reached every game of the deal that was played after it.
_APPLY_MARKS = """
    UPDATE games SET assisted = 1 WHERE id IN (
        SELECT id FROM assisted_deals CROSS JOIN games USING (deal)
        WHERE last_move >= marked AND NOT assisted)
"""
_NEW_VERDICT = "excluded.verdict != 'unknown' AND verdict = 'unknown' OR verdict IS NULL"
_NEW_PAR = "excluded.par NOTNULL AND (par IS NULL OR excluded.solver_version > solver_version)"
_NEW_COACH = (
    "excluded.coach_won NOTNULL AND (coach_won IS NULL OR excluded.coach_version > coach_version)"
)
_ADD_FACTS = f"""
    INSERT INTO deal_facts VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (deal, draw, passes)
    DO UPDATE SET
        verdict = iif({_NEW_VERDICT}, excluded.verdict, verdict),
        par = iif({_NEW_PAR}, excluded.par, par),
        solver_version = iif({_NEW_PAR}, excluded.solver_version, solver_version),
        coach_won = iif({_NEW_COACH}, excluded.coach_won, coach_won),
        coach_version = iif({_NEW_COACH}, excluded.coach_version, coach_version)
    WHERE {_NEW_VERDICT} AND excluded.verdict NOTNULL OR {_NEW_PAR} OR {_NEW_COACH}
"""


class _Fate(Enum):
    ADDED = auto()
    CONTINUED = auto()
    KNOWN = auto()


class Joined(NamedTuple):
    """The counts are of played games."""

    added: int = 0
    continued: int = 0
    known: int = 0
    table_game: int | None = None  # the target's id for the game on the source's table
    is_table_game_new: bool = False  # The target lacked that game, or some of its moves.


def new_id() -> int:
    """A random id needs no look at any file, and is the same on no two machines."""
    return random.getrandbits(62)


def last_game_id(connection: sqlite3.Connection) -> int | None:
    """Return the game on the table."""
    row = connection.execute("SELECT id FROM games ORDER BY sitting DESC LIMIT 1").fetchone()
    return row[0] if row else None


def summaries(connection: sqlite3.Connection) -> Iterator[Summary]:
    """A game's summary begins with its id, and changes when it does. Every format has these."""
    return connection.execute("SELECT id, moves, milliseconds, assisted, sitting FROM games")


def ids_beyond(source: sqlite3.Connection, known: Collection[Summary]) -> list[int]:
    return [summary[0] for summary in summaries(source) if summary not in known]


def join_changes(source: sqlite3.Connection, target: sqlite3.Connection) -> Joined:
    """Join two databases that hold mostly the same games, without comparing all their moves."""
    return join(source, target, ids_beyond(source, set(summaries(target))))


def join(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    ids: Collection[int] | None = None,
    progress: ProgressCallback = ignore_progress,
) -> Joined:
    """Join in one transaction. Both databases are in the current format.

    With `ids`, only those games and the one on the table are joined, and no facts about deals.
    """
    fates: Counter[_Fate] = Counter()
    on_table, table_game, table_fate = last_game_id(source), None, _Fate.KNOWN
    if ids is None:
        wanted = [game_id for (game_id,) in source.execute("SELECT id FROM games ORDER BY id")]
    else:
        wanted = [] if on_table is None else sorted({*ids, on_table})
    with target:
        target.executemany(_ADD_MARK, source.execute("SELECT * FROM assisted_deals"))
        for index, source_id in enumerate(wanted):
            (game,) = _rows(source, "FROM games WHERE id = :id", id=source_id)
            game_id, fate = _join_game(source, target, game)
            fates[fate] += game["last_move"] > 0
            if source_id == on_table:
                table_game, table_fate = game_id, fate
            if index % _GAMES_BETWEEN_REPORTS == 0:
                progress(index / len(wanted))
        target.execute(_APPLY_MARKS)
        attempts = source.execute("SELECT * FROM attempts")
        target.executemany("INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)", attempts)
        if ids is None:
            target.executemany(_ADD_FACTS, source.execute("SELECT * FROM deal_facts"))
    added, continued, known = (fates[fate] for fate in _Fate)
    return Joined(added, continued, known, table_game, table_fate is not _Fate.KNOWN)


def _join_game(
    source: sqlite3.Connection, target: sqlite3.Connection, game: Row
) -> tuple[int, _Fate]:
    origin = game["fork_of"] or game["id"]
    versions = _rows(target, VERSIONS, origin=origin)
    line = _line(source, game) if versions else b""
    for stored in versions:
        if any(stored[column] != game[column] for column in _SETUP):
            continue
        stored_line = _line(target, stored)
        if line.startswith(stored_line) or stored_line.startswith(line):
            row, fate = _merged(target, stored, game), _Fate.KNOWN
            if len(line) > len(stored_line):
                fate = _Fate.CONTINUED if stored["last_move"] else _Fate.ADDED
            break
    else:
        stored, row, fate = {}, game, _Fate.ADDED
        if any(version["id"] == game["id"] for version in versions):
            row = game | {"id": new_id(), "fork_of": origin}
    if row != stored:
        marks = ", ".join("?" * len(row))
        target.execute(f"INSERT OR REPLACE INTO games VALUES ({marks})", tuple(row.values()))
    ids = row["id"], game["id"]
    if fate is not _Fate.KNOWN:
        _copy_actions(source, target, ids)
    judgement = "SELECT ?, moves, version, decisions, costly FROM judgements WHERE game = ?"
    target.executemany(_ADD_JUDGEMENT, source.execute(judgement, ids))
    return row["id"], fate


def _copy_actions(
    source: sqlite3.Connection, target: sqlite3.Connection, ids: tuple[int, int]
) -> None:
    insert = "INSERT OR REPLACE INTO main.actions (game, number, kind, moves, shown, hinted)"
    select = "SELECT ?, number, kind, moves, shown, hinted FROM {}.actions WHERE game = ?"
    if target.execute("SELECT 1 FROM pragma_database_list WHERE name = ?", [SOURCE]).fetchone():
        target.execute(f"{insert} {select.format(SOURCE)}", ids)
    else:
        rows = source.execute(select.format("main"), ids)
        target.executemany(f"{insert} VALUES (?, ?, ?, ?, ?, ?)", rows)


def _merged(target: sqlite3.Connection, stored: Row, game: Row) -> Row:
    """Return the row for two versions of which one continues the other, or repeats it."""
    behind, ahead = sorted((game, stored), key=lambda row: (row["moves"], row["milliseconds"]))
    row = ahead | {name: stored[name] for name in ("id", "fork_of", "way_back")}
    row["sitting"] = max(behind["sitting"], ahead["sitting"])
    is_repeat = behind["moves"] == ahead["moves"]
    if behind["last_move"]:
        for column in ("started", "dealt_on", *["last_move"] * is_repeat):
            row[column] = min(behind[column], ahead[column])
    # Where the time of the deal's mark is known, it tells whether the game had ended by then.
    if behind["assisted"] and (is_repeat or not _has_dated_mark(target, game["deal"])):
        row["assisted"] = 1
    return row


def _has_dated_mark(connection: sqlite3.Connection, deal: str) -> bool:
    sql = "SELECT 1 FROM assisted_deals WHERE deal = ? AND marked NOTNULL"
    return connection.execute(sql, (deal,)).fetchone() is not None


def _rows(connection: sqlite3.Connection, clause: str, **parameters: object) -> list[Row]:
    cursor = connection.execute(f"SELECT * {clause}", parameters)
    columns = [column[0] for column in cursor.description]
    return [dict(zip(columns, values, strict=True)) for values in cursor]


def _line(connection: sqlite3.Connection, game: Row) -> bytes:
    line: bytes = connection.execute(_LINE, (game["id"],)).fetchone()[0]
    return line
