import pytest

from kapall_qt.game.moves import DRAW, apply, is_legal
from kapall_qt.game.reach import reach, shift, talon
from kapall_qt.game.seen import seen_of
from tests.support.games import ALL_RULES, cards, position_of

NINE = cards("AS 2S 3S 4S 5S 6S 7S 8S 9S")


def drawn_to_top(position):
    tops = set(position.waste[-1:])
    for _ in range(3 * len(NINE)):
        if is_legal(position, DRAW):
            position = apply(position, DRAW)
            tops.update(position.waste[-1:])
    return tops


def named(seen, places):
    return {talon(seen)[place] for place in places}


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_it_agrees_with_drawing_before_and_after_the_top_card_is_taken(rules):
    for turnovers in range(rules.passes or 2):
        for count in range(1, len(NINE) + 1):
            for drawn in range(count + 1):
                position = position_of()._replace(
                    rules=rules, waste=NINE[:drawn], stock=NINE[drawn:count], turnovers=turnovers
                )
                seen, before = seen_of(position, set(NINE)), drawn_to_top(position)
                assert named(seen, reach(seen).places) == before
                if drawn:
                    after = drawn_to_top(position._replace(waste=position.waste[:-1]))
                    assert named(seen, shift(seen).gained) == after - before
                    assert named(seen, shift(seen).lost) == before - after - {NINE[drawn - 1]}


def test_it_tells_this_pass_from_later_ones_even_of_unseen_cards():
    seen = seen_of(position_of(waste="AS 2S", stock="3S 4S 5S 6S 7S", draw=3), set())
    assert reach(seen) == (1, {4, 6}, {2, 5, 6})
