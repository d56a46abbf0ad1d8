"""The records and the history: all that the windows may ask of the database."""

import sqlite3
from datetime import date

from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage import history, statistics
from kapall_qt.storage.database import Database, Statement
from kapall_qt.storage.games import read_stored_game
from kapall_qt.storage.history import Entry, Listing
from kapall_qt.storage.statistics import Bests, Streak, Tally, WinFigures


class Records:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def games(self, listing: Listing = Listing()) -> list[Entry]:  # noqa: B008 (immutable)
        return self._read(lambda c: history.entries(c, listing))

    def session(self, game_id: int) -> Session | None:
        stored = self._read(lambda c: read_stored_game(c, game_id))
        return stored.session if stored else None

    def played_rules(self) -> list[Rules]:
        return self._read(statistics.played_rules)

    def tally(self, rules: Rules) -> Tally:
        return self._read(lambda c: statistics.tally(c, rules))

    def win_figures(self, rules: Rules) -> WinFigures:
        return self._read(lambda c: statistics.win_figures(c, rules))

    def bests(self, rules: Rules, deal: int | None = None) -> Bests | None:
        return self._read(lambda c: statistics.bests(c, rules, deal))

    def vegas_balance(self, rules: Rules | None = None) -> int | None:
        return self._read(lambda c: statistics.vegas_balance(c, rules))

    def is_day_won(self, day: date) -> bool:
        return self._read(lambda c: statistics.is_day_won(c, day))

    def daily_streak(self, today: date) -> Streak:
        return self._read(lambda c: statistics.daily_streak(c, today))

    def facts(self, deal: int, rules: Rules) -> DealFacts:
        return self._read(lambda c: read_facts(c, deal, rules))

    def add_facts(self, deal: int, rules: Rules, facts: DealFacts) -> None:
        self._write([adding_facts(deal, rules, facts)])


def read_facts(connection: sqlite3.Connection, deal: int, rules: Rules) -> DealFacts:
    verdict, par, coach_won = connection.execute(
        "SELECT verdict, par, coach_won FROM deal_facts WHERE deal = ? AND draw = ? AND passes = ?",
        (str(deal), rules.draw, rules.passes or 0),
    ).fetchone() or (None, None, None)
    return DealFacts(
        verdict and Verdict(verdict),
        par and int(par),
        None if coach_won is None else bool(coach_won),
    )


def adding_facts(deal: int, rules: Rules, facts: DealFacts) -> Statement:
    return (
        "INSERT INTO deal_facts (deal, draw, passes, verdict, par, coach_won)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (deal, draw, passes) DO UPDATE SET"
        " verdict = coalesce(nullif(excluded.verdict, 'unknown'), verdict, excluded.verdict),"
        " par = coalesce(excluded.par, par), coach_won = coalesce(excluded.coach_won, coach_won)",
        (str(deal), rules.draw, rules.passes or 0, *facts),
    )
