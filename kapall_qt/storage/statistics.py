"""Records and statistics, derived from the stored games each time."""

import sqlite3
from typing import NamedTuple

from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Rules
from kapall_qt.storage.games import LAST_SITTING

_OF_RULES = "draw = :draw AND passes = :passes"
_SETS_BEST = "won AND NOT assisted AND NOT from_file"


class Bests(NamedTuple):
    moves: int
    milliseconds: int


class Tally(NamedTuple):
    """`played` includes the game under way, which is neither won nor lost."""

    rules: Rules
    played: int
    won: int
    lost: int
    streak: int
    longest_streak: int
    bests: Bests | None

    @property
    def rate(self) -> float | None:
        return self.won / (self.won + self.lost) if self.won or self.lost else None


class Win(NamedTuple):
    moves: int
    milliseconds: int


def bests(connection: sqlite3.Connection, rules: Rules, deal: int | None = None) -> Bests | None:
    """The fewest moves and the best time, which may come from different games."""
    games = (
        "games WHERE" if deal is None else "games INDEXED BY games_by_deal WHERE deal = :deal AND"
    )
    moves, milliseconds = connection.execute(
        f"SELECT min(moves), min(milliseconds) FROM {games} {_OF_RULES} AND {_SETS_BEST}",
        _parameters(rules) | {"deal": str(deal)},
    ).fetchone()
    return None if moves is None else Bests(int(moves), int(milliseconds))


def tally(connection: sqlite3.Connection, rules: Rules) -> Tally:
    # One letter a game keeps a long history out of Python's loops.
    outcomes: str = connection.execute(
        "SELECT coalesce(group_concat(outcome, ''), '') FROM (SELECT"
        f" CASE WHEN won THEN 'W' WHEN sitting = {LAST_SITTING} THEN '?' ELSE 'L' END AS outcome"
        f" FROM games WHERE {_OF_RULES} AND moves > 0 ORDER BY sitting)",
        _parameters(rules),
    ).fetchone()[0]
    streaks = [len(run) for run in outcomes.replace("?", "").split("L")]
    won, lost = outcomes.count("W"), outcomes.count("L")
    best = bests(connection, rules)
    return Tally(rules, len(outcomes), won, lost, streaks[-1], max(streaks), best)


def tallies(connection: sqlite3.Connection) -> list[Tally]:
    """One for each set of rules that has been played."""
    every = (tally(connection, Rules(d, p)) for d in DRAW_COUNTS for p in PASS_LIMITS)
    return [each for each in every if each.played]


def latest_wins(connection: sqlite3.Connection, rules: Rules, limit: int) -> list[Win]:
    """Oldest first."""
    rows = connection.execute(
        f"SELECT moves, milliseconds FROM games WHERE {_OF_RULES} AND won"
        " ORDER BY sitting DESC LIMIT :limit",
        _parameters(rules) | {"limit": limit},
    ).fetchall()
    return [Win(int(moves), int(milliseconds)) for moves, milliseconds in reversed(rows)]


def vegas_balance(connection: sqlite3.Connection) -> int:
    sql = "SELECT total(score) FROM games WHERE scoring = 'vegas' AND moves > 0"
    return int(connection.execute(sql).fetchone()[0])


def _parameters(rules: Rules) -> dict[str, object]:
    return {"draw": rules.draw, "passes": rules.passes or 0}
