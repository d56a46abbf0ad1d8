from collections.abc import Iterator

import pytest

from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.solve import is_dead_end
from tests.solver.casual import casual_line
from tests.solver.exhaustive import can_progress
from tests.solver.positions import small_position, with_unseen_shuffled, written
from tests.support.games import ALL_RULES


def samples(rules: Rules) -> Iterator[Position]:
    """Small positions, and where casual play runs out in them and in whole deals."""
    starts = [small_position(seed, rules, 20) for seed in range(40)]
    yield from starts
    for position in [*starts, *(lay_out(deal, rules) for deal in range(1, 6))]:
        position = apply_all(position, casual_line(position, 0))
        if not position.is_won:
            yield position


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_it_says_so_exactly_when_no_progress_is_possible_and_never_peeks(rules: Rules) -> None:
    dead_ends = 0
    for position in samples(rules):
        is_dead = is_dead_end(position)
        dead_ends += is_dead
        assert can_progress(position, 100) in (None, not is_dead)
        assert is_dead_end(with_unseen_shuffled(position, set(position.stock), 1)) == is_dead
    assert dead_ends > 3


def test_progress_by_way_of_a_foundation_counts() -> None:
    def position(home: str) -> Position:
        return written("9C | 4H", "9D | 6H", home=home)

    assert not is_dead_end(position("5S"))
    assert is_dead_end(position("4S"))


def test_a_card_to_turn_or_a_won_game_is_no_dead_end() -> None:
    assert not is_dead_end(written("9C |"))
    assert not is_dead_end(written(home="KS KH KC KD"))
