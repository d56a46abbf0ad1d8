"""Records and statistics, derived from the stored games each time."""

import sqlite3
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from kapall_qt.game.position import DRAW_COUNTS, PASS_LIMITS, Rules
from kapall_qt.storage.games import COUNTED, NO_DEAL, PLAYED
from kapall_qt.storage.history import OUTCOME, Outcome

_OF_RULES = "draw = :draw AND passes = :passes"
_WINS = f"{_OF_RULES} AND won = 1"
_SETS_BEST = f"{_WINS} AND assisted = 0 AND from_file = 0"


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


class Best(NamedTuple):
    value: int
    game_id: int


class WinFigures(NamedTuple):
    fewest_moves: Best | None
    best_time: Best | None
    high_score: Best | None
    average_moves: int | None
    average_milliseconds: int | None


class Streak(NamedTuple):
    current: int
    longest: int


def bests(connection: sqlite3.Connection, rules: Rules, deal: int | None = None) -> Bests | None:
    """Return the fewest moves and the best time, which may come from different games."""
    games = "wins WHERE" if deal is None else "games_by_deal WHERE deal = :deal AND"
    moves, milliseconds = connection.execute(
        f"SELECT min(moves), min(milliseconds) FROM games INDEXED BY {games} {_SETS_BEST}",
        _parameters(rules) | {"deal": str(deal)},
    ).fetchone()
    return None if moves is None else Bests(int(moves), int(milliseconds))


def win_figures(connection: sqlite3.Connection, rules: Rules) -> WinFigures:
    def best(extreme: str, condition: str = "") -> Best | None:
        sql = f"SELECT {extreme}, id FROM games INDEXED BY wins WHERE {_SETS_BEST} {condition}"
        value, game_id = connection.execute(sql, _parameters(rules)).fetchone()
        return None if value is None else Best(int(value), game_id)

    # A file's moves took none of the player's time.
    moves, milliseconds = connection.execute(
        "SELECT avg(moves), avg(milliseconds) FROM games INDEXED BY wins"
        f" WHERE {_WINS} AND from_file = 0",
        _parameters(rules),
    ).fetchone()
    return WinFigures(
        best("min(moves)"),
        best("min(milliseconds)"),
        best("max(score)", "AND scoring IN ('standard', 'timed')"),
        *(None if mean is None else round(mean) for mean in (moves, milliseconds)),
    )


def tally(connection: sqlite3.Connection, rules: Rules) -> Tally:
    # Joined into one text, a long history stays out of Python's loops.
    outcomes: str = connection.execute(
        f"SELECT coalesce(group_concat(outcome, ''), '') FROM (SELECT {OUTCOME} AS outcome"
        f" FROM games WHERE {_OF_RULES} AND {COUNTED} ORDER BY last_move)",
        _parameters(rules),
    ).fetchone()[0]
    streaks = [run.count(Outcome.WON) for run in outcomes.split(Outcome.LOST)]
    won, lost = sum(streaks), len(streaks) - 1
    played = won + lost + outcomes.count(Outcome.UNDER_WAY)
    return Tally(rules, played, won, lost, streaks[-1], max(streaks), bests(connection, rules))


def wins(connection: sqlite3.Connection) -> int:
    """Count the wins under all rules. Two narrow indexes answer faster than the whole history."""
    sql = (
        "SELECT (SELECT count(*) FROM games INDEXED BY wins WHERE won = 1)"
        " - (SELECT count(*) FROM games INDEXED BY games_by_deal WHERE deal = ? AND won)"
    )
    return int(connection.execute(sql, (NO_DEAL,)).fetchone()[0])


def streak(connection: sqlite3.Connection, rules: Rules) -> int:
    """Return the tally's streak, reading back only as far as the last loss."""
    rows = connection.execute(
        f"SELECT {OUTCOME} FROM games WHERE {_OF_RULES} AND {COUNTED} ORDER BY last_move DESC",
        _parameters(rules),
    )
    since_loss = takewhile(lambda row: row[0] != Outcome.LOST, rows)
    return sum(outcome == Outcome.WON for (outcome,) in since_loss)


