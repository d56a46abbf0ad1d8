from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, qGray

from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import COLUMNS, DRAW, STOCK, ToColumn, apply_all
from kapall_qt.game.position import Rules
from kapall_qt.storage.instance import Launch
from kapall_qt.table.art import CardArt
from kapall_qt.table.layout import CLASSIC_INDEX, LARGE_INDEX, Box, Layout
from kapall_qt.table.look import Deck
from kapall_qt.table.marks import Kind, Pen, in_strips, stroke
from kapall_qt.ui.messages.banners import Notice
from tests.support.games import KING_TO_ACE, card, cards, position_of, tallest_column
from tests.support.player import wait_until


def pixels(image, box):
    area = image.copy(QRectF(*box).toRect())
    return [area.pixel(x, y) for x in range(area.width()) for y in range(area.height())]


@pytest.mark.parametrize("draw", [1, 3])
def test_a_waste_with_cards_always_shows_its_top_ones(launch, draw):
    player = launch(draw=draw)
    player.face(position_of("5S", "5C", "2H/", waste="9C TC JC QC KC 4H 4D", draw=draw))
    for line in ("", "4D-1", "4H-2", "draw"):
        player.by_dragging(line)
        player.settle()
        items = [player.scene.cards[each] for each in player.position.waste]
        assert [item for item in items if item.isVisible()] == items[-draw:]


@pytest.mark.parametrize("index", [CLASSIC_INDEX, LARGE_INDEX])
@pytest.mark.parametrize("left_handed", [False, True])
def test_the_fan_shows_each_index_and_touches_no_other_pile(index, left_handed):
    layout = Layout(640, 900, 1, index, left_handed)
    position = position_of(waste="2C 3C 4C 5C", foundations=(1, 1, 1, 1), draw=3)
    fan = [layout.box_of(position, each) for each in position.waste[1:]]
    assert all(b.x - a.x >= index.width * a.width - 1 for a, b in pairwise(fan))
    others = [
        layout.box_of(position, c) for c in layout.places(position) if c not in position.waste
    ]
    assert not any(box.overlap(other) for box in fan for other in others)


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_cards_lie_on_whole_device_pixels_at_their_exact_size(qapp, ratio):
    layout = Layout(1003, 701, ratio)
    art = CardArt(Deck("classic", "rose", False, "en"), layout.card_width, ratio)
    size = art.face(card("KH")).deviceIndependentSize()
    assert size.width() == pytest.approx(layout.card_width + 2 * art.margin)
    assert size.height() == pytest.approx(layout.card_height + 2 * art.margin)
    for place in layout.places(tallest_column()).values():
        assert (place.x * ratio, place.y * ratio) == pytest.approx(
            (round(place.x * ratio), round(place.y * ratio))
        )


def test_cards_follow_a_resize_in_mid_animation_and_end_sharp(player):
    player.keys("Ctrl+N")
    player.frames(10)
    player.window.resize(700, 520)
    assert not player.scene.is_settled
    wait_until(lambda: player.scene.art.width == player.scene.layout.card_width)
    player.assert_scene_shows_model()
    assert {item.scale() for item in player.scene.cards.values()} == {1}


def test_a_turn_narrows_the_card_and_changes_its_side_half_way(player):
    player.face(position_of("AS/"))
    item = player.scene.cards[card("AS")]
    width, seen = item.sceneBoundingRect().width(), []
    player.click(COLUMNS[0])
    for _ in range(20):
        seen.append((item.sceneBoundingRect().width(), item.pixmap().cacheKey()))
        player.frames()
    assert min(seen)[0] < width / 3
    assert seen[0][1] == player.scene.art.back.cacheKey() != seen[-1][1]


@pytest.mark.parametrize("four_colours", [False, True])
def test_red_and_black_differ_in_greyscale(qapp, four_colours):
    art = CardArt(Deck("classic", "rose", four_colours, "en"), 100, 1)
    middle = art.back.rect().center()
    inks = {suit: art.face(card(f"3{suit}")).toImage().pixel(middle) for suit in "SCHD"}
    assert min(qGray(inks[s]) for s in "HD") > max(qGray(inks[s]) for s in "SC") + 50
    assert len(set(inks.values())) == (4 if four_colours else 2)


