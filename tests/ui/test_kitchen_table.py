"""Playing on beside real cards, which Kapall asks about as they come up."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kapall_qt.formats.gamefile import read_game, write_game
from kapall_qt.game.automatic import finishes_itself
from kapall_qt.game.moves import COLUMNS, STOCK
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.review.page import ReviewPage
from tests.support.games import card, cards, winning_moves
from tests.support.keys import keys_for
from tests.support.kitchen import RealCards
from tests.support.player import wait_until
from tests.support.win_card import card_text


@pytest.fixture
def start(launch):
    def lay(draw=1, **settings):
        return launch(Launch(RealCards(1, Rules(draw)).as_typed()), **settings)

    return lay


def picker(player):
    panel = player.window.pane.card_question
    return panel.picker if panel and panel.isVisible() else None


def answer(player, names, by_mouse=False):
    for name in names.split():
        grid = picker(player).grid
        if by_mouse:
            QTest.mouseClick(grid, Qt.LeftButton, pos=grid.box_of(card(name)).center().toPoint())
        else:
            QTest.keyClicks(QApplication.focusWidget(), name.lower())


@pytest.mark.parametrize(("draw", "by_mouse"), [(1, False), (3, True)])
def test_a_hidden_deal_is_played_to_a_win_that_is_in_no_statistics(start, draw, by_mouse):
    player, real, questions = start(draw, automation_offered=True), RealCards(1, Rules(draw)), 0
    for move in winning_moves(draw):
        player.by_dragging([move]) if by_mouse else player.keys(keys_for(player.position, move))
        for shown in real.make(move):
            if picker(player):
                questions += 1
                answer(player, str(shown), by_mouse)
        if not finishes_itself(real.position):
            assert player.session.seen == seen_of(real.position, set())
    player.settle()
    assert (questions, player.session.is_over) == (44, True)
    assert "not in your statistics" in card_text(player)[1]
    records = player.parts.records
    assert (records.played_rules(), records.bests(Rules(draw)), player.history) == ([], None, [])


def test_only_cards_that_are_still_possible_are_offered(start):
    player = start()
    player.keys("7 F 7")
    assert picker(player).prompt.text() == "Which card came up in column 7?"
    assert set(picker(player).grid.offered).isdisjoint(cards("AS QH TS 5C 4C 3C AH"))
    answer(player, "QH")
    assert picker(player).prompt.text().startswith("Queen of hearts has been seen already.")
    player.keys("Esc")
    assert (picker(player), player.line) == (None, "AS-F")
    player.keys("7")
    answer(player, "JS")
    assert (player.position.columns[6].up, len(player.session.unknown)) == (cards("JS"), 44)


def test_a_wrong_answer_is_undone_and_no_face_down_card_moves(start):
    player = start(3)
    player.click(STOCK)
    answer(player, "4H 2C")
    player.keys("Ctrl+Z")
    answer(player, "AC 9D")
    assert not any(item.is_moving for item in player.scene.cards.values() if not item.place.face_up)
    player.keys("Ctrl+Z")
    assert (player.session.seen.unseen, player.position.waste) == (45, ())
    player.keys("Ctrl+Y")
    assert player.position.waste == cards("4H AC 9D")
    player.keys("Ctrl+Z D")
    answer(player, "4H AC 4D")
    assert player.position.waste == cards("4H AC 4D")
    player.assert_scene_shows_model()


def test_an_automatic_turn_asks_too_and_a_plan_stops_to_ask(start):
    player = start(auto_turn=True)
    player.keys("L")
    player.await_advice()
    player.keys("Shift+L")
    assert (player.line, picker(player).prompt.text()) == (
        "AS-F",
        "Which card came up in column 7?",
    )
    answer(player, "JS")
    player.settle()
    player.double_click("AH")
    assert picker(player).prompt.text() == "Which card came up in column 6?"
    player.keys("Ctrl+Z")
    assert (player.line, picker(player)) == ("AS-F turn-7", None)


def test_the_game_survives_closing_and_a_file_with_its_undos(start, launch):
    player = start()
    player.keys("7 F 7")
    answer(player, "9D")
    player.keys("Ctrl+Z 7")
    answer(player, "JS")
    player.keys("D")
    answer(player, "4H")
    player.keys("Ctrl+Z")
    seen, text = player.session.seen, write_game(player.session.as_game())
    player = launch(Launch())
    assert player.session.seen == seen
    player.keys("Ctrl+Y")
    assert player.position.waste == cards("4H")
    assert (text.splitlines()[0], "shown: JS\n" in text) == ("kapall 3", True)
    assert read_game(text.encode()).boards()[-1].masked() == seen.position


def test_what_needs_the_hidden_cards_says_why_not_and_the_review_works(start):
    player = start()
    player.keys("7 F")
    player.click(COLUMNS[6])
    answer(player, "JS")
    player.keys("Ctrl+K")
    assert player.banner().startswith("That needs every hidden card, and some are unknown.")
    player.keys("Ctrl+E")
    review = player.page(ReviewPage)
    wait_until(lambda: review.is_complete)
    assert (len(review.graph.values), review.controls.look.isVisible()) == (3, False)
    assert review.heading.account.text().startswith("Some hidden cards are unknown")


def test_it_is_in_the_history_and_can_be_continued(start):
    player = start()
    player.keys("7 F Ctrl+N D Ctrl+I")
    history = player.page().history
    player.keys("Alt+S")
    row = [game.deal for game in history.model.games].index(None)
    history.view.setCurrentIndex(history.model.index(row, 0))
    assert history.model.index(row, 1).data() == "Position"
    player.push(history.resume)
    assert (player.line, len(player.session.unknown)) == ("AS-F", 45)
