import time
from datetime import date

import pytest
from PySide6.QtWidgets import QDialog

from kapall_qt.game.gamefile import GameFile
from kapall_qt.game.moves import DRAW, STOCK
from kapall_qt.game.position import Rules
from kapall_qt.solver.deals import daily_deal
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.statistics import tally
from kapall_qt.ui.messages.banners import Slot
from kapall_qt.ui.window.actions import Command
from tests.support.games import position_of, winning_moves, won_game
from tests.support.store import history


def standing(player):
    return player.app.database.read(lambda c: tally(c, Rules()))


def shown_time(player):
    return player.window.status.time.text()


def test_the_clock_starts_at_the_first_move_and_a_new_game_resets_and_stops_it(player):
    player.wait(5)
    player.keys("D")
    player.wait(3)
    assert shown_time(player) == "Time 0:03"
    player.keys("Ctrl+N")
    player.wait(5)
    assert shown_time(player) == "Time 0:00"


def test_the_clock_stops_at_the_deciding_move(player):
    player.keys("D Ctrl+Z")
    player.wait(7)
    player.win()
    player.wait(9)
    assert standing(player).bests == (len(won_game().line) + 2, 7000)


@pytest.mark.parametrize(
    ("stop", "go"),
    [
        (lambda p: p.keys("P"), lambda p: p.click(p.felt)),
        (lambda p: p.window.showMinimized(), lambda p: p.window.showNormal()),
        (lambda p: p.keys("Ctrl+,"), lambda p: p.dialog().reject()),
    ],
    ids=["paused", "minimised", "dialog"],
)
def test_the_clock_stands(player, stop, go):
    player.keys("D")
    player.wait(2)
    stop(player)
    player.wait(10)
    assert player.controller.store.load_last().session.clock.milliseconds() == 2000
    go(player)
    player.wait(1)
    assert shown_time(player) == "Time 0:03"


def test_sleep_and_the_system_clock_change_nothing(player, monkeypatch):
    player.keys("D")
    player.wait(2)
    player.time.seconds += 8 * 3600
    monkeypatch.setattr(time, "time", lambda: 5.0)
    player.wait(2)
    assert shown_time(player) == "Time 0:03"


def test_a_pause_hides_the_cards_and_refuses_moves(player):
    player.keys("P D 7 F Ctrl+Z")
    assert not any(item.isVisible() for item in player.scene.cards.values())
    assert player.session.count == 0
    player.choose("Continue", Slot.CENTRE)
    player.assert_scene_shows_model()


def test_a_new_game_ends_a_pause(player):
    player.keys("D P Ctrl+N")
    player.assert_scene_shows_model()
    assert Slot.CENTRE not in player.window.notices.banners.shown
    player.keys("D")
    assert player.session.count == 1


def test_the_clock_is_stored_every_few_seconds_and_can_be_hidden(launch):
    player = launch(show_clock=False)
    player.keys("D")
    player.wait(4)
    assert player.controller.store.load_last().session.clock.milliseconds() == 3000
    assert not player.window.status.time.isVisible()


def test_a_move_is_committed_before_it_is_shown(player, monkeypatch):
    stored_when_shown = []
    store = player.controller.store
    monkeypatch.setattr(
        player.scene,
        "move_through",
        lambda _: stored_when_shown.append(store.load_last().session.count),
    )
    player.keys("D D Ctrl+Z")
    assert stored_when_shown == [1, 2, 3]


def test_closing_is_not_a_loss_and_loses_nothing(launch):
    player = launch(draw=3, scoring="standard")
    player.keys("7 F 7 D D Ctrl+Z")
    player.wait(4)
    position = player.position
    player = launch(Launch(), draw=1, scoring="none")
    assert (player.position, player.session.count, player.session.score) == (position, 5, 15)
    assert shown_time(player) == "Time 0:04"
    assert [game.outcome for game in history(player.controller.store)] == ["under way"]
    player.assert_scene_shows_model()


def test_a_win_is_recorded_once_however_often_the_window_is_reopened(launch):
    player = launch()
    player.by_dragging(winning_moves())
    assert not player.scene.is_settled  # closed in the midst of the finish
    for _ in range(3):
        player = launch(Launch())
        assert player.session.count == 0
        assert standing(player)[1:5] == (1, 1, 0, 1)


