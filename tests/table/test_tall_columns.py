"""Every index of a tall column can be read, and each of its cards can be picked up."""

import random
from itertools import pairwise, product

import pytest
from PySide6.QtCore import QRectF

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
    least = index.height * layout.card_height - 1 / layout.pixel_ratio
    for top, next_top in pairwise([*(box.y for box in run), floor]):
        assert next_top - top >= least
    assert run[-1].x + run[-1].width <= layout.width


@pytest.mark.parametrize("index", [CLASSIC_INDEX, LARGE_INDEX])
@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_growing_run_always_shows_every_index(index, ratio):
    rng = random.Random(0)
    sizes = [(rng.randint(240, 3840), rng.randint(130, 2080)) for _ in range(60)]
    for size, length in product(TABLES + sizes, range(1, 14)):
        layout = Layout(*size, ratio, index)
        assert_readable(layout, column_of(length), index, layout.floor)


@pytest.mark.parametrize("index", [CLASSIC_INDEX, LARGE_INDEX])
@pytest.mark.parametrize("size", TABLES)
def test_a_run_of_six_on_six_cards_keeps_its_last_card_whole(index, size):
    layout, position = Layout(*size, 1, index), column_of(6)
    last = layout.box_of(position, position.columns[6].up[-1])
    assert last.y + last.height <= layout.height


@pytest.mark.parametrize("face", ["classic", "large"])
@pytest.mark.parametrize("size", [(560, 360), (1120, 820), (1366, 700)])
def test_every_card_of_a_tall_run_shows_and_can_be_picked_up(launch, face, size):
    player = launch(size=size, face=face)
    for has_banner, length in product((False, True), (11, 12, 13)):
        player.face(column_of(length))
        floor = player.table.view.height()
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
    # The last card may show only its top, where a mark keeps between the rank and the suit.
    last = strips.pop()
    strips += [last.adjusted(0, 0, -0.55 * width, 0), last.adjusted(0.6 * width, 0, 0, 0)]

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
