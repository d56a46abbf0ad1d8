import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QDir, QLocale, QMimeData, QPointF, QSettings, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel

from kapall_qt import app
from kapall_qt.control import faults
from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.formats.gamefile import load_game, read_game
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.storage.instance import Launch
from kapall_qt.text.errors import error_text
from kapall_qt.text.wording import moves_text
from kapall_qt.ui.messages.banners import Banner, Notice
from kapall_qt.ui.opening.window import OpenWindow
from tests.support.games import BOARD, DATA, winning_moves
from tests.support.player import wait_until


def type_into_dialog(player, shortcut, text):
    player.keys(shortcut)
    player.choose_file(text)


def test_a_game_is_saved_and_opened(player, tmp_path):
    player.keys("7 F 7 D D Ctrl+Z")
    type_into_dialog(player, "Ctrl+Shift+S", tmp_path / "mine")
    player.back_at_table()
    assert load_game(tmp_path / "mine.kapall") == player.session.as_game()
    player.keys("Ctrl+N")
    player.keys("Ctrl+O")
    player.dialog()
    type_into_dialog(player, "Ctrl+O", tmp_path / "mine.kapall")
    assert player.dialog(OpenWindow).status.text() == "Deal 1  ·  3 moves"
    player.keys("Return")
    assert (player.line, player.session.count) == ("AS-F turn-7 draw", 3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"kapall 1\ndeal: 1\nmoves: draw QH-F", "Line 3: Move 2, “QH-F”, is illegal there."),
        (b"kapall 1\ndeal: 1\nmoves: <b>-F", "“<b>-F”, has an unknown card"),
        (b"kapall 1\ndeal: 0", "“0” is not a deal number"),
        (bytes(range(256)), "binary"),
        (b" " * 2_000_000, "larger than the limit"),
        (None, "folder"),
    ],
    ids=range(6),
)
def test_a_bad_file_names_its_cause_and_leaves_the_game_alone(player, tmp_path, content, cause):
    path = tmp_path / "bad.kapall"
    path.mkdir() if content is None else path.write_bytes(content)
    player.keys("D")
    player.window.sharing.load_file(str(path))
    assert cause in player.banner(Notice.PROBLEM)
    label = player.window.notices.banners.shown[Notice.PROBLEM].findChild(QLabel)
    assert label.textFormat().name == "PlainText"
    assert player.line == "draw"


def test_every_cause_has_its_own_words(qapp):
    assert len({error_text(InputError(cause, "x")) for cause in Cause}) == len(Cause)


def test_a_bad_file_from_the_desktop_is_explained_in_the_window(launch, tmp_path):
    assert "no such file" in launch(Launch(unread_file=str(tmp_path / "gone"))).banner(
        Notice.PROBLEM
    )


def test_no_game_is_offered_a_place_in_the_programs_own_folder(player, tmp_path, monkeypatch):
    player.keys("Ctrl+Shift+S")
    player.dialog(QFileDialog).setDirectory(str(tmp_path))  # where the next would start
    player.keys("Esc")
    player.back_at_table()
    monkeypatch.setattr("sys.executable", str(tmp_path / "kapall.exe"))
    player.keys("Ctrl+Shift+S")
    assert player.dialog(QFileDialog).directory() == QDir.home()


def test_a_failed_save_is_told(player, tmp_path):
    player.keys("Ctrl+Shift+S")
    player.dialog(QFileDialog).fileSelected.emit(str(tmp_path / "gone" / "a.kapall"))
    assert player.banner(Notice.PROBLEM).startswith("Cannot save a.kapall")


def test_a_damaged_database_is_told_and_the_game_starts(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "games.sqlite3").write_text("rubbish" * 999)
    player = launch()
    assert "games.damaged-" in player.banner(Notice.DAMAGE)
    player.keys("D")
    assert launch(Launch()).line == "draw"


def test_a_newer_database_is_told(launch):
    with closing(sqlite3.connect(launch().paths.database)) as connection:
        connection.execute("PRAGMA user_version = 7")
    player = launch()
    player.keys("D")
    assert "newer Kapall" in player.banner(Notice.SAVING)
    assert player.line == "draw"


