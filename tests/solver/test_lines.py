"""Winning lines: complete, short, and right under every kind of automatic play."""

import math
import statistics
from functools import cache
from itertools import islice, product

import pytest

from kapall_qt.engine.encoding import BITS, engine
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.automatic import Automation
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import IllegalMoveError, Move, ToColumn, apply, apply_all
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Budget, Solution, Verdict
from kapall_qt.worker.process import answers_to
from kapall_qt.worker.protocol import FindWin
from tests.solver.agreement import quick_wins
from tests.solver.exhaustive import every_move
from tests.solver.positions import written
from tests.support.games import ALL_RULES, cards

AUTOMATIONS = [Automation(*flags) for flags in product((False, True), repeat=2)]
QUICK = Budget(states=2500)


@cache
def two_quick_wins(rules: Rules) -> list[int]:
    return list(islice(quick_wins(rules), 2))


def plan_for(session: Session, automation: Automation) -> tuple[Move, ...]:
    (solution,) = answers_to(
        FindWin(session.position, automation, session.brought_down, math.inf), QUICK
    )
    assert isinstance(solution, Solution)
    return solution.line


def follow(session: Session, line: tuple[Move, ...], automation: Automation) -> list[Position]:
    visited = [session.position]
    visited += [session.play([move], automation)[-1].position for move in line]
    return visited


@pytest.mark.parametrize("automation", AUTOMATIONS, ids=str)
@pytest.mark.parametrize("rules", ALL_RULES[:5], ids=str)
def test_following_a_plan_wins_and_never_goes_round(rules: Rules, automation: Automation) -> None:
    for deal in two_quick_wins(rules):
        session = Session(Setup(deal, rules))
        visited = follow(session, plan_for(session, automation), automation)
        assert session.is_over
        assert len(set(visited)) == len(visited)


@pytest.mark.parametrize("automation", AUTOMATIONS, ids=str)
@pytest.mark.parametrize("draw", [1, 3])
def test_a_plan_wins_with_cards_brought_down_and_steps_pending(
    draw: int, automation: Automation
) -> None:
    cards_down = 0
    for deal in (3, 4, 5):
        session = Session(Setup(deal, Rules(draw)))
        follow(session, plan_for(session, Automation())[:80], Automation())
        while brought_down := [
            move
            for move in every_move(session.position)
            if isinstance(move, ToColumn)
            and session.position.foundations[move.card.suit] == move.card.rank
        ]:
            session.play(brought_down[:1], Automation())
        cards_down += len(session.brought_down)
        follow(session, plan_for(session, automation), automation)
        assert session.is_over
    assert cards_down


@pytest.mark.parametrize(("draw", "longest"), [(1, 160), (3, 145)])
def test_lines_are_short(draw: int, longest: int) -> None:
    lines = [solve(lay_out(deal, Rules(draw)), math.inf, QUICK).line for deal in range(1, 31)]
    assert statistics.median(len(line) for line in lines if line) <= longest


def test_a_line_starts_with_pending_turns_and_ends_with_the_last_card() -> None:
    position = written("KS QS |", home="JS KH KC KD")
    assert solve(position, 5).line == tuple(parse_line("turn-1 QS-F turn-1 KS-F"))


def test_a_won_position_needs_no_moves() -> None:
    assert solve(written(home="KS KH KC KD"), 5) == Solution(Verdict.WINNABLE)


def test_no_move_to_the_tableau_can_simply_be_left_out() -> None:
    position = lay_out(3, Rules())
    line = solve(position, math.inf).line
    for index, move in enumerate(line):
        if isinstance(move, ToColumn):
            with pytest.raises(IllegalMoveError):
                apply_all(position, line[index + 1 :])
        position = apply(position, move)


def test_a_line_that_does_not_replay_is_not_believed(monkeypatch: pytest.MonkeyPatch) -> None:
    (king,) = cards("KS")
    monkeypatch.setattr(engine, "shortened", lambda *_: [(BITS[king], True)])
    assert solve(lay_out(3, Rules()), 5) == Solution(Verdict.UNKNOWN)
