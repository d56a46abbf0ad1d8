"""A game, its review and the other pages, as Orca speaks them."""

import re

from kapall_qt.formats.gamefile import write_game
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from tests.support.desktop import KAPALL
from tests.support.games import winning_moves
from tests.support.keys import keys_for
from tests.window.orca import Orca


def test_orca_speaks_a_game_and_its_review(desktop):
    orca = Orca(desktop)
    desktop.data.mkdir()
    (desktop.data / "games.sqlite3").write_text("rubbish" * 99)
    desktop.open_kapall("--deal", "1")
    orca.hear("The file of saved games was damaged")
    for key, sentence in (
        ("Escape", "Message closed."),
        ("7", "ace of spades, picked up."),
        ("Escape", "Put back."),
        ("7", "ace of spades, picked up."),
        ("f", "Ace of spades to its foundation."),
        ("d", "Drew the four of hearts."),
        ("Right", "Spades foundation: ace of spades push button."),
    ):
        assert orca.press(key, sentence) == [sentence]
    orca.press("h", "Turn the top card of column 7.")

    for key, first_line in (
        ("F1", "Build each of the four foundations"),
        ("k", "Draw from the stock"),
    ):
        orca.press(key, "dialog")
        orca.press("Down", first_line)
        orca.press("Escape", "Kapall frame")

    *opening, last_move = winning_moves()
    game, file = Game(1, Rules(), tuple(opening)), desktop.data / "almost.kapall"
    file.write_text(write_game(game))
    desktop.run(*KAPALL, file, "--data-dir", desktop.data)
    orca.hear("These are moves in the deal that you are playing.")
    orca.press("Return", "Your last game was not finished.")
    orca.press("Escape", "Every card is face up")
    win = " ".join(orca.press(keys_for(game.position(), last_move), "You won!"))
    assert win.count("137 moves") == 1

    orca.press("ctrl+e", "A win")
    orca.press("Home Right", "1. Ace of spades to its foundation. Chance of winning")
    assert orca.press("End", "137.") == [
        "137. King of diamonds to its foundation. The game is won."
    ]
    orca.press("Escape", "You won!")

    orca.press("ctrl+i", "Progress")
    heard = " ".join(words for _ in range(11) for words in orca.press("Tab"))
    assert re.search("How am I doing.*Win rate: 50%.*Am I getting better.*How good is that", heard)
    orca.press("Escape", "You won!")
    orca.press("ctrl+l", "Draw 1: Not played.")


def test_orca_speaks_the_first_lesson_and_the_learn_page(desktop):
    orca = Orca(desktop)
    desktop.open_kapall()
    orca.hear("first lesson")
    orca.press("1 1 w", "There is no card")
    orca.press("ctrl+j", "Do this next")
    orca.press("space", "Columns are built downwards")
    for keys, sentence in (
        ("2 1", "That freed a face-down card."),
        ("2", "The stock holds the rest of the cards."),
        ("d", "Each suit has a foundation"),
        ("w f 2 1 4 2 4", "Press Finish"),
        ("space", "You won!"),
        ("space", "Card table"),
        ("d", "Drew the"),
        ("ctrl+j", "Split a run"),
        ("space", "Find the best way to free a face-down card."),
        ("Escape", "Split a run"),
        ("Escape", "Card table"),
    ):
        orca.press(keys, sentence)


def test_orca_speaks_setting_up_and_the_question_about_a_card(desktop):
    orca = Orca(desktop)
    desktop.open_kapall("--deal", "2")
    assert "Settings" in " ".join(orca.press("ctrl+comma", "Draw 1"))
    orca.press("Escape", "Kapall frame")
    assert "Open" in " ".join(orca.press("ctrl+o", "A deal number, a game or a position"))
    orca.press("alt+s", "Column 1: which is its first face-up card?")
    orca.press("q h", "Queen of hearts. Column 2")
    orca.press("q h", "Queen of hearts has been placed already.")
    orca.press("t s 5 c 4 c 3 c a h a s", "Ace of spades.")
    orca.press("Return", "Kapall frame")
    orca.press("7 f 7", "Which card came up in column 7?")
    orca.press("j s", "jack of spades")
    for keys, name in (("4 h", "four of hearts"), ("a c", "ace of clubs")):
        orca.press("d", "Which card did you draw?")
        orca.press(keys, f"Drew the {name}.")
    assert desktop.ask("show")["tableau"][6] == {"down": ["?"] * 5, "up": ["JS"]}


def test_orca_speaks_the_thumbnails_the_medals_and_the_year(desktop):
    orca = Orca(desktop)
    desktop.open_kapall("--deal", "2")
    orca.hear("Card table")
    for keys, sentence in (
        ("ctrl+comma", "Draw 1"),
        ("alt+a", "Eight-petal rose"),
        ("Right", "Wool"),
        ("Tab", "A picture for the backs"),
        ("Escape", "Card table"),
        ("ctrl+l", "Draw 1: Not played."),
        ("Tab Tab Tab", "7 more days for bronze."),
        ("shift+Tab shift+Tab shift+Tab shift+Tab", "Year"),
        ("space", "Days won: 0 of"),
        ("Tab", "Bronze medals: 0."),
    ):
        orca.press(keys, sentence)
