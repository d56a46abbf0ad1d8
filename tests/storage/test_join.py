"""Histories that are played on several machines, with imports between them."""

import random
import shutil
import sqlite3
from contextlib import ExitStack, closing
from datetime import date
from itertools import permutations

import pytest

from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW, legal_moves
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import Setup
from kapall_qt.learning.exercises import Attempt
from kapall_qt.review.judgement import Judgement
from kapall_qt.solver.verdict import DealFacts, Verdict
from kapall_qt.storage.connections import copy_in_memory
from kapall_qt.storage.games import read_stored_game
from kapall_qt.storage.history import entries
from kapall_qt.storage.join import SOURCE, Joined, join, join_changes, last_game_id, new_id
from kapall_qt.storage.learning import LearningRecords
from kapall_qt.storage.records import Records
from kapall_qt.storage.schema import empty_database
from kapall_qt.storage.statistics import daily_streak, tallies, vegas_balance
from tests.support.games import DATA, winning_moves
from tests.support.machines import Machine, contents
from tests.support.store import history, record, record_win

DAY = date(2027, 3, 10)


@pytest.fixture
def machines(tmp_path):
    return [Machine(tmp_path / name) for name in "abc"]


@pytest.fixture
def stores(machines):
    with ExitStack() as stack:
        yield [stack.enter_context(machine.store()) for machine in machines]


def bring(source, target):
    return source.database.read(lambda s: target.database.read(lambda t: join(s, t)))


def joined(stores):
    whole = empty_database()
    for store in stores:
        store.database.read(lambda source: join(source, whole))
    return whole


def move_on(store, game_id, moves):
    game = store.load(game_id)
    store.take_up(game)
    for move in moves:
        game.session.play([move], Automation())
    store.save(game.session)
    return game.session


def play_at_random(stores, chance):
    """Return every state that a game was left in, the marked deals and the practice."""
    states, marks, practice = set(), set(), []
    for step in range(45):
        store, event = chance.choice(stores), chance.random()
        unfinished = [game.id for game in history(store) if game.cards_home < 52]
        if event < 0.2 or not unfinished:
            session = record(store, [DRAW], Setup(chance.randint(1, 4)), chance.randrange(9999))
        elif event < 0.6:
            game = store.load(chance.choice(unfinished[-2:]))
            session = move_on(
                store, game.id, [chance.choice([*legal_moves(game.session.position)])]
            )
        elif event < 0.67:
            marks.add(deal := chance.randint(1, 4))
            store.mark_assisted(deal)
            continue
        elif event < 0.75:
            practice.append(Attempt(str(step), DAY, chance.random() < 0.5))
            LearningRecords(store.database).add_attempt(practice[-1])
            continue
        else:
            bring(*chance.sample(stores, 2))
            continue
        states.add((store.load(store.game_id).origin, tuple(session.journal)))
    return states, marks, practice


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("seed", range(12))
def test_joins_in_any_order_and_number_hold_everything_once(stores, seed, count):
    stores = stores[:count]
    states, marks, practice = play_at_random(stores, random.Random(seed))
    longest = {
        (origin, journal)
        for origin, journal in states
        if not any(o == origin and j != journal and j[: len(journal)] == journal for o, j in states)
    }
    with closing(joined(stores)) as whole:
        expected = contents(whole)
        games = [read_stored_game(whole, entry.id) for entry in entries(whole)]
        assert all(game.is_whole for game in games)
        found = [(game.origin, tuple(game.session.journal)) for game in games]
        assert (len(found), set(found)) == (len(longest), longest)
        assert sorted(int(deal) for deal, _ in expected["assisted_deals"]) == sorted(marks)
        assert sorted(row[2] for row in expected["attempts"]) == sorted(a.key for a in practice)
        changes = whole.total_changes
        for store in stores:
            assert store.database.read(lambda source: join(source, whole))[:2] == (0, 0)
        assert whole.total_changes == changes
    for order in permutations(stores):
        with closing(joined(order)) as whole:
            assert contents(whole) == expected
    for source, target in [*permutations(stores, 2)] * 2:
        bring(source, target)
    assert [store.database.read(contents) for store in stores] == [expected] * count


