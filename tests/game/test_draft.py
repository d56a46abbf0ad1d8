"""A draft under any series of entries and corrections."""

import random

import pytest

from kapall_qt.game.board import cards_placed
from kapall_qt.game.cards import CARD_BACK, DECK
from kapall_qt.game.deal import STOCK_SIZE
from kapall_qt.game.draft import PILES_IN_TURN, Draft, Fault
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.storage.drafts import load_draft, save_draft
from tests.support.games import card, cards, winning_moves


@pytest.mark.parametrize("seed", range(8))
def test_an_edited_draft_is_one_deck_and_is_stored_as_it_is(tmp_path, seed):
    choose = random.Random(seed).choice
    seen = choose(Game(1, Rules(3), tuple(winning_moves(3))).seens()).position
    draft = Draft.of(seen)
    assert draft.masked() == seen
    for _ in range(30):
        pile = choose(PILES_IN_TURN)
        drafts = [draft, *(draft.placed(card, pile) for card in draft.cards_for(pile)[:1])]
        for named in draft.named_in(pile):
            drafts.append(draft.removed(named, pile))
            if right := draft.corrections_for(named, pile):
                drafts.append(draft.corrected(named, pile, choose(right)))
        draft = choose(drafts)
        assert sorted(cards_placed(draft.board(Rules()).position)) == sorted(DECK)
        save_draft(tmp_path / "draft.json", draft)
        assert load_draft(tmp_path / "draft.json") == draft


def test_a_column_has_from_none_to_six_face_down_cards_under_its_top_card():
    last, first = COLUMNS[6], COLUMNS[0]
    unturned, turned = Draft(), Draft().placed(card("KS"), last).placed(card("QS"), first)
    assert unturned.with_face_down(last, 1) is None  # Seven are there, one of them to be turned.
    assert unturned.with_face_down(COLUMNS[5], 1).columns[5].down == (CARD_BACK,) * 7
    assert turned.with_face_down(last, 1) is None
    assert len(turned.with_face_down(last, -1).with_face_down(last, 1).columns[6].down) == 6
    assert turned.with_face_down(first, -1) is None
    assert turned.with_face_down(first, 1).with_face_down(first, -1) == turned
    assert turned.with_face_down(WASTE, 1) is None


def dealt():
    draft = Draft()
    for pile, top in zip(COLUMNS, cards("KS KH KC KD QS QH QC"), strict=True):
        draft = draft.placed(top, pile)
    return draft


def test_no_card_can_be_added_once_all_52_have_a_place():
    draft = dealt()
    for _ in range(STOCK_SIZE):
        draft = draft.placed(draft.cards_for(WASTE)[0], WASTE)
    assert (draft.unknown_in_stock, draft.is_possible, draft.fault()) == (0, True, None)
    assert [draft.cards_for(pile) for pile in PILES_IN_TURN] == [[]] * len(PILES_IN_TURN)
    assert draft.with_face_down(COLUMNS[0], 1) is None


def test_each_limit_of_a_position_has_its_fault():
    assert dealt().fault() is None
    assert Draft().fault() is Fault.NO_TOP_CARD
    assert dealt().placed(card("2S"), COLUMNS[0]).fault() is Fault.BROKEN_RUN
    assert dealt().with_face_down(COLUMNS[1], -1).fault() is Fault.STOCK_TOO_LARGE
    assert dealt().with_face_down(COLUMNS[1], 1).fault() is Fault.TOO_MANY_FACE_DOWN


@pytest.mark.parametrize(("passes", "turnovers"), [(None, 0), (1, 0), (3, 2)])
def test_a_draft_is_never_past_its_last_pass(passes, turnovers):
    assert Draft(rules=Rules(1, passes), turnovers=5).masked().turnovers == turnovers


def test_a_foundation_takes_no_card_above_one_that_lies_elsewhere():
    draft = dealt().placed(card("3S"), WASTE)
    spades = [each for each in draft.cards_for(FOUNDATIONS[0]) if each.suit == card("3S").suit]
    assert spades == list(cards("AS 2S"))


def test_a_run_goes_on_from_its_last_card():
    draft = Draft().placed(card("9S"), COLUMNS[0]).placed(card("8H"), COLUMNS[0])
    assert set(draft.cards_for(COLUMNS[0])) == set(cards("7S 7C"))


def test_the_waste_and_the_stock_name_their_own_cards_and_any_other_can_take_their_place():
    draft = Draft().placed(card("9S"), WASTE).placed(card("8H"), STOCK)
    assert (draft.named_in(WASTE), draft.named_in(STOCK)) == ((card("9S"),), (card("8H"),))
    assert set(draft.corrections_for(card("9S"), WASTE)) == set(DECK) - {card("9S")}


def test_the_stock_is_known_up_to_its_last_named_card():
    stock = (CARD_BACK, card("8H"), *(CARD_BACK,) * (STOCK_SIZE - 2))
    assert Draft.of(Draft().masked()._replace(stock=stock)).known_stock == stock[:2]


@pytest.mark.parametrize(("passes", "turnovers"), [(None, 0), (1, 0), (3, 2)])
def test_no_more_passes_are_used_than_the_rules_give(passes, turnovers):
    assert Draft(rules=Rules(1, passes), turnovers=3).masked().turnovers == turnovers
