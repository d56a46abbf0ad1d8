"""Games in the database: every action as it is made, and a summary beside them."""

import sqlite3
import time
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from kapall_qt.formats.errors import InputError
from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.formats.notation import format_line, parse_line
from kapall_qt.game.board import Board
from kapall_qt.game.cards import CARDS_BY_NAME
from kapall_qt.game.deal import Deal
from kapall_qt.game.moves import IllegalMoveError
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import (
    Action,
    ActionKind,
    Clock,
    DealKind,
    Game,
    Session,
    Setup,
    TimeSource,
)
from kapall_qt.storage.database import Database, Statement
from kapall_qt.storage.files import DateSource, Incident, Recovery, local_date, unix_microseconds
from kapall_qt.storage.join import VERSIONS, last_game_id, new_id

# The column `sitting` holds when a game was last opened, and `way_back` the game that it replaced.
LAST_OPENED = "(SELECT coalesce(max(sitting), 0) FROM games)"
PLAYED = "last_move > 0"
COUNTED = f"{PLAYED} AND board IS NULL"  # A game from a position is in no statistics.
NO_DEAL = "9" * 69  # Such a game has this for its deal, which the table requires.

# These are times, so that two machines' games fall in order, but they rise whatever the clock does.
_NEXT_OPENED = f"max(:now, {LAST_OPENED} + 1)"
_NEXT_MOVE = "max(:now, (SELECT coalesce(max(last_move), 0) + 1 FROM games))"
_SAVE_GAME = f"""
    INSERT INTO games (id, fork_of, sitting, last_move, started, dealt_on, deal, draw, passes,
        scoring, daily, kind, from_file, moves, milliseconds, score, cards_home, won, assisted,
        solution_shown, named, way_back, board, paused)
    VALUES (:id, nullif(:origin, :id), {_NEXT_OPENED}, :played * {_NEXT_MOVE}, :now / 1000000,
        :dealt_on, :deal, :draw, :passes, :scoring, :daily, :kind, :from_file, :moves,
        :milliseconds, :score, :cards_home, :won, :assisted, 0, :named, :replaced_id, :board,
        :paused)
    ON CONFLICT (id) DO UPDATE SET
        sitting = CASE WHEN :arrives THEN excluded.sitting ELSE sitting END,
        last_move = CASE moves WHEN :moves THEN last_move ELSE excluded.last_move END,
        started = CASE WHEN {PLAYED} THEN started ELSE excluded.started END,
        moves = :moves, milliseconds = :milliseconds, score = :score, cards_home = :cards_home,
        won = :won AND NOT solution_shown, assisted = :assisted, way_back = :replaced_id,
        paused = :paused
"""
_SAVE_ACTION = (
    "INSERT OR REPLACE INTO actions (game, number, kind, moves, shown, hinted)"
    " VALUES (?, ?, ?, ?, ?, ?)"
)
_MARK_DEAL = f"INSERT OR IGNORE INTO assisted_deals VALUES (:deal, {_NEXT_MOVE})"
_UNPLAYED = "SELECT id FROM games WHERE last_move = 0 AND id != ? AND id IS NOT ?"


class StoredGame(NamedTuple):
    id: int
    session: Session
    replaced_id: int | None  # the unfinished game that it replaced
    is_whole: bool  # False when damage cut its actions short
    origin: int  # its identity on every machine
    is_paused: bool
    is_won: bool  # A solution that release 1 played out on the table is no win.


