"""Slow double-clicks, clicks that slide, and fingers that rest."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK
from kapall_qt.storage.instance import Launch
from kapall_qt.table.items import CardItem, PileItem
from kapall_qt.ui.pane.commands import Command
from tests.support.games import card, position_of
from tests.support.player import wait_until

HANDLERS = ("mousePressEvent", "mouseMoveEvent", "mouseReleaseEvent", "mouseDoubleClickEvent")
COULD_GO_UP = position_of("2H", "AS", "9C/", foundations=(0, 1, 0, 0))


def far_corner(player, name):
    box = player.scene.box_of(card(name))
    return QPoint(round(box.x + box.width - 4), round(box.y + box.height - 4))


def test_the_items_get_the_mouse(player, monkeypatch):
    heard = []
    for kind in (CardItem, PileItem):
        for name in HANDLERS:
            own_handler = vars(kind)[name]

            def handler(item, event, real=own_handler, name=name):
                heard.append(f"{getattr(item, 'card', 'pile')} {name[5:-5]}")
                real(item, event)

            monkeypatch.setattr(kind, name, handler)
    player.drag("AH", FOUNDATIONS[0])
    player.double_click("AS")
    player.click(FOUNDATIONS[3])
    assert player.line == "AH-F AS-F"
    assert list(dict.fromkeys(heard)) == [
        *("AH Press", "AH Move", "AH Release", "AS Press", "AS Release", "AS DoubleClick"),
        *("pile Press", "pile Release"),
    ]


@pytest.mark.parametrize("one_click", [False, True])
def test_two_presses_anywhere_on_a_card_are_one_gesture(launch, one_click):
    player = launch(one_click=one_click)
    for wait, drifts in ((450, False), (690, False), (100, True), (690, True)):
        player.face(position_of(waste="AH AS"))
        first, far = player.point("AS"), far_corner(player, "AS")
        player.click(first)
        player.click(far if drifts else first, after_ms=wait)
        assert player.line == "AS-F", (wait, drifts)
        player.keys("Ctrl+R")


@pytest.mark.parametrize(("one_click", "line"), [(False, ""), (True, "AS-F AH-F")])
def test_slower_presses_are_two_clicks(launch, one_click, line):
    player = launch(one_click=one_click)
    player.face(position_of(waste="AH AS"))
    point = player.point("AS")
    player.click(point)
    player.click(point, after_ms=720)
    assert (player.line, player.table.hand.card) == (line, None)


@pytest.mark.parametrize("one_click", [False, True])
def test_two_quick_double_clicks_play_two_cards(launch, one_click):
    player = launch(one_click=one_click)
    player.face(position_of(waste="AC AH AS"))
    point = player.point("AS")
    for _ in range(4):
        player.click(point, after_ms=100)
    assert player.line == "AS-F AH-F"


def test_a_longer_interval_of_the_system_holds(player, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 1200)
    player.click("AS")
    player.click("AS", after_ms=1100)
    assert player.line == "AS-F"


def test_quick_presses_on_two_cards_are_two_clicks(player):
    player.face(position_of("8S 7H", "8C"))
    player.click("8S")
    player.click("7H", after_ms=50)
    player.click("8C", after_ms=50)
    assert player.line == "7H-2"


def test_a_card_can_be_turned_and_at_once_double_clicked(player):
    player.face(position_of("AS/"))
    for wait in (2000, 500, 100):
        player.click("AS", after_ms=wait)
    assert player.line == "turn-1 AS-F"


def slide(player, name, by):
    player.drag(name, player.point(name) + by)


@pytest.mark.parametrize("by", [QPoint(10, 10), QPoint(-25, 0), QPoint(0, 45), QPoint(28, 6)])
def test_a_click_that_slides_is_a_click(launch, by):
    player = launch()
    player.face(position_of("8S", "7H", "8D", "", "8C"))
    slide(player, "7H", by)
    assert (player.line, player.table.hand.card) == ("", card("7H"))
    slide(player, "8C", by)
    assert player.line == "7H-5"
    player.assert_scene_shows_model()
    player = launch(Launch(deal=2), one_click=True)
    player.face(position_of("", "AS"))
    slide(player, "AS", by)
    assert player.line == "AS-F"


WHILE_A_CLICK_WAITS = {
    "a draw": (lambda p: p.keys("D"), "AS-1 draw", 2),
    "undo": (lambda p: p.keys("Ctrl+Z"), "", 2),
    "pause": (lambda p: p.keys("P"), "AS-1", 1),
    "the menu": (lambda p: p.command(Command.COPY), "AS-1", 1),
    "a resize": (lambda p: p.window.resize(800, 600), "AS-1", 1),
    "closing": (lambda p: p.window.close(), "AS-1", 1),
    "time": (lambda p: wait_until(lambda: p.line), "AS-1", 1),
    "escape": (lambda p: p.keys("Esc"), "", 0),
}


@pytest.mark.parametrize("what", WHILE_A_CLICK_WAITS)
def test_a_waiting_click_is_made_before_anything_else(player, what):
    act, line, count = WHILE_A_CLICK_WAITS[what]
    player.face(COULD_GO_UP)
    player.click("AS")
    player.click("2H")
    assert player.line == ""
    act(player)
    assert (player.line, player.session.count) == (line, count)


@pytest.fixture(scope="module")
def touch_screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(player, touch_screen):
    """Takes (what, finger, where) for each finger that is down."""

    def send(*fingers):
        window = player.window.windowHandle()
        sequence = QTest.touchEvent(window, touch_screen, False)
        for what, finger, where in fingers:
            point = player.table.mapTo(player.window, player.point(where))
            getattr(sequence, what)(finger, point, window)
        sequence.commit()

    return send


@pytest.mark.parametrize("rests_on", ["felt", "TS"])
@pytest.mark.parametrize("resting_comes", ["first", "second", "in mid-drag"])
def test_a_finger_drags_while_another_rests(player, touch, rests_on, resting_comes):
    rest = player.felt if rests_on == "felt" else player.point(rests_on)
    start, end = (
        player.point("AS"),
        QPointF(*player.scene.layout.slot(FOUNDATIONS[1]).centre).toPoint(),
    )
    way = [
        ("press", 1, start),
        ("move", 1, (start + end) / 2),
        ("move", 1, end),
        ("release", 1, end),
    ]
    landing = ["first", "second", "in mid-drag"].index(resting_comes)
    for index, step in enumerate(way):
        if index == landing:
            touch(("press", 2, rest), *[("move", 1, way[index - 1][2])] * (index > 0))
        touch(step, *[("move", 2, rest)] * (index >= landing))
    touch(("release", 2, rest))
    assert player.line == "AS-F"
    player.assert_scene_shows_model()


def test_a_tap_counts_once(player, touch):
    for where in (STOCK, "AS", FOUNDATIONS[0], COLUMNS[6]):
        point = player.point(where)
        touch(("press", 1, point))
        touch(("release", 1, point))
    assert player.line == "draw AS-F turn-7"
