"""The fair coach's hints: fair, sound, and what a good player would do."""

import json
import os
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kapall_qt.coach.advice import CARD_BACK, Why, seen_of
from kapall_qt.coach.hints import advise, follow
from kapall_qt.coach.odds import odds_of, planner_for
from kapall_qt.engine.loader import is_compiled
from kapall_qt.formats.notation import format_line
from kapall_qt.game.automatic import Automation, automatic_steps, brought_down_after
from kapall_qt.game.cards import CARDS_BY_NAME
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, ToColumn, apply, apply_all, is_legal
from kapall_qt.game.position import Rules
from kapall_qt.solver.verdict import Budget
from tests.coach.test_reasons import reason
from tests.solver.casual import casual_game, casual_positions
from tests.solver.marks import compiled_only
from tests.solver.positions import mid_game, small_position, wander, with_unseen_shuffled, written
from tests.support.desktop import ROOT
from tests.support.games import ALL_RULES

SCALE = 4 if is_compiled() else 1  # plain Python gets fewer cases of the same tests


def hints_for(position):
    """With the whole stock seen."""
    return advise(seen_of(position, set(position.stock)))


def ending(*columns, home, hidden="", **rest):
    """Cards that are not named lie face down in the last column, under `hidden`."""
    position = written(*columns, home=home, **rest)
    named = {card for down, up in position.columns for card in down + up}
    named |= {*position.stock, *position.waste, CARDS_BY_NAME.get(hidden)}
    left = [
        str(card)
        for card in CARDS_BY_NAME.values()
        if card not in named and card.rank > position.foundations[card.suit]
    ]
    filler = [""] * (6 - len(columns))
    last = f"{' '.join(left)} | {hidden}" if hidden else ""
    assert bool(left) == bool(hidden)
    return written(*columns, *filler, last, home=home, **rest)


@settings(max_examples=6 * SCALE, deadline=None, derandomize=True)
@given(st.integers(1, 10**9), st.sampled_from(ALL_RULES), st.integers(0, 70), st.integers(0, 99))
def test_shuffling_the_unseen_cards_changes_no_advice(deal, rules, moves, shuffle):
    game = casual_game(deal, rules)
    position = game._replace(line=game.line[:moves]).position()
    drawn = set(position.waste + position.stock[: 24 if position.turnovers else shuffle % 4])
    lookalike = with_unseen_shuffled(position, drawn, shuffle)
    advice = advise(seen_of(position, drawn))
    planner_for.cache_clear()
    assert advise(seen_of(lookalike, drawn)) == advice


def test_only_cards_that_were_shown_count_as_seen():
    position = apply(lay_out(1, Rules(3)), DRAW)
    seen = seen_of(position, {*position.waste, position.stock[0]}).position
    assert seen.stock == (position.stock[0], *[CARD_BACK] * 20)
    assert {card for column in seen.columns for card in column.down} == {CARD_BACK}


def test_advice_does_not_depend_on_what_was_asked_before():
    positions = casual_positions(5, Rules(3))[20 : 23 + SCALE]
    in_order = [hints_for(position) for position in positions]
    for position, advice in zip(positions, in_order, strict=True):
        planner_for.cache_clear()
        assert hints_for(position) == advice


@compiled_only
@pytest.mark.parametrize("draw", ["1", "3"])
def test_the_plain_engine_gives_the_same_advice(draw, tmp_path):
    game = casual_game(3, Rules(int(draw)))
    file = tmp_path / "game.kapall"
    for moves in (2, 45):
        file.write_text(f"kapall 1\ndeal: 3\ndraw: {draw}\nmoves: {format_line(game.line[:moves])}")
        command = [sys.executable, "-m", "kapall_qt", "hint", file, "--json"]
        output = subprocess.check_output(
            command, cwd=ROOT, env=os.environ | {"KAPALL_SOLVER": "plain"}
        )
        odds, suggestions = advise(seen_of(game._replace(line=game.line[:moves]).position(), set()))
        assert json.loads(output)["odds"] == odds
        assert json.loads(output)["line"] == [str(suggestions[0].move)]


