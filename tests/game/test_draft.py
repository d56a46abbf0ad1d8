"""A draft under any series of entries and corrections."""

import random

import pytest

from kapall_qt.game.board import cards_placed
from kapall_qt.game.cards import DECK
from kapall_qt.game.draft import PILES_IN_TURN, Draft
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.storage.drafts import load_draft, save_draft
from tests.support.games import winning_moves


@pytest.mark.parametrize("seed", range(8))
def test_an_edited_draft_is_one_deck_and_is_stored_as_it_is(tmp_path, seed):
    choose = random.Random(seed).choice
    seen = choose(Game(1, Rules(3), tuple(winning_moves(3))).seens()).position
    draft = Draft.of(seen)
    assert draft.masked() == seen
    for _ in range(30):
        pile = choose(PILES_IN_TURN)
        drafts = [draft, *(draft.placed(card, pile) for card in draft.cards_for(pile)[:1])]
        for card in draft.named_in(pile):
            drafts.append(draft.removed(card, pile))
            if cards := draft.corrections_for(card, pile):
                drafts.append(draft.corrected(card, pile, choose(cards)))
        draft = choose(drafts)
        assert sorted(cards_placed(draft.board(Rules()).position)) == sorted(DECK)
        save_draft(tmp_path / "draft.json", draft)
        assert load_draft(tmp_path / "draft.json") == draft
