"""The cost of one decision."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from kapall_qt.coach.odds import Prospects
from kapall_qt.coach.plans import best_plan, plan_beginning
from kapall_qt.formats.gamefile import load_game
from kapall_qt.game.moves import DRAW
from kapall_qt.review import cost as costing
from kapall_qt.review.cost import Cost, cost_of
from tests.solver.marks import compiled_only
from tests.support.desktop import ROOT
from tests.support.games import DATA


def before(name, number):
    game = load_game(DATA / "cases" / f"{name}.kapall")
    return game.seens()[number - 1], *game.line[number - 1 : number]


@pytest.mark.parametrize(
    ("loss", "error", "is_costly"),
    [(0.02, 0.01, True), (0.01, 0.0, False), (0.06, 0.04, True), (0.05, 0.04, False)],
)
def test_a_costly_loss_is_two_points_or_more_and_stands_out_from_its_error(loss, error, is_costly):
    assert Cost(0.5, loss, error).is_costly == is_costly


def test_the_coachs_move_costs_nothing():
    seen, _ = before("two-costs", 21)
    plan = best_plan(seen)
    assert cost_of(seen, plan.moves[0]) == Cost(plan.prospects.odds, 0, 0, False)


@compiled_only
def test_a_mistake_is_played_out_and_has_an_error():
    cost = cost_of(*before("two-costs", 21))
    assert (cost.is_clear, 0.1 < cost.loss < 0.3, 0 < cost.error < 0.04) == (True, True, True)
    assert cost.loss == round(cost.loss, 2) == pytest.approx(cost.odds - cost.odds_after)


@compiled_only
def test_the_plain_engine_gives_the_same_cost():
    script = "from tests.review.test_cost import *; print(cost_of(*before('two-costs', 21)))"
    environment = os.environ | {"KAPALL_SOLVER": "plain"}
    plain = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=environment)
    assert plain.decode().strip() == str(cost_of(*before("two-costs", 21)))


def test_a_move_that_ends_the_last_hope_costs_all_the_odds():
    cost = cost_of(*before("two-costs", 41))
    assert (cost.loss, cost.error, cost.is_clear, cost.odds_after) == (cost.odds, 0, True, 0)


def test_giving_up_costs_the_odds_and_is_clear_only_with_a_fair_chance():
    (hopeful,), (lost,) = before("gave-up", 95), before("two-costs", 63)
    cost = cost_of(hopeful, None)
    assert (cost.loss, cost.is_clear) == (best_plan(hopeful).prospects.odds, True)
    assert (cost_of(lost, None).is_costly, cost_of(lost, None).is_clear) == (False, False)


@compiled_only
def test_of_the_cards_that_must_come_back_only_the_first_is_charged():
    costs = [cost_of(*before("gave-up", number)) for number in range(80, 90)]
    (charged,) = (each for each in costs if each.is_costly)
    assert (charged.loss, charged.is_clear) == (round(charged.odds / 10, 2), False)


def with_odds(monkeypatch, odds, after=None):
    """The coach's plan has `odds`, and any plan that begins otherwise has `after`."""

    def rated(find, value):
        def plan(*arguments):
            return SimpleNamespace(moves=find(*arguments).moves, prospects=Prospects(value, None))

        return plan

    monkeypatch.setattr(costing, "best_plan", rated(best_plan, odds))
    monkeypatch.setattr(costing, "plan_beginning", rated(plan_beginning, after or odds))
    return cost_of.__wrapped__


@pytest.mark.parametrize(
    ("number", "odds", "is_clear"), [(95, 0.15, True), (95, 0.14, False), (2, 0.6, False)]
)
def test_giving_up_is_doubtful_with_small_odds_or_a_card_to_turn(
    monkeypatch, number, odds, is_clear
):
    cost = with_odds(monkeypatch, odds)(before("gave-up", number)[0], None)
    assert (cost.is_costly, cost.is_clear) == (True, is_clear)


def test_a_sure_win_is_charged_for_no_card_that_must_come_back(monkeypatch):
    cost = with_odds(monkeypatch, 1.0)
    assert not any(cost(*before("gave-up", number)).loss for number in range(80, 90))


def test_the_coachs_move_is_not_charged_where_an_estimate_falls(monkeypatch):
    seen, _ = before("two-costs", 21)
    monkeypatch.delattr(costing, "RolloutComparison")
    assert with_odds(monkeypatch, 0.6, 0.3)(seen, best_plan(seen).moves[0]) == Cost(0.6)


@pytest.mark.parametrize(("after", "is_clear"), [(0.42, False), (0.3, True)])
def test_a_draw_of_new_cards_is_priced_by_the_odds_and_their_error(monkeypatch, after, is_clear):
    seen, _ = before("two-costs", 21)
    cost = with_odds(monkeypatch, 0.5, after)(seen, DRAW)
    assert (cost.is_costly, cost) == (True, Cost(0.5, round(0.5 - after, 2), 0.04, is_clear))


class Rollouts:
    """A stand-in for a comparison, whose rollouts all give the same lead."""

    def __init__(self, lead, effort_each=1):
        self.lead, self.error, self.least, self.games, self.effort = lead, 0.0, 0.05, 0, 0
        self._effort_each = effort_each

    @property
    def has_enough_games(self):
        return self.games >= 64

    def play(self):
        self.games += 32
        self.effort += 32 * self._effort_each


def measured(monkeypatch, comparison, odds, odds_after):
    monkeypatch.setattr(costing, "RolloutComparison", lambda *_: comparison)
    return costing._measured(*before("two-costs", 21), odds, odds_after)


def test_a_fall_that_rollouts_do_not_bear_out_costs_nothing(monkeypatch):
    assert not measured(monkeypatch, Rollouts(0.0), 0.6, 0.45).is_costly


def test_a_fall_that_rollouts_confirm_is_settled_at_once(monkeypatch):
    cost = measured(monkeypatch, comparison := Rollouts(0.15), 0.6, 0.45)
    assert (cost.loss, cost.is_clear, comparison.games) == (0.15, True, 64)


def test_rollouts_end_when_the_effort_is_spent(monkeypatch):
    measured(monkeypatch, comparison := Rollouts(0.0, costing.MOST_EFFORT), 0.6, 0.1)
    assert comparison.games == 32


def test_a_move_that_leaves_hope_does_not_cost_it_all(monkeypatch):
    assert measured(monkeypatch, Rollouts(0.9), 0.6, 0.3).loss == 0.54


@pytest.mark.parametrize(
    ("loss", "error", "is_settled"),
    [(0.035, 0.01, True), (0.009, 0.02, True), (0.011, 0.02, False), (0.045, 0.01, False)],
)
def test_rollouts_go_on_only_while_the_verdict_is_open(loss, error, is_settled):
    assert costing._is_settled(loss, error, least=0.05) is is_settled
