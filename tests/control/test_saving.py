"""The window, while things happen to its files."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from kapall_qt.formats.gamefile import load_game
from kapall_qt.storage import schema
from kapall_qt.storage.connections import open_for_reading
from kapall_qt.storage.history import entries
from kapall_qt.storage.instance import Holder, Instance, Launch
from kapall_qt.storage.settings import load_settings
from kapall_qt.ui.messages.banners import Notice
from tests.solver.processes import linux_only
from tests.support.games import won_game
from tests.support.player import wait_until
from tests.support.system import needs_posix, permissions_enforced

DELETIONS = {
    "the folder": lambda paths: shutil.rmtree(paths.data),
    "the database": lambda paths: paths.database.unlink(),
    "its log": lambda paths: paths.database.with_name("games.sqlite3-wal").unlink(),
    "the inbox": lambda paths: shutil.rmtree(paths.inbox),
}


def moves_on_disk(player):
    with closing(open_for_reading(player.paths.database)) as reader:
        return [game.moves for game in entries(reader)]


@needs_posix("deleting of open files")
@pytest.mark.parametrize("what", DELETIONS)
@pytest.mark.parametrize("plays_on", [False, True])
def test_what_is_deleted_in_play_is_made_again_with_the_games(launch, what, plays_on):
    player = launch(felt="ocean")
    player.keys("D Ctrl+R D D")
    player.parts.database.backup.wait()
    DELETIONS[what](player.paths)
    if plays_on:
        player.keys("D")
        assert moves_on_disk(player) == [1, 3]
    wait_until(lambda: player.paths.inbox.is_dir() and moves_on_disk(player) == [1, 2 + plays_on])
    assert Instance(player.paths).claim() is Holder.SAME_VERSION
    assert load_settings(player.paths.settings).felt == "ocean"
    command = [sys.executable, "-m", "kapall_qt", "--deal", "5", "--data-dir", player.paths.data]
    with subprocess.Popen(command) as second:
        wait_until(lambda: second.poll() is not None)
    assert (second.returncode, player.session.setup.deal) == (0, 5)


@linux_only
@pytest.mark.parametrize("has_moved", [False, True])
def test_a_game_that_could_not_be_read_comes_back_unless_another_was_begun(launch, has_moved):
    launch().keys("D D")
    player = launch(Launch())
    path = player.paths.database
    path.chmod(0)
    with permissions_enforced():
        player = launch(Launch())
        assert "permission is denied" in player.banner(Notice.SAVING)
        assert player.session.count == 0
        player.keys("D" * has_moved)
        path.chmod(0o644)
        wait_until(lambda: player.banner(Notice.SAVING) is None)
    assert player.session.count == (1 if has_moved else 2)
    assert [game.outcome for game in player.history] == ["lost"] * has_moved + ["under way"]


def test_a_notice_says_what_came_back_from_the_backup(launch):
    player = launch()
    player.keys("D Ctrl+R D D")
    player.quit()
    player.paths.database.write_bytes(b"")
    player = launch(Launch())
    assert "2 games came back from the backup of" in player.banner(Notice.DAMAGE)
    assert player.line == "draw draw"


def test_a_backup_is_made_where_there_is_none(player):
    wait_until(player.parts.database.backup.path.exists)


def test_a_migration_that_fails_is_told(launch, monkeypatch):
    player = launch()
    player.keys("D")
    player.quit()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "UPDATE games SET draw = 2"])
    assert "could not be upgraded (CHECK constraint failed" in launch().banner(Notice.SAVING)


@pytest.fixture
def unsaved_win(player):
    with closing(sqlite3.connect(player.paths.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.win()
        player.keys("Ctrl+N Ctrl+Q")
        yield other


def test_quitting_with_an_unsaved_win_offers_to_save_it_as_a_file(player, unsaved_win, tmp_path):
    assert "another program holds the file" in player.dialog().text()
    player.answer("Save the game as a file…")
    assert player.window.isVisible()
    player.dialog(QFileDialog).fileSelected.emit(str(tmp_path / "won.kapall"))
    assert load_game(tmp_path / "won.kapall").line == won_game().line
    assert not player.window.isVisible()


@pytest.mark.parametrize(("answer", "stays"), [("Cancel", True), ("Quit anyway", False)])
def test_the_player_may_stay_or_quit_anyway(player, unsaved_win, answer, stays):
    player.answer(answer)
    assert player.window.isVisible() == stays


def test_quitting_asks_nothing_once_saving_works_again(player, unsaved_win):
    player.answer("Cancel")
    player.back_at_table()
    unsaved_win.rollback()
    player.keys("Ctrl+Q")
    assert (player.window.isVisible(), moves_on_disk(player)) == (False, [len(won_game().line)])


def test_a_folder_that_becomes_writable_during_a_retry_is_locked(player, monkeypatch):
    # Without its lock, the window is as it is when the folder was still read-only a moment ago.
    monkeypatch.setattr(player.parts.database, "catch_up", player.parts.saving._instance.release)
    player.parts.saving.catch_up()
    assert Instance(player.paths).claim() is Holder.SAME_VERSION
