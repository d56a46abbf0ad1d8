import time
from datetime import date

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from kapall_qt.game.moves import DRAW, STOCK
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.solver.deals import daily_deal
from kapall_qt.solver.solve import decide
from kapall_qt.solver.verdict import Budget, DealFacts, Solution, Verdict
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.settings import load_settings
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.pane.commands import Command
from tests.game.endings import face_up_position
from tests.support.games import position_of, winning_moves, won_game
from tests.support.player import wait_until
from tests.support.store import history
from tests.support.win_card import card_text, press_on_card


def standing(player):
    return player.parts.records.tally(Rules())


def bring_another_window_forward(player):
    player.other = QWidget()
    player.other.show()
    player.other.activateWindow()
    wait_until(player.other.isActiveWindow)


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
        (lambda p: p.window.showMinimized(), lambda p: (p.window.showNormal(), p.back_at_table())),
        (bring_another_window_forward, lambda p: (p.other.close(), p.back_at_table())),
        (
            lambda p: (p.keys("Ctrl+,"), p.dialog()),
            lambda p: (p.dialog().reject(), p.back_at_table()),
        ),
    ],
    ids=["paused", "minimised", "behind another window", "dialog"],
)
def test_the_clock_stands(player, stop, go):
    player.keys("D")
    player.wait(2)
    stop(player)
    player.wait(10)
    assert player.parts.store.load_last().session.clock.milliseconds() == 2000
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
    player.choose("Continue", Notice.CENTRE)
    player.assert_scene_shows_model()


def test_a_new_game_ends_a_pause(player):
    player.keys("D P Ctrl+N")
    player.assert_scene_shows_model()
    assert Notice.CENTRE not in player.window.notices.banners.shown
    player.keys("D")
    assert player.session.count == 1


def test_the_clock_is_stored_every_few_seconds_and_can_be_hidden(launch):
    player = launch(show_clock=False)
    player.keys("D")
    player.wait(4)
    assert player.parts.store.load_last().session.clock.milliseconds() == 3000
    assert not player.window.status.time.isVisible()


def test_a_move_is_committed_before_it_is_shown(player, monkeypatch):
    stored_when_shown = []
    store = player.parts.store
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
    assert [game.outcome for game in history(player.parts.store)] == ["under way"]
    player.assert_scene_shows_model()


def test_a_win_is_recorded_once_however_often_the_window_is_reopened(launch):
    player = launch()
    player.by_dragging(winning_moves())
    assert not player.scene.is_settled  # closed in the midst of the finish
    for _ in range(3):
        player = launch(Launch())
        assert player.session.count == 0
        assert standing(player)[1:5] == (1, 1, 0, 1)


def plays_on(player):
    wait_until(lambda: player.line != "draw")
    return player.session.journal[-1].is_hinted


def opens_a_page(player):
    return player.page().isVisible()


AFTER_A_RESUME = {
    Command.NEW: lambda p: p.session.setup.deal != 1,
    Command.RESTART: lambda p: (p.session.setup.deal, p.session.count) == (1, 0),
    Command.DAILY: lambda p: p.session.setup.daily,
    Command.CALENDAR: opens_a_page,
    Command.STATISTICS: opens_a_page,
    Command.REVIEW: opens_a_page,
    Command.LEARN: opens_a_page,
    Command.FIRST_LESSON: opens_a_page,
    Command.PAUSE: lambda p: p.controller.is_paused,
    Command.FULL_SCREEN: lambda p: p.window.isFullScreen(),
    Command.QUIT: lambda p: not p.window.isVisible(),
    Command.UNDO: lambda p: p.line == "",
    Command.REDO: lambda p: p.line == "draw draw",
    Command.SEND_UP: lambda p: p.position.cards_home == 2,
    Command.HINT: lambda p: p.await_advice() and p.table.hinted_move,
    Command.SHOW_PLAN: lambda p: p.await_advice() and p.table.hinted_move,
    Command.PLAY_PLAN: plays_on,
    Command.SEEN_STOCK: lambda p: p.window.pane.stock.strip.isVisible(),
    Command.WINNING_MOVE: lambda p: p.await_advice() and p.table.hinted_move,
    Command.COPY: lambda p: "moves: draw" in QApplication.clipboard().text(),
    Command.COPY_POSITION: lambda p: "Waste: 4H" in QApplication.clipboard().text(),
    Command.PASTE: lambda p: p.session.setup.deal == 77,
    Command.CHECK: lambda p: "can still be won" in p.await_advice(),
}


