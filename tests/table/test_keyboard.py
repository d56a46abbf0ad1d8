import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from kapall_qt.table.marks import Kind
from kapall_qt.ui.pane.commands import Command
from tests.support.games import card, position_of, winning_moves
from tests.support.keys import keys_for

TABLE = position_of(
    "9C/8S 7H 6S", "8C", "7D", "3H", "4C/", "AD", waste="KD", foundations=(1, 0, 2, 0)
)


def test_a_whole_game_is_won_by_keys(launch):
    player = launch(size=(560, 420), draw=3)
    for move in winning_moves(3):
        player.keys(keys_for(player.position, move))
    assert player.session.is_over
    player.settle()
    player.frames(60)
    player.keys("Return Return")  # The first skips the celebration.
    assert player.session.count == 0


LINES_BY_KEYS = {
    "1 2": "7H-2",
    "1 3": "6S-3",
    "W 7": "KD-7",
    "6 F": "AD-F",
    "5": "turn-5",
    "F F 4": "2C-4",
    "F F F F 4": "2C-4",
    "1 4 5": "turn-5",  # a refusal drops the selection
    "1 Esc 5": "turn-5",
    "1 1 5": "turn-5",
    "1 5": "",
    "7 5": "turn-5",
    "1 D": "draw",
    "Down Space": "draw",
    "Down Down Up Space Right Space": "7H-2",
    "Down Down Left Left Return": "AD-F",
    "Down Down Left Left Left Return": "turn-5",
    "Down Right Space Down Left Left Space": "KD-7",
    "D Ctrl+Z Ctrl+Y Ctrl+Z Ctrl+Shift+Z": "draw",
}


def test_keys(player):
    lines = {}
    for deal, keys in enumerate(LINES_BY_KEYS, 2):
        player.open_deal(deal)
        player.face(TABLE)
        player.table.keyboard.focus_on(STOCK)
        player.table.keyboard.put_aside()
        player.keys(keys)
        lines[keys] = player.line
    assert lines == LINES_BY_KEYS


def test_the_digit_pad(player):
    QTest.keyClick(player.window.windowHandle(), Qt.Key_7, Qt.KeypadModifier)
    assert player.table.hand.card == card("AS")


def test_the_focus_shows_with_keys_and_goes_with_the_mouse(player):
    marks = player.table.marks.items
    assert not marks[Kind.FOCUS]
    player.keys("3")
    assert marks[Kind.FOCUS][0].sceneBoundingRect().contains(player.point(COLUMNS[2]))
    player.click(player.felt)
    assert not marks[Kind.FOCUS]


def test_arrows_follow_the_left_handed_layout(launch):
    player = launch(left_handed=True)
    assert player.point(FOUNDATIONS[3]).x() < player.point(WASTE).x() < player.point(STOCK).x()
    player.keys("Left Left")
    assert player.table.keyboard.pile == WASTE


def press(player, key, scan_code=0, modifiers=Qt.NoModifier, *, is_repeat=False):
    """As a layout sends it: its own character, from the key in that place."""
    code = scan_code + (0 if sys.platform == "win32" else 8)
    event = QKeyEvent(QEvent.KeyPress, ord(key), modifiers, code, 0, 0, key.lower(), is_repeat)
    QApplication.sendEvent(player.window.windowHandle(), event)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no scan codes")
def test_keys_work_by_their_places_on_russian_and_french_layouts(player):
    player.face(TABLE)
    for key, place in (("Ц", 17), ("È", 8), ("-", 7), ("А", 33), ("&", 2), ("É", 3), ("В", 32)):
        press(player, key, place)
    assert player.line == "KD-7 AD-F 7H-2 draw"
    press(player, "Я", 44, Qt.ControlModifier)
    press(player, "З", 25)
    assert (player.line, player.controller.is_paused) == ("KD-7 AD-F 7H-2", True)


def test_a_latin_letter_keeps_its_meaning_wherever_its_key_lies(player):
    press(player, "E", 32)  # Dvorak has E where D usually is, and D where H is
    press(player, "D", 35)
    assert player.line == "draw"


def test_a_held_key_stops_at_the_end_of_the_stock(player):
    for count in range(40):
        press(player, "D", is_repeat=count > 0)
    assert (player.session.count, len(player.position.waste)) == (24, 24)
    press(player, "D")
    assert len(player.position.stock) == 24


def test_a_held_key_acts_once(player):
    player.face(TABLE)
    for is_repeat in (False, True):
        press(player, "5", is_repeat=is_repeat)
    assert (player.line, player.table.hand.card) == ("turn-5", None)


def test_a_held_undo_stops_at_the_deal(player):
    player.keys("D Ctrl+R")
    assert not player.window.commands[Command.UNDO].autoRepeat()
    player.keys("D")
    assert player.window.commands[Command.UNDO].autoRepeat()


def test_escape_puts_a_card_back_and_only_then_leaves_full_screen(player):
    player.keys("F11 7 Esc")
    assert (player.table.hand.card, player.window.isFullScreen()) == (None, True)
    player.keys("Esc")
    assert not player.window.isFullScreen()


def test_the_list_of_keys_is_on_a_key_that_desktops_leave_alone(player):
    player.keys("K")
    assert "Ctrl+N, F2" in player.window.dialogs._help.browser.toPlainText()
