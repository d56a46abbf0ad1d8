"""Exporting and importing with the window open."""

import json
import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtWidgets import QProgressDialog, QPushButton

from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW
from kapall_qt.storage import importing
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.messages.banners import Notice
from kapall_qt.ui.pane.commands import Command
from tests.support.games import DATA, winning_moves
from tests.support.machines import Machine
from tests.support.player import wait_until


@pytest.fixture
def there(tmp_path):
    return Machine(tmp_path / "there").play(11, 12, draws=2)


def choose(player, command, file):
    player.command(command)
    player.choose_file(file)
    player.back_at_table()


def told(player, kind=Notice.NOTE):
    wait_until(lambda: player.banner(kind))
    player.back_at_table()
    return player.banner(kind)


def beside(player, *arguments):
    command = [sys.executable, "-m", "kapall_qt", *arguments, "--data-dir", player.paths.data]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        wait_until(lambda: process.poll() is not None)
        assert process.returncode == 0
        return process.stdout.read()


def test_the_window_exports_the_move_just_made(player, tmp_path):
    player.keys("D D D")
    choose(player, Command.EXPORT, tmp_path / "mine.zip")
    assert told(player).startswith("Exported 1 game to mine.zip.")
    (new := Machine(tmp_path / "new")).take(tmp_path / "mine.zip")
    assert json.loads(new.command("show", "--json"))["moves"] == 3


def test_the_welcome_leads_to_an_import_that_brings_the_game_and_the_settings(launch, tmp_path):
    there = Machine(shutil.copytree(DATA / "released-3", tmp_path / "there"))
    player = launch(Launch())
    assert "Teach me" in player.buttons(Notice.WELCOME)
    player.choose("Import my records…", Notice.WELCOME)
    player.choose_file(there.export())
    assert told(player) == "Added 3 games. Your settings came too."
    assert (player.line, player.parts.preferences.current.felt) == ("AS-F turn-7", "own")
    player.keys("Ctrl+Z")
    assert launch(Launch()).line == "AS-F"


def test_the_game_under_way_stays_so(player, there):
    player.keys("D")
    choose(player, Command.IMPORT, there.export())
    assert told(player).startswith("Added 2 games. Your records from before are kept as games.")
    player.keys("D")
    assert [(game.deal, game.outcome, game.moves) for game in player.history] == [
        (11, "lost", 2),
        (12, "lost", 2),
        (1, "under way", 2),
    ]


@pytest.mark.parametrize("is_won", [False, True])
def test_the_game_on_the_table_goes_on_from_where_the_other_computer_left_it(
    player, tmp_path, is_won
):
    first, *rest = winning_moves()
    player.by_dragging([first])
    beside(player, "export", tmp_path / "mine.zip")
    (there := Machine(tmp_path / "there")).take(tmp_path / "mine.zip")
    with there.store() as store:
        store.take_up(game := store.load_last())
        for move in rest if is_won else [DRAW]:
            game.session.play([move], Automation())
        store.save(game.session)
    counts = json.loads(beside(player, "import", there.export(), "--json"))
    assert counts == {"added": 0, "continued": 1, "known": 0}
    assert told(player).startswith("Brought 1 game up to date.")
    assert player.session.count == (0 if is_won else 2)
    assert [game.outcome for game in player.history] == ["won" if is_won else "under way"]
    player.assert_scene_shows_model()


@pytest.fixture
def slow_join(monkeypatch):
    """The join waits until this event is set."""
    may_go_on, join = threading.Event(), importing.join

    def wait_and_join(*both, progress):
        while not may_go_on.wait(0.01):
            progress(0.5)
        return join(*both, progress=progress)

    monkeypatch.setattr(importing, "join", wait_and_join)
    return may_go_on


def progress_dialog(player):
    wait_until(lambda: any(d.isVisible() for d in player.window.findChildren(QProgressDialog)))
    return player.window.findChild(QProgressDialog)


def test_what_is_played_during_an_import_is_kept(player, there, slow_join):
    choose(player, Command.IMPORT, there.export())
    wait_until(lambda: progress_dialog(player).value() > 0)
    player.back_at_table()
    player.keys("D Ctrl+R D D D")
    slow_join.set()
    assert told(player).startswith("Added 2 games.")
    assert [(game.deal, game.moves) for game in player.history][2:] == [(1, 1), (1, 3)]
    assert player.line == "draw draw draw"


@pytest.mark.parametrize("quits", [False, True])
def test_an_import_that_is_cancelled_changes_nothing(player, there, slow_join, quits):
    choose(player, Command.IMPORT, there.export())
    cancel = progress_dialog(player).findChild(QPushButton)
    player.quit() if quits else player.push(cancel)
    wait_until(lambda: not player.paths.importing.exists())
    assert Machine(player.paths.data).deals == []


def test_a_bad_file_is_explained(player, tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK\3\4 and no more")
    choose(player, Command.IMPORT, tmp_path / "cut.zip")
    assert told(player, Notice.PROBLEM) == (
        "Nothing was imported from cut.zip. The file is cut short or damaged; copy it again."
    )


def test_the_statistics_lead_to_an_import_and_show_its_games(player, there):
    player.command(Command.STATISTICS)
    window = player.page()
    player.push(window.import_records)
    player.choose_file(there.export())
    wait_until(window.tabs.isVisible)
    assert player.page_note() == "Added 2 games."


def test_an_export_that_is_opened_like_a_game_is_offered_for_import(player, there):
    player.window.sharing.load_file(str(there.export()))
    player.answer("Import")
    assert told(player) == "Added 2 games."


def test_a_launch_clears_away_what_a_killed_import_left(launch, tmp_path):
    (left := tmp_path / "data" / "importing").mkdir(parents=True)
    (left / "joined.sqlite3").touch()
    launch()
    assert not left.exists()
