"""Games in the database: every action as it is made, and a summary beside them."""

import random
import sqlite3
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from kapall_qt.game.clock import Clock, TimeSource
from kapall_qt.game.errors import InputError
from kapall_qt.game.moves import IllegalMoveError
from kapall_qt.game.notation import format_line, parse_line
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import Action, ActionKind, Session, Setup
from kapall_qt.storage.database import Database, Statement

LAST_SITTING = "(SELECT coalesce(max(sitting), 0) FROM games)"

_LATEST_START = 32_000_000_000  # as the schema has it; a system clock can say anything
_SAVE_GAME = f"""
    INSERT INTO games VALUES (:id, {LAST_SITTING} + 1, :now, :deal, :draw, :passes, :scoring,
        :daily, :from_file, :moves, :milliseconds, :score, :cards_home, :won, :assisted, :shown)
    ON CONFLICT (id) DO UPDATE SET started = CASE moves WHEN 0 THEN :now ELSE started END,
        moves = :moves, milliseconds = :milliseconds, score = :score, cards_home = :cards_home,
        won = :won, assisted = :assisted, solution_shown = :shown
"""
_SAVE_ACTION = "INSERT OR REPLACE INTO actions VALUES (?, ?, ?, ?)"
_MARK_DEAL = "INSERT OR IGNORE INTO assisted_deals VALUES (?)"
_DROP_UNPLAYED = f"DELETE FROM games WHERE sitting = {LAST_SITTING} AND moves = 0 AND id != ?"


class StoredGame(NamedTuple):
    id: int
    session: Session
    is_whole: bool  # False when damage cut its actions short


def last_game_id(connection: sqlite3.Connection) -> int | None:
    row = connection.execute("SELECT id FROM games ORDER BY sitting DESC LIMIT 1").fetchone()
    return row[0] if row else None