def follow_with(position, automation):
    """Fails if a position comes again, or if any suggestion is illegal."""
    visited, brought_down = set(), frozenset()
    while (state := (seen_of(position, set()), brought_down)) not in visited:
        visited.add(state)
        moves = [suggestion.move for suggestion in advise(state[0]).suggestions]
        assert all(is_legal(position, move) for move in moves)
        assert len(set(moves)) == len(moves)
        if not moves:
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
@pytest.mark.parametrize(("draw", "fewest"), [(1, 5), (3, 3)])
def test_the_shipped_tables_win_games(draw, fewest):
    """Tables that no longer match the value function's rows would not."""
    wins = 0
    for deal in range(1, 7):
        start = lay_out(deal, Rules(draw))
        line, won = follow(start, set())
        assert apply_all(start, line).is_won == won
        wins += won
    assert wins >= fewest


@pytest.mark.parametrize(("draw", "odds"), [(1, 0.8921), (3, 0.7474)])
def test_the_tables_match_the_value_function_row_for_row(draw, odds):
    """A table that is one row out still wins most games, but gives other odds."""
    assert odds_of(seen_of(lay_out(1, Rules(draw)), set())) == odds


def test_following_takes_the_first_hint_each_time():
    position = small_position(3, Rules(3), 12 + 2 * SCALE)
    line, _ = follow(position, set())
    assert len(line) > 10
    for move in line:
        assert advise(seen_of(position, set())).suggestions[0].move == move
        position = apply(position, move)
    assert not advise(seen_of(position, set())).suggestions


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        (ending("KS |", "KH", home="QS QH KC KD"), "turn-1", reason(Why.TURNS_CARD)),
        (ending("KS QH", home="QS JH KC QD", hidden="KD"), "QH-F", reason(Why.IS_SAFE)),
        (
            ending("QH", home="8S 8H KC KD", hidden="JS"),
            "JS-1",
            reason(Why.FREES_HIDDEN, 6),
        ),
        (
            ending("KS", stock="KH QH", home="8S 8H KC JD", hidden="JS", rules=Rules(1, 1)),
            "draw",
            reason(Why.REACHES_FOR_HIDDEN, 6, "QH"),
        ),
        (
            ending("KS", waste="QH", home="8S 8H KC JD", hidden="JS"),
            "QH-1",
            reason(Why.MAKES_PLACE, card="JS"),
        ),
        (
            ending("KS", home="8S 8H KC QD", hidden="JS"),
            "QD-1",
            reason(Why.MAKES_PLACE, card="JS"),
        ),
    ],
)
def test_obvious_moves_and_their_reasons(position, move, expected):
    best = hints_for(position).suggestions[0]
    assert (str(best.move), best.reason) == (move, expected)


def test_a_card_that_is_needed_on_the_tableau_is_not_sent_home_first():
    position = ending("KS", waste="QD", home="8S 8H KC JD", hidden="JS")
    assert hints_for(position).suggestions[0].move == ToColumn(CARDS_BY_NAME["QD"], 0)


@compiled_only
@pytest.mark.parametrize(
    ("deal", "draw", "name"), [(200067, 1, "4C"), (200166, 1, "6S"), (200445, 3, "4H")]
)
def test_no_card_goes_up_just_before_a_change_of_plan_would_fetch_it(deal, draw, name):
    line, _ = follow(lay_out(deal, Rules(draw)), set())
    moves = [str(move) for move in line if str(move).startswith(name)]
    assert moves
    assert f"{name}-F" not in moves[:-1]


def test_a_move_that_may_be_regretted_waits_for_a_look_through_the_stock():
    position = lay_out(1, Rules(3))
    while len(hints := advise(seen_of(position, set())).suggestions) < 2 or hints[0].move != DRAW:
        position = apply(position, hints[0].move)
    assert not position.turnovers
    assert hints[0].reason.why is Why.LOOKS_THROUGH_STOCK
    assert hints[0].odds > hints[1].odds


def test_a_won_game_and_a_dead_end_have_no_hint():
    assert hints_for(written(home="KS KH KC KD")) == (1.0, ())
    assert hints_for(ending(home="8S 8H 8C 8D", hidden="JS")) == (0.0, ())


def test_a_lost_game_still_sends_home_what_it_can():
    position = ending("9S", waste="TS", home="8S 8H 8C 8D", hidden="JH")
    assert format_line(follow(position, set())[0]) == "9S-F TS-F"


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_odds_are_given_only_where_their_error_is_known(rules):
    odds, suggestions = hints_for(small_position(1, rules))
    assert suggestions
    given = {chance is not None for chance in (odds, *(hint.odds for hint in suggestions))}
    assert given == {rules.passes is None}


def test_a_cancelled_question_is_not_worked_on():
    seen = seen_of(lay_out(1, Rules()), set())
    assert advise(seen, Budget(is_cancelled=lambda: True)) == (None, ())