IDLE = (Command.BACK, Command.FINISH, Command.PLAY_STEP, Command.PEEKING, Command.NEXT_GAME)


@pytest.mark.parametrize("command", [c for c in Command if c not in IDLE])
def test_every_action_works_straight_after_a_resume(launch, command):
    launch(peeking_explained=True).keys("D D Ctrl+Z")
    player = launch(Launch())
    QApplication.clipboard().setText("77")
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
    player.choose("Finish", Notice.FINISH)
    assert player.banner(Notice.FINISH) is None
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
    press_on_card(player, "Play again")
    assert f"To beat: {moves + 4} moves, 1:10" in player.window.status.notes.text()
    player.keys("D Ctrl+Z")
    player.wait(5)
    player.win()
    assert card_text(player)[0] == "Two new bests"


def test_a_win_that_only_equals_the_records_beats_nothing(player):
    for _ in range(2):
        player.keys("Ctrl+R")
        player.win()
    assert card_text(player)[0] == "You won!"


@pytest.mark.parametrize(
    ("again", "count"),
    [
        (Launch(Game(1, Rules(), (DRAW,))), 2),
        (Launch(Game(1, Rules(), (DRAW, DRAW))), 2),
        (Launch(deal=1), 2),
        (Launch(rules={"draw": 3}), 2),
        (Launch(deal=1, rules={"draw": 3}), 0),
        (Launch(deal=1, rules={"passes": 3}), 0),
        (Launch(deal=1, rules={"passes": None}), 2),
        (Launch(deal=2), 0),
        (Launch(Game(2, Rules(), (DRAW,))), 1),
    ],
)
def test_a_launch_resumes_the_game_that_it_names(launch, again, count):
    launch(Launch(Game(1, Rules(), (DRAW,)))).keys("D")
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
    assert [game.daily for game in history(player.parts.store)] == [day]


def test_finish_is_not_offered_where_it_would_not_win(launch):
    player = launch()
    endings = (face_up_position(seed, Rules(1, 1)) for seed in range(99))
    player.face(next(p for p in endings if decide(p, Budget()).verdict is Verdict.UNWINNABLE))
    player.session.seen_in_stock.update(player.position.stock)
    player.controller.status_changed.emit()
    assert not player.window.commands[Command.FINISH].isEnabled()


def test_finish_takes_a_short_way(player):
    player.face(position_of(stock="KS QS JS", foundations=(10, 13, 13, 13)))
    player.keys("Ctrl+F")
    assert player.line == "draw draw draw JS-F QS-F KS-F"


def test_looking_at_an_old_loss_changes_no_figure(player):
    player.keys("D")
    lost = player.parts.store.game_id
    for _ in range(3):
        player.keys("Ctrl+R")
        player.win()
    before = standing(player)
    player.controller.continue_game(lost)
    player.keys("Ctrl+N")
    assert (standing(player), before.streak) == (before, 3)
    player.keys("Ctrl+Z D Ctrl+N")
    assert standing(player)[1:6] == (4, 3, 1, 0, 3)


def test_a_files_moves_are_not_the_players(launch):
    player = launch(Launch(Game(1, Rules(), (DRAW, DRAW))))
    assert standing(player).played == 0
    player.keys("Ctrl+N")
    player.open_deal(2)
    player.keys("Ctrl+N")
    assert (standing(player).played, player.history) == (0, [])
    assert not player.parts.database.read(lambda c: c.execute("SELECT * FROM actions").fetchall())


@pytest.mark.parametrize(
    "slip", ["Ctrl+N", "F2", "Ctrl+R", "Ctrl+T", "Ctrl+N Ctrl+T Ctrl+N Ctrl+R"]
)
@pytest.mark.parametrize("way_back", ["undo", "banner", "undo after a relaunch"])
def test_a_slip_is_taken_back_at_no_cost(launch, slip, way_back):
    player = launch()
    player.keys("7 F D D Ctrl+Z")
    player.wait(4)
    before = (player.session.setup, player.session.journal, standing(player))
    player.keys(slip)
    assert player.session.count == 0
    if way_back == "undo after a relaunch":
        player = launch(Launch())
    player.choose("Go back to it", Notice.SLIP) if way_back == "banner" else player.keys("Ctrl+Z")
    assert (player.session.setup, player.session.journal, standing(player)) == before
    assert (player.session.count, shown_time(player), player.banner(Notice.SLIP)) == (
        4,
        "Time 0:04",
        None,
    )
    player.assert_scene_shows_model()


