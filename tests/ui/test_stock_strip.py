from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible

from kapall_qt.formats.notation import parse_move
from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.moves import PILES, STOCK, WASTE
from kapall_qt.game.reach import talon
from kapall_qt.review.findings import Analysis, Mistake
from kapall_qt.table.stock_strip import Sign
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.review.page import ReviewPage
from tests.support.games import card, cards
from tests.support.plans import advise, reasons_naming
from tests.support.player import wait_until

pytestmark = pytest.mark.usefixtures("no_solver")


@pytest.fixture
def player(launch):
    """The waste holds 4H AC 4D 7S 3S TD, and the four of diamonds can go on the five of clubs."""
    player = launch(draw=3)
    player.keys("D D")
    return player


def strip_of(player, window=None):
    """Return the strip, if it shows."""
    player.settle()
    stock = (window or player.window).pane.stock
    return stock.strip if stock and stock.strip.isVisible() else None


def places_with(strip, sign):
    return sorted(place for place, each in strip.signs().items() if each is sign)


def test_its_tab_comes_with_the_first_draw_and_opens_and_closes_it(launch):
    player = launch()
    wait_until(lambda: player.window.pane.stock_tab)
    tab = player.window.pane.stock_tab
    assert (tab.isVisible(), player.window.pane.stock) == (False, None)
    player.click(STOCK)
    player.click(tab.geometry().center())
    assert strip_of(player)
    player.push(strip_of(player).close_button)
    assert (strip_of(player), player.line, player.session.assisted) == (None, "draw", False)


def test_it_has_the_seen_cards_by_face_and_marks_those_that_come_up(player):
    player.keys("Ctrl+Z S")
    strip = strip_of(player)
    assert talon(strip.contents.seen) == cards("4H AC 4D 7S 3S TD") + (CARD_BACK,) * 18
    assert places_with(strip, Sign.THIS_PASS) == list(range(5, 24, 3))
    assert places_with(strip, Sign.NEXT_PASS) == [2]
    assert QAccessible.queryAccessibleInterface(strip).text(QAccessible.Text.Name) == (
        "On top in this pass: ten of diamonds, 6 unseen cards. "
        "On top in the next pass: four of diamonds, ten of diamonds, 6 unseen cards. "
        "Stock, in drawing order: seven of spades, three of spades, ten of diamonds, "
        "18 unseen cards. Waste, from the bottom up: four of hearts, ace of clubs, "
        "four of diamonds."
    )
    player.assert_scene_shows_model()


def test_unseen_cards_leave_no_trace_in_its_picture(launch):
    player, pictures = launch(draw=3), []
    start = player.position
    player.keys("S")
    for stock in (start.stock, start.stock[::-1]):
        player.face(start._replace(stock=stock))
        pictures.append(strip_of(player).grab().toImage())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        (lambda p: p.move(WASTE), lambda p: p.move(p.felt)),
        (lambda p: p.keys("W"), lambda p: p.keys("Esc")),
        (lambda p: advise(p, "4D-3"), lambda p: p.keys("Esc")),
    ],
    ids=["hovered", "selected", "hinted"],
)
def test_it_shows_what_taking_the_top_card_would_change(player, begin, end):
    player.move(player.felt)
    player.keys("Ctrl+Z S")
    begin(player)
    assert places_with(strip_of(player), Sign.GAINED) == [1, *range(3, 24, 3)]
    end(player)
    assert strip_of(player).shift is None


def test_a_screen_reader_hears_the_preview(player):
    player.keys("D " * 8 + "S")
    said = []
    player.table.spoken.announce = said.append
    player.keys("W")
    assert said == [
        "four of diamonds, picked up. If it is taken, these come within reach: ace of clubs, "
        "seven of spades, four of spades, two of clubs, six of diamonds, queen of spades, "
        "eight of clubs, nine of clubs."
    ]


def test_it_hides_in_a_pause(player):
    player.keys("S P")
    assert not player.window.pane.stock.strip.isVisible()
    player.keys("P")
    assert strip_of(player)


def test_a_reason_opens_it_and_it_stays_while_the_player_draws(player):
    advise(player, "draw", naming="4D")
    strip = strip_of(player)
    assert list(strip.contents.picked) == [card("4D")]
    assert not player.window.notices.banners.shown[Notice.ADVICE].geometry() & strip.geometry()
    player.keys("D")
    assert list(strip_of(player).contents.picked) == [card("4D")]
    player.keys("7 F")
    assert strip_of(player) is None


@pytest.mark.parametrize(("before", "stays"), [("", False), ("S", True)])
def test_it_closes_with_the_hint_unless_the_player_opened_it(player, before, stays):
    player.keys(before)
    advise(player, "draw", naming="4D")
    player.keys("Esc")
    assert bool(strip_of(player)) == stays


@pytest.mark.parametrize("name", ["TD", "QH", "4S"], ids=["on top", "in a column", "unseen"])
def test_a_reason_that_names_another_card_leaves_it_shut(player, name):
    advise(player, "draw", naming=name)
    assert strip_of(player) is None


def test_a_plan_numbers_its_cards_in_it(player):
    player.keys("D " * 6)
    advise(player, "AS-F draw draw 4D-3 AC-F", key="L")
    picked = strip_of(player).contents.picked
    assert (picked[card("4D")], picked[card("AC")]) == (2, 3)


def test_in_a_review_it_has_what_had_been_drawn_by_then(player):
    player.keys("D Ctrl+E")
    mistake = Mistake(2, parse_move("draw"), (parse_move("4D-3"),), 0.3, reasons_naming("AC"))
    player.answer_for_the_solver(Analysis((0.6, 0.6, 0.3, 0.3), (mistake,), is_complete=True))
    window = player.page(ReviewPage)
    player.sit_at(window.table)
    wait_until(lambda: window.is_complete)
    assert strip_of(player, window) is None  # It would give the answer away.
    player.keys("B B")
    contents = strip_of(player, window).contents
    assert talon(contents.seen) == cards("4H AC 4D") + (CARD_BACK,) * 21
    assert list(contents.picked) == [card("AC")]
    player.keys("End")
    assert strip_of(player, window) is None
    player.keys("S")
    assert talon(strip_of(player, window).contents.seen).count(CARD_BACK) == 15


@pytest.mark.parametrize("face", ["classic", "large"])
@pytest.mark.parametrize("size", [(560, 360), (600, 900), (1120, 820), (1920, 1080)], ids=str)
def test_every_card_lies_whole_and_apart_in_it_and_it_covers_no_slot(launch, size, face):
    player = launch(size=size, face=face, left_handed=face == "large", draw=3)
    stock = player.position.stock
    player.face(player.position._replace(stock=stock[1:], waste=stock[:1]))
    player.keys("S")
    strip = strip_of(player)
    assert len(strip.boxes) == 24
    assert all(strip.rect().toRectF().contains(box) for box in strip.boxes)
    assert all(min(box.width(), box.height()) >= 18 for box in strip.boxes)
    assert not any(one.intersects(other) for one, other in combinations(strip.boxes, 2))
    slots = (QRectF(*player.scene.layout.slot(pile)) for pile in PILES)
    assert not any(slot.intersects(strip.geometry().toRectF()) for slot in slots)
