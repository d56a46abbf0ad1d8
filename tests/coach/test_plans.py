"""A plan is legal, is what the hints do, and wastes no move."""

import random
import statistics
from collections import deque
from functools import cache
from itertools import count, islice

import pytest

from kapall_qt.coach.plans import best_plan, follow, plan_beginning, plans_along, shows_card
from kapall_qt.formats.notation import format_line
from kapall_qt.game.automatic import (
    Automation,
    automatic_steps,
    brought_down_after,
    pending_turn,
    safe_move,
)
from kapall_qt.game.cards import CARDS_BY_NAME
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import (
    DRAW,
    IllegalMoveError,
    ToColumn,
    Turn,
    apply,
    apply_all,
    card_of,
    legal_moves,
)
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game
from kapall_qt.solver.finish import finish
from tests.coach.situations import SCALE, case, casual_sample, ending, forget, hint_in
from tests.game.endings import finishable_positions
from tests.solver.marks import compiled_only
from tests.solver.positions import mid_game, small_position, wander, with_unseen_shuffled, written
from tests.support.games import ALL_RULES


def plan_in(position):
    """With the whole stock seen."""
    return format_line(best_plan(seen_of(position, set(position.stock))).moves)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_plan_is_what_the_next_hints_do_and_its_odds_stay_level(rules):
    for position in casual_sample(rules)[::3]:
        plan, _, odds, *_ = hint_in(position)
        for made, move in enumerate(plan):
            if made == len(plan) // 2:
                forget()
            hint = hint_in(position)
            assert hint.odds == odds
            assert hint.plan == plan[made:] or seen_of(position, set()).unseen <= 1
            is_new = shows_card(seen_of(position, set()), move)
            assert not is_new or made == len(plan) - 1
            position = apply(position, move)
        assert not plan or is_new or not hint_in(position).plan


@pytest.mark.parametrize(
    ("position", "plan"),
    [
        (ending("KS |", "KH", home="QS QH KC KD"), "turn-1"),
        (ending("QH", home="8S 8H KC KD", hidden="JS"), "JS-1 turn-7"),
        # The queen is not sent home first, and is fetched if she is there.
        (ending("KS", waste="QD", home="8S 8H KC JD", hidden="JS"), "QD-1 JS-1 turn-7"),
        (ending("KS", home="8S 8H KC QD", hidden="JS"), "QD-1 JS-1 turn-7"),
        (
            ending("KS", stock="TH QH", home="8S 8H KC KD", hidden="JS", rules=Rules(1, 1)),
            "draw draw QH-1 JS-1 turn-7",
        ),
        # A lost game still sends home what it can.
        (ending("9S", waste="TS", home="8S 8H 8C 8D", hidden="JH"), "9S-F TS-F"),
        (ending(home="8S 8H 8C 8D", hidden="JS"), ""),
        (written(home="KS KH KC KD"), ""),
    ],
    ids=range(8),
)
def test_obvious_plans(position, plan):
    assert plan_in(position) == plan


def fewest_moves_to(start, goal, limit):
    """Search every legal move. Columns are alike, and so are passes when they are unlimited."""

    def key(position):
        position = seen_of(position, set(position.stock)).position
        return position._replace(columns=tuple(sorted(position.columns)))

    waiting, seen = deque([(start, 0)]), {key(start)}
    while waiting and len(seen) < limit:
        position, moves = waiting.popleft()
        if key(position) == key(goal):
            return moves
        for after in (apply(position, m) for m in legal_moves(position) if not isinstance(m, Turn)):
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append((after, moves + 1))
    return None


@compiled_only
@pytest.mark.parametrize("rules", [Rules(1), Rules(3), Rules(3, 3)], ids=str)
def test_no_shorter_line_reaches_the_end_of_a_plan(rules):
    compared = 0
    for position in (lay_out(deal, rules) for deal in (1, 2, 3)):
        for plan in plans_along(position, set()):
            *moves, _ = plan.moves
            if len(moves) > 1 and plan.shows_card and plan.end.unseen > 1:
                fewest = fewest_moves_to(position, apply_all(position, moves), 400)
                assert fewest in (None, len(moves))
                compared += fewest is not None
            position = apply_all(position, plan.moves)
    assert compared >= 5


def follow_with(position, automation):
    """Fail if a position comes again."""
    visited, brought_down = set(), frozenset()
    while (state := (seen_of(position, set()), brought_down)) not in visited:
        visited.add(state)
        if not (moves := best_plan(state[0]).moves):
            return position
        brought_down = brought_down_after(brought_down, position, moves[0])
        position = apply(position, moves[0])
        position = apply_all(position, automatic_steps(position, automation, brought_down))
    pytest.fail(f"a circle through {position}")


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_hints_never_circle_in_an_ending(rules):
    for seed in range(4 * SCALE):
        position = wander(small_position(seed, rules, 18), random.Random(seed), seed % 12)[0]
        follow_with(position, Automation(turn=seed % 2 == 1, safe=seed % 4 > 1))


@compiled_only
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_hints_never_circle_after_aimless_play(rules):
    for deal in range(4):
        follow_with(mid_game(deal + 1, rules), Automation(turn=deal % 2 == 1, safe=deal > 1))


@compiled_only
@pytest.mark.parametrize(("draw", "most"), [(1, 172), (3, 162)])
def test_the_coach_wins_in_few_moves(draw, most):
    games = (follow(lay_out(deal, Rules(draw)), set()) for deal in range(1, 25))
    assert statistics.median(len(line) for line, is_won in games if is_won) <= most


def is_playable(position, moves):
    try:
        apply_all(position, moves)
    except IllegalMoveError:
        return False
    return True


