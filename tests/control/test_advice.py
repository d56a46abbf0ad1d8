import re

import pytest
from PySide6.QtWidgets import QApplication

from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import FOUNDATIONS
from kapall_qt.game.position import Rules
from kapall_qt.storage.instance import Launch
from tests.support.games import STUCK
from tests.support.hints import follow_hints
from tests.support.plans import hint_of
from tests.support.player import wait_until

EASY_DEALS = {1: 772684139, 3: 168463315}
LOST_DEAL = 12  # in draw 1


@pytest.mark.parametrize(("draw", "automatic"), [(1, True), (3, False)])
def test_following_hints_wins_and_is_no_assistance(launch, draw, automatic):
    player = launch(
        Launch(deal=EASY_DEALS[draw]), draw=draw, auto_turn=automatic, auto_safe=automatic
    )
    assert follow_hints(player) is None
    assert player.parts.records.bests(player.position.rules).moves == player.session.count


def test_following_hints_on_a_lost_deal_ends_plainly(launch):
    player = launch(Launch(deal=LOST_DEAL), auto_turn=True)
    assert follow_hints(player).startswith("This game is lost: no face-down card can be freed.")
    assert player.buttons() == ["New game", "Try again", "Review"]


def test_a_hint_has_a_move_a_reason_and_the_odds_and_then_the_next_best(player):
    player.keys("H")
    first, move = player.await_advice(), player.table.hinted_move
    assert re.fullmatch(r"Move A. to its foundation\. .+\. Chance of winning: \d+%\.", first)
    player.keys("M")
    wait_until(lambda: player.banner().startswith("Next best: "))
    assert player.table.hinted_move not in (move, None)
    player.keys("Esc H")
    assert (player.banner(), player.session.assisted) == (first, False)


@pytest.mark.parametrize(("scoring", "is_told"), [("vegas", True), ("none", False)])
@pytest.mark.usefixtures("no_solver")
def test_with_vegas_scoring_a_hint_gives_the_score_to_expect(launch, scoring, is_told):
    player = launch(scoring=scoring, passes=1)
    player.keys("H")
    player.answer_for_the_solver(hint_of("draw")._replace(cards_home=12.4))
    assert player.banner().endswith("Chance of winning: 50%. Score to expect: 10.") == is_told


@pytest.mark.usefixtures("no_solver")
def test_the_coach_is_told_the_kind_of_deal_in_the_game_and_in_its_review(launch):
    player = launch(deals="hard")
    player.keys("F2 H")
    assert player.parts.work.jobs[0].question.kind == "hard"
    player.keys("Ctrl+E")
    assert player.parts.work.jobs[-1].question.kind == "hard"


@pytest.mark.usefixtures("no_solver")
def test_the_coach_is_sent_no_unseen_card(player):
    player.keys("D D Ctrl+Z H")
    position = player.parts.work.jobs[0].question.seen.position
    assert set(position.stock[1:]) | {c for each in position.columns for c in each.down} == {
        CARD_BACK
    }
    assert position.stock[0] == player.position.stock[0]


def test_the_odds_stay_in_the_status_bar_only_if_asked_for(launch):
    player = launch()
    player.keys("D")
    assert (player.window.status.odds.isVisible(), player.parts.work.jobs) == (False, [])
    player = launch(show_odds=True)
    odds = player.window.status.odds
    wait_until(odds.isVisible)
    before = odds.text()
    player.by_dragging("AS-F turn-7 AH-F turn-6 JS-1 turn-7")
    wait_until(lambda: odds.text() != before)
    assert re.fullmatch(r"Chance \d+%", odds.text())
    assert not player.session.assisted


def test_no_moves_left_waits_for_the_whole_stock_and_offers_three_ways_on(player):
    player.face(STUCK)
    assert player.banner() is None
    player.keys("D")
    assert player.banner() == "No moves left."
    assert player.buttons() == ["New game", "Try again", "Review"]
    player.choose("Try again")
    assert (player.position, player.session.assisted) == (lay_out(1, Rules()), False)


def test_nothing_is_said_unasked_about_a_lost_deal_with_moves_in_it(launch):
    player = launch(Launch(deal=LOST_DEAL))
    player.keys("D " * 30)
    assert player.banner() is None


@pytest.mark.parametrize(
    ("before", "move", "words"),
    [("", "AS-F", "Færa"), ("AS-F", "turn-7", "Snúa upp"), ("", "draw", "Draga")],
)
@pytest.mark.usefixtures("no_solver")
def test_the_hints_button_names_its_own_action(launch, before, move, words):
    player = launch(language="is")
    player.by_dragging(before)
    player.keys("H")
    player.answer_for_the_solver(hint_of(move))
    player.choose(words)
    assert player.line.endswith(move)


@pytest.mark.usefixtures("no_solver")
def test_the_hints_button_turns_the_waste_over(player):
    player.keys("D " * 24 + "H")
    player.answer_for_the_solver(hint_of("draw"))
    assert player.buttons() == ["Turn over"]


@pytest.mark.parametrize("gesture", ["drag", "double-click"])
@pytest.mark.usefixtures("no_solver")
def test_a_hint_that_arrives_in_the_middle_of_a_gesture_does_not_lose_it(launch, gesture):
    player = launch(size=(1000, 560))
    player.keys("H")
    point = player.carry("AS", FOUNDATIONS[0]) if gesture == "drag" else player.point("AS")
    if gesture == "double-click":
        player.click(point)
    player.answer_for_the_solver(hint_of("draw"))
    QApplication.processEvents()
    assert player.banner()
    player.release(point) if gesture == "drag" else player.click(point, after_ms=80)
    assert player.line == "AS-F"
