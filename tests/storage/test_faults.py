import os
import random
import shutil
import sqlite3
import sys
import threading
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from kapall_qt.cli import main
from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW
from kapall_qt.game.session import Setup
from kapall_qt.storage import backup, games, schema
from kapall_qt.storage.connections import file_uri, is_damaged, open_for_reading, side_file
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import Trouble
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.history import entries
from kapall_qt.storage.statistics import tallies
from tests.solver.processes import linux_only
from tests.support.games import DATA
from tests.support.store import history, record
from tests.support.system import needs_posix, permissions_enforced

GAMES = 400


def change(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript(sql)


@pytest.fixture(scope="module")
def full_file(tmp_path_factory):
    random.seed(1)  # ids decide where rows lie in the file
    store = GameStore(Database(tmp_path_factory.mktemp("full") / "games.sqlite3"))
    for deal in range(1, GAMES + 1):
        record(store, [DRAW] * 3, Setup(deal))
    store.database.close()
    return store.database.path


@pytest.fixture
def filled(path, full_file):
    path.parent.mkdir(parents=True)
    return shutil.copy(full_file, path)


def first_page_of_games(data):
    """A leaf of the only table with row ids that has many rows."""
    pages = range(4096, len(data), 4096)
    return next(at for at in pages if data[at] == 0x0D and data[at + 4] > 25)


def without_a_page_of_games(data):
    start = first_page_of_games(data)
    return data[:start] + b"\xff" * 4096 + data[start + 4096 :]


@pytest.mark.parametrize(
    ("damage", "least_recovered"),
    [
        (lambda data: b"not a database at all", 0),
        (lambda data: bytes(200) + data[200:], GAMES),
        (lambda data: data[: len(data) * 2 // 3], GAMES // 4),
        (without_a_page_of_games, GAMES - 120),  # a page holds fewer than that
    ],
    ids=["garbage", "header", "truncated", "page"],
)
def test_a_damaged_file_is_set_aside_and_recovered(filled, reopen, damage, least_recovered):
    damaged = damage(filled.read_bytes())
    filled.write_bytes(damaged)
    store = reopen()
    assert len(history(store)) >= least_recovered
    assert [each.set_aside.read_bytes() for each in store.database.recoveries] == [damaged]
    session = record(store)
    store = reopen()
    assert store.load_last().session.position == session.position
    assert not store.database.recoveries


@pytest.mark.parametrize("seed", range(25))
def test_no_scribble_stops_the_start_or_the_saving(filled, reopen, seed):
    chance, data = random.Random(seed), bytearray(filled.read_bytes())
    for _ in range(chance.choice([3, 40, 400])):
        data[chance.randrange(100, len(data))] = chance.randrange(256)
    filled.write_bytes(data)
    store = reopen()
    if last := store.load_last():
        store.take_up(last)
    store.database.read(tallies)
    history(store)
    session = record(store, [DRAW] * 2, Setup(777))
    assert reopen().load_last().session.position == session.position


def test_a_deal_that_damage_has_cut_with_a_nul_is_left_out(filled, reopen):
    change(filled, "UPDATE games SET deal = '3' || char(0) || '6' WHERE deal = '306'")
    filled.write_bytes(bytes(200) + filled.read_bytes()[200:])
    assert len(history(reopen())) == GAMES - 1


def test_a_broken_action_keeps_the_moves_before_it(filled, reopen):
    change(filled, "UPDATE actions SET moves = 'KS-F' WHERE number = 3")
    store = reopen()
    store.take_up(store.load_last())
    assert len(store.database.recoveries) == 1
    last = reopen().load_last()
    assert (last.session.count, last.is_whole) == (2, True)


def test_a_newer_database_is_left_untouched(filled, reopen):
    change(filled, "PRAGMA user_version = 99")
    before = filled.read_bytes()
    store = reopen()
    record(store)
    assert store.database.failure.trouble is Trouble.NEWER
    assert len(history(store)) == 1
    reopen()
    assert [file.read_bytes() for file in filled.parent.iterdir()] == [before]


TRIAL = "ALTER TABLE games ADD COLUMN note TEXT; ALTER TABLE actions ADD COLUMN took INTEGER"


def with_migration(monkeypatch, script):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, script])


def test_a_migration_that_adds_columns_runs_once_and_saving_goes_on(filled, reopen, monkeypatch):
    with_migration(monkeypatch, TRIAL)
    before = filled.read_bytes()
    with closing(open_for_reading(filled)) as reader:
        assert reader.execute("SELECT count(note) FROM games").fetchone() == (0,)
    assert filled.read_bytes() == before
    session = record(reopen(), [DRAW] * 2)
    store = reopen()
    assert store.database.read(schema.version_of) == len(schema.MIGRATIONS)
    assert (len(history(store)), store.database.recoveries) == (GAMES + 1, [])
    assert store.load_last().session.journal == session.journal


def test_a_damaged_file_of_an_older_format_is_recovered(filled, reopen, monkeypatch):
    with_migration(monkeypatch, TRIAL)
    filled.write_bytes(bytes(200) + filled.read_bytes()[200:])
    store = reopen()
    assert (len(history(store)), store.load_last().session.count) == (GAMES, 3)


@pytest.mark.parametrize("start", [0, 18, 60, 68])
def test_a_file_of_release_1_with_a_damaged_header_is_recovered(path, reopen, start):
    shutil.copytree(DATA / "released-1", path.parent)
    data = path.read_bytes()
    path.write_bytes(data[:start] + bytes(8) + data[start + 8 :])
    store = reopen()
    assert (len(history(store)), store.load_last().session.count) == (5, 7)


@pytest.mark.parametrize(
    "script",
    [
        "DELETE FROM actions; UPDATE games SET draw = 2",
        "CREATE UNIQUE INDEX one_each ON games (draw)",
    ],
)
def test_a_migration_that_fails_leaves_the_file_untouched(filled, reopen, monkeypatch, script):
    before = filled.read_bytes()
    with monkeypatch.context() as patch:
        with_migration(patch, script)
        store = reopen()
        assert store.database.failure.trouble is Trouble.NOT_UPGRADED
        assert record(store).count == 1
        reopen()
    assert [file.read_bytes() for file in filled.parent.iterdir()] == [before]
    assert len(history(reopen())) == GAMES


@pytest.mark.parametrize(
    "mistake",
    [
        lambda c: c.execute("SELECT nonsense FROM games"),
        lambda c: c.execute("UPDATE games SET draw = 2"),
        lambda c: c.execute("SELECT ?"),
        lambda c: int(c.execute("SELECT scoring FROM games").fetchone()[0]),
    ],
    ids=["column", "constraint", "parameter", "conversion"],
)
def test_a_mistake_of_our_own_is_raised_and_not_taken_for_damage(filled, reopen, mistake):
    store = reopen()
    with pytest.raises((sqlite3.Error, ValueError)):
        store.database.read(mistake)
    assert (len(history(store)), store.database.recoveries) == (GAMES, [])


def test_moves_that_a_fault_kept_from_the_file_are_written_with_the_next(reopen, monkeypatch):
    store = reopen()
    session = record(store)
    session.play([DRAW], Automation())
    with monkeypatch.context() as patch:
        patch.setattr(games, "_SAVE_ACTION", "INSERT INTO nowhere VALUES (?, ?, ?, ?)")
        with pytest.raises(sqlite3.Error):
            store.save(session)
    assert store.unsaved_game is session
    store.save(session)
    assert store.unsaved_game is None
    assert reopen().load_last().session.count == 2


def without_root_of_games(path):
    with closing(open_for_reading(path)) as reader:
        (root,) = reader.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'games'"
        ).fetchone()
    data = path.read_bytes()
    path.write_bytes(data[: (root - 1) * 4096] + bytes(4096) + data[root * 4096 :])


