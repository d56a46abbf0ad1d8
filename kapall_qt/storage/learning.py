"""The judgements of played games, and the attempts at lessons, mistakes and puzzles."""

import json
import sqlite3
from datetime import date
from typing import NamedTuple

from kapall_qt.formats.errors import InputError
from kapall_qt.formats.notation import parse_move
from kapall_qt.game.position import Rules
from kapall_qt.learning.exercises import Attempt, Exercise
from kapall_qt.learning.profile import JUDGING_VERSION, CostlyDecision, Judgement
from kapall_qt.review.habits import Habit
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import COUNTED, LAST_SITTING
from kapall_qt.storage.join import new_id

SEARCHED_GAMES = 300  # Those that are fit to be judged are sought among so many.
MOST_MOVES = 1000  # A longer game would hold the window up while it is read.

# The player knew hidden cards in an assisted game, and in a second attempt at a deal.
_FIT_GAMES = f"""
    SELECT id, decisions, costly FROM (
        SELECT id, deal, started, last_move, moves, assisted, won, sitting FROM games
        WHERE draw = :draw AND passes = :passes AND {COUNTED}
        ORDER BY last_move DESC LIMIT {SEARCHED_GAMES}
    ) AS latest
    LEFT JOIN judgements
        ON game = id AND judgements.moves = latest.moves AND version = {JUDGING_VERSION}
    WHERE NOT assisted AND (won OR sitting < {LAST_SITTING}) AND decisions IS NOT 0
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
    parameters = {"draw": rules.draw, "passes": rules.passes or 0, "limit": limit}
    return [
        JudgedGame(game_id, None if decisions is None else _judgement(decisions, costly))
        for game_id, decisions, costly in connection.execute(_FIT_GAMES, parameters)
    ]


def _judgement(decisions: int, costly: str) -> Judgement | None:
    """One that cannot be read is judged again."""
    try:
        found = (
            CostlyDecision(
                Exercise(text, move and parse_move(move)), float(cost), Habit(habit), is_clear
            )
            for text, move, cost, habit, is_clear in json.loads(costly)
        )
        return Judgement(int(decisions), tuple(found))
    except (InputError, ValueError, TypeError):
        return None


class LearningRecords:
    """This is all that the windows may ask of these tables."""

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def games(self, rules: Rules, limit: int) -> list[JudgedGame]:
        return self._read(lambda c: judged_games(c, rules, limit))

    def judgements(self, rules: Rules, limit: int) -> list[Judgement]:
        """Return those of the latest games that are ready, the newest first."""
        return [game.judgement for game in self.games(rules, limit) if game.judgement]

    def add_judgement(self, game_id: int, moves: int, judgement: Judgement) -> None:
        """`moves` is the game's counter, which changes if it is continued."""
        costly = [
            (text, move and str(move), cost, habit, is_clear)
            for (text, move), cost, habit, is_clear in judgement.costly
        ]
        row = (game_id, moves, JUDGING_VERSION, judgement.decisions, json.dumps(costly))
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
