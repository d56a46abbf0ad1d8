from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from kapall_qt.game.cards import DECK
from kapall_qt.game.moves import COLUMNS
from kapall_qt.table import spoken
from kapall_qt.text.cards import card_name


@pytest.fixture(autouse=True)
def screen_reader(monkeypatch):
    monkeypatch.setattr(spoken.QAccessible, "isActive", lambda: True)


def names(node):
    if node.state().invisible:
        return []
    below = (name for i in range(node.childCount()) for name in names(node.child(i)))
    return [node.text(QAccessible.Text.Name), *below]


def spoken_names(player):
    QApplication.processEvents()
    return names(QAccessible.queryAccessibleInterface(player.table.spoken))


def test_piles_and_cards_have_names_and_face_down_cards_are_not_given_away(player):
    said = spoken_names(player)
    assert {"Stock: 24 cards face down", "Column 2: ten of spades, 1 card face down"} <= set(said)
    assert said.count("face-down card") == 22
    named = {card for card in DECK if card_name(card) in " ".join(said)}
    assert named == {column.up[0] for column in player.position.columns}


def test_names_in_icelandic(launch):
    said = spoken_names(launch(language="is"))
    assert {"Dálkur 7: spaðaás, 6 spil á grúfu", "Tígulgrunnur: ekkert spil", "laufafjarki"} <= set(
        said
    )


def test_a_paused_table_names_no_card(player):
    player.keys("P")
    assert not any(card_name(card) in " ".join(spoken_names(player)) for card in DECK)


def test_moves_refusals_hints_and_notices_are_announced(player, monkeypatch):
    monkeypatch.setattr(spoken, "sys", SimpleNamespace(platform="linux"))

    def said():
        QApplication.processEvents()
        return QApplication.focusWidget().accessibleName()

    for keys, sentence in (
        ("7", "ace of spades, picked up"),
        ("F", "Ace of spades to its foundation."),
        ("7", "Turned up the jack of spades in column 7."),
        ("7 2", "A card goes on the next higher one."),
        ("7 Esc", "Put back."),
        ("D", "Drew the four of hearts."),
        ("Ctrl+Z", "Undone: Drew the four of hearts."),
    ):
        for key in keys.split():
            player.keys(key)
            said()
        assert said() == sentence
    player.keys("H")
    advice = player.await_advice().replace("A♥", "the ace of hearts")
    assert said().endswith(advice)  # a quick answer is said together with "Thinking…"
    player.keys("Ctrl+R")
    assert said() == "Deal 1. Your last game was not finished."


@pytest.mark.parametrize("platform", ["darwin", "win32", "linux"])
def test_macos_gets_announcements_and_the_others_a_focused_name(player, monkeypatch, platform):
    QApplication.processEvents()
    announced, focused = [], QApplication.focusWidget()
    monkeypatch.setattr(spoken, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: announced.append(e.message()))
    player.keys("D")
    QApplication.processEvents()
    sentence = "Drew the four of hearts."
    if platform == "darwin":
        assert (announced, QApplication.focusWidget()) == ([sentence], focused)
    else:
        assert (announced, QApplication.focusWidget().accessibleName()) == ([], sentence)


def test_the_real_focus_follows_the_keys(player):
    player.keys("Down Down Right")
    QApplication.processEvents()
    assert player.table.spoken.piles[COLUMNS[1]].hasFocus()
