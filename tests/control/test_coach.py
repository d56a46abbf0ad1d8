import re

import pytest
from PySide6.QtWidgets import QApplication

from kapall_qt.coach.advice import CARD_BACK
from kapall_qt.control import assistance, work
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import COLUMNS, DRAW
from kapall_qt.solver.verdict import RewindPoint, Solution, Verdict
from kapall_qt.storage.instance import Launch
from kapall_qt.table.marks import Kind
from kapall_qt.ui.messages.banners import Slot
from kapall_qt.ui.pane.commands import MENUS, Command
from kapall_qt.ui.review.window import ReviewWindow
from tests.support.games import position_of
from tests.support.hints import follow_hints
from tests.support.player import wait_until

EASY_DEALS = {1: 772684139, 3: 168463315}
LOST_DEAL = 12  # in draw 1
STUCK = position_of("AS AH AC AD 2S 2H 2C 2D/5S", "3S 3H 3C 3D 4S 4H 4C 4D/5C", stock="9C", draw=1)
PEEKS = (Command.WINNING_MOVE, Command.CHECK, Command.REWIND, Command.SOLUTION)


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """Verdicts must not depend on the speed of the machine."""
    monkeypatch.setattr(assistance, "SECONDS", 20.0)


@pytest.fixture
def peeker(launch):
    return lambda *request, **settings: launch(*request, peeking_explained=True, **settings)


def answer_with(player, monkeypatch, answer):
    monkeypatch.setattr(player.app.coach.solver, "ask", lambda _, deliver: deliver(answer))


def buttons(player):
    return [each.text() for each in player.window.notices.banners.shown[Slot.ADVICE].buttons][:-1]


@pytest.mark.parametrize(("draw", "automatic"), [(1, True), (3, False)])
def test_following_hints_wins_and_is_no_assistance(launch, draw, automatic):
    player = launch(
        Launch(deal=EASY_DEALS[draw]), draw=draw, auto_turn=automatic, auto_safe=automatic
    )
    assert follow_hints(player) is None
    assert player.app.records.bests(player.position.rules).moves == player.session.count


def test_following_hints_on_a_lost_deal_ends_plainly(launch):
    player = launch(Launch(deal=LOST_DEAL), auto_turn=True)
    assert follow_hints(player).startswith("The coach sees no useful move.")
    assert buttons(player) == ["Review", "New game", "Undo"]


def test_a_hint_has_a_move_a_reason_and_the_odds_and_then_the_next_best(player):
    player.keys("H")
    first, move = player.await_advice(), player.table.hinted_move
    assert re.fullmatch(
        r"Move the ace of \w+ to its foundation\. .+\. Chance of winning: \d+%\.", first
    )
    player.keys("M")
    assert player.banner().startswith("Next best: ")
    assert player.table.hinted_move not in (move, None)
    player.keys("Esc H")
    assert (player.banner(), player.session.assisted) == (first, False)


def test_the_coach_is_sent_no_unseen_card(player, monkeypatch):
    asked = []
    monkeypatch.setattr(player.app.coach.solver, "ask", lambda question, _: asked.append(question))
    player.keys("D D Ctrl+Z H")
    ((position,),) = asked[0]
    assert set(position.stock[1:]) | {c for each in position.columns for c in each.down} == {
        CARD_BACK
    }
    assert position.stock[0] == player.position.stock[0]


def test_the_odds_stay_in_the_status_bar_only_if_asked_for(launch):
    player = launch()
    player.keys("D")
    assert (player.window.status.odds.isVisible(), player.app.coach.solver.pid) == (False, None)
    player = launch(show_odds=True)
    odds = player.window.status.odds
    wait_until(odds.isVisible)
    before = odds.text()
    player.by_dragging("AS-F turn-7 AH-F turn-6 JS-1 turn-7")
    wait_until(lambda: odds.text() != before)
    assert re.fullmatch(r"Chance \d+%", odds.text())
    assert not player.session.assisted


def test_the_commands_that_peek_stand_under_their_heading():
    assert MENUS[2][-5:] == (Command.PEEKING, *PEEKS)


@pytest.mark.parametrize("command", PEEKS)
def test_the_first_peek_says_what_it_costs_before_it_costs_it(launch, command):
    player = launch()
    player.keys("D")
    player.command(command)
    assert "set no record" in player.dialog().text()
    player.answer("Cancel")
    player.back_at_table()
    assert (player.session.assisted, player.app.coach.solver.pid) == (False, None)
    player.command(command)
    player.answer("Look")
    wait_until(lambda: player.session.assisted)
    player = launch(Launch(deal=2))
    player.keys("Ctrl+K")
    assert player.await_advice() == "This game can still be won."


