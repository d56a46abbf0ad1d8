"""What marks a deal as assisted, and what does not."""

import sys

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from kapall_qt.control import assistance, work
from kapall_qt.formats.gamefile import write_game
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import COLUMNS, DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.solver.verdict import RewindPoint, Solution, Verdict
from kapall_qt.storage.instance import Launch
from kapall_qt.table.marks import Kind
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.review.page import ReviewPage
from kapall_qt.ui.window.main_window import SMALLEST
from tests.support.games import STUCK, position_of, won_game
from tests.support.hints import follow_hints
from tests.support.player import wait_until
from tests.support.win_card import card_text

FRIENDS_START = Game(1, Rules(), won_game().line[:40])


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """Verdicts must not depend on the speed of the machine."""
    monkeypatch.setattr(assistance, "SECONDS", 20.0)


@pytest.fixture
def peeker(launch):
    return lambda *request, **settings: launch(*request, peeking_explained=True, **settings)


def paste(player, game):
    QApplication.clipboard().setText(write_game(game))
    player.keys("Ctrl+V")


def test_one_command_peeks_and_it_stands_under_its_cost(player):
    texts = [action.iconText() for action in player.window.menus[2].actions() if action.text()]
    assert texts[-3:] == ["Learn", "This marks the deal as assisted", "Can I still win?"]


@pytest.mark.parametrize("key", ["Shift+H", "Ctrl+K"])
def test_a_peek_says_what_it_costs_before_it_costs_it(player, key):
    player.keys(f"D {key}")
    assert "set no record" in player.dialog().text()
    player.answer("Cancel")
    player.back_at_table()
    assert (player.session.assisted, player.parts.work.jobs) == (False, [])
    player.keys(key)
    player.answer("Look")
    wait_until(lambda: player.session.assisted)


def test_it_asks_once_for_each_deal_until_told_not_to(player):
    player.keys("Ctrl+K")
    player.answer("Look")
    player.back_at_table()
    player.await_advice()
    player.keys("D Ctrl+K")
    assert player.await_advice() == "This game can still be won."
    assert player.buttons() == ["Winning move", "Solution"]
    player.open_deal(2)
    player.keys("Ctrl+K")
    player.push(player.dialog().checkBox())
    player.answer("Look")
    player.back_at_table()
    player.open_deal(3)
    player.keys("Ctrl+K")
    assert player.await_advice() == "This game can still be won."


@pytest.mark.parametrize("game", [won_game(), FRIENDS_START], ids=["won", "begun"])
@pytest.mark.parametrize("door", ["paste", "launch"])
def test_a_friends_moves_in_the_deal_under_way_are_shown_only_after_a_question(peeker, game, door):
    player = peeker()
    player.keys("D")
    for answer in ("Cancel", "Look"):
        if door == "launch":
            player = peeker(Launch(game))
        else:
            paste(player, game)
        assert "the deal that you are playing" in player.dialog(QMessageBox).text()
        assert (player.line, player.session.assisted) == ("draw", False)
        player.answer(answer)
        if answer == "Cancel":
            player.back_at_table()
    assert player.parts.store.is_assisted(1)
    if game.is_decided():
        assert player.page(ReviewPage).review.played.is_won
    else:
        assert player.session.as_game() == game


@pytest.mark.parametrize("key", ["Return", "Alt+T"], ids=["review", "continue"])
def test_a_friends_moves_in_the_history_need_the_question_too(launch, key):
    launch(Launch(FRIENDS_START)).keys("D Ctrl+R")
    player = launch(Launch())
    player.keys("D Ctrl+I")
    window = player.page()
    player.keys("Alt+S")
    wait_until(window.history.isVisible)
    window.history.view.setFocus()
    player.keys(f"End {key}")
    assert "the deal that you are playing" in player.dialog(QMessageBox).text()


def test_the_players_own_moves_and_those_in_other_deals_are_free(player):
    player.by_dragging("AS-F turn-7 draw")
    paste(player, Game(1, Rules(), tuple(parse_line("AS-F turn-7"))))
    assert player.line == "AS-F turn-7"
    player.open_deal(2)
    paste(player, won_game())
    player.page(ReviewPage)
    assert not player.parts.store.is_assisted(1)


@pytest.mark.parametrize(("draw", "automatic"), [(1, True), (3, False), (3, True)])
def test_following_winning_moves_wins_and_sets_no_best(peeker, draw, automatic):
    player = peeker(Launch(deal=2), draw=draw, auto_turn=automatic, auto_safe=automatic)
    assert follow_hints(player, "Shift+H") is None
    player.settle()
    assert "assisted game sets no record" in card_text(player)[1]


