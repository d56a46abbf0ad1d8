import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from kapall_qt.table.marks import Kind
from tests.support.games import card, position_of, winning_moves
from tests.support.keys import keys_for

TABLE = position_of(
    "9C/8S 7H 6S", "8C", "7D", "3H", "4C/", "AD", waste="KD", foundations=(1, 0, 2, 0)
)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_whole_game_is_won_by_keys(launch, draw):
    player = launch(draw=draw)
    for move in winning_moves(draw):
        player.keys(keys_for(player.position, move))
    assert player.session.counts_as_win
    player.settle()
    player.keys("Return")
    assert player.session.count == 0


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("1 2", "7H-2"),
        ("1 3", "6S-3"),
        ("W 7", "KD-7"),
        ("6 F", "AD-F"),
        ("5", "turn-5"),
        ("F F 4", "2C-4"),
        ("F F F F 4", "2C-4"),
        ("1 4 5", "turn-5"),  # a refusal drops the selection
        ("1 Esc 5", "turn-5"),
        ("1 1 5", "turn-5"),
        ("1 5", ""),
        ("7 5", "turn-5"),
        ("1 D", "draw"),
        ("Down Space", "draw"),
        ("Down Down Up Space Right Space", "7H-2"),
        ("Down Down Left Left Return", "AD-F"),
        ("Down Down Left Left Left Return", "turn-5"),
        ("Down Right Space Down Left Left Space", "KD-7"),
        ("D Ctrl+Z Ctrl+Y Ctrl+Z Ctrl+Shift+Z", "draw"),
    ],
)
def test_keys(player, keys, line):
    player.face(TABLE)
    player.keys(keys)
    assert player.line == line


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
