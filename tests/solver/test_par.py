"""Par: nearly the shortest win, attainable in the window, and never a result cut short."""

import math
import statistics
from itertools import count, islice

import pytest

from kapall_qt.engine import core as plain_engine
from kapall_qt.engine.core.counted import CountedState, counted_states
from kapall_qt.engine.encoding import CARDS, encode
from kapall_qt.game.automatic import Automation
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.solver import solve as solving
from kapall_qt.solver.line_builder import LineBuilder
from kapall_qt.solver.solve import decide, par_line, solve
from kapall_qt.solver.verdict import Budget, Solution, Verdict
from tests.solver.agreement import quick_wins
from tests.solver.marks import compiled_only
from tests.solver.positions import small_position
from tests.solver.shortest import fewest_moves, shortest_known
from tests.support.games import ALL_RULES

TURNS_AND_MOVES_HOME = 21 + 52


@pytest.fixture
def narrow_beams(monkeypatch):
    monkeypatch.setattr(solving, "PAR_WIDTHS", (4, 16))


def cancelled_at(question):
    questions = count()
    return Budget(is_cancelled=lambda: next(questions) >= question)


@pytest.mark.usefixtures("narrow_beams")
@pytest.mark.parametrize("rules", ALL_RULES[:5], ids=str)
def test_a_player_who_follows_the_line_scores_exactly_par(rules):
    session = Session(Setup(next(quick_wins(rules)), rules))
    line = par_line(session.position).line
    while not session.is_over:
        session.play([line[session.count]], Automation())
    assert session.count == len(line)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_no_win_is_shorter_than_par_in_small_positions(rules):
    positions = (small_position(seed, rules, size=9) for seed in count())
    lines = ((position, par_line(position).line) for position in positions)
    for position, line in islice((pair for pair in lines if pair[1]), 8):
        assert apply_all(position, line).is_won
        assert fewest_moves(position, most=len(line) - 1) is None


@compiled_only
@pytest.mark.parametrize("draw", [1, 3])
def test_even_a_narrower_search_comes_near_the_shortest_lines_known(draw, monkeypatch):
    monkeypatch.setattr(solving, "PAR_WIDTHS", solving.PAR_WIDTHS[:-1])
    ratios = [
        len(par_line(lay_out(deal, Rules(draw))).line) / moves
        for deal, moves in islice(shortest_known(draw).items(), 5)
    ]
    assert 0.98 < statistics.mean(ratios) < 1.02


@pytest.mark.parametrize("draw", [1, 3])
def test_the_search_counts_moves_as_the_game_does(draw, monkeypatch):
    """First wins are long, with runs moved between twins and cards brought down."""
    for deal in islice(quick_wins(Rules(draw)), 8):
        position = lay_out(deal, Rules(draw))
        win = decide(position, Budget()).win
        with monkeypatch.context() as patch:
            patch.setattr("kapall_qt.engine.encoding.engine", plain_engine)
            space = encode(position)
        win = plain_engine.shortened(space, {}, win, 2, lambda: True)
        builder = LineBuilder(position)
        builder.follow([(CARDS[card], home) for card, home in win])
        cost = counted_states(space, CountedState(space.start), win)[-1].cost
        assert len(builder.line) == TURNS_AND_MOVES_HOME + cost


@compiled_only
@pytest.mark.usefixtures("narrow_beams")
@pytest.mark.parametrize("draw", [1, 3])
def test_plain_python_finds_the_same_par(draw, monkeypatch):
    position = lay_out(3, Rules(draw))
    compiled = par_line(position)
    for module in ("engine.encoding", "solver.solve"):
        monkeypatch.setattr(f"kapall_qt.{module}.engine", plain_engine)
    assert par_line(position) == compiled


def test_a_lost_deal_has_no_par():
    assert par_line(lay_out(7, Rules(3))) == Solution(Verdict.UNWINNABLE)


@pytest.mark.parametrize("question", [0, 30, 100])
def test_a_cancelled_search_gives_no_par(question):
    assert par_line(lay_out(3, Rules()), cancelled_at(question)) == Solution(Verdict.UNKNOWN)


def test_a_deadline_gives_no_par(monkeypatch):
    ticks = count()
    monkeypatch.setattr("time.process_time", lambda: next(ticks))
    assert par_line(lay_out(3, Rules()), Budget(deadline=200)) == Solution(Verdict.UNKNOWN)


@pytest.mark.parametrize("question", [30, 100])
def test_solve_gives_the_best_win_it_has_when_cut_short(question):
    position = lay_out(3, Rules())
    line = solve(position, math.inf, cancelled_at(question), widths=solving.PAR_WIDTHS).line
    assert apply_all(position, line).is_won