def read_stored_game(
    connection: sqlite3.Connection, game_id: int, source: TimeSource = time.monotonic
) -> StoredGame | None:
    row = connection.execute(
        "SELECT deal, draw, passes, scoring, daily, kind, moves, milliseconds, assisted,"
        " won, named, way_back, board, coalesce(fork_of, id), paused"
        " FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None:
        return None
    deal, draw, passes, scoring, daily, kind, count, milliseconds, assisted, won, *rest = row
    is_named, replaced_id, board, origin, is_paused = rest
    if draw not in (1, 3) or passes not in (0, 1, 3) or int(deal) < 1:
        raise ValueError("impossible deal or rules")
    rules = Rules(draw, passes or None)
    setup = Setup(
        _deal(deal, board),
        rules,
        Scoring(scoring),
        (),
        daily,
        kind and DealKind(kind),
        bool(is_named),
    )
    session = Session(setup, Clock(source, milliseconds))
    # As bytes, so that a damaged action stops only its own game.
    actions = connection.execute(
        "SELECT number, CAST(kind AS BLOB), CAST(moves AS BLOB), CAST(shown AS BLOB), hinted"
        " FROM actions WHERE game = ? ORDER BY number",
        (game_id,),
    ).fetchall()
    with suppress(InputError, IllegalMoveError, ValueError, AttributeError, KeyError):
        for number, action_kind, moves, named, is_hinted in actions:
            if number == 0:
                opening = tuple(parse_line(moves.decode()))
                session = Session(setup._replace(opening=opening), session.clock)
            elif number == len(session.journal) + 1:
                session.perform(_action(action_kind, moves, named, is_hinted == 1))
    session.assisted, is_whole = bool(assisted), session.count == count
    return StoredGame(game_id, session, replaced_id, is_whole, origin, bool(is_paused), bool(won))


@lru_cache(maxsize=1024)  # a long game repeats a few hundred actions
def _action(kind: bytes, moves: bytes, named: bytes | None, is_hinted: bool) -> Action:
    cards = tuple(CARDS_BY_NAME[name] for name in (named or b"").decode().split())
    return Action(ActionKind(kind.decode()), tuple(parse_line(moves.decode())), cards, is_hinted)


def _deal(number: str, board: str | None) -> Deal:
    try:
        return int(number) if board is None else read_game(board.encode()).deal
    except InputError as error:
        raise ValueError(f"impossible position: {error}") from None


@lru_cache(maxsize=1)
def _board_text(setup: Setup) -> str | None:
    """A position is stored as a game file, which also names the cards that its opening shows."""
    is_board = isinstance(setup.deal, Board)
    return write_game(Game(setup.deal, setup.rules, setup.opening)) if is_board else None


class GameStore:
    """The store saves the game on the table, which is the one that was opened last."""

    def __init__(
        self,
        database: Database,
        time_source: TimeSource = time.monotonic,
        today: DateSource = local_date,
    ) -> None:
        self.database, self._today = database, today
        self.time_source = time_source
        self.game_id: int | None = None
        self.replaced_id: int | None = None  # the unfinished game that this one replaced
        self.continuation: StoredGame | None = None  # a longer version of it, joined in just now
        self.is_paused = False
        self._origin = 0
        self._dealt_on = today()
        self._saved_actions: int | None = None  # None until the game is stored at all
        self._generation = database.generation
        self._last_played: Session | None = None
        self._moved_while_failing = False
        self._is_writing = False  # stays set if a fault cuts the writing of a move short

    @property
    def is_unread(self) -> bool:
        """Whether the stored games are out of reach, so that nothing is known of them."""
        return self.database.is_unread

    @property
    def is_empty(self) -> bool:
        return not self.is_unread and self.database.read(last_game_id) is None

    @property
    def unsaved_game(self) -> Session | None:
        """Return the last game played, if the file lacks any of its moves."""
        is_behind = self.database.is_behind and self._moved_while_failing
        return self._last_played if is_behind or self._is_writing else None

    def load(self, game_id: int) -> StoredGame | None:
        return self.database.read(lambda c: read_stored_game(c, game_id, self.time_source))

    def load_last(self) -> StoredGame | None:
        game_id = self.database.read(last_game_id)
        return None if game_id is None else self.load(game_id)

    def daily_game(self, day: date, draw: int) -> int | None:
        """Return the last attempt at that day's deal, if it is unfinished."""
        # The + keeps SQLite from choosing the index of last moves, and then sorting every game.
        sql = (
            f"SELECT id, cards_home < 52 FROM games WHERE +{PLAYED} AND daily = ? AND draw = ?"
            " ORDER BY +last_move DESC LIMIT 1"
        )
        row = self.database.read(lambda c: c.execute(sql, (str(day), draw)).fetchone())
        return row[0] if row and row[1] else None

    def begin(self, session: Session, replaced_id: int | None = None) -> None:
        game_id = new_id()
        self._follow(game_id, game_id, replaced_id)
        self.save(session)

    def take_up(self, game: StoredGame) -> None:
        """Put a stored game on the table, which withdraws its loss."""
        self._follow(game.id, game.origin, game.replaced_id)
        if game.is_whole:
            self._saved_actions = len(game.session.journal)
        else:
            self._keep_damaged_copy()
        self._write(game.session, arrives=True)

    def save(self, session: Session) -> None:
        # An untouched deal must not push aside a stored game that cannot be read just now.
        if self.game_id is None or (self.is_unread and not session.is_played):
            return
        has_moved = len(session.journal) > (self._saved_actions or 0)
        if has_moved:
            self._last_played, self._is_writing = session, True
        # The first try may find that the file has changed.
        is_saved = self._write(session) or self._write(session)
        if has_moved:
            self._is_writing, self._moved_while_failing = not is_saved, self.database.is_behind

    def find_again(self, session: Session) -> None:
        """After a join, the game may be missing, cut short, continued, or under another id."""
        is_current = self._generation == self.database.generation and not self.continuation
        if is_current or self.game_id is None:
            return
        self._generation, self._saved_actions = self.database.generation, None
        self.continuation, sql = None, f"SELECT id {VERSIONS}"
        rows = self.database.read(lambda c: c.execute(sql, {"origin": self._origin}).fetchall())
        for version in filter(None, (self.load(game_id) for (game_id,) in rows)):
            stored = version.session
            pairs = zip(stored.journal, session.journal, strict=False)
            if all(one._replace(is_hinted=other.is_hinted) == other for one, other in pairs):
                self.game_id = version.id
                session.assisted |= stored.assisted
                self.continuation = version if stored.count > session.count else None
                return
        if (self.game_id,) in rows:
            self.game_id = new_id()

    def is_played(self, deal: int) -> bool:
        sql = f"SELECT 1 FROM games INDEXED BY games_by_deal WHERE deal = ? AND {PLAYED}"
        return self.database.read(lambda c: c.execute(sql, [str(deal)]).fetchone()) is not None

    def is_assisted(self, deal: int) -> bool:
        sql = "SELECT 1 FROM assisted_deals WHERE deal = ?"
        return self.database.read(lambda c: c.execute(sql, [str(deal)]).fetchone()) is not None

    def mark_assisted(self, deal: int) -> None:
        self.database.write([(_MARK_DEAL, {"deal": str(deal), "now": unix_microseconds()})])

    def clear_history(self) -> Path:
        """Forget every game but an unfinished one on the table, and return the backup."""
        if failure := self.database.failure:
            raise OSError(failure.reason)
        backup = self.database.keep_copy("backup")
        self.database.backup.delete()  # Or the games would be joined in again.
        self.database.write(
            [
                ("DELETE FROM games WHERE id IS NOT ? OR cards_home = 52", (self.game_id,)),
                ("DELETE FROM actions WHERE game NOT IN (SELECT id FROM games)", ()),
                ("DELETE FROM judgements", ()),
            ]
        )
        self.replaced_id = None
        if self.database.read(last_game_id) is None:
            self.game_id = None
        return backup

    def _follow(self, game_id: int, origin: int, replaced_id: int | None) -> None:
        self.game_id, self._origin, self.replaced_id = game_id, origin, replaced_id
        self._dealt_on, self._saved_actions = self._today(), None
        self._generation, self.continuation = self.database.generation, None

    def _keep_damaged_copy(self) -> None:
        if not self.database.recoveries:
            with suppress(OSError):
                copy = self.database.keep_copy("damaged")
                self.database.recoveries.append(Recovery(Incident.DAMAGED, copy))

    def _arrival(self, session: Session) -> list[Statement]:
        """A game that comes to the table takes on its deal's mark, and ousts the unplayed ones."""
        deal = session.setup.deal
        if not session.is_over and isinstance(deal, int) and self.is_assisted(deal):
            session.assisted = True
        return [
            (f"DELETE FROM actions WHERE game IN ({_UNPLAYED})", (self.game_id, self.replaced_id)),
            (f"DELETE FROM games WHERE id IN ({_UNPLAYED})", (self.game_id, self.replaced_id)),
        ]

    def _write(self, session: Session, *, arrives: bool = False) -> bool:
        """Write the summary and each action not yet stored. Action 0 is a file's opening moves."""
        self.find_again(session)
        if self.continuation:
            return True
        is_new = self._saved_actions is None
        statements = self._arrival(session) if arrives or is_new else []
        statements.append((_SAVE_GAME, self._summary(session) | {"arrives": arrives or is_new}))
        if is_new:
            statements.append(("DELETE FROM actions WHERE game = ?", (self.game_id,)))
        if is_new and (opening := session.setup.opening):
            statements.append(
                (_SAVE_ACTION, (self.game_id, 0, "open", format_line(opening), None, False))
            )
        for index in range(self._saved_actions or 0, len(session.journal)):
            kind, moves, named, is_hinted = session.journal[index]
            shown = " ".join(map(str, named)) or None
            row = (self.game_id, index + 1, kind.value, format_line(moves), shown, is_hinted)
            statements.append((_SAVE_ACTION, row))
        has_moved = len(session.journal) > (self._saved_actions or 0)
        if not self.database.write(statements, self._generation, backed_up=has_moved):
            return False
        self._saved_actions = len(session.journal)
        return True

    def _summary(self, session: Session) -> dict[str, object]:
        setup = session.setup
        return {
            "id": self.game_id,
            "played": session.is_played,
            "origin": self._origin,
            "paused": self.is_paused,
            "now": unix_microseconds(),
            "dealt_on": self._dealt_on.isoformat(),
            "named": setup.is_named,
            "replaced_id": self.replaced_id,
            "deal": NO_DEAL if isinstance(setup.deal, Board) else str(setup.deal),
            "board": _board_text(setup),
            "draw": setup.rules.draw,
            "passes": setup.rules.passes or 0,
            "scoring": setup.scoring.value,
            "daily": setup.daily,
            "kind": setup.kind and setup.kind.value,
            "from_file": bool(setup.opening) or isinstance(setup.deal, Board),
            "moves": session.count,
            "milliseconds": session.clock.milliseconds(),
            "score": session.score,
            "cards_home": session.position.cards_home,
            "won": session.is_over,
            "assisted": session.assisted,
        }
