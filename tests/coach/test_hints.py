"""The fair coach's hints and odds: fair, the same everywhere, and good."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kapall_qt.coach import reasons
from kapall_qt.coach.hints import MOST_HINTS, advise
from kapall_qt.coach.odds import corrected, evaluate
from kapall_qt.coach.plans import follow
from kapall_qt.formats.gamefile import write_game
from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW, apply, apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import DealKind, Setup
from tests.coach.situations import SCALE, case, casual_sample, ending, forget, hint_in
from tests.solver.casual import casual_game, casual_positions
from tests.solver.marks import compiled_only
from tests.solver.positions import with_unseen_shuffled, written
from tests.support.desktop import ROOT
from tests.support.games import ALL_RULES

OPENING_CHANCES = [884464, 649684, 99695, 622097, 192407, 2252]  # of deal 1, under ALL_RULES


@settings(max_examples=6 * SCALE, deadline=None, derandomize=True)
@given(st.integers(1, 10**9), st.sampled_from(ALL_RULES), st.integers(0, 70), st.integers(0, 99))
def test_shuffling_the_unseen_cards_changes_no_plan_reason_or_odds(deal, rules, moves, shuffle):
    game = casual_game(deal, rules)
    position = game._replace(line=game.line[:moves]).position()
    drawn = set(position.waste + position.stock[: 24 if position.turnovers else shuffle % 4])
    lookalike = with_unseen_shuffled(position, drawn, shuffle)
    hint = advise(seen_of(position, drawn))
    forget()
    assert advise(seen_of(lookalike, drawn)) == hint


def test_only_cards_that_were_shown_count_as_seen():
    position = apply(lay_out(1, Rules(3)), DRAW)
    seen = seen_of(position, {*position.waste, position.stock[0]}).position
    assert seen.stock == (position.stock[0], *[CARD_BACK] * 20)
    assert {card for column in seen.columns for card in column.down} == {CARD_BACK}


@pytest.mark.parametrize("rules", [Rules(3), Rules(3, 3)], ids=str)
def test_advice_does_not_depend_on_what_was_asked_before(rules):
    positions = casual_positions(5, rules)[20 : 20 + 2 * SCALE]
    in_order = [hint_in(position) for position in positions]
    for position, hint in zip(positions, in_order, strict=True):
        forget()
        assert hint_in(position) == hint


@compiled_only
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_the_plain_engine_gives_the_same_advice(rules, tmp_path):
    whole, file = casual_game(3, rules), tmp_path / "game.kapall"
    for game in (whole._replace(line=whole.line[:moves]) for moves in (2, 45)):
        file.write_text(write_game(game))
        command = [sys.executable, "-m", "kapall_qt", "hint", file, "--json"]
        environment = os.environ | {"KAPALL_SOLVER": "plain"}
        plain = json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))
        hint = hint_in(game.position())
        assert (plain["odds"], plain["plan"]) == (hint.odds, [str(move) for move in hint.plan])


@compiled_only
@pytest.mark.parametrize(
    ("rules", "fewest"), [(Rules(1), 4), (Rules(3), 3), (Rules(1, 3), 3), (Rules(3, 3), 1)], ids=str
)
def test_the_shipped_tables_win_games(rules, fewest):
    starts = [lay_out(deal, rules) for deal in range(1, 7)]
    assert sum(apply_all(each, follow(each, set())[0]).is_won for each in starts) >= fewest


@pytest.mark.parametrize(
    ("rules", "chance"), list(zip(ALL_RULES, OPENING_CHANCES, strict=True)), ids=str
)
def test_the_tables_match_the_value_function_row_for_row(rules, chance):
    """A table that is one row out still wins most games, but gives other odds."""
    assert evaluate(seen_of(lay_out(1, rules), set())).outlook().chance == chance


@pytest.mark.parametrize("rules", [Rules(1), Rules(3, 3)], ids=str)
def test_asking_again_gives_other_legal_plans_and_then_the_best_again(rules):
    counts = []
    for position in casual_sample(rules)[: 3 * SCALE]:
        hints = [advise(seen_of(position, set()), rank=rank) for rank in range(MOST_HINTS + 1)]
        others = [hint for rank, hint in enumerate(hints) if hint.rank == rank and hint.plan]
        assert hints[len(others) :] == hints[:1] * (len(hints) - len(others))
        assert len({apply(position, hint.plan[0]) for hint in others}) == len(others)
        assert all(hint.odds <= hints[0].odds for hint in others)
        counts.append(len(others))
    assert max(counts) > 1 or SCALE == 1


def test_a_move_that_may_be_regretted_waits_for_a_look_through_the_stock():
    hint = hint_in(case("wrong-king", 37).position())
    assert (hint.plan, hint.reasons) == ((DRAW,), (reasons.LookIsFree(3),))


def test_only_what_is_certain_has_odds_of_0_or_1():
    assert hint_in(written(home="KS KH KC KD")).odds == 1
    assert hint_in(ending(home="8S 8H 8C 8D", hidden="JS")).odds == 0
    steep = (2, 0, 0, 0, 0)
    assert 0 < corrected(0, 9, steep) < corrected(1, 9, steep) < 1


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_set_of_rules_has_odds_and_limited_passes_have_the_cards_to_expect(rules):
    hint = hint_in(lay_out(1, rules))
    assert 0 < hint.odds < 1
    assert 52 * hint.odds < hint.cards_home < 52 if rules.passes else hint.cards_home is None


@pytest.mark.parametrize("draw", [1, 3])
def test_the_odds_allow_for_the_kind_of_deal(draw):
    seen = seen_of(lay_out(1, Rules(draw)), set())
    odds = {kind: advise(seen, kind).odds for kind in DealKind}
    assert odds["hard"] < odds["random"] < odds["winnable"] < odds["easy"]
    assert odds["hard"] < odds["medium"] < odds["easy"]


@pytest.mark.parametrize(
    ("setup", "kind"),
    [
        (Setup(1), DealKind.RANDOM),
        (Setup(1, kind=DealKind.HARD), DealKind.HARD),
        (Setup(1, daily="2026-12-27"), DealKind.WINNABLE),
        (Setup(1, Rules(3, 3), kind=DealKind.EASY), DealKind.RANDOM),
    ],
)
def test_what_the_player_knows_of_a_deal(setup, kind):
    assert setup.known_kind is kind