def test_while_saving_fails_play_goes_on_with_a_notice_and_then_catches_up(player):
    with closing(sqlite3.connect(player.paths.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.keys("D D")
        assert "Cannot save just now (another program holds the file)" in player.banner(
            Notice.SAVING
        )
        other.rollback()
        wait_until(lambda: not player.banner(Notice.SAVING))
        assert other.execute("SELECT moves FROM games").fetchall() == [(2,)]


def test_an_unexpected_exception_is_logged_shown_and_survived(player, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    player.app.faults.install()
    with monkeypatch.context() as broken:
        broken.setattr(player.scene, "move_through", lambda _: 1 / 0)
        player.keys("D")
    assert "ZeroDivisionError" in player.banner(Notice.FAULT)
    assert "Traceback" in player.paths.log.read_text()
    player.assert_scene_shows_model()
    player.keys("D")
    assert player.line == "draw draw"


@pytest.mark.skipif(os.name == "nt", reason="Windows plays sounds itself")
def test_sound_is_loaded_only_when_on_and_survives_a_missing_device(launch, tmp_path, monkeypatch):
    heard = tmp_path / "heard"
    for name, script in (("pw-play", "exit 1"), ("aplay", f'echo "$1" >> {heard}')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    player = launch()
    player.keys("D")
    assert player.window.pane.sounds is None
    player = launch(sound=True)
    wait_until(lambda: player.keys("3 4") or (heard.exists() and bool(heard.read_text())))
    assert heard.read_text().splitlines()[0].endswith("refuse.wav")


@pytest.mark.parametrize(
    ("language", "heading"), [("en", "The rules of Kapall"), ("is", "Reglur Kapals")]
)
def test_the_rules_page_has_its_picture(launch, language, heading):
    player = launch(language=language)
    player.keys("F1")
    document = player.window.dialogs._help.browser.document()
    assert document.toPlainText().startswith(heading)
    assert '<img src="piles"' in document.toHtml()
    assert document.resource(document.ResourceType.ImageResource, "piles").width() > 400


def test_a_file_dropped_on_the_window_opens(launch):
    player = launch(Launch(deal=2))
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(DATA / "released-1" / "game.kapall")])
    point = player.table.mapTo(player.window, player.point("AS")).toPointF()
    how = (Qt.CopyAction, dropped, Qt.LeftButton, Qt.NoModifier)
    for event in (QDragEnterEvent(point, *how), QDropEvent(point, *how)):
        QApplication.sendEvent(player.window.windowHandle(), event)
    assert (player.line, player.position.rules.draw) == ("AS-F turn-7 draw", 3)


@pytest.mark.parametrize("by", ["paste", "drop"])
def test_an_address_that_no_file_can_have_is_named(player, by):
    data = QMimeData()
    data.setUrls([QUrl("file:///games/a%00b.kapall")])
    if by == "paste":
        QApplication.clipboard().setMimeData(data)
        player.keys("Ctrl+V")
        QApplication.clipboard().clear()
    else:
        how = (QPointF(300, 300), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier)
        for event in (QDragEnterEvent(*how), QDropEvent(*how)):
            QApplication.sendEvent(player.window.windowHandle(), event)
    assert player.banner(Notice.PROBLEM) == "Cannot open a?b.kapall. No file can have that name."


def test_a_new_banner_is_painted_once(player, monkeypatch):
    painted = []
    monkeypatch.setattr(Banner, "paintEvent", lambda banner, _: painted.append(banner))
    player.keys("D")
    player.settle()
    QApplication.processEvents()
    player.keys("Ctrl+N")
    for _ in range(3):
        QApplication.processEvents()
    assert painted == [player.window.notices.banners.shown[Notice.SLIP]]


def test_messages_show_one_at_a_time_and_the_most_urgent_first(player):
    player.keys("D Ctrl+N Ctrl+C")
    with closing(sqlite3.connect(player.paths.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.keys("P P")
        player.window.sharing.load_file("gone")
        shown = []
        while banners := player.window.notices.banners.shown:
            (slot,) = banners
            shown.append(slot)
            player.keys("Esc")
    assert shown == [Notice.PROBLEM, Notice.SAVING, Notice.NOTE, Notice.SLIP]


@pytest.mark.parametrize(("region", "count"), [("en_US", "9,800"), ("de_DE", "9.800")])
def test_numbers_have_the_regions_form(launch, monkeypatch, region, count):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
    player = launch(language="en")
    player.session.count = 9799
    player.keys("D")
    assert (player.window.status.moves.text(), moves_text(9800)) == (
        f"Moves {count}",
        f"{count} moves",
    )


def test_a_game_that_came_with_moves_is_not_copied_as_the_players_own_win(launch):
    *given, last = winning_moves()
    player = launch(Launch(deal=2))
    player.window.sharing.open_game(Game(1, Rules(), tuple(given)))
    player.by_dragging([last])
    player.keys("Ctrl+C")
    text = QApplication.clipboard().text()
    assert text.startswith(f"I finished a Kapall game that came with {len(given)} moves made.")
    assert read_game(text.encode()) == player.session.as_game()


def test_macos_gets_the_arguments_so_that_it_does_not_send_them_as_files(monkeypatch):
    made = Mock()
    monkeypatch.setattr(app, "QApplication", made)
    monkeypatch.setattr(sys, "argv", ["kapall", "play"])
    monkeypatch.setattr(sys, "platform", "darwin")
    app.create_application()
    made.assert_called_once_with(["kapall", "play"])


def test_a_file_that_macos_passes_as_an_event_opens(launch):
    player = launch(Launch(deal=2))
    event = QFileOpenEvent(str(DATA / "released-1" / "game.kapall"))
    assert player.app.eventFilter(QApplication.instance(), event)
    wait_until(lambda: player.line == "AS-F turn-7 draw")


def test_the_log_of_faults_is_rotated(player, monkeypatch):
    monkeypatch.setattr(faults, "LOG_LIMIT", 200)
    for number in range(5):
        player.app.faults.report(ValueError, ValueError(f"{number} " * 60), None)
    logs = sorted(player.paths.data.glob("errors.log*"))
    assert [log.read_text().split()[-1] for log in logs] == ["4", "3"]


def test_a_game_is_copied_and_pasted(player):
    player.keys("7 F D Ctrl+C Ctrl+N Ctrl+V")
    assert QApplication.clipboard().text().startswith("kapall 1\ndeal: 1\n")
    assert (player.session.setup.deal, player.line) == (1, "AS-F draw")


@pytest.mark.parametrize(("language", "result"), [("en", "137 moves"), ("is", "137 hreyfingar")])
def test_a_win_is_copied_with_its_result_on_top(launch, language, result):
    player = launch(language=language)
    player.win()
    player.keys("Ctrl+C")
    text = QApplication.clipboard().text()
    assert result in text.splitlines()[0]
    assert read_game(text.encode()) == player.session.as_game()


@pytest.mark.parametrize(
    ("text", "name"),
    [("#37547", "Deal 37547"), (" 1.000.000\n", "Deal 1000000"), (BOARD, "Own deal")],
    ids=["number", "grouped", "board"],
)
def test_a_number_or_a_board_is_pasted_and_plays_under_the_settings(launch, text, name):
    player = launch(draw=3)
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V D")
    position = player.position
    player = launch(Launch())
    assert (player.window.status.deal.text(), player.position) == (name, position)
    assert len(position.waste) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Copy a game"),
        ("hello", "not a deal number"),
        (BOARD.replace("QH", "QS"), "QS. Missing: QH."),
    ],
    ids=["nothing", "a word", "a doubled card"],
)
def test_a_bad_paste_names_its_cause(player, text, cause):
    QApplication.clipboard().setText(text)
    player.keys("D Ctrl+V")
    assert cause in player.banner(Notice.PROBLEM)
    assert player.line == "draw"


@pytest.mark.parametrize("name", ["XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"])
def test_a_second_launch_passes_on_its_activation_token(player, monkeypatch, name):
    tokens = []
    monkeypatch.setenv("XDG_ACTIVATION_TOKEN", "")
    monkeypatch.setattr(
        player.window, "activateWindow", lambda: tokens.append(os.environ["XDG_ACTIVATION_TOKEN"])
    )
    command = [sys.executable, "-m", "kapall_qt", "--data-dir", player.paths.data]
    with subprocess.Popen(command, env=os.environ | {name: "ticket"}) as second:
        wait_until(lambda: second.poll() is not None)
    assert tokens == ["ticket"]


def test_qts_file_dialog_keeps_no_settings_outside_the_data_folder(player, tmp_path):
    (tmp_path / "mark").mkdir()
    type_into_dialog(player, "Ctrl+Shift+S", tmp_path / "mark" / "mine")
    player.back_at_table()
    player.quit()
    qts_own = QSettings(QSettings.UserScope, "QtProject")
    is_inside = Path(qts_own.fileName()).is_relative_to(player.paths.data)
    assert is_inside or tmp_path.name not in str(qts_own.value("FileDialog/lastVisited"))
