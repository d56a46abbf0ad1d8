"""The judgements of played games, and the attempts at lessons, mistakes and puzzles."""

import json
import sqlite3
from datetime import date
from typing import Any, NamedTuple

from kapall_qt.formats.errors import InputError
from kapall_qt.formats.notation import parse_move
from kapall_qt.game.position import Rules
from kapall_qt.learning.exercises import Attempt
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import JUDGING_VERSION, CostlyDecision, Judgement
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import COUNTED, LAST_OPENED
from kapall_qt.storage.join import new_id

SEARCHED_GAMES = 300  # Those that are fit to be judged are sought among so many.
MOST_MOVES = 1000  # A longer game would hold the window up while it is read.

# The player knew hidden cards in an assisted game, and in a second attempt at a deal.
_FIT_GAMES = f"""
    SELECT id, decisions, costly FROM (
        SELECT id, deal, started, last_move, moves, assisted, won, sitting FROM games
        WHERE draw = :draw AND passes = :passes AND {COUNTED}
        ORDER BY last_move DESC LIMIT :searched
    ) AS latest
    LEFT JOIN judgements
        ON game = id AND judgements.moves = latest.moves AND version = {JUDGING_VERSION}
    WHERE NOT assisted AND (won OR sitting < {LAST_OPENED}) AND decisions IS NOT 0
        AND latest.moves <= {MOST_MOVES}
        AND NOT EXISTS (
            SELECT 1 FROM games INDEXED BY games_by_deal WHERE deal = latest.deal AND last_move > 0
            AND (started, last_move) < (latest.started, latest.last_move))
    ORDER BY last_move DESC LIMIT :limit
"""


class JudgedGame(NamedTuple):
    id: int
    judgement: Judgement | None  # None until it has been judged as it now stands


def judged_games(connection: sqlite3.Connection, rules: Rules, limit: int) -> list[JudgedGame]:
    """Return the latest games that tell of the player's own skill, the newest first."""
    parameters = {"draw": rules.draw, "passes": rules.passes or 0}
    parameters |= {"limit": limit, "searched": SEARCHED_GAMES}
    return [
        JudgedGame(game_id, None if decisions is None else _judgement(decisions, costly))
        for game_id, decisions, costly in connection.execute(_FIT_GAMES, parameters)
    ]


def _judgement(decisions: int, costly: str) -> Judgement | None:
    """Return None if it cannot be read, and the game is judged again."""
    try:
        counted, uncounted = (tuple(map(_decision, rows)) for rows in json.loads(costly))
        return Judgement(int(decisions), counted, uncounted)
    except (InputError, ValueError, TypeError):
        return None


def _decision(row: list[Any]) -> CostlyDecision:
    text, move, cost, habit, is_clear, error, odds, number, is_undone, wanted_a_draw = row
    played, figures = move and parse_move(move), (float(error), float(odds), int(number))
    return CostlyDecision(
        text, played, float(cost), Habit(habit), is_clear, *figures, is_undone, wanted_a_draw
    )


def costly_text(judgement: Judgement) -> str:
    """Return what the table's `costly` column holds."""
    return json.dumps(
        [
            [(text, played and str(played), *rest) for text, played, *rest in decisions]
            for decisions in (judgement.costly, judgement.uncounted)
        ]
    )


class LearningRecords:
    """The windows ask these tables for nothing but what is here."""

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def games(self, rules: Rules, limit: int) -> list[JudgedGame]:
        return self._read(lambda c: judged_games(c, rules, limit))

    def judgements(self, rules: Rules, limit: int) -> list[Judgement]:
        """Return those of the latest games that are ready, the newest first."""
        return [game.judgement for game in self.games(rules, limit) if game.judgement]

    def judgement(self, game_id: int, moves: int) -> Judgement | None:
        """Return a game's stored judgement, if it was made at this count of `moves`."""
        sql = "SELECT decisions, costly FROM judgements WHERE (game, moves, version) = (?, ?, ?)"
        row = self._read(lambda c: c.execute(sql, (game_id, moves, JUDGING_VERSION)).fetchone())
        return _judgement(*row) if row else None

    def add_judgement(self, game_id: int, moves: int, judgement: Judgement) -> None:
        """`moves` is the game's counter, which changes if it is continued."""
        row = (game_id, moves, JUDGING_VERSION, judgement.decisions, costly_text(judgement))
        self._write([("INSERT OR REPLACE INTO judgements VALUES (?, ?, ?, ?, ?)", row)])

    def attempts(self) -> list[Attempt]:
        """The attempts come oldest first. Each machine numbers its own."""
        sql = "SELECT exercise, day, is_right FROM attempts ORDER BY day, number, id"
        return self._read(
            lambda c: [
                Attempt(key, date.fromisoformat(day), bool(is_right))
                for key, day, is_right in c.execute(sql)
            ]
        )

    def add_attempt(self, attempt: Attempt) -> None:
        number = "(SELECT coalesce(max(number), 0) + 1 FROM attempts)"
        row = (new_id(), attempt.key, attempt.day.isoformat(), attempt.is_right)
        self._write([(f"INSERT OR IGNORE INTO attempts VALUES (?, {number}, ?, ?, ?)", row)])
