import random

import pytest

from kapall_qt.formats.notation import parse_move
from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW, legal_moves
from kapall_qt.game.scoring import Scoring, score, standard_points
from kapall_qt.game.session import Session, Setup
from kapall_qt.storage.settings import Settings
from tests.support.games import ALL_RULES, position_of, won_game

TABLE = position_of("3H", "9C/", "AD", "2H", "4S", waste="AC", foundations=(2, 0, 0, 0))


@pytest.mark.parametrize(
    ("move", "gain"),
    [
        ("AC-4", 5),
        ("turn-2", 5),
        ("AC-F", 10),
        ("AD-F", 10),
        ("2S-1", -15),
        ("3H-5", 0),
        ("draw", 0),
    ],
)
def test_standard_points_of_each_move(move, gain):
    assert standard_points(200, TABLE, parse_move(move)) == 200 + gain


@pytest.mark.parametrize(
    ("draw", "earlier", "gain"), [(1, 0, -100), (1, 5, -100), (3, 2, 0), (3, 3, -20), (3, 9, -20)]
)
def test_turning_the_waste_over(draw, earlier, gain):
    position = position_of(waste="AC", stock="", draw=draw)._replace(turnovers=earlier)
    assert standard_points(200, position, DRAW) == 200 + gain


def test_points_stop_at_zero():
    assert standard_points(10, TABLE, parse_move("2S-1")) == 0


@pytest.mark.parametrize(
    ("points", "seconds", "won", "total"),
    [
        (100, 9, False, 100),
        (100, 35, False, 94),
        (4, 60, False, 0),
        (600, 29, True, 596),
        (600, 30, True, 594 + 23_333),
        (600, 200, True, 560 + 3500),
    ],
)
def test_timed_score(points, seconds, won, total):
    assert score(Scoring.TIMED, points, won_game().position() if won else TABLE, seconds) == total


def test_vegas():
    assert score(Scoring.VEGAS, 0, TABLE, 0) == -42
    assert score(Scoring.VEGAS, 0, won_game().position(), 0) == 208
    assert Settings(draw=1, passes=3, scoring="vegas").rules == (1, 1)
    assert Settings(draw=3, passes=None, scoring="vegas").rules == (3, 3)


@pytest.mark.parametrize("scoring", [Scoring.STANDARD, Scoring.VEGAS])
def test_undo_restores_points_and_no_cycle_keeps_gaining(scoring):
    chance, cycles = random.Random(4), 0
    for deal, rules in enumerate(ALL_RULES * 3, 1):
        session, line, seen = Session(Setup(deal, rules, scoring)), [], {}
        while len(line) < 250 and (legal := legal_moves(session.position)):
            seen[session.position._replace(turnovers=0)] = len(line)
            before = session.score
            line.append(chance.choice(legal))
            session.play(line[-1:], Automation())
            session.undo()
            assert session.score == before
            session.redo()
            start = seen.get(session.position._replace(turnovers=0))
            if start is not None and (rules.passes is None or DRAW not in line[start:]):
                cycles += 1
                once = session.score
                session.play(line[start:] * 2, Automation())
                assert session.score <= once
                session.undo()
    assert cycles > 200