AFTER_A_RESUME = {
    Command.NEW: lambda p: p.session.setup.deal != 1,
    Command.RESTART: lambda p: (p.session.setup.deal, p.session.count) == (1, 0),
    Command.DAILY: lambda p: p.session.setup.daily,
    Command.PAUSE: lambda p: p.controller.is_paused,
    Command.FULL_SCREEN: lambda p: p.window.isFullScreen(),
    Command.QUIT: lambda p: not p.window.isVisible(),
    Command.UNDO: lambda p: p.line == "",
    Command.REDO: lambda p: p.line == "draw draw",
    Command.SEND_UP: lambda p: p.position.cards_home == 2,
    Command.HINT: lambda p: p.await_advice() and p.table.marked_moves,
    Command.SHOW_MOVES: lambda p: p.table.marked_moves,
    Command.CHECK: lambda p: "can still be won" in p.await_advice(),
    Command.REWIND: lambda p: "can still be won" in p.await_advice(),
    Command.SOLUTION: lambda p: "Showing" in p.await_advice(),
}


@pytest.mark.parametrize("command", [each for each in Command if each is not Command.FINISH])
def test_every_action_works_straight_after_a_resume(launch, command):
    launch().keys("D D Ctrl+Z")
    player = launch(Launch())
    player.window.commands[command].trigger()
    opened_a_dialog = any(each.isVisible() for each in player.window.findChildren(QDialog))
    assert AFTER_A_RESUME.get(command, lambda _: opened_a_dialog)(player)


def test_finish_wins_straight_after_a_resume_and_is_not_assistance(launch):
    player = launch()
    for move in winning_moves():
        if player.window.commands[Command.FINISH].isEnabled():
            break
        player.controller.play(move)
    assert player.position.stock or player.position.waste
    player = launch(Launch())
    player.choose("Finish", Slot.FINISH)
    assert player.banner(Slot.FINISH) is None
    assert standing(player).bests.moves == player.session.count


def test_no_safe_card_goes_up_after_an_undo_a_redo_or_a_resume(launch):
    launch().keys("D D Ctrl+Z")
    player = launch(Launch(), auto_safe=True)
    player.keys("Ctrl+Y Ctrl+Z Ctrl+Z")
    assert player.position.cards_home == 0
    player.click(STOCK)
    assert player.line == "draw AS-F AH-F"


def test_a_win_says_what_was_beaten_and_a_replay_shows_what_to_beat(player):
    moves = len(won_game().line)
    player.keys("D Ctrl+Z D Ctrl+Z")
    player.wait(70)
    player.win()
    player.choose("Restart", Slot.CENTRE)
    assert f"To beat: {moves + 4} moves, 1:10" in player.window.status.notes.text()
    player.keys("D Ctrl+Z")
    player.wait(5)
    player.win()
    assert player.banner(Slot.CENTRE).splitlines()[1:] == [
        "Fewest moves under these rules, by 2!",
        "Best time under these rules, by 1:05!",
        "Fewest moves on this deal, by 2!",
        "Best time on this deal, by 1:05!",
    ]


def test_a_file_that_opens_won_is_shown_and_not_recorded(launch):
    player = launch(Launch(won_game()))
    player.settle()
    assert "not recorded" in player.banner(Slot.CENTRE)
    assert standing(player).played == 0


def test_a_file_that_stops_at_the_automatic_finish_wins_without_a_best(launch):
    player = launch(Launch(GameFile(1, Rules(), tuple(winning_moves()))))
    player.settle()
    assert "sets no best" in player.banner(Slot.CENTRE)
    assert (standing(player).won, standing(player).bests) == (1, None)


@pytest.mark.parametrize(
    ("again", "count"),
    [
        (Launch(GameFile(1, Rules(), (DRAW,))), 2),
        (Launch(GameFile(1, Rules(), (DRAW, DRAW))), 2),
        (Launch(deal=1), 2),
        (Launch(draw=3), 2),
        (Launch(deal=1, draw=3), 0),
        (Launch(deal=2), 0),
        (Launch(GameFile(2, Rules(), (DRAW,))), 1),
    ],
)
def test_a_launch_resumes_the_game_that_it_names(launch, again, count):
    launch(Launch(GameFile(1, Rules(), (DRAW,)))).keys("D")
    assert launch(again).session.count == count


def test_the_vegas_balance_runs_on_across_games_and_launches(launch):
    player = launch(scoring="vegas")
    player.keys("7 F Ctrl+R 7 F 6 F")
    assert launch(Launch()).window.status.score.text() == "Score -42, balance -89"


def test_the_daily_deal_has_unlimited_passes_and_is_marked(launch):
    player = launch(draw=3, scoring="vegas")
    player.keys("Ctrl+T D Ctrl+T")
    day = date.fromisoformat(player.session.setup.daily)
    assert player.session.setup[:3] == (daily_deal(day, 3), Rules(3), "none")
    assert [game.daily for game in history(player.controller.store)] == [str(day)]


def test_finish_is_not_offered_where_it_would_not_win(launch):
    player = launch()
    player.face(position_of(stock="JS QS KS", foundations=(10, 13, 13, 13), draw=3))
    assert not player.window.commands[Command.FINISH].isEnabled()