LOSSES = {
    "root page": without_root_of_games,
    "0 bytes": lambda path: path.write_bytes(b""),
    "1 byte": lambda path: path.write_bytes(b"S"),
    "missing": lambda path: path.unlink(),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_the_backup_fills_in_what_cannot_be_read(filled, full_file, reopen, loss):
    shutil.copy(full_file.with_name("games.backup.sqlite3"), filled.parent)
    LOSSES[loss](filled)
    store = reopen()
    assert (store.load_last().session.count, len(history(store))) == (3, GAMES)
    (recovery,) = store.database.recoveries
    assert (recovery.games_from_file, recovery.games_from_backup) == (0, GAMES)


def games_in(path):
    with closing(open_for_reading(path)) as reader:
        return reader.execute("SELECT count(*) FROM games").fetchone()[0]


def test_the_backup_is_copied_each_day_and_topped_up_between_off_the_main_thread(
    filled, reopen, monkeypatch
):
    threads, copy_to_draft = [], backup.copy_to_draft
    monkeypatch.setattr(
        backup,
        "copy_to_draft",
        lambda *both: (threads.append(threading.current_thread()), copy_to_draft(*both)),
    )
    store = reopen()

    def play_and_rest():
        record(store)
        store.database.settle()
        store.database.backup.wait()
        return games_in(store.database.backup.path) - GAMES, len(threads)

    assert [play_and_rest() for _ in range(3)] == [(1, 1), (2, 1), (3, 1)]
    monkeypatch.setattr(backup, "local_date", lambda: date.today() + timedelta(days=1))
    assert play_and_rest() == (4, 2)
    assert threading.main_thread() not in threads


def test_a_damaged_file_does_not_replace_a_good_backup(filled, full_file):
    good = shutil.copy(full_file.with_name("games.backup.sqlite3"), filled.parent)
    filled.write_bytes(without_a_page_of_games(filled.read_bytes()))
    copy = backup.RollingBackup(filled)
    copy.renew()
    copy.wait()
    assert games_in(Path(good)) == GAMES


def test_nor_does_damage_that_copies_without_an_error(filled):
    database = Database(filled)
    database.backup.renew()
    database.close()
    good = database.backup.path.read_bytes()
    with closing(sqlite3.connect(filled)) as connection, connection:
        connection.execute("PRAGMA ignore_check_constraints = ON")
        connection.execute("UPDATE games SET cards_home = 99")
    database.backup.renew()
    database.backup.wait()
    assert database.backup.path.read_bytes() == good


def test_cleared_games_do_not_come_back_from_the_backup(filled, reopen):
    store = reopen()
    record(store)
    store.clear_history()
    store.database.settle()
    store.database.backup.wait()
    assert games_in(store.database.backup.path) == 1


def test_the_game_on_the_table_is_saved_again_whole_after_a_recovery(filled, reopen):
    store = reopen()
    session = record(store, [DRAW] * 3, Setup(777))
    store.database.settle()
    store.database.backup.delete()
    with filled.open("r+b") as file:
        file.seek(4096)
        file.write(bytes(filled.stat().st_size - 4096))
    store.database.read(lambda c: c.execute("PRAGMA shrink_memory"))
    session.play([DRAW], Automation())
    store.save(session)
    assert len(store.database.recoveries) == 1
    assert reopen().load_last().session.journal == session.journal


def test_each_commit_waits_for_the_disk(reopen):
    read = reopen().database.read
    pragmas = ("journal_mode", "synchronous", "fullfsync")
    full = 2
    assert [read(lambda c, p=p: c.execute(f"PRAGMA {p}").fetchone()[0]) for p in pragmas] == [
        "wal",
        full,
        1,
    ]


@pytest.mark.parametrize("kept_by", ["clearing", "the day's play"])
def test_a_backup_copied_in_is_not_corrupted_by_the_log_of_a_crash(
    filled, reopen, tmp_path, kept_by
):
    store = reopen()
    store.database.backup.renew()
    store.database.backup.wait()
    kept = (
        store.database.keep_copy("backup") if kept_by == "clearing" else store.database.backup.path
    )
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    shutil.copy(kept, crashed / filled.name)
    for deal in range(30):
        record(store, setup=Setup(deal + 1))
    shutil.copy(side_file(filled, "wal"), crashed)
    assert games_in(crashed / filled.name) == GAMES
    with closing(Database(crashed / filled.name)) as restored:
        assert (len(restored.read(entries)), restored.recoveries) == (GAMES, [])
        assert not restored.read(is_damaged)


@needs_posix("symbolic links")
def test_a_file_system_without_shared_memory_gets_a_plain_journal(filled, reopen):
    side_file(filled, "shm").symlink_to("nowhere/at/all")  # SQLite follows no link
    store = reopen()
    session = record(store)
    assert store.database.failure is None
    assert store.database.read(lambda c: c.execute("PRAGMA journal_mode").fetchone()) == ("delete",)
    assert games_in(filled) == GAMES + 1
    assert reopen().load_last().session.position == session.position


@pytest.mark.parametrize(
    "name",
    [
        "Þórður á ?#% Æðey".replace("?", "" if os.name == "nt" else "?"),
        pytest.param(os.fsdecode(b"caf\xe9") if sys.platform == "linux" else "", marks=linux_only),
    ],
    ids=["odd letters", "not UTF-8"],
)
def test_any_folder_name_will_do(tmp_path, name):
    with closing(Database(tmp_path / name / "games.sqlite3")) as database:
        store = GameStore(database)
        record(store)
        assert games_in(store.clear_history()) == 1
        assert database.failure is None
    assert games_in(database.backup.path) == 1


def test_a_windows_share_is_no_host_to_sqlite():
    share = SimpleNamespace(as_uri=lambda: "file://server/share/games.sqlite3")
    assert file_uri(share) == "file:////server/share/games.sqlite3"


@pytest.mark.parametrize("seed", range(40))
def test_flipped_bits_give_a_csv_or_a_cause(filled, capsys, seed):
    chance, data = random.Random(seed), bytearray(filled.read_bytes())
    for _ in range(3):
        data[first_page_of_games(data) + chance.randrange(4096)] ^= 1 << chance.randrange(8)
    filled.write_bytes(data)
    status = main(["stats", "--csv", "--data-dir", str(filled.parent)])
    out, err = capsys.readouterr()
    assert (status, out[:8], "cannot be read" in err) in ((0, "started,", False), (2, "", True))


@linux_only
def test_a_database_that_was_read_only_once_works_again(filled, reopen):
    filled.chmod(0o444)
    with permissions_enforced():
        with closing(sqlite3.connect(filled)) as reader:
            reader.execute("SELECT count(*) FROM games")  # leaves read-only side files
        store = reopen()
        session = record(store)
        assert store.database.failure
        filled.chmod(0o644)
        store.database.catch_up()
        assert store.database.failure is None
        assert reopen().load_last().session.position == session.position


@contextmanager
def full_disk(path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked_by_another_program(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("trouble", [full_disk, locked_by_another_program])
def test_play_goes_on_and_saving_catches_up(filled, reopen, trouble):
    store = reopen()
    session = record(store)
    with trouble(filled):
        session.play([DRAW], Automation())
        store.save(session)
        last = record(store, [DRAW] * 5)
        store.database.catch_up()
        failure, listed = store.database.failure, len(history(store))
    assert failure
    assert listed == GAMES + 2
    store.database.catch_up()
    assert store.database.failure is None
    store = reopen()
    assert [game.moves for game in history(store)[-2:]] == [2, 5]
    assert store.load_last().session.position == last.position


def test_a_folder_that_cannot_be_made_yet(path, reopen):
    obstacle = path.parent.parent
    obstacle.write_text("a file where the folder should be")
    store = reopen()
    session = record(store)
    assert store.database.failure
    obstacle.unlink()
    assert reopen().load_last().session.position == session.position


@pytest.mark.parametrize("now", [-5.0, 1e12])
def test_an_absurd_system_clock_is_not_taken_for_damage(reopen, monkeypatch, now):
    store = reopen()
    monkeypatch.setattr("kapall_qt.storage.games.time.time", lambda: now)
    record(store)
    assert (len(history(store)), store.database.recoveries) == (1, [])
