"""The database is copied, or a copy takes its place, behind Kapall's back."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW
from kapall_qt.game.session import Setup
from kapall_qt.storage.connections import is_damaged, open_for_reading, side_file
from kapall_qt.storage.files import Incident
from kapall_qt.storage.history import entries
from kapall_qt.storage.instance import Launch
from kapall_qt.ui.messages.banners import Notice
from tests.support.games import DATA, winning_moves
from tests.support.machines import Machine
from tests.support.player import wait_until
from tests.support.store import history, record
from tests.support.system import needs_posix


def renamed_over(source, target):
    shutil.copyfile(source, target.with_name("new")).replace(target)


COPYING = [shutil.copyfile, pytest.param(renamed_over, marks=needs_posix("renaming of open files"))]


@pytest.fixture
def here(tmp_path):
    return Machine(tmp_path / "data").play(1, 2)


@pytest.fixture
def there(tmp_path):
    return Machine(tmp_path / "there").play(11, 12, 13)


def deals_in(path):
    with closing(open_for_reading(path)) as connection:
        return [game.deal for game in entries(connection)]


def test_another_machines_file_gets_this_ones_games_and_the_player_is_told_once(
    launch, here, there
):
    shutil.copyfile(there.paths.database, here.paths.database)
    player = launch(Launch())
    assert "joined in 2 games from its backup" in player.banner(Notice.DAMAGE)
    player.keys("D")
    assert launch(Launch()).banner(Notice.DAMAGE) is None
    backup = here.paths.data / "games.backup.sqlite3"
    assert here.deals == deals_in(backup) == [1, 2, 11, 12, 13]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_so_does_a_file_of_an_earlier_release(here, number):
    released = DATA / f"released-{number}" / "games.sqlite3"
    shutil.copyfile(released, here.paths.database)
    assert sorted(here.play(3).deals) == sorted([1, 2, 3, *deals_in(released)])


def test_an_earlier_releases_backup_is_joined_too(here):
    shutil.copyfile(DATA / "released-2" / "games.sqlite3", here.paths.data / "games.backup.sqlite3")
    assert len(here.play(3).deals) == 3 + 4


def test_an_older_copy_of_this_very_file_loses_nothing(here, tmp_path):
    old = shutil.copyfile(here.paths.database, tmp_path / "old")
    here.play(3)
    shutil.copyfile(old, here.paths.database)
    assert here.play(4).deals == [1, 2, 3, 4]


@pytest.mark.parametrize("copy", COPYING)
@pytest.mark.parametrize("has_rested", [False, True])
def test_the_file_is_replaced_with_the_window_open(launch, here, there, copy, has_rested):
    player = launch(Launch(deal=3))
    player.keys("D D")
    if has_rested:
        player.parts.saving.settle()
        player.parts.database.backup.wait()
    copy(there.paths.database, here.paths.database)
    player.keys("D")
    assert "games of both" in player.banner(Notice.DAMAGE)
    player = launch(Launch())
    assert (sorted(here.deals), player.line) == ([1, 2, 3, 11, 12, 13], "draw draw draw")
    assert not player.parts.database.read(is_damaged)


@pytest.mark.parametrize("copy", COPYING)
@pytest.mark.parametrize(("key", "lines"), [("D", [5]), ("Ctrl+Z", [5, 3])])
def test_the_other_file_has_more_of_the_game_on_the_table(launch, tmp_path, copy, key, lines):
    """The same move leads on to that version, and another parts ways with it."""
    launch().keys("D D")
    player = launch(Launch())
    player.parts.saving.settle()
    player.parts.database.backup.wait()
    there = Machine(tmp_path / "there")
    there.take(player.paths.data.with_name("data") / "games.backup.sqlite3")
    with there.store() as store:
        store.take_up(game := store.load_last())
        for _ in range(3):
            game.session.play([DRAW], Automation())
        store.save(game.session)
    copy(there.paths.database, player.paths.database)
    player.keys(key)
    player.parts.saving.settle()
    assert [game.moves for game in player.history] == lines
    assert player.session.count == lines[-1]


def test_an_idle_window_leaves_the_file_whole(player, tmp_path):
    player.keys("D D D")
    wait_until(lambda: side_file(player.paths.database, "wal").stat().st_size == 0)
    with closing(open_for_reading(shutil.copy(player.paths.database, tmp_path / "copy"))) as copy:
        assert [game.moves for game in entries(copy)] == [3]


def killed(machine, folder, deals):
    """Return what a kill just after these games would leave."""
    with machine.store() as store:
        for deal in deals:
            record(store, [DRAW] * 30, Setup(deal))
        return Machine(shutil.copytree(machine.paths.data, folder))


@needs_posix("copying of open files")
def test_a_killed_runs_log_is_applied_to_its_own_file(here, tmp_path):
    assert killed(here, tmp_path / "killed", [3, 4]).play(5).deals == [1, 2, 3, 4, 5]


@needs_posix("copying of open files")
@pytest.mark.parametrize("whose", ["own", "another machine's", "release 3's"])
def test_a_copy_is_restored_beside_a_killed_runs_log(here, there, tmp_path, whose):
    copy = {
        "own": shutil.copyfile(here.paths.database, tmp_path / "old"),
        "another machine's": there.paths.database,
        "release 3's": DATA / "released-3" / "games.sqlite3",
    }[whose]
    after = killed(here.play(3), tmp_path / "killed", range(20, 60))
    shutil.copyfile(copy, after.paths.database)
    assert after.deals == deals_in(copy)
    with after.store() as store:
        assert {game.deal for game in history(store)} == {1, 2, 3, *deals_in(copy)}
        assert not store.database.read(is_damaged)
    assert len(list(after.paths.data.glob("games.replaced-*-wal"))) == 1


@needs_posix("copying of open files")
def test_so_is_it_beside_the_log_of_an_earlier_release(there, tmp_path):
    old = shutil.copytree(DATA / "released-3", tmp_path / "old") / "games.sqlite3"
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; UPDATE games SET moves = moves + 1")
        after = Machine(shutil.copytree(old.parent, tmp_path / "killed"))
    assert [game.moves for game in after.read(entries)] == [138, 60]
    shutil.copyfile(there.paths.database, after.paths.database)
    assert after.play(14).deals == [11, 12, 13, 14]


def test_going_back_to_a_dated_backup_joins_nothing_and_keeps_what_was(launch, here, there):
    here.take(there)
    (before,) = here.paths.data.glob("games.backup-*")
    shutil.copyfile(before, here.paths.database)
    player = launch(Launch())
    (kept,) = set(here.paths.data.glob("games.backup-*")) - {before}
    assert kept.name in player.banner(Notice.DAMAGE)
    assert launch(Launch()).banner(Notice.DAMAGE) is None
    assert (here.deals, deals_in(kept)) == ([1, 2], [1, 2, 11, 12, 13])


def test_a_copy_of_ones_own_counts_as_a_dated_backup_by_its_name(here):
    mine = shutil.copyfile(here.paths.database, here.paths.data / "games.backup-mine.sqlite3")
    with here.store() as store:
        assert not store.database.recoveries
        record(store, setup=Setup(3))
    shutil.copyfile(mine, here.paths.database)
    assert here.play(4).deals == [1, 2, 4]


@pytest.mark.parametrize("is_killed", [False, True])
def test_cleared_games_stay_cleared(here, tmp_path, is_killed):
    with here.store() as store:
        record(store, winning_moves(), Setup(1))
        store.clear_history()
        if is_killed:
            store.database.read(lambda c: c.execute("PRAGMA wal_checkpoint(TRUNCATE)"))
            ignore = shutil.ignore_patterns("*-shm")
            here = Machine(shutil.copytree(here.paths.data, tmp_path / "killed", ignore=ignore))
    assert here.play(5).deals == [5]


def test_a_backup_that_cannot_be_read_is_kept_and_not_overwritten(here):
    backup = here.paths.data / "games.backup.sqlite3"
    with closing(sqlite3.connect(backup)) as newer:
        newer.executescript("PRAGMA user_version = 99; UPDATE file_state SET token = ''")
    content = backup.read_bytes()
    here.play(3)
    assert [each.read_bytes() for each in here.paths.data.glob("games.backup-*")] == [content]


def test_a_backup_that_is_replaced_in_play_is_joined_before_it_is_renewed(here, there):
    with here.store() as store:
        record(store, setup=Setup(3))
        shutil.copyfile(there.paths.database, store.database.backup.path)
        store.database.settle()
        assert [each.incident for each in store.database.recoveries] == [Incident.REPLACED]
    assert here.deals == [1, 2, 11, 12, 13, 3]
