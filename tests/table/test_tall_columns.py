"""Every index of a tall column can be read, its last card is whole, and each can be picked up."""

from itertools import pairwise, product

import pytest
from PySide6.QtCore import QPoint, QRectF

from kapall_qt.game.moves import COLUMNS, ToColumn
from kapall_qt.table.layout import CLASSIC_INDEX, LARGE_INDEX, Layout
from kapall_qt.ui.messages.banners import Notice
from tests.support.games import KING_TO_ACE, card, cards, position_of

RUN = KING_TO_ACE.split()
SMALLEST_REVIEW = (240, 130)
TABLES = [SMALLEST_REVIEW, (560, 283), (1120, 743), (1366, 623), (700, 1120), (3840, 2080)]


def column_of(length, *others):
    """The last column has a run of `length` from the king, on six face-down cards."""
    tall = "2C 3C 4C 5C 6C 7C/" + " ".join(RUN[:length])
    return position_of(*[""] * (6 - len(others)), *others, tall)


def assert_readable(layout, position, index, floor):
    run = [layout.box_of(position, each) for each in position.columns[6].up]
    for covered, covering in pairwise(run):
        assert covering.y - covered.y >= index.height * covered.height - 1 / layout.pixel_ratio
    assert run[-1].y + run[-1].height < floor
    assert run[-1].x + run[-1].width <= layout.width


@pytest.mark.parametrize("index", [CLASSIC_INDEX, LARGE_INDEX])
@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_growing_run_always_fits_and_the_cards_shrink_twice_at_most(index, ratio):
    for (width, height), foot in product(TABLES, (0, 38, 60)):
        layout, widths = Layout(width, height, ratio, index, foot=foot), set()
        for length in range(1, 14):
            position = column_of(length)
            layout = layout.with_room_for(position)
            widths.add(layout.card_width)
            assert_readable(layout, position, index, height - foot if length > 8 else height)
        assert len(widths) <= 3 or foot > height / 10


@pytest.mark.parametrize(("index", "length"), [(CLASSIC_INDEX, 8), (LARGE_INDEX, 6)])
@pytest.mark.parametrize("foot", [0, 60])
def test_an_ordinary_run_leaves_the_cards_at_full_size(index, length, foot):
    full, position = Layout(1366, 623, 1, index, foot=foot), column_of(length)
    assert full.with_room_for(position).card_width == full.card_width == 122
    last = full.box_of(position, position.columns[6].up[-1])
    assert last.centre[1] < 623 - foot


@pytest.mark.parametrize("face", ["classic", "large"])
@pytest.mark.parametrize("size", [(560, 360), (1120, 820), (1366, 700)])
def test_every_card_of_a_tall_run_shows_and_can_be_picked_up(launch, face, size):
    player = launch(size=size, face=face)
    for has_banner, length in product((False, True), (11, 12, 13)):
        player.face(column_of(length))
        floor = player.table.height()
        if has_banner:
            player.window.notices.show_note(lambda: "This message needs a second line. " * 5)
            floor = player.window.notices.banners.shown[Notice.NOTE].y()
        player.settle()
        assert_readable(player.scene.layout, player.position, player.scene.look.index_size, floor)
        for name in RUN[:length]:
            player.click(name)
            assert player.table.hand.card == card(name)
        player.keys("Esc")
    player.drag("KS", COLUMNS[0])
    assert player.position.columns[0].up == cards(KING_TO_ACE)
    player.assert_scene_shows_model()


@pytest.mark.parametrize("face", ["classic", "large"])
def test_no_mark_covers_an_index_of_the_run(launch, face):
    player = launch(size=(1120, 820), face=face)
    player.face(column_of(13, "TD"))
    boxes = [player.scene.box_of(each) for each in cards(KING_TO_ACE)]
    width, height = boxes[0].width, boxes[0].height * player.scene.look.index_size.height
    strips = [
        QRectF(b.x + 0.1 * width, b.y + 0.3 * height, 0.8 * width, 0.5 * height) for b in boxes
    ]

    def indices():
        picture = player.picture()
        return [picture.copy(strip.toRect()) for strip in strips]

    bare, move = indices(), ToColumn(card("9S"), 5)
    for show in (
        lambda: player.table.mark(hint=move),
        lambda: player.table.mark(mistake=move),
        lambda: player.click("9S"),
        lambda: player.keys("Esc 7 Esc Up Up"),
    ):
        show()
        assert any(player.table.marks.items.values())
        assert indices() == bare


def test_cards_that_shrank_stay_so_until_the_next_deal(launch):
    player = launch(size=(1366, 700))
    full = player.scene.layout.card_width
    player.face(column_of(11, "TD"))
    small = player.scene.layout.card_width
    player.drag("9S", COLUMNS[5])
    assert player.line == "9S-6"
    assert player.scene.layout.card_width == small < full
    player.keys("Ctrl+N")
    assert player.scene.layout.card_width == full
    player.assert_scene_shows_model()


def test_a_double_click_plays_one_card_though_its_first_click_shrinks_the_cards(launch):
    player = launch(size=(1366, 700), one_click=True)
    player.face(position_of("AD", "5S", "", "", "", "", "2C 3C 4C 5C 6C 7C/" + " ".join(RUN[:8])))
    box = player.scene.box_of(card("5S"))
    player.double_click(QPoint(round(box.x + 4), round(box.y + 4)))
    assert player.scene.layout.card_width < box.width
    assert player.line == "5S-7"


def test_the_next_deal_renders_no_card_again(player):
    art = player.scene.art
    player.face(column_of(13))
    assert player.scene.art.width < art.width
    player.keys("Ctrl+N")
    assert player.scene.art is art
