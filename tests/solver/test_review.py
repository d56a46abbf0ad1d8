"""The review's analysis."""

from functools import cache
from itertools import count

import pytest

from kapall_qt.game.gamefile import GameFile, load_game
from kapall_qt.game.moves import DRAW, Turn, apply_all, is_legal
from kapall_qt.game.notation import parse_line
from kapall_qt.game.position import Rules
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.coach import review
from kapall_qt.solver.coach.hints import advise, follow
from kapall_qt.solver.coach.results import Analysis
from kapall_qt.solver.coach.review import analyse
from kapall_qt.solver.coach.seen import seen_of
from kapall_qt.solver.engine_loader import is_compiled
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Verdict
from tests.solver.casual import casual_game
from tests.support.games import DATA

# Move 39 puts the queen of diamonds on the king that the queen of hearts needed.
BLUNDERED = casual_game(4, Rules(1))
BLUNDER = 39

compiled_only = pytest.mark.skipif(not is_compiled(), reason="too slow in plain Python")


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    for limit in ("VERDICT_SECONDS", "LINE_SECONDS", "MISTAKE_SECONDS"):
        monkeypatch.setattr(review, limit, 600)


@cache
def snapshots(game):
    return list(analyse(game))


def after(game, moves):
    return game._replace(line=game.line[:moves]).position()


def test_the_odds_come_first_and_only_the_last_snapshot_is_complete():
    *earlier, last = snapshots(BLUNDERED)
    assert last.is_complete
    assert not any(snapshot.is_complete for snapshot in earlier)
    graph = next(snapshot for snapshot in earlier if len(snapshot.odds) > len(BLUNDERED.line))
    assert graph == Analysis(graph.odds)
    for moves in range(0, len(BLUNDERED.line), 20):
        assert graph.odds[moves] == advise(seen_of(after(BLUNDERED, moves), set())).odds


def test_the_move_that_lost_the_game_is_proven_and_a_win_from_before_it_is_given():
    analysis = snapshots(BLUNDERED)[-1]
    assert (analysis.verdict, analysis.lost_at) == (Verdict.WINNABLE, BLUNDER)
    assert analysis.winnable_until == BLUNDER - 1
    assert apply_all(after(BLUNDERED, BLUNDER - 1), analysis.line).is_won
    assert solve(after(BLUNDERED, BLUNDER), 600).verdict is Verdict.UNWINNABLE


def test_a_blunder_is_found_and_the_graph_falls_by_its_cost():
    analysis = snapshots(BLUNDERED)[-1]
    (mistake,) = analysis.mistakes
    assert (mistake.move, str(mistake.played), str(mistake.better)) == (BLUNDER, "QD-1", "QH-1")
    assert is_legal(after(BLUNDERED, BLUNDER - 1), mistake.better)
    assert mistake.cost > 0.15
    assert mistake.cost == pytest.approx(analysis.odds[BLUNDER - 1] - analysis.odds[BLUNDER])


def test_luck_is_a_card_that_turned_up_and_its_step_in_the_graph():
    analysis = snapshots(BLUNDERED)[-1]
    assert analysis.luck
    for number, card, change in analysis.luck:
        move, position = BLUNDERED.line[number - 1], after(BLUNDERED, number)
        shown = position.columns[move.column].up if isinstance(move, Turn) else position.waste
        assert card == shown[-1]
        assert change == pytest.approx(analysis.odds[number] - analysis.odds[number - 1])


@compiled_only
def test_a_mistake_is_judged_alike_whatever_came_of_it():
    cut_short = BLUNDERED._replace(line=BLUNDERED.line[:BLUNDER])
    assert snapshots(cut_short)[-1].mistakes == snapshots(BLUNDERED)[-1].mistakes


@compiled_only
@pytest.mark.parametrize("draw", [1, 3])
def test_following_the_hints_is_never_a_mistake_even_when_it_loses(draw):
    for game in (GameFile(deal, Rules(draw)) for deal in count(1)):
        line, won = follow(game.position(), set())
        analysis = snapshots(game._replace(line=tuple(line)))[-1]
        assert not analysis.mistakes
        assert analysis.odds[-1] == won
        if analysis.lost_at:
            break


@compiled_only
def test_a_won_game_needs_no_line():
    game = load_game(DATA / "won-draw-1.kapall")
    analysis = snapshots(game)[-1]
    assert (analysis.verdict, analysis.lost_at, analysis.line) == (Verdict.WINNABLE, None, ())
    assert (analysis.winnable_until, analysis.odds[-1]) == (len(game.line), 1.0)


def test_a_deal_that_cannot_be_won_is_lost_at_no_move():
    analysis = snapshots(GameFile(7, Rules(3), (DRAW,)))[-1]
    assert analysis.verdict is Verdict.UNWINNABLE
    assert (analysis.lost_at, analysis.winnable_until, analysis.line) == (None, None, ())


def test_limited_passes_get_verdicts_but_no_odds():
    game = GameFile(1, Rules(1, 1), (DRAW,) * 24)
    analysis = snapshots(game)[-1]
    assert analysis.odds == (None,) * 25
    assert analysis.verdict is not None
    assert (analysis.mistakes, analysis.luck, analysis.is_complete) == ((), (), True)


def test_a_long_game_is_rated_only_where_something_changes(monkeypatch):
    rated = []
    monkeypatch.setattr(review, "odds_of", lambda seen: rated.append(seen) or 0.5)
    line = parse_line("AS-F turn-7" + " draw" * 3000)
    assert len(list(analyse(GameFile(1, Rules(3), tuple(line))))[-1].odds) == 3003
    assert len(rated) < 25


def test_a_cancelled_review_stops():
    delivered = []
    for snapshot in analyse(BLUNDERED, Budget(is_cancelled=lambda: bool(delivered))):
        delivered.append(snapshot)
    assert len(delivered) == 1
    assert not delivered[0].is_complete
