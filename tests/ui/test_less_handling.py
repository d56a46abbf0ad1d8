"""Shortcuts, offers and defaults that spare the daily player's hand."""

import json
from itertools import cycle

import pytest

from kapall_qt.formats.gamefile import load_game
from kapall_qt.game.moves import ToColumn
from kapall_qt.game.position import Rules
from kapall_qt.game.session import DealKind
from kapall_qt.solver.deals import Grade, table
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.settings import load_settings
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.pane.commands import Command
from tests.support.games import DATA, card, position_of
from tests.support.player import RIGHT

FOUR_TURNS = "AS-F turn-7 AH-F turn-6 JS-1 turn-7 draw draw AC-F draw 4D-3 3C-3 turn-5"
TURNING, SENDING_UP = "turn face-down cards", "send cards up"


def test_a_double_click_plays_a_run_to_its_best_column_and_then_to_the_next(player):
    rest = "KS QS JS TS 9S 7S 6S 5S 4S 3S 2S KH QH JH TH 9H 8H 6H"
    player.face(position_of("8S", "8C", "KC/7H 6C", stock=rest, foundations=(1, 5, 0, 13)))
    player.settle()
    for column in (2, 1, 2):
        player.double_click("7H")
        player.settle()
        assert player.position.columns[column - 1].up[1:] == (card("7H"), card("6C"))


@pytest.mark.parametrize("shortcut", ["one click", "double-click", "Enter"])
@pytest.mark.parametrize(("key", "line"), [("", "5H-F"), ("H", "5H-1"), ("L", "5H-1")])
def test_no_shortcut_contradicts_the_advice(launch, shortcut, key, line):
    game = load_game(DATA / "cases" / "one-click.txt")
    player = launch(Launch(game), one_click=shortcut == "one click")
    if key:
        player.keys(key)
        player.await_advice()
    if shortcut == "Enter":
        player.keys("Right Right Return")
    else:
        (player.click if shortcut == "one click" else player.double_click)("5H")
    assert player.line == line


@pytest.mark.parametrize("by_key", [False, True])
def test_sending_safe_cards_up_leaves_one_that_the_advice_needs(player, by_key):
    player.table.mark(hint=ToColumn(card("AH"), 0))
    player.keys("A") if by_key else player.click(player.felt, RIGHT)
    assert player.line == "AS-F"


def test_finish_is_offered_in_draw_3_when_a_card_must_be_parked(player):
    ending = position_of(waste="QS KS", stock="", foundations=(11, 13, 13, 13), draw=3)
    player.face(ending)
    player.choose("Finish", Notice.FINISH)
    assert (player.line, player.session.assisted) == ("KS-1 QS-F KS-F", False)


def test_finish_waits_until_the_unseen_stock_cannot_matter(player):
    ending = position_of(stock="TS 9S 8S KS QS JS", foundations=(7, 13, 13, 13), draw=3)
    player.face(ending)
    assert not player.window.commands[Command.FINISH].isEnabled()
    player.keys("D")
    assert player.window.commands[Command.FINISH].isEnabled()


@pytest.mark.parametrize(("answer", "is_on"), [("Yes, please", True), ("No, thanks", False)])
def test_the_offers_are_two_choices_and_each_is_answered_once(launch, answer, is_on):
    player = launch()
    player.by_dragging(FOUR_TURNS)
    assert TURNING in player.banner(Notice.OFFER)
    player.choose(answer, Notice.OFFER)
    assert load_settings(player.paths.settings).automation == (is_on, False)
    player.keys("Ctrl+R")
    for _ in range(4):
        player.by_dragging("AS-F")
        player.keys("Ctrl+Z")
    assert SENDING_UP in player.banner(Notice.OFFER)
    player.choose(answer, Notice.OFFER)
    assert load_settings(player.paths.settings).automation == (is_on, is_on)
    player = launch(Launch(), auto_turn=False, auto_safe=False)
    player.keys("Ctrl+R")
    player.by_dragging(FOUR_TURNS)
    assert player.banner(Notice.OFFER) is None


def test_an_offer_that_is_not_answered_goes_and_returns_in_a_later_game(launch):
    player = launch()
    player.by_dragging(FOUR_TURNS)
    shown = []
    for _ in range(9):
        player.keys("Ctrl+Z")
        player.by_dragging("turn-5")
        shown.append(player.banner(Notice.OFFER) is not None)
    assert shown == [True] * 3 + [False] * 6
    player = launch(Launch())
    player.keys("Ctrl+R")
    player.by_dragging(FOUR_TURNS)
    assert TURNING in player.banner(Notice.OFFER)


def test_a_choice_that_was_made_in_the_settings_is_not_asked_about(player):
    for is_on in (True, False):
        player.parts.preferences.update(auto_turn=is_on)
    player.by_dragging(FOUR_TURNS)
    assert player.banner(Notice.OFFER) is None


def test_a_fresh_profile_gets_an_easy_deal_and_then_winnable_ones(launch):
    player, winnable = launch(Launch()), {deal for grade in Grade for deal in table(1, grade)}
    assert player.session.setup.deal in table(1, Grade.EASY)
    for _ in range(5):
        player.keys("Ctrl+N")
        setup = player.session.setup
        assert (setup.deal in winnable, setup.kind, setup.rules) == (
            True,
            DealKind.WINNABLE,
            Rules(),
        )


def test_a_deal_that_has_been_played_is_not_dealt_again(player, monkeypatch):
    deals = cycle([1, 1, 1, 7])
    monkeypatch.setattr("kapall_qt.solver.deals.winnable_deal", lambda *_: next(deals))
    player.keys("D Ctrl+N")
    assert player.session.setup.deal == 7


@pytest.mark.parametrize("stored", [{"deals": "random"}, {}])
def test_an_earlier_releases_settings_keep_their_deals_and_their_answer(tmp_path, stored):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"version": 3, "automation_offered": True} | stored))
    assert (load_settings(path).deals, load_settings(path).safe_offered) == ("random", True)


def test_a_paused_game_is_paused_after_a_restart(launch):
    player = launch()
    player.keys("D")
    player.wait(2)
    player.keys("P")
    player = launch(Launch())
    player.wait(5)
    assert (player.controller.is_paused, player.session.clock.milliseconds()) == (True, 2000)
    assert not any(item.isVisible() for item in player.scene.cards.values())
    player.choose("Continue", Notice.CENTRE)
    assert not launch(Launch()).controller.is_paused


def test_a_game_that_was_left_paused_is_continued_unpaused(launch):
    launch().keys("D P Ctrl+N Ctrl+Z")
    player = launch(Launch())
    assert (player.line, player.controller.is_paused) == ("draw", False)