def test_a_lost_position_is_called_so_plainly(peeker):
    player = peeker()
    player.face(STUCK)
    assert follow_hints(player, "Shift+H") == "This game cannot be won from here."


def test_a_deal_that_cannot_be_won_offers_no_restart(peeker):
    player = peeker(Launch(deal=735246778))
    player.keys("D Ctrl+K")
    player.await_advice()
    assert player.buttons() == ["Rewind", "Review", "Try again", "New game"]
    player.choose("Rewind")
    wait_until(lambda: "could never be won" in (player.banner() or ""))
    assert player.buttons() == ["Review", "New game"]


def test_advice_marks_source_and_target_and_opens_no_dialog(peeker):
    player = peeker(language="is")
    player.face(position_of("KS/2D", "3S", stock="", foundations=(2, 13, 13, 1)))
    player.parts.assistance._remember(tuple(parse_line("2D-2")))
    player.keys("Shift+H")
    assert player.banner() == "Færðu 2♦ á 3♠. Þá má snúa upp spili í dálki 1."
    source, target, *_arrow = player.table.marks.items[Kind.HINT]
    assert source.sceneBoundingRect().contains(player.point(COLUMNS[0]))
    assert target.sceneBoundingRect().contains(player.point(COLUMNS[1]))
    assert QApplication.activeModalWidget() is None
    player.choose("Færa")
    assert (player.line, player.banner(), player.table.marks.items[Kind.HINT]) == ("2D-2", None, [])


def test_assistance_marks_later_attempts_at_the_deal_even_after_a_relaunch(peeker):
    player = peeker()
    player.keys("Ctrl+K")
    assert player.await_advice() == "This game can still be won."
    assert not peeker(Launch(deal=2)).session.assisted
    assert "Assisted" in peeker(Launch(deal=1)).window.status.notes.text()


@pytest.mark.parametrize("key", ["H", "Shift+H", "Ctrl+K"])
@pytest.mark.parametrize(
    ("command", "cause"),
    [(["no-such-kapall-worker"], "could not be started"), ([sys.executable, "-c", ""], "stopped")],
)
def test_a_solver_that_fails_says_how_and_marks_nothing(peeker, monkeypatch, key, command, cause):
    monkeypatch.setattr(work, "worker_command", lambda: command)
    player = peeker()
    player.keys(f"D {key}")
    assert cause in player.await_advice()
    assert not player.session.assisted


@pytest.mark.usefixtures("no_solver")
def test_not_being_sure_marks_nothing(peeker):
    player = peeker()
    player.keys("Shift+H")
    player.answer_for_the_solver(Solution(Verdict.UNKNOWN, ()))
    assert player.banner().startswith("Not sure")
    assert not player.session.assisted


@pytest.mark.parametrize("key", ["H", "Shift+H"])
def test_an_answer_about_an_older_position_is_dropped(peeker, key):
    player = peeker()
    player.keys(f"{key} D")
    answers = []
    player.parts.adviser.advised.connect(answers.append)
    assert not player.session.assisted
    player.keys("Ctrl+K")
    player.await_advice()
    assert not any(advice.move for advice in answers if advice)


def test_rewind_goes_back_to_the_last_winnable_position(peeker):
    player = peeker(passes=1)  # deal 1 is lost once its fourth card is drawn
    player.keys("D D D D D Ctrl+K")
    player.await_advice()
    player.choose("Rewind")
    blame = "Took back 2 moves. From here it can be won; the marked move lost it."
    assert player.await_advice() == blame
    assert (player.line, player.session.count) == ("draw draw draw", 7)
    assert player.table.mistaken_move == DRAW
    assert player.session.assisted


@pytest.mark.usefixtures("no_solver")
def test_rewind_blames_no_move_without_proof(peeker):
    player = peeker()
    player.keys("D D Ctrl+K")
    player.answer_for_the_solver(Solution(Verdict.UNWINNABLE))
    player.choose("Rewind")
    player.answer_for_the_solver(RewindPoint(1, next_is_lost=False))
    assert "not sure" in player.banner()
    assert (player.line, player.table.mistaken_move) == ("draw", None)


@pytest.mark.usefixtures("no_solver")
def test_every_way_on_fits_the_smallest_window_in_large_print(peeker):
    player = peeker(size=SMALLEST.toTuple(), language="is", face="large")
    player.keys("D Ctrl+K")
    player.answer_for_the_solver(Solution(Verdict.UNWINNABLE))
    QApplication.processEvents()
    buttons = player.window.notices.banners.shown[Notice.ADVICE].buttons
    assert len(buttons) == 5
    assert all(button.width() >= button.sizeHint().width() for button in buttons)
