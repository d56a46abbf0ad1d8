"""What the solver has worked out about deals, kept so that it is worked out once."""

import sqlite3

from kapall_qt.game.position import Rules
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage.database import Statement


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
