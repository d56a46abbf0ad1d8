"""Refusals, the nudge and the first lesson."""

import pytest

from kapall_qt.formats.gamefile import load_game
from kapall_qt.game.moves import COLUMNS, DRAW, FOUNDATIONS, STOCK
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.learn.first_lesson import FIRST_MOVES, FirstLessonPage
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.pane.commands import Command
from tests.support.games import DATA, STUCK, position_of
from tests.support.keys import keys_for
from tests.support.player import wait_until

ALIVE = load_game(DATA / "cases" / "stuck-but-alive.kapall")


def remark(pane):
    return pane.remark.text if pane.remark and pane.remark.isVisible() else None


@pytest.fixture
def heard(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.table, "announce", said.append)
    return said


@pytest.mark.parametrize(
    ("card", "pile", "reason"),
    [
        ("9H", COLUMNS[6], "Only a king can start an empty column."),
        ("9H", COLUMNS[1], "Red goes on black, and black on red."),
        ("9H", COLUMNS[2], "A card goes on the next higher one."),
        ("9H", COLUMNS[3], "Turn the face-down card first."),
        ("9H", FOUNDATIONS[1], "A foundation starts with its ace."),
        ("4S", FOUNDATIONS[0], "A foundation takes its suit in order."),
        ("2S", FOUNDATIONS[0], "The cards on it must move first."),
    ],
)
def test_a_refused_drop_says_why(player, heard, card, pile, reason):
    player.face(position_of("9H", "TD", "4S", "KC/", "2S AH", foundations=(1, 0, 0, 0)))
    player.drag(card, pile)
    assert (remark(player.window.pane), heard[-1], player.line) == (reason, reason, "")


def test_a_refused_key_or_draw_says_why_until_the_next_move(launch):
    player = launch(passes=1)
    pane = player.window.pane
    player.keys("W")
    assert remark(pane) == "There is no card to take there."
    player.keys("D " * 24)
    assert remark(pane) is None
    player.click(STOCK)
    assert remark(pane) == "That was the last pass through the stock."


def test_a_reason_that_has_been_seen_often_is_only_spoken_even_after_a_new_launch(launch):
    shown = []
    for _ in range(2):
        player = launch()
        for _ in range(2):
            player.keys("1 2")
            shown.append(remark(player.window.pane) is not None)
            player.keys("D")
    player.keys("1 F")
    assert (shown, remark(player.window.pane)) == (
        [True, True, True, False],
        "A foundation starts with its ace.",
    )


def go_round(player):
    for _ in range(len(player.position.stock + player.position.waste) + 1):
        player.keys("D")


@pytest.fixture
def alive(launch):
    """This is the game before its last idle draws."""
    line = ALIVE.line
    while line[-1] == DRAW:
        line = line[:-1]
    return lambda **settings: launch(Launch(ALIVE._replace(line=line)), **settings)


def test_a_player_who_goes_round_in_vain_is_told_once_and_can_ask_for_the_way(alive):
    player = alive()
    player.keys("D")
    assert "work" not in vars(player.parts) or not player.parts.work.jobs
    go_round(player)
    wait_until(lambda: player.banner(Notice.NUDGE))
    player.keys("D")
    player.choose("Show me", Notice.NUDGE)
    player.await_advice()
    assert (player.banner(Notice.NUDGE), player.table.plan[-1].card) == (None, None)
    player.keys("Esc")
    go_round(player)
    assert (player.parts.work.jobs, player.banner(Notice.NUDGE)) == ([], None)


def test_the_nudge_can_be_switched_off_from_its_banner(alive):
    player = alive()
    go_round(player)
    wait_until(lambda: player.banner(Notice.NUDGE))
    player.choose("Never tell me", Notice.NUDGE)
    player = alive()
    go_round(player)
    assert (player.parts.work.jobs, player.banner(Notice.NUDGE)) == ([], None)


def test_there_is_no_nudge_in_a_lost_game(player):
    player.face(STUCK)
    go_round(player)
    wait_until(lambda: not player.parts.work.jobs)
    assert (player.banner(Notice.NUDGE), player.banner()) == (None, "No moves left.")


def sit_in_lesson(player):
    window = player.page(FirstLessonPage)
    player.sit_at(window.table)
    return window


def test_a_fresh_profile_is_offered_the_first_lesson_once(launch):
    player = launch(Launch())
    player.choose("Teach me", Notice.WELCOME)
    sit_in_lesson(player)
    player.keys("Esc")
    player.back_at_table()
    assert player.banner(Notice.WELCOME) is None
    assert launch(Launch()).banner(Notice.WELCOME) is None


def test_the_offer_goes_with_the_first_move(launch):
    player = launch(Launch())
    player.keys("D")
    assert player.banner(Notice.WELCOME) is None


@pytest.mark.parametrize("by_keys", [False, True])
def test_the_first_lesson_is_played_to_a_win_and_leaves_the_game_alone(launch, by_keys):
    player = launch(auto_turn=True, auto_safe=True)
    player.keys("D")
    game, history = player.session.as_game(), player.history
    player.command(Command.FIRST_LESSON)
    window, rules = sit_in_lesson(player), []
    for move in FIRST_MOVES:
        assert player.table.hinted_move == move
        rules.append(window.banners.shown[Notice.QUESTION].message.text)
        player.keys(keys_for(player.position, move)) if by_keys else player.by_dragging([move])
    assert (len(set(rules)), window.foot.step.text()) == (len(FIRST_MOVES), "Step 8 of 8")
    for text in ("Finish", "Back to your game"):
        (button,) = window.banners.shown[Notice.QUESTION].buttons
        assert button.text() == text
        player.keys("Return") if by_keys else player.push(button)
    assert player.window.pages.trail == []
    assert (player.controller.session.as_game(), player.history) == (game, history)
    assert [each.key for each in player.parts.learning.attempts()] == ["first lesson"]


def test_the_first_lesson_waits_for_its_own_move_and_always_says_why(launch):
    player = launch(refusals_shown="rank rank rank")
    player.command(Command.FIRST_LESSON)
    window = sit_in_lesson(player)
    player.keys("D")
    assert remark(window.pane) == "That is allowed, but try the marked move."
    player.drag("9H", COLUMNS[2])
    assert (remark(window.pane), player.line) == ("A card goes on the next higher one.", "")
