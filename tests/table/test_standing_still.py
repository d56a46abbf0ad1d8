"""Nothing moves but the cards that are played, and nothing that shows hides an index."""

import random
from itertools import cycle, product

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QApplication

from kapall_qt.coach.plans import shows_card
from kapall_qt.control.advice import Topic
from kapall_qt.formats.notation import format_line
from kapall_qt.game.moves import COLUMNS, PILES, STOCK, cards_in, face_down_count
from kapall_qt.game.position import Rules
from kapall_qt.storage.instance import Launch
from kapall_qt.table.layout import Hit
from kapall_qt.ui.messages.banners import Button, Message, Notice
from tests.support.clipping import clipped_text
from tests.support.games import KING_TO_ACE, position_of, tallest_column, winning_moves
from tests.support.kitchen import RealCards
from tests.support.plans import advise

pytestmark = pytest.mark.usefixtures("no_solver")

SIZES = [(560, 360), (600, 900), (1120, 820), (1366, 700), (1920, 1080), (3840, 2160)]
BARS = [kind for kind in Notice if kind is not Notice.CENTRE]
SENTENCE = "A message may be as short as this one. "


def fixed_things(player):
    scene = player.scene
    widths = {item.scale() * scene.art.width for item in scene.cards.values()}
    return widths, [scene.slots[pile].pos() for pile in PILES]


def card_places(player):
    return [item.pos() for item in player.scene.cards.values()]


def covered(player):
    """Return all that lies over the cards, or outside the felt."""
    table, pane, banners = player.table, player.window.pane, player.window.notices.banners.shown
    region = QRegion(table.rect().adjusted(-999, -999, 999, 999)) - QRegion(table.view.geometry())
    for each in (
        pane.stock and pane.stock.strip,
        pane.remark,
        pane.card_question,
        *map(banners.get, BARS),
    ):
        if each and each.isVisible():
            region += QRegion(each.geometry())
    return region


def assert_every_index_shows_and_takes_a_press(player):
    position, layout, over = player.position, player.scene.layout, covered(player)
    # Places are rounded to whole pixels.
    height = int(player.scene.look.index_size.height * layout.card_height) - 1
    for pile in PILES:
        is_column = pile in COLUMNS
        for each in cards_in(position, pile)[
            face_down_count(position, pile) if is_column else -1 :
        ]:
            corner = player.scene.cards[each].pos().toPoint()
            index = QRect(*corner.toTuple(), int(layout.card_width), height)
            assert not over.intersects(index), each
            for point in (index.topLeft(), index.bottomRight()):
                assert layout.hit(position, *point.toTuple()) == Hit(pile, each)


def show_banner(player, kind, sentences, buttons):
    banners = player.window.notices.banners
    banners.hide(*BARS)
    banners.show(kind, lambda: Message(SENTENCE * sentences, [Button("Choose", int)] * buttons))


def plan_of(player, moves):
    """A plan ends with the move that shows a card."""
    seen = player.session.seen
    for move in moves:
        yield move
        if shows_card(seen, move):
            return
        seen = seen.after(move)


class Watch:
    """A watch does things that play no card, and checks the table after each."""

    def __init__(self, player, rng):
        self._player, self._rng, self._kinds = player, rng, cycle(BARS)
        self._fixed = fixed_things(player)

    def check(self):
        self._player.settle()
        assert fixed_things(self._player) == self._fixed
        assert_every_index_shows_and_takes_a_press(self._player)

    def disturb(self, plan):
        player, rng = self._player, self._rng
        places = card_places(player)
        acts = [
            lambda: player.keys("S"),
            lambda: show_banner(player, next(self._kinds), rng.choice((1, 2, 8)), rng.randrange(4)),
            lambda: show_banner(player, next(self._kinds), 8, 2),
            lambda: advise(player, plan, rng.choice("HL")),
        ]
        for act in rng.sample(acts, len(acts)):
            act()
            self.check()
            assert card_places(player) == places


# Each size gets both faces and both hands, and each pair of them gets three sizes.
GAMES = [
    (size, face, bool((number + other) % 2))
    for number, size in enumerate(SIZES)
    for other, face in enumerate(("classic", "large"))
]