@pytest.mark.parametrize("opening", [(), (DRAW, DRAW)], ids=["typed", "file"])
@pytest.mark.parametrize("relaunches", [False, True])
def test_a_named_game_can_be_gone_back_to_before_its_first_move(launch, opening, relaunches):
    game = Game(77, Rules(3), opening)
    player = launch(Launch(game))
    if relaunches:
        player = launch(Launch())
    player.keys("Ctrl+N Ctrl+T Ctrl+N")
    if relaunches:
        player = launch(Launch())
    player.keys("Ctrl+Z")
    assert (player.session.as_game(), player.history, player.banner(Notice.SLIP)) == (
        game,
        [],
        None,
    )


def test_undo_in_an_opened_file_goes_back_only_while_the_banner_offers_it(player):
    player.keys("7 F")
    game = Game(2, Rules(), (DRAW, DRAW))
    player.window.sharing.open_game(game)
    player.keys("Ctrl+Z")
    assert player.line == "AS-F"
    player.window.sharing.open_game(game)
    player.keys("Esc Ctrl+Z")
    assert (player.session.setup.deal, player.line) == (2, "draw")


@pytest.mark.parametrize("between", ["", "Ctrl+N"])
def test_resuming_the_daily_deal_is_a_slip_and_going_back_offers_none(player, between):
    player.keys("Ctrl+T D D")
    player.open_deal(1)
    player.keys("7 F")
    before = standing(player)
    player.keys(f"{between} Ctrl+T")
    assert (player.line, bool(player.banner(Notice.SLIP))) == ("draw draw", True)
    player.keys("Ctrl+Z")
    assert (player.line, player.banner(Notice.SLIP), standing(player)) == ("AS-F", None, before)
    player.keys("Ctrl+Z")
    assert (player.session.setup.deal, player.line) == (1, "")


@pytest.mark.parametrize(("keys", "line"), [("Esc", "draw"), ("D", "draw draw"), ("H", "draw")])
def test_without_the_banner_undo_stays_in_the_resumed_game(player, keys, line):
    player.keys("Ctrl+T D D Ctrl+N D Ctrl+T " + keys)
    wait_until(lambda: player.banner(Notice.SLIP) is None)
    player.keys("Ctrl+Z")
    assert (bool(player.session.setup.daily), player.line) == (True, line)


def test_passes_that_a_launch_states_are_used_under_vegas_too(launch):
    player = launch(Launch(deal=1, rules={"passes": 3}), scoring="vegas")
    assert player.session.setup[:3] == (1, Rules(1, 3), "none")
    assert load_settings(player.paths.settings).scoring == "vegas"


def test_there_is_no_way_back_after_a_move_or_to_a_won_game(player):
    player.keys("D Ctrl+R D Ctrl+Z Ctrl+Z")
    assert (player.session.count, player.banner(Notice.SLIP), standing(player).lost) == (2, None, 1)
    player.win()
    player.keys("Ctrl+N")
    assert not player.window.commands[Command.UNDO].isEnabled()
    assert player.banner(Notice.SLIP) is None


@pytest.mark.usefixtures("no_solver")
def test_no_figure_to_beat_shows_in_a_game_that_can_set_no_best(player):
    player.win()
    player.keys("Ctrl+R")
    assert "To beat" in player.window.status.notes.text()
    player.keys("Ctrl+K")
    player.answer("Look")
    player.answer_for_the_solver(Solution(Verdict.UNWINNABLE))
    assert "To beat" not in player.window.status.notes.text()


def test_the_win_card_shows_par_and_tells_a_player_who_beats_it(player):
    moves = len(won_game().line)
    player.win(knowing_par=False)
    wait_until(lambda: "Par" in card_text(player)[2])
    (game,) = player.history
    assert 100 < game.par <= 123  # the shortest known is 122
    assert card_text(player)[2].endswith(f"Par: {game.par} moves.")
    player.parts.records.add_facts(1, Rules(), DealFacts(par=moves + 2))
    press_on_card(player, "Play again")
    player.win()
    assert card_text(player)[0] == "2 moves under par"
