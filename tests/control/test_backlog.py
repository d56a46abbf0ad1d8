import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QObject
from shiboken6 import Shiboken

from kapall_qt.control.work import Priority
from kapall_qt.game.board import Board
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.worker.protocol import FindPar, TryDeal
from tests.support.store import record_win

GAMES = [Game(1)]
PAR, TRIAL = FindPar(1, Rules()), TryDeal(1, Rules())


def asked(player):
    return [(job.question, job.priority) for job in player.parts.work.jobs]


@pytest.mark.usefixtures("no_solver")
def test_a_fact_is_sought_once_for_all_who_want_it_and_for_as_long_as_one_does(player):
    facts, statistics, card = player.parts.facts, QObject(), QObject()
    facts.want(statistics, coach_won=GAMES, par=GAMES, priority=Priority.STATISTICS)
    facts.want(card, par=GAMES)
    assert asked(player) == [(TRIAL, Priority.STATISTICS), (PAR, Priority.SHOWN)]
    Shiboken.delete(statistics)
    assert asked(player) == [(PAR, Priority.SHOWN)]
    player.answer_for_the_solver(DealFacts(Verdict.WINNABLE, par=122))
    facts.want(card, par=GAMES)
    assert (asked(player), player.parts.records.facts(1, Rules()).par) == ([], 122)


@pytest.mark.usefixtures("no_solver")
def test_no_fact_is_sought_about_a_position(player):
    games = [Game(Board(Game(1).position()))]
    player.parts.facts.want(player.window, coach_won=games, par=games)
    assert asked(player) == []


@pytest.mark.parametrize(
    ("method", "kept", "question"),
    [
        ("solver", DealFacts(Verdict.WINNABLE, None, False), PAR),
        ("coach", DealFacts(Verdict.WINNABLE, 130, None), TRIAL),
    ],
)
@pytest.mark.usefixtures("no_solver")
def test_the_result_of_another_method_is_replaced(player, method, kept, question):
    records = player.parts.records
    records.add_facts(1, Rules(), DealFacts(Verdict.WINNABLE, 130, False))
    record_win(player.parts.store)
    with closing(sqlite3.connect(player.paths.database)) as connection, connection:
        connection.execute(f"UPDATE deal_facts SET {method}_version = 0")
    assert (records.facts(1, Rules()), player.history[0].par) == (kept, kept.par)
    player.parts.facts.want(player.window, coach_won=GAMES, par=GAMES)
    assert asked(player) == [(question, Priority.SHOWN)]
    better = DealFacts(par=122) if question is PAR else DealFacts(coach_won=True)
    player.answer_for_the_solver(better)
    assert records.facts(1, Rules()) == (
        Verdict.WINNABLE,
        better.par or 130,
        bool(better.coach_won),
    )