def latest_moves(connection: sqlite3.Connection, rules: Rules, count: int) -> list[int]:
    """Return the moves of the latest wins that could set a best, newest first."""
    rows = connection.execute(
        f"SELECT moves FROM games INDEXED BY games_by_rules WHERE {_SETS_BEST}"
        " ORDER BY last_move DESC LIMIT :count",
        _parameters(rules) | {"count": count},
    )
    return [int(moves) for (moves,) in rows]


def tallies(connection: sqlite3.Connection) -> list[Tally]:
    return [tally(connection, rules) for rules in played_rules(connection)]


def played_rules(connection: sqlite3.Connection) -> list[Rules]:
    sql = f"SELECT 1 FROM games WHERE {_OF_RULES} AND {COUNTED} LIMIT 1"
    every = (Rules(draw, passes) for draw in DRAW_COUNTS for passes in PASS_LIMITS)
    return [rules for rules in every if connection.execute(sql, _parameters(rules)).fetchone()]


def vegas_balance(connection: sqlite3.Connection, rules: Rules | None = None) -> int | None:
    """Return None if no Vegas game has been played, or none under `rules`."""
    vegas = f"FROM games INDEXED BY vegas_games WHERE scoring = 'vegas' AND {PLAYED}"
    sql = f"SELECT 1 {vegas} AND {_OF_RULES} LIMIT 1"
    if rules and not connection.execute(sql, _parameters(rules)).fetchone():
        return None
    balance = connection.execute(f"SELECT sum(score) {vegas}").fetchone()[0]
    return None if balance is None else int(balance)


def days_won(connection: sqlite3.Connection, first: date, last: date) -> set[date]:
    """Return the days from `first` to `last` whose daily deal has been won, on the day or later."""
    sql = "SELECT daily FROM games INDEXED BY daily_games WHERE daily BETWEEN ? AND ? AND won"
    return {date.fromisoformat(day) for (day,) in connection.execute(sql, (str(first), str(last)))}


def wins_of_day(connection: sqlite3.Connection, day: date) -> int:
    sql = "SELECT count(*) FROM games INDEXED BY daily_games WHERE daily = ? AND won"
    return int(connection.execute(sql, (str(day),)).fetchone()[0])


def first_day(connection: sqlite3.Connection) -> date | None:
    """Return the day of the first game played."""
    sql = f"SELECT dealt_on FROM games WHERE +{PLAYED} ORDER BY started LIMIT 1"
    row = connection.execute(sql).fetchone()
    return date.fromisoformat(row[0]) if row else None


def first_daily(connection: sqlite3.Connection) -> date | None:
    """Return the earliest day whose daily deal has been played."""
    sql = f"SELECT daily FROM games WHERE daily IS NOT NULL AND +{PLAYED} ORDER BY daily LIMIT 1"
    row = connection.execute(sql).fetchone()
    return date.fromisoformat(row[0]) if row else None


def daily_streak(connection: sqlite3.Connection, today: date) -> Streak:
    """Count days in a row won in a game dealt on that day. Today breaks none until it is over."""
    rows = connection.execute(
        "SELECT DISTINCT daily FROM games INDEXED BY daily_games"
        " WHERE daily IS NOT NULL AND daily = dealt_on AND won ORDER BY daily"
    )
    one_day = timedelta(days=1)
    ending_on: dict[date, int] = {}
    for (text,) in rows:
        day = date.fromisoformat(text)
        ending_on[day] = ending_on.get(day - one_day, 0) + 1
    # After a journey west, tomorrow may be won already.
    days = (today + one_day, today, today - one_day)
    current = next((ending_on[day] for day in days if day in ending_on), 0)
    return Streak(current, max(ending_on.values(), default=0))


def _parameters(rules: Rules) -> dict[str, object]:
    return {"draw": rules.draw, "passes": rules.passes or 0}
