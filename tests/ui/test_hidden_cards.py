"""A review shows the hidden cards on its table, once the player has asked."""

from itertools import pairwise

import pytest

from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.moves import COLUMNS, PILES
from kapall_qt.game.position import Rules
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.table.layout import CLASSIC_INDEX, LARGE_INDEX, Layout
from kapall_qt.ui.review.page import ReviewPage
from tests.support.games import card, tallest_column
from tests.support.player import wait_until

pytestmark = pytest.mark.usefixtures("no_solver")


def open_review(player):
    player.keys("Ctrl+E")
    page = player.page(ReviewPage)
    player.sit_at(page.table)
    return page


def revealed(player):
    player.assert_scene_shows_model()
    return {each for each, item in player.scene.cards.items() if item.place.is_revealed}


def look(player, page):
    before = page.table.scene.layout.reveals
    player.keys("Alt+I")
    wait_until(lambda: page.table.scene.layout.reveals != before)


def face_down(position):
    return {each for column in position.columns for each in column.down}


@pytest.fixture
def player(launch):
    player = launch()
    player.keys("D")
    return player


def test_they_show_only_after_the_mark_and_only_in_the_review(player):
    page = open_review(player)
    player.keys("End S")
    strip, layout = page.pane.stock.strip, player.scene.layout
    assert (revealed(player), set(strip.contents.seen.position.stock)) == (set(), {CARD_BACK})
    assert not player.controller.session.assisted
    look(player, page)
    assert player.controller.session.assisted
    assert revealed(player) == face_down(player.position) != set()
    assert strip.isVisible()
    assert strip.contents.seen.position.stock == player.position.stock
    assert strip.contents.revealed == {*player.position.stock, *face_down(player.position)}
    assert list(map(player.scene.layout.slot, PILES)) == list(map(layout.slot, PILES))
    art = player.scene.art
    assert art.revealed_face(card("7H")).toImage() != art.face(card("7H")).toImage()
    player.keys("Esc")
    player.sit_at(player.window.table)
    player.back_at_table()
    player.keys("S")
    assert revealed(player) == set()
    assert set(player.window.pane.stock.strip.contents.seen.position.stock) == {CARD_BACK}


def test_they_can_be_hidden_again(player):
    page = open_review(player)
    look(player, page)
    look(player, page)
    assert (revealed(player), page.pane.stock.strip.isVisible()) == (set(), False)
    wait_until(lambda: page.controls.look.text() == "Look at the h&idden cards")


def test_a_screen_reader_hears_them_and_that_they_lie_face_down(player):
    page = open_review(player)
    player.keys("End")
    look(player, page)
    button = page.table.spoken.cards[COLUMNS[1]][0]
    wait_until(lambda: button.accessibleName() == "seven of hearts, face down")
    for _ in range(20):
        player.keys("Tab")
        if page.pane.stock.strip.hasFocus():
            break
    said = player.window.focusWidget().accessibleName()
    assert said.startswith("Stock, in drawing order: ace of clubs, four of diamonds,")
    assert "Not yet drawn: 23 cards." in said
    assert "Face down in column 3, from the top: nine of spades, five of diamonds." in said


def test_a_deal_that_could_not_be_won_shows_them_with_no_search(player):
    player.parts.records.add_facts(1, Rules(), DealFacts(Verdict.UNWINNABLE, 0))
    player.parts.assistance.may_tell_facts = lambda session: True
    page = open_review(player)
    look(player, page)
    assert (bool(revealed(player)), page.review.is_looking_back) == (True, False)
    assert player.parts.assistance.is_marked(1)


@pytest.mark.parametrize("index", [CLASSIC_INDEX, LARGE_INDEX])
@pytest.mark.parametrize("size", [(300, 300), (850, 690), (1500, 700), (3000, 2000)])
def test_the_tallest_column_keeps_most_of_every_index_on_the_table(size, index):
    layout, position = Layout(*size, index=index, reveals=True), tallest_column()
    tops = [at.y for at in layout.places(position).values() if at.pile == COLUMNS[6]]
    height = index.height * layout.card_height
    assert min(b - a for a, b in pairwise(tops)) >= 0.7 * height - 1
    assert tops[-1] + height <= layout.floor + 1
