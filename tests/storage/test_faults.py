import random
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW
from kapall_qt.game.session import Setup
from kapall_qt.storage import schema
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.reading import open_for_reading
from kapall_qt.storage.statistics import tallies
from tests.support.store import history, record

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
    """A leaf of the only table with row ids, beyond the schema's own page."""
    return next(start for start in range(4096, len(data), 4096) if data[start] == 0x0D)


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
    assert [file.read_bytes() for file in store.database.set_aside] == [damaged]
    session = record(store)
    store = reopen()
    assert store.load_last().session.position == session.position
    assert not store.database.set_aside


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


def test_a_broken_action_keeps_the_moves_before_it(filled, reopen):
    change(filled, "UPDATE actions SET moves = 'KS-F' WHERE number = 3")
    store = reopen()
    store.take_up(store.load_last())
    assert len(store.database.set_aside) == 1
    last = reopen().load_last()
    assert (last.session.count, last.is_whole) == (2, True)


def test_a_newer_database_is_left_untouched(filled, reopen):
    change(filled, "PRAGMA user_version = 99")
    before = filled.read_bytes()
    store = reopen()
    record(store)
    assert store.database.is_newer
    assert len(history(store)) == 1
    reopen()
    assert [file.read_bytes() for file in filled.parent.iterdir()] == [before]


def test_a_migration_runs_once_and_keeps_the_games(filled, reopen, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE notes (text)"])
    before = filled.read_bytes()
    with closing(open_for_reading(filled)) as reader:
        assert reader.execute("SELECT count(*) FROM notes").fetchone() == (0,)
    assert filled.read_bytes() == before
    reopen()
    store = reopen()
    assert store.database.read(lambda c: c.execute("PRAGMA user_version").fetchone()) == (2,)
    assert (len(history(store)), store.database.set_aside) == (GAMES, [])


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
    assert (len(history(store)), store.database.set_aside) == (1, [])
