"""Only what changes is repainted, so anything overlooked would stay on the screen."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QWidget

from kapall_qt.game.moves import COLUMNS, STOCK
from tests.support.games import position_of
from tests.support.player import RIGHT

OPEN_FELT = QPoint(600, 420)
ENDINGS = {
    "a miss": lambda player: player.release(OPEN_FELT),
    "a drop": lambda player: player.release(player.point(COLUMNS[1])),
    "Esc": lambda player: player.keys("Esc"),
    "a second button": lambda player: player.click(OPEN_FELT, RIGHT),
    "a draw": lambda player: player.keys("D"),
    "a pause": lambda player: player.keys("P"),
    "a new game": lambda player: player.keys("Ctrl+N"),
}


@pytest.fixture
def player(launch):
    player = launch()
    player.face(position_of("2C 3C/9H 8S 7D", "4C/TS", "AH", stock="5C 6C"))
    return player


def watch(player, frames=90):
    for _ in range(frames):
        player.frames()
        QApplication.processEvents()
    player.assert_nothing_stale()


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_drag_leaves_no_trace(player, ending):
    player.carry("9H", COLUMNS[1])
    watch(player, 2)
    player.move(OPEN_FELT)
    watch(player)
    ENDINGS[ending](player)
    watch(player)


@pytest.mark.parametrize(
    "gesture",
    [
        lambda player: player.click(STOCK),
        lambda player: player.double_click("AH"),
        lambda player: player.double_click("7D"),
        lambda player: player.press("8S", RIGHT),
        lambda player: player.keys("Right Down 1 2"),
    ],
    ids=["a draw", "a move", "a refusal", "a covered card shown", "keys"],
)
def test_a_gesture_leaves_no_trace(player, gesture):
    player.assert_nothing_stale()
    gesture(player)
    watch(player)


def test_a_celebration_leaves_no_trace(launch):
    player = launch()
    player.win()
    player.frames(200)
    QApplication.processEvents()
    player.keys("Esc")
    player.assert_scene_shows_model()


def test_following_the_game_for_screen_readers_paints_nothing(player, monkeypatch):
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(watched)
            return False

    watcher = Watcher()
    player.face(position_of("KS QH JS", "", "2C 3C/4D"))
    watch(player, 3)
    for widget in player.table.findChildren(QWidget):
        widget.installEventFilter(watcher)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    player.table.spoken.follow()
    QApplication.processEvents()
    assert painted == []


def test_a_repaint_that_comes_before_the_scenes_own_leaves_no_trace(player):
    player.assert_nothing_stale()
    player.table.view.viewport().update(0, 0, 1, 1)
    player.face(position_of("4C/TS", "AH", "", "2C 3C/9H 8S 7D", stock="5C 6C"))
    QApplication.sendPostedEvents(player.window, QEvent.Type.UpdateRequest)
    player.assert_nothing_stale()
