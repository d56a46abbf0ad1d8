"""The coach calls a game lost only where the seen cards prove it."""

import pytest

from kapall_qt.coach import hints
from kapall_qt.coach.advice import Standstill
from kapall_qt.coach.hints import is_proven_lost
from kapall_qt.game.seen import seen_of
from kapall_qt.solver.solve import decide
from kapall_qt.solver.verdict import Budget, Verdict
from tests.coach.situations import case, hint_in
from tests.solver.positions import with_unseen_shuffled
from tests.solver.test_dead_end import samples
from tests.support.games import ALL_RULES


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_a_game_that_is_called_lost_cannot_be_won_however_the_hidden_cards_lie(rules):
    lost = [each for each in samples(rules) if is_proven_lost(seen_of(each, set(each.stock)))]
    assert len(lost) > 3
    for position in lost:
        for seed in range(3):
            other = with_unseen_shuffled(position, set(position.stock), seed)
            assert decide(other, Budget()).verdict is Verdict.UNWINNABLE


def test_a_search_that_is_cut_short_proves_nothing(monkeypatch):
    position = case("busywork").position()
    assert hint_in(position).standstill is Standstill.LOST
    monkeypatch.setattr(hints, "PROOF_STATES", 1)
    assert hint_in(position).standstill is Standstill.UNPROVEN


def test_no_game_is_lost_while_the_stock_has_unseen_cards():
    position = case("busywork").position()
    assert position.stock
    assert not is_proven_lost(seen_of(position._replace(turnovers=0), set()))