@pytest.mark.parametrize(("size", "face", "left_handed"), GAMES, ids=str)
def test_the_table_stands_still_through_a_whole_game(launch, size, face, left_handed):
    rng = random.Random(f"{size} {face} {left_handed}")
    draw = rng.choice((1, 3))
    player = launch(size=size, face=face, left_handed=left_handed, draw=draw, speed="off")
    watch, moves = Watch(player, rng), winning_moves(draw)
    deal = player.position
    for waste in ("", "AH"):  # The strip opens in one round, and closes in the other.
        player.face(position_of(*[""] * 6, f"2C 3C 4C 5C 6C 7C/{KING_TO_ACE}", waste=waste))
        watch.check()
        watch.disturb("AS-F")
    player.face(deal)
    stops = rng.sample(range(len(moves) - 1), 7)
    for made, move in enumerate(moves):
        if made in stops:
            watch.disturb(format_line(plan_of(player, moves[made : made + 8])))
        assert player.controller.play(move)
        watch.check()
    assert player.position.is_won


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
def test_a_risen_message_gives_way_to_a_column_that_grows(launch, size):
    player = launch(size=size)
    player.face(position_of("KS"))
    show_banner(player, Notice.SAVING, 60, 0)
    banner = player.window.notices.banners.shown[Notice.SAVING]
    risen = banner.height()
    player.face(tallest_column())
    player.settle()
    assert banner.height() < risen
    assert_every_index_shows_and_takes_a_press(player)


@pytest.mark.parametrize("face", ["classic", "large"])
@pytest.mark.parametrize("size", SIZES[:4], ids=str)
def test_a_remark_hides_no_index(launch, size, face):
    player = launch(size=size, face=face, language="is")
    player.face(tallest_column())
    player.drag("QC", COLUMNS[6])
    player.settle()
    remark = player.window.pane.remark
    assert remark.isVisible()
    assert remark.fontMetrics().horizontalAdvance(remark.text) < remark.width()
    assert_every_index_shows_and_takes_a_press(player)


@pytest.mark.parametrize("face", ["classic", "large"])
@pytest.mark.parametrize("size", SIZES[:4], ids=str)
def test_the_moves_and_the_time_show_beside_a_hint(launch, size, face):
    player = launch(size=size, face=face, draw=3, scoring="vegas")
    player.keys("D D")
    advise(player, "draw draw", naming="4D")
    QApplication.processEvents()
    banner, status = player.window.notices.banners.shown[Notice.ADVICE], player.window.status
    assert player.window.pane.stock.strip.isVisible()
    for label in (status.moves, status.time):
        assert label.visibleRegion() == QRegion(label.rect())
    assert all(button.visibleRegion() == QRegion(button.rect()) for button in banner.buttons)


@pytest.mark.parametrize("face", ["classic", "large"])
@pytest.mark.parametrize("size", SIZES[:5], ids=str)
def test_the_question_about_a_card_hides_no_index_of_a_deal(launch, size, face):
    player = launch(Launch(RealCards(1, Rules()).as_typed()), size=size, face=face)
    player.click(STOCK)
    player.settle()
    assert player.window.pane.card_question.isVisible()
    assert_every_index_shows_and_takes_a_press(player)


@pytest.mark.parametrize("language", ["en", "is"])
def test_in_large_print_in_the_smallest_window_a_banner_fits_or_scrolls(launch, language):
    player = launch(size=SIZES[0], face="large", language=language)
    notices = player.window.notices
    player.keys("D")
    for is_tall, sentences, topic in product((False, True), (1, 3, 20), Topic):
        if is_tall:
            player.face(tallest_column())
        message = Message(SENTENCE * sentences, notices._ways_on(topic))
        notices.banners.show(Notice.PROBLEM, lambda message=message: message)
        assert clipped_text(notices.banners.shown[Notice.PROBLEM]) == []
    player.keys("P")
    assert clipped_text(notices.banners.shown[Notice.CENTRE]) == []
    assert clipped_text(player.window.status) == []


def test_a_move_in_the_frame_before_a_deal_shows_no_face_down_card(player):
    player.keys("Ctrl+N D")
    hidden = [each for column in player.position.columns for each in column.down]
    while not player.scene.is_settled:
        assert not any(player.scene.cards[each].facing for each in hidden)
        player.frames()
    player.assert_scene_shows_model()