def test_each_mark_looks_different_and_none_dims_the_card(player):
    marks, box = player.table.marks, player.scene.box_of(card("TS"))
    around = Box(box.x - 12, box.y - 12, box.width + 24, box.height + 24)
    paper = Box(box.x + 12, box.y + box.height / 3, 3, 3)
    looks = [pixels(player.picture(), around)]
    for show in (
        lambda: marks.show_hint(ToColumn(card("TS"), 5)),
        lambda: marks.show_mistake(ToColumn(card("TS"), 0)),
        lambda: marks.show_selection(card("TS")),
        lambda: marks.show_focus(COLUMNS[1], card("TS")),
        lambda: marks.show_drop(COLUMNS[1]),
    ):
        show()
        looks.append(pixels(player.picture(), around))
        assert all(QColor(each).value() > 240 for each in pixels(player.picture(), paper))
        marks.clear(*Kind)
    for one, other in combinations(looks, 2):
        assert sum(abs(qGray(a) - qGray(b)) > 30 for a, b in zip(one, other, strict=True)) > 300


def test_cards_are_dealt_onto_bare_felt_and_a_lifted_card_shows_its_slot(player):
    slots = [player.scene.slots[pile] for pile in COLUMNS]
    player.keys("Ctrl+R")
    while not player.scene.is_settled:
        assert not any(slot.isVisible() for slot in slots)
        player.frames()
    player.keys("Ctrl+R")
    player.frames(3)
    player.carry(str(player.position.columns[0].up[0]), player.felt)
    player.frames()
    assert [slot.isVisible() for slot in slots] == [True] + [False] * 6


def test_an_exhausted_stock_looks_different(player):
    looks = []
    for passes in (3, 1):
        player.face(apply_all(lay_out(1, Rules(1, passes)), [DRAW] * 24))
        looks.append(pixels(player.picture(), player.scene.layout.slot(STOCK)))
    assert looks[0] != looks[1]


def test_in_full_screen_at_1920_by_1080_cards_are_178_pixels_wide_or_more(launch):
    assert launch(size=(1920, 1080)).scene.layout.card_width >= 178


def test_words_grow_with_the_table_and_with_large_print(launch):
    def text_sizes(size, **settings):
        player = launch(**settings)
        player.window.resize(*size)
        player.window.notices.show_note(lambda: "A message.")
        banner = player.window.notices.banners.shown[Notice.NOTE]
        return [each.font().pointSizeF() for each in (banner, player.window.status.moves)]

    plain = text_sizes((1120, 760))
    for larger in (text_sizes((2560, 1440)), text_sizes((1120, 760), face="large")):
        assert all(big > 1.3 * small for big, small in zip(larger, plain, strict=True))


def test_the_stock_shows_its_cards_and_its_passes(launch):
    player = launch(draw=3, passes=3)
    shown = []
    for keys in ("", "D", "D " * 7, "D"):
        player.keys(keys)
        player.settle()
        shown.append(player.scene.stock_labels.texts)
    assert shown == [
        ("24", "Pass 1 of 3"),
        ("21", "Pass 1 of 3"),
        ("", "Pass 1 of 3"),
        ("24", "Pass 2 of 3"),
    ]
    assert launch(Launch(deal=2), passes=None).scene.stock_labels.texts == ("24", "")


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_a_shape_drawn_in_strips_shows_no_seam(qapp, ratio):
    shape, pen, pictures = QPainterPath(), Pen("#000000", 2), []
    shape.addPolygon(
        QPolygonF([QPointF(9, 9), QPointF(1300, 380), QPointF(1280, 410), QPointF(9, 9)])
    )
    strips = in_strips(shape, pen, ratio, "#ffc531")
    for parts in (strips, [stroke(shape, pen, ratio, "#ffc531")]):
        picture = QImage(2100, 700, QImage.Format_RGB32)
        picture.fill(Qt.white)
        picture.setDevicePixelRatio(ratio)
        with QPainter(picture) as painter:
            for part in parts:
                painter.drawPixmap(part.corner, part.pixmap)
        pictures.append(bytes(picture.constBits()))
    assert len(strips) > 2
    assert max(abs(a - b) for a, b in zip(*pictures, strict=True)) < 24


@pytest.mark.parametrize("name", ["9S", "AD", "AS"], ids=["in a run", "in the fan", "on top"])
def test_a_chosen_card_is_ringed_without_the_cards_on_it(player, name):
    player.face(position_of(f"2C/{KING_TO_ACE}", waste="AH AD AC", draw=3))
    scene, marks = player.scene, player.table.marks
    marks.show_chosen(card(name))
    ring = marks.items[Kind.SELECTION][-1].sceneBoundingRect()
    boxes = {each: scene.box_of(each) for each in cards(f"{KING_TO_ACE} AH AD AC")}
    inside = {each for each, box in boxes.items() if ring.contains(box.x + 15, box.y + 15)}
    assert inside == {card(name)}