def read_stored_game(
    connection: sqlite3.Connection, game_id: int, source: TimeSource = time.monotonic
) -> StoredGame | None:
    row = connection.execute(
        "SELECT deal, draw, passes, scoring, daily, moves, milliseconds, assisted, solution_shown "
        "FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None:
        return None
    deal, draw, passes, scoring, daily, count, milliseconds, assisted, shown = row
    if draw not in (1, 3) or passes not in (0, 1, 3) or int(deal) < 1:
        raise ValueError("impossible deal or rules")
    setup = Setup(int(deal), Rules(draw, passes or None), Scoring(scoring), daily=daily)
    session = Session(setup, Clock(source, milliseconds))
    actions = connection.execute(
        "SELECT number, kind, moves FROM actions WHERE game = ? ORDER BY number", (game_id,)
    ).fetchall()
    with suppress(InputError, IllegalMoveError, ValueError, AttributeError):
        for number, kind, moves in actions:
            if number == 0:
                session = Session(setup._replace(opening=tuple(parse_line(moves))), session.clock)
            elif number == len(session.journal) + 1:
                session.perform(_action(kind, moves))
    session.assisted, session.solution_shown = bool(assisted), bool(shown)
    return StoredGame(game_id, session, session.count == count)


@lru_cache(maxsize=1024)  # a long game repeats a few hundred actions
def _action(kind: str, moves: str) -> Action:
    return Action(ActionKind(kind), tuple(parse_line(moves)))


class GameStore:
    """Keeps the game on the table stored. The one with the highest sitting is that game."""

    def __init__(self, database: Database, time_source: TimeSource = time.monotonic) -> None:
        self.database = database
        self.time_source = time_source
        self.game_id: int | None = None
        self._saved_actions = 0
        self._recoveries = 0

    def load(self, game_id: int) -> StoredGame | None:
        return self.database.read(lambda c: read_stored_game(c, game_id, self.time_source))

    def load_last(self) -> StoredGame | None:
        game_id = self.database.read(last_game_id)
        return None if game_id is None else self.load(game_id)

    def begin(self, session: Session) -> None:
        # A random id needs no look at the file, which may be out of reach just now.
        self.game_id, self._saved_actions = random.getrandbits(62), -1
        session.assisted = self._is_assisted(session.setup.deal)
        self.database.write([(_DROP_UNPLAYED, (self.game_id,)), *self._changes(session)])

    def take_up(self, game: StoredGame) -> None:
        """Put a stored game on the table, which withdraws its loss."""
        session = game.session
        self.game_id, self._saved_actions = game.id, len(session.journal)
        self._recoveries = len(self.database.set_aside)
        if not session.is_over:
            session.assisted |= self._is_assisted(session.setup.deal)
        statements: list[Statement] = [
            (_DROP_UNPLAYED, (game.id,)),
            (f"UPDATE games SET sitting = {LAST_SITTING} + 1 WHERE id = ?", (game.id,)),
        ]
        if not game.is_whole:
            self._keep_damaged_copy()
            self._saved_actions = -1
            statements.append(("DELETE FROM actions WHERE game = ?", (game.id,)))
        self.database.write(statements + self._changes(session))

    def leave(self) -> None:
        """The table is about to show something that is not recorded."""
        self.game_id = None

    def save(self, session: Session) -> None:
        if self.game_id is None:
            return
        self.database.write(self._changes(session))
        if self._recoveries != len(self.database.set_aside):
            # A recovery may have lost part of this game, but all of it is still in memory.
            self._recoveries, self._saved_actions = len(self.database.set_aside), -1
            self.database.write(self._changes(session))

    def mark_assisted(self, deal: int) -> None:
        self.database.write([(_MARK_DEAL, (str(deal),))])

    def clear_history(self) -> Path:
        """Forget every game but an unfinished one on the table, and return the backup."""
        backup = self.database.keep_copy("backup")
        self.database.write(
            [
                ("DELETE FROM games WHERE id IS NOT ? OR cards_home = 52", (self.game_id,)),
                ("DELETE FROM actions WHERE game NOT IN (SELECT id FROM games)", ()),
            ]
        )
        if self.database.read(last_game_id) is None:
            self.leave()
        return backup

    def _keep_damaged_copy(self) -> None:
        if not self.database.set_aside:
            with suppress(sqlite3.Error, OSError):
                self.database.set_aside.append(self.database.keep_copy("damaged"))

    def _is_assisted(self, deal: int) -> bool:
        sql = "SELECT 1 FROM assisted_deals WHERE deal = ?"
        return self.database.read(lambda c: c.execute(sql, (str(deal),)).fetchone()) is not None

    def _changes(self, session: Session) -> list[Statement]:
        """The summary, and each action not yet stored. Action 0 is a file's opening moves."""
        setup = session.setup
        summary: dict[str, object] = {
            "id": self.game_id,
            "now": min(max(int(time.time()), 0), _LATEST_START),
            "deal": str(setup.deal),
            "draw": setup.rules.draw,
            "passes": setup.rules.passes or 0,
            "scoring": setup.scoring.value,
            "daily": setup.daily,
            "from_file": bool(setup.opening),
            "moves": session.count,
            "milliseconds": session.clock.milliseconds(),
            "score": session.score,
            "cards_home": session.position.cards_home,
            "won": session.counts_as_win,
            "assisted": session.assisted,
            "shown": session.solution_shown,
        }
        statements: list[Statement] = [(_SAVE_GAME, summary)]
        if self._saved_actions < 0 and setup.opening:
            statements.append((_SAVE_ACTION, (self.game_id, 0, "open", format_line(setup.opening))))
        for index in range(max(self._saved_actions, 0), len(session.journal)):
            kind, moves = session.journal[index]
            row = (self.game_id, index + 1, kind.value, format_line(moves))
            statements.append((_SAVE_ACTION, row))
        self._saved_actions = len(session.journal)
        return statements
