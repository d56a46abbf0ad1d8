"""The solver never calls a position lost that can be won, nor the other way round."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import islice

import pytest

from kapall_qt.engine.encoding import encode_for_search, engine
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, apply, apply_all, legal_moves
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Budget, Solution, Verdict
from tests.solver.agreement import (
    known_verdicts,
    late_positions,
    lost_in_relaxation,
    quick_wins,
    verdict_of,
)
from tests.solver.exhaustive import can_win, every_move
from tests.solver.positions import mid_game, small_position, written
from tests.support.games import ALL_RULES

every_set_of_rules = pytest.mark.parametrize("rules", ALL_RULES, ids=str)

LOST_BY_FORCING_SAFE_STOCK_CARDS = [(deal, 3) for deal in (2, 189, 253, 339, 365, 489, 578, 612)]
LOST_BY_FORGETTING_THE_WASTE = [(820, 3), (1524, 3), (1973, 3)]
LOST_BY_NEVER_BRINGING_BACK = [(610, 1), (659, 1), (683, 1), (818, 3), (819, 3)]


def checked_verdicts(positions: Iterable[Position], limit: int) -> Counter[str]:
    """A win is proven by replaying it, so only the other verdicts need the slow search."""
    tally: Counter[str] = Counter()
    for position in positions:
        verdict, line = solve(position, math.inf, Budget(states=1000), widths=(4,))
        if verdict is Verdict.WINNABLE:
            is_right = apply_all(position, line).is_won and not lost_in_relaxation(position)
            tally["won" if is_right else "wrong"] += 1
        elif (winnable := can_win(position, limit)) is not None:
            tally["lost" if verdict is Verdict.UNWINNABLE and not winnable else "wrong"] += 1
    return tally


@every_set_of_rules
def test_small_positions_agree_with_an_exhaustive_search(rules: Rules) -> None:
    positions = (small_position(seed, rules, 8 + seed % 10) for seed in range(340))
    tally = checked_verdicts(positions, limit=40)
    assert tally["wrong"] == 0
    assert tally["won"] > 260
    assert tally["lost"] > 3


@every_set_of_rules
def test_late_positions_agree_with_an_exhaustive_search(rules: Rules) -> None:
    positions = (late for deal in range(1, 11) for late in late_positions(deal, rules, 3))
    tally = checked_verdicts(positions, limit=100)
    assert tally["wrong"] == 0
    assert tally["won"] + tally["lost"] > 5


@every_set_of_rules
def test_the_exhaustive_search_tries_every_legal_move(rules: Rules) -> None:
    for seed in range(40):
        position = small_position(seed, rules)
        assert set(every_move(position)) == set(legal_moves(position))


@pytest.mark.parametrize("draw", [1, 3])
def test_no_verdict_contradicts_the_published_ones(draw: int) -> None:
    known = known_verdicts()
    found = {deal: verdict_of(lay_out(deal, Rules(draw)), 500) for deal in range(1, 201)}
    decided = {deal: verdict for deal, verdict in found.items() if verdict is not Verdict.UNKNOWN}
    assert decided == {deal: known[deal, draw] for deal in decided}
    assert len(decided) > 125
    assert Verdict.UNWINNABLE in decided.values()


@pytest.mark.parametrize(
    ("deal", "draw"),
    LOST_BY_FORCING_SAFE_STOCK_CARDS + LOST_BY_FORGETTING_THE_WASTE + LOST_BY_NEVER_BRINGING_BACK,
)
def test_deals_that_unsound_solvers_lose_are_won(deal: int, draw: int) -> None:
    position = lay_out(deal, Rules(draw))
    assert apply_all(position, solve(position, math.inf).line).is_won


@pytest.mark.parametrize("rules", ALL_RULES[:5], ids=str)
def test_no_position_on_a_winning_line_is_called_lost(rules: Rules) -> None:
    checked = 0
    for deal in islice(quick_wins(rules), 3):
        position = lay_out(deal, rules)
        for move in solve(position, math.inf, Budget(states=2500), shorten=False).line[:90]:
            position = apply(position, move)
            checked += 1
            if checked % 9 == 0:
                assert verdict_of(position, 200) is not Verdict.UNWINNABLE
            if checked % 90 == 0:
                assert not lost_in_relaxation(position)
    assert checked == 270


@every_set_of_rules
def test_restarts_neither_change_a_verdict_nor_keep_a_search_from_ending(rules: Rules) -> None:
    for deal in range(1, 13):
        space = encode_for_search(mid_game(deal, rules))
        unbroken, restarted = engine.Search(space), engine.Search(space)
        unbroken.run(300)
        if unbroken.exhausted:
            for _ in range(300):
                restarted.run(40)
            assert restarted.exhausted
            assert restarted.win is None


def test_running_out_of_time_or_memory_is_not_a_loss() -> None:
    lost = lay_out(54, Rules(3))
    assert solve(lost, 0) == Solution(Verdict.UNKNOWN)
    assert solve(lost, math.inf, Budget(states=500)) == Solution(Verdict.UNKNOWN)
    assert solve(lost, math.inf, Budget(is_cancelled=lambda: True)) == Solution(Verdict.UNKNOWN)


def test_the_passes_left_count() -> None:
    position = lay_out(2, Rules(3, 3))
    assert verdict_of(position, 10**5) is Verdict.WINNABLE
    assert verdict_of(position._replace(turnovers=2), 10**5) is Verdict.UNWINNABLE


def test_a_state_stands_in_only_for_those_with_fewer_draws_left() -> None:
    position = lay_out(1, Rules(1, 3))
    slacks = []
    for _ in range(3 * 25 - 1):
        position = apply(position, DRAW)
        space = encode_for_search(position)
        slacks.append(space.slack(space.start))
    assert slacks == sorted(set(slacks), reverse=True)
    assert slacks[-1] > 0


def test_a_card_over_all_its_ways_out_is_hopeless_without_a_search() -> None:
    stock = " ".join(rank + suit for rank in "6789TJQK" for suit in "SHD")
    blocked = written("3S 5H 5D | 4S", "5S", home="2S 4H KC 4D", stock=stock)
    open_ = written("3S 5H | 4S", "5S", "5D", home="2S 4H KC 4D", stock=stock)
    assert not engine.is_hopeless(encode_for_search(open_))
    assert engine.is_hopeless(encode_for_search(blocked))
