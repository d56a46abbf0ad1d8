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
from kapall_qt.storage.join import join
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