def figures(connection):
    games = [(g.deal, g.outcome, g.moves, g.assisted) for g in entries(connection)]
    return games, tallies(connection), vegas_balance(connection), daily_streak(connection, DAY)


@pytest.mark.parametrize("seed", range(6))
def test_the_figures_are_those_of_one_machine_that_had_played_it_all(stores, seed):
    chance, (*two, alone) = random.Random(seed), stores
    for step in range(14):
        event, day = chance.random(), DAY.replace(day=1 + step * 10 // 14)
        milliseconds = chance.randrange(10**5)
        for store in (chance.choice(two), alone):
            store._today = lambda day=day: day
            if event < 0.55:
                record(store, winning_moves(), Setup(1, daily=str(day)), milliseconds)
            elif event < 0.75:
                record(store, [DRAW], Setup(step + 2, Rules(1, 1), Scoring.VEGAS))
            elif event < 0.92:
                record(store, [DRAW], Setup(step + 2))
            else:
                store.mark_assisted(1)
    with closing(joined(two)) as whole:
        assert figures(whole) == alone.database.read(figures)


def test_a_version_that_continues_another_takes_its_place_with_its_judgement(stores):
    here, there, _ = stores
    record(here, [DRAW], Setup(1))
    bring(here, there)
    session = move_on(there, here.game_id, [DRAW])
    LearningRecords(there.database).add_judgement(there.game_id, session.count, Judgement(7))
    record(there, [], Setup(9))
    assert bring(there, here)[:3] == (0, 1, 0)
    assert [game.moves for game in history(here)] == [2]
    assert LearningRecords(here.database).judgements(Rules(), 9) == [Judgement(7)]


def test_versions_that_parted_ways_are_both_kept_and_each_can_go_on(stores):
    here, there, _ = stores
    record(here, [DRAW], Setup(1))
    bring(here, there)
    move_on(there, here.game_id, [DRAW])
    move_on(here, here.game_id, winning_moves()[:1])
    assert (bring(there, here)[:3], bring(here, there)[:3]) == ((1, 0, 0), (1, 0, 1))
    move_on(there, history(there)[-1].id, [DRAW] * 3)
    assert bring(there, here)[:3] == (0, 1, 1)
    assert here.database.read(contents) == there.database.read(contents)


def test_a_mark_reaches_only_the_games_that_were_played_after_it(stores):
    here, there, _ = stores
    record_win(there, milliseconds=90_000)
    here.mark_assisted(1)
    record_win(there, milliseconds=1000)
    bring(there, here)
    assert [game.assisted for game in history(here)] == [False, True]
    assert Records(here.database).bests(Rules()).milliseconds == 90_000


def test_facts_about_a_deal_fill_each_other_in(stores):
    here, there, _ = stores
    Records(here.database).add_facts(1, Rules(), DealFacts(Verdict.UNKNOWN, None, True))
    Records(there.database).add_facts(1, Rules(), DealFacts(Verdict.WINNABLE, 122))
    for source, target in ((here, there), (there, here)):
        bring(source, target)
        assert Records(target.database).facts(1, Rules()) == ("winnable", 122, True)


def test_a_join_that_fails_changes_nothing(stores):
    here, there, _ = stores
    for deal in range(1, 4):
        record(there, setup=Setup(deal))
    with closing(there.database.read(copy_in_memory)) as source:
        source.execute("DROP TABLE attempts")
        with closing(joined([here])) as target:
            with pytest.raises(sqlite3.OperationalError, match="attempts"):
                join(source, target)
            assert entries(target) == []


@pytest.mark.parametrize(("first", "second"), [*permutations((1, 2, 3), 2)])
def test_released_formats_import_whole_into_each_other(tmp_path, first, second):
    here, there = (
        Machine(shutil.copytree(DATA / f"released-{number}", tmp_path / str(number)))
        for number in (first, second)
    )

    def lines(machine):
        return [(*game[:2], *game[3:-2], game[-1]) for game in machine.read(contents)["games"]]

    ours, theirs, untouched = lines(here), lines(there), there.files()
    table, marks = here.command("show"), there.read(contents)["assisted_deals"]
    assert here.take(there.paths.data) == (len(theirs), 0, 0)
    assert there.files() == untouched
    assert sorted(lines(here), key=repr) == sorted(ours + theirs, key=repr)
    assert set(marks) <= set(here.read(contents)["assisted_deals"])
    assert here.command("show") == table
    assert here.take(there.paths.database) == (0, 0, len(theirs))
    assert there.take(here) == (len(ours), 0, len(theirs))
    assert here.read(contents) == there.read(contents)


def test_a_game_of_release_1_is_the_same_on_two_machines_that_upgraded_it_apart(tmp_path):
    here, there = (Machine(shutil.copytree(DATA / "released-1", tmp_path / n)) for n in "ab")
    here.play(7)
    with there.store() as store:
        move_on(store, store.load_last().id, [DRAW])
    assert here.take(there) == (0, 1, 4)


# These tests write rows by hand, to set each column that a join reads.

ROW = {
    "id": 10,
    "sitting": 1,
    "started": 500,
    "deal": "1",
    "draw": 1,
    "passes": 0,
    "scoring": "none",
    "from_file": 0,
    "moves": 1,
    "milliseconds": 1000,
    "cards_home": 0,
    "won": 0,
    "assisted": 0,
    "solution_shown": 0,
    "last_move": 700,
    "dealt_on": "2027-03-10",
}


@pytest.fixture
def databases():
    with closing(empty_database()) as source, closing(empty_database()) as target:
        yield source, target


def put(connection, line="draw", **columns):
    known = {name for _, name, *_ in connection.execute("PRAGMA table_info(games)")}
    row = {name: ROW[name] for name in ROW if name in known} | {"moves": len(line.split())}
    row |= columns
    with connection:
        marks = ", ".join(f":{name}" for name in row)
        connection.execute(f"INSERT INTO games ({', '.join(row)}) VALUES ({marks})", row)
        connection.executemany(
            "INSERT INTO actions (game, number, kind, moves) VALUES (?, ?, 'play', ?)",
            [(row["id"], number, move) for number, move in enumerate(line.split(), 1)],
        )


def stored(connection, columns):
    return connection.execute(f"SELECT {columns} FROM games ORDER BY sitting, id").fetchall()


@pytest.mark.parametrize("table", [10, 2**40, 2**41])
@pytest.mark.parametrize("is_known", [False, True])
def test_a_join_names_the_game_on_the_sources_table(databases, table, is_known):
    source, target = databases
    for game_id in (10, 2**40, 2**41):
        put(source, id=game_id, sitting=1 + (game_id == table))
    if is_known:
        put(target, id=table)
    assert last_game_id(source) == table
    assert join(source, target) == (3 - is_known, 0, is_known, table, not is_known)


def test_an_empty_source_brings_nothing(databases):
    assert join(*databases) == join_changes(*databases) == Joined() == (0, 0, 0, None, False)


def test_a_join_of_changes_takes_them_and_the_table_but_no_facts(databases):
    source, target = databases
    for game_id in (10, 20, 30):
        put(source, "draw draw" if game_id == 20 else "draw", id=game_id, sitting=game_id + 1)
        put(target, id=game_id, sitting=game_id + 1)
    with source:
        source.execute("INSERT INTO deal_facts (deal, draw, passes, par) VALUES ('1', 1, 0, 122)")
    assert join_changes(source, target) == (0, 1, 1, 30, False)
    assert target.execute("SELECT * FROM deal_facts").fetchall() == []


def test_progress_is_reported_every_200_games(databases):
    source, target = databases
    for game_id in range(1, 501):
        put(source, id=game_id)
    shares = []
    join(source, target, progress=shares.append)
    assert shares == [0, 0.4, 0.8]


@pytest.mark.parametrize(("last_move", "count"), [(0, 0), (1, 1)])
def test_only_played_games_are_counted(databases, last_move, count):
    put(databases[0], last_move=last_move)
    assert join(*databases)[:3] == (count, 0, 0)


def test_a_game_that_was_only_dealt_here_counts_as_added_and_keeps_its_dates(databases):
    source, target = databases
    put(source)
    put(target, "", last_move=0, started=100, dealt_on="2027-03-01")
    assert join(source, target)[:3] == (1, 0, 0)
    assert stored(target, "started, dealt_on, last_move") == [(500, "2027-03-10", 700)]


@pytest.mark.parametrize("change", [{"deal": "22"}, {"deal": "44"}, {"draw": 3}, {"passes": 1}])
def test_another_game_under_the_same_id_becomes_a_fork(databases, change):
    source, target = databases
    put(source, **{"id": 2**40, "deal": "33", "sitting": 2} | change)
    put(target, id=2**40, deal="33")
    assert join(source, target)[:3] == (1, 0, 0)
    (ours, _), (theirs, fork_of) = stored(target, "id, fork_of")
    assert ours == fork_of == 2**40 != theirs


@pytest.mark.parametrize("fork", [5, 20])
def test_a_fork_keeps_its_id_where_that_is_free(databases, fork):
    source, target = databases
    put(source, "AS-F", id=fork, fork_of=10, sitting=2)
    put(target)
    join(source, target)
    assert stored(target, "id, fork_of") == [(10, None), (fork, 10)]


@pytest.mark.parametrize(("ours", "theirs"), [("draw", "draw draw"), ("draw draw", "draw")])
def test_a_continued_game_keeps_its_earliest_start_and_its_latest_move(databases, ours, theirs):
    for connection, line in zip(databases, (theirs, ours), strict=True):
        put(connection, line, started=500 * len(line), last_move=len(line), sitting=20 - len(line))
    assert join(*databases)[:3] == ((0, 1, 0) if theirs > ours else (0, 0, 1))
    assert stored(databases[1], "moves, started, last_move, sitting") == [(2, 2000, 9, 16)]


def test_of_two_copies_of_a_long_game_the_earlier_end_and_the_longer_time_stand(databases):
    source, target = databases
    put(source, moves=300, last_move=600, milliseconds=1000)
    put(target, moves=300, last_move=700, milliseconds=2000)
    assert join(source, target)[:3] == (0, 0, 1)
    assert stored(target, "last_move, milliseconds") == [(600, 2000)]


@pytest.mark.parametrize(
    ("line", "was_assisted", "marked", "expected"),
    [
        ("draw", 1, 900, 1),
        ("draw draw", 1, 900, 0),
        ("draw draw", 1, None, 1),
        ("draw draw", 0, None, 0),
        ("draw draw", 0, 700, 1),
    ],
)
def test_a_dated_mark_decides_whether_a_continued_game_was_assisted(
    databases, line, was_assisted, marked, expected
):
    source, target = databases
    put(source, line, milliseconds=2000)
    put(target, assisted=was_assisted)
    with target:
        target.execute("INSERT INTO assisted_deals VALUES ('1', ?)", [marked])
    join(source, target)
    assert stored(target, "assisted") == [(expected,)]


def test_an_attached_source_gives_the_same_moves(databases, tmp_path):
    source, target = databases
    put(source, "draw AS-F")
    with closing(sqlite3.connect(tmp_path / "source")) as file:
        source.backup(file)
    target.execute(f"ATTACH ? AS {SOURCE}", [str(tmp_path / "source")])
    join(source, target)
    assert target.execute("SELECT moves FROM main.actions").fetchall() == [("draw",), ("AS-F",)]


def test_new_ids_fill_62_bits():
    assert max(new_id() for _ in range(200)).bit_length() == 62
