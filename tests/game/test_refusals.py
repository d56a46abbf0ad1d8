import pytest

from kapall_qt.game.cards import KING
from kapall_qt.game.moves import DRAW, PILES, Area, cards_in, is_legal, movable_cards, move_to
from kapall_qt.game.refusals import Refusal, why_not_draw, why_not_move
from tests.solver.casual import casual_positions
from tests.support.games import ALL_RULES


def is_true(refusal, position, card, pile):
    top, height = cards_in(position, pile)[-1:], position.foundations[card.suit]
    is_covered = any(card in up[:-1] for _, up in position.columns)
    match refusal:
        case Refusal.NOT_KING:
            return not top and card.rank != KING
        case Refusal.WRONG_RANK:
            return top[0].rank != card.rank + 1
        case Refusal.SAME_COLOUR:
            return top[0].is_red == card.is_red
        case Refusal.ON_FACE_DOWN:
            return position.columns[pile.number].needs_turn
        case Refusal.NOT_ACE:
            return height == 0 and card.rank != 1
        case Refusal.NOT_NEXT:
            return card.rank != height + 1
        case Refusal.COVERED:
            return is_covered
        case Refusal.ON_STOCK:
            return pile.area in (Area.STOCK, Area.WASTE)
    return False


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_illegal_move_has_a_reason_that_is_true_and_no_legal_one_has(rules):
    for position in casual_positions(3, rules)[:-1:3]:
        assert (why_not_draw(position) is None) == is_legal(position, DRAW)
        for card in movable_cards(position):
            for pile in PILES:
                refusal = why_not_move(position, card, pile)
                if move_to(position, card, pile):
                    assert refusal is None
                else:
                    assert is_true(refusal, position, card, pile), (refusal, card, pile)