@pytest.mark.parametrize(("draw", "automatic"), [(1, True), (3, False), (3, True)])
def test_following_winning_moves_wins_and_sets_no_best(peeker, draw, automatic):
    player = peeker(Launch(deal=2), draw=draw, auto_turn=automatic, auto_safe=automatic)
    assert follow_hints(player, "Shift+H") is None
    player.settle()
    assert "assisted game sets no record" in player.banner(Slot.CENTRE)


def test_a_lost_position_is_called_so_plainly(peeker):
    player = peeker()
    player.face(STUCK)
    assert follow_hints(player, "Shift+H") == "This game cannot be won from here."


def test_a_deal_that_cannot_be_won_offers_no_restart(peeker):
    player = peeker(Launch(deal=735246778))
    player.keys("D Ctrl+K")
    player.await_advice()
    assert buttons(player) == ["Review", "New game", "Rewind"]
    player.choose("Rewind")
    wait_until(lambda: "could never be won" in (player.banner() or ""))
    assert buttons(player) == ["Review", "New game"]


def test_advice_marks_source_and_target_and_opens_no_dialog(peeker):
    player = peeker(language="is")
    player.face(position_of("KS/2D", "3S", stock="", foundations=(2, 13, 13, 1)))
    player.window.peeks.peeking._remember(tuple(parse_line("2D-2")))
    player.keys("Shift+H")
    assert player.banner() == "Færðu tígultvistinn á spaðaþristinn. Þá má snúa upp spili í dálki 1."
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


@pytest.mark.parametrize("key", ["H", "Shift+H", "Ctrl+K", "Ctrl+B"])
def test_a_solver_that_cannot_start_marks_nothing(peeker, monkeypatch, key):
    monkeypatch.setattr(work, "worker_command", lambda: ["no-such-kapall-worker"])
    player = peeker()
    player.keys(f"D {key}")
    assert "could not be started" in player.await_advice()
    assert not player.session.assisted


def test_not_being_sure_marks_nothing(peeker, monkeypatch):
    player = peeker()
    answer_with(player, monkeypatch, Solution(Verdict.UNKNOWN, ()))
    player.keys("Shift+H")
    assert player.banner().startswith("Not sure")
    assert not player.session.assisted


@pytest.mark.parametrize("key", ["H", "Shift+H"])
def test_an_answer_about_an_older_position_is_dropped(peeker, key):
    player = peeker()
    player.keys(f"{key} D")
    answers = []
    player.app.coach.advised.connect(answers.append)
    assert not player.session.assisted
    player.keys("Ctrl+K")
    player.await_advice()
    assert not any(advice.move for advice in answers if advice)


def test_no_moves_left_waits_for_the_whole_stock_and_leads_to_the_review_in_one_click(player):
    player.face(STUCK)
    assert player.banner() is None
    player.keys("D")
    assert (
        player.banner()
        == "No moves left. If you review it, a later win of this deal will set no record."
    )
    assert buttons(player) == ["Review", "New game", "Undo"]
    assert not player.session.assisted
    player.choose("Review")
    player.dialog(ReviewWindow)


def test_nothing_is_said_unasked_about_a_lost_deal_with_moves_in_it(launch):
    player = launch(Launch(deal=LOST_DEAL))
    player.keys("D " * 30)
    assert player.banner() is None


def test_rewind_goes_back_to_the_last_winnable_position(peeker):
    player = peeker(passes=1)  # deal 1 is lost once its fourth card is drawn
    player.keys("D D D D D Ctrl+B")
    blame = "Took back 2 moves. From here it can be won; the marked move lost it."
    assert player.await_advice() == blame
    assert (player.line, player.session.count) == ("draw draw draw", 7)
    assert player.table.mistaken_move == DRAW
    assert player.session.assisted


def test_rewind_blames_no_move_without_proof(peeker, monkeypatch):
    player = peeker()
    player.keys("D D")
    answer_with(player, monkeypatch, RewindPoint(1, next_is_lost=False))
    player.keys("Ctrl+B")
    assert "not sure" in player.banner()
    assert (player.line, player.table.mistaken_move) == ("draw", None)