def test_an_uncovering_that_is_clearly_worse_waits_though_it_spoils_no_move():
    assert str(best_plan(case("five-mistakes", 41).seens()[-1]).moves[0]) != "JD-4"


def test_a_certain_win_does_not_go_the_long_way_round():
    plan = best_plan(case("long-way-round").seens()[-1])
    assert (format_line(plan.moves), plan.prospects.odds) == ("KS-7 turn-4", 1)


@compiled_only
@pytest.mark.parametrize("draw", [1, 3])
def test_a_card_that_the_draws_go_past_is_played_on_the_way(draw):
    """The plan would reach its new card without it."""
    spare = 0
    for deal in range(1, 7):
        position = lay_out(deal, Rules(draw))
        for plan in plans_along(position, set()):
            cards = {card_of(move) for move in plan.moves}
            for move in plan.moves[1:-2]:
                if isinstance(move, ToColumn) and move.card in position.stock + position.waste:
                    spare += not any(each and each.goes_on(move.card) for each in cards)
            position = apply_all(position, plan.moves)
    assert spare >= 2


@pytest.mark.parametrize(("deal", "top", "place"), [(8, "JH", 2), (38, "8C", 0)])
def test_in_draw_1_a_card_is_left_in_the_stock_if_its_unseen_twin_may_need_the_place(
    deal, top, place
):
    """The value function alone would take it."""
    position = apply_all(lay_out(deal, Rules(1)), [DRAW] * 5)
    assert ToColumn(CARDS_BY_NAME[top], place) in legal_moves(position)
    assert hint_in(position).plan == (DRAW,)


@compiled_only
@pytest.mark.parametrize("draw", [1, 3])
def test_with_the_stock_seen_an_uncovering_is_passed_over_only_for_a_gain(draw):
    chances = 0
    for deal in range(1, 9):
        line = follow(lay_out(deal, Rules(draw)), set())[0]
        for seen, move in zip(Game(deal, Rules(draw), tuple(line)).seens(), line, strict=False):
            position = seen.position
            if not seen.knows_stock or seen.unseen < 5 or pending_turn(position):
                continue
            for other in legal_moves(position):
                if pending_turn(after := apply(position, other)) and not safe_move(position):
                    chances += 1
                    if not pending_turn(apply(position, move)):
                        plan = best_plan(seen)
                        lead = plan.prospects.odds - plan_beginning(seen, other).prospects.odds
                        assert lead > 0 or not is_playable(after, plan.moves)
    assert chances > 20


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_with_every_card_known_the_plan_is_as_short_as_finish(rules):
    for position in islice(finishable_positions(rules), SCALE):
        plan = best_plan(seen_of(position, set(position.stock))).moves
        assert apply_all(position, plan).is_won
        assert len(plan) <= len(finish(position)) + 1


# The endgame


@cache
def exact_chance(position):
    """Try every legal move, and average over the cards that a turn may show."""
    best, waiting, seen = 0.0, [position], {position}
    while waiting and best < 1:
        here = waiting.pop()
        if here.is_won:
            return 1.0
        if column := next((i + 1 for i, each in enumerate(here.columns) if each.needs_turn), 0):
            best = max(best, chance_of_turn(here, column - 1))
            continue
        for after in (apply(here, m) for m in legal_moves(here) if not is_idle_fetch(here, m)):
            after = after._replace(turnovers=after.turnovers if after.rules.passes else 1)
            after = after._replace(columns=tuple(sorted(after.columns)))
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return best


def is_idle_fetch(position, move):
    """A card comes down in vain when every card of the rank below is home."""
    heights = position.foundations
    return isinstance(move, ToColumn) and move.card.rank <= min(
        heights[move.card.suit], min(heights) + 1
    )


def chance_of_turn(position, column):
    unseen = [card for down, _ in position.columns for card in down]
    chances = []
    for card in unseen:
        swap = {card: position.columns[column].down[-1], position.columns[column].down[-1]: card}
        columns = [
            each._replace(down=tuple(swap.get(c, c) for c in each.down))
            for each in position.columns
        ]
        chances.append(exact_chance(apply(position._replace(columns=tuple(columns)), Turn(column))))
    return sum(chances) / len(chances)


@pytest.mark.parametrize(
    ("rules", "seed"),
    [(Rules(1), 1241), (Rules(3), 3264), (Rules(1, 1), 44), (Rules(3, 3), 77), (Rules(3, 3), 1033)],
    ids=str,
)
def test_with_few_cards_unseen_the_odds_are_exact(rules, seed):
    position = small_position(seed, rules, 10)
    odds = best_plan(seen_of(position, set(position.stock))).prospects.odds
    assert 0 < odds < 1
    assert odds == pytest.approx(exact_chance(position), abs=0.0001)


@pytest.mark.parametrize("rules", [Rules(1, 1), Rules(3, 1)], ids=str)
def test_the_exact_odds_are_what_the_coach_wins_over_every_order_of_an_unseen_stock(rules):
    starts = (small_position(seed, rules, 10) for seed in count())
    checked = 0
    for position in (each for each in starts if each.stock and not pending_turn(each)):
        seen = seen_of(position, set())
        if seen.unseen <= 4 and 0 < (odds := hint_in(position).odds) < 1:
            orders = {with_unseen_shuffled(position, set(), seed) for seed in range(300)}
            wins = [follow(each, set())[1] for each in orders]
            assert odds == pytest.approx(sum(wins) / len(wins), abs=0.0001)
            if (checked := checked + 1) == SCALE:
                break


@pytest.mark.parametrize("shuffle", range(3))
def test_a_position_that_is_certainly_won_is_won(shuffle):
    position = case("lost-endgame").position()
    position = with_unseen_shuffled(position, set(position.stock), shuffle)
    assert (hint_in(position).odds, follow(position, set())[1]) == (1, True)
