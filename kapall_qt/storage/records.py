"""The records and the history: all that the windows may ask of the database."""

import sqlite3
from datetime import date

from kapall_qt.coach import COACH_VERSION
from kapall_qt.game.deal import Deal
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session
from kapall_qt.solver import SOLVER_VERSION
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage import history, statistics
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import read_stored_game
from kapall_qt.storage.history import Listing, PastGame
from kapall_qt.storage.medals import last_of_month
from kapall_qt.storage.statistics import Bests, Streak, Tally, WinFigures

_ADD_FACTS = """
    INSERT INTO deal_facts
        (deal, draw, passes, verdict, par, coach_won, solver_version, coach_version)
    VALUES (:deal, :draw, :passes, :verdict, :par, :coach_won, :solver, :coach)
    ON CONFLICT (deal, draw, passes) DO UPDATE SET
        verdict = coalesce(nullif(:verdict, 'unknown'), verdict, :verdict),
        par = coalesce(:par, par), solver_version = iif(:par IS NULL, solver_version, :solver),
        coach_won = coalesce(:coach_won, coach_won),
        coach_version = iif(:coach_won IS NULL, coach_version, :coach)
"""


class Records:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def games(self, listing: Listing = Listing()) -> list[PastGame]:  # noqa: B008 (immutable)
        return self._read(lambda c: history.entries(c, listing))

    def session(self, game_id: int) -> Session | None:
        stored = self._read(lambda c: read_stored_game(c, game_id))
        return stored.session if stored else None

    def played_rules(self) -> list[Rules]:
        return self._read(statistics.played_rules)

    def tally(self, rules: Rules) -> Tally:
        return self._read(lambda c: statistics.tally(c, rules))

    def wins(self) -> int:
        return self._read(statistics.wins)

    def streak(self, rules: Rules) -> int:
        return self._read(lambda c: statistics.streak(c, rules))

    def latest_moves(self, rules: Rules, count: int) -> list[int]:
        return self._read(lambda c: statistics.latest_moves(c, rules, count))

    def win_figures(self, rules: Rules) -> WinFigures:
        return self._read(lambda c: statistics.win_figures(c, rules))

    def bests(self, rules: Rules, deal: int | None = None) -> Bests | None:
        return self._read(lambda c: statistics.bests(c, rules, deal))

    def vegas_balance(self, rules: Rules | None = None) -> int | None:
        return self._read(lambda c: statistics.vegas_balance(c, rules))

    def is_day_won(self, day: date) -> bool:
        return bool(self._days_won(day, day))

    def wins_of_day(self, day: date) -> int:
        return self._read(lambda c: statistics.wins_of_day(c, day))

    def days_won_in_month(self, day: date) -> set[date]:
        return self._days_won(day.replace(day=1), last_of_month(day))

    def days_won_in_year(self, year: int) -> set[date]:
        return self._days_won(date(year, 1, 1), date(year, 12, 31))

    def daily_streak(self, today: date) -> Streak:
        return self._read(lambda c: statistics.daily_streak(c, today))

    def first_day(self) -> date | None:
        return self._read(statistics.first_day)

    def first_daily(self) -> date | None:
        return self._read(statistics.first_daily)

    def facts(self, deal: Deal | None, rules: Rules) -> DealFacts:
        """Return what today's solver and coach have worked out about a numbered deal."""
        if not isinstance(deal, int):
            return DealFacts()
        sql = (
            f"SELECT verdict, par, coach_won FROM ({history.CURRENT_FACTS})"
            " WHERE deal = ? AND draw = ? AND passes = ?"
        )

        def query(connection: sqlite3.Connection) -> DealFacts:
            row = connection.execute(sql, (str(deal), rules.draw, rules.passes or 0)).fetchone()
            verdict, par, coach_won = row or DealFacts()
            won = None if coach_won is None else bool(coach_won)
            return DealFacts(verdict and Verdict(verdict), par and int(par), won)

        return self._read(query)

    def add_facts(self, deal: int, rules: Rules, facts: DealFacts) -> None:
        """Store the facts that are not None, each with the version of the method that found it."""
        key = {"deal": str(deal), "draw": rules.draw, "passes": rules.passes or 0}
        versions = {"solver": SOLVER_VERSION, "coach": COACH_VERSION}
        self._write([(_ADD_FACTS, key | facts._asdict() | versions)])

    def _days_won(self, first: date, last: date) -> set[date]:
        return self._read(lambda c: statistics.days_won(c, first, last))
