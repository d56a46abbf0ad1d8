"""Which games tell of the player's skill, and their stored judgements."""

import pytest

from kapall_qt.game.board import Board
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import JUDGING_VERSION, CostlyDecision, Judgement
from kapall_qt.storage import learning as storage
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.learning import MOST_MOVES, LearningRecords
from tests.support.store import record, record_win

SLIP = CostlyDecision("a board", DRAW, 0.12, Habit.DREW_PAST, True, 0.013, 0.6, 7, True)
GAVE_UP = CostlyDecision("another", None, 0.4, Habit.GAVE_UP, False, 0.0, 0.4, 9)
JUDGEMENT = Judgement(30, (SLIP, GAVE_UP), (SLIP._replace(number=2),))


@pytest.fixture
def store(tmp_path):
    store = GameStore(Database(tmp_path / "games.sqlite3"))
    yield store
    store.database.close()


@pytest.fixture
def learning(store):
    return LearningRecords(store.database)


def played(store, deal, moves=1, rules=Rules()):  # noqa: B008
    record(store, [DRAW] * moves, Setup(deal, rules))
    return store.game_id


def leave(store):
    played(store, 999, moves=0)


def counted(learning, rules=Rules(), limit=20):  # noqa: B008
    return [game.id for game in learning.games(rules, limit)]


def test_the_latest_games_come_newest_first_up_to_the_limit(store, learning):
    _, second, third = (played(store, deal) for deal in (2, 3, 4))
    leave(store)
    assert counted(learning, limit=2) == [third, second]


def test_the_game_under_way_counts_only_once_it_is_left_or_won(store, learning):
    left = played(store, 2)
    assert counted(learning) == []
    record_win(store)
    assert counted(learning) == [store.game_id, left]


def test_each_set_of_rules_has_its_own_games(store, learning):
    sets = (Rules(1), Rules(3), Rules(1, 3), Rules(3, 1))
    ids = [played(store, deal, rules=rules) for deal, rules in enumerate(sets, 2)]
    leave(store)
    assert [counted(learning, rules) for rules in sets] == [[each] for each in ids]


def test_an_assisted_game_does_not_count(store, learning):
    session = record(store)
    session.assisted = True
    store.save(session)
    fair = played(store, 3)
    leave(store)
    assert counted(learning) == [fair]


def test_only_the_first_attempt_at_a_deal_counts_under_any_rules(store, learning):
    first = played(store, 2)
    played(store, 2)
    played(store, 2, rules=Rules(3))
    leave(store)
    assert (counted(learning), counted(learning, Rules(3))) == ([first], [])


def test_a_deal_that_was_only_laid_out_is_no_earlier_attempt(store, learning):
    untouched, first = played(store, 2), played(store, 2)
    leave(store)
    store.database.write([("UPDATE games SET last_move = 0 WHERE id = ?", (untouched,))])
    assert counted(learning) == [first]


def test_a_game_with_no_move_or_from_a_position_does_not_count(store, learning):
    played(store, 2, moves=0)
    played(store, Board(lay_out(3, Rules())))
    leave(store)
    assert counted(learning) == []


def test_a_very_long_game_does_not_count(store, learning):
    longest = played(store, 2, MOST_MOVES)
    played(store, 3, MOST_MOVES + 1)
    leave(store)
    assert counted(learning) == [longest]


def test_a_game_with_no_decision_gives_its_place_to_an_older_one(store, learning):
    older, empty = played(store, 2), played(store, 3)
    leave(store)
    learning.add_judgement(empty, 1, Judgement())
    assert counted(learning, limit=1) == [older]


def test_fit_games_are_sought_only_among_the_latest(store, learning, monkeypatch):
    monkeypatch.setattr(storage, "SEARCHED_GAMES", 2)
    _, *latest = (played(store, deal) for deal in (2, 3, 4))
    leave(store)
    assert counted(learning) == latest[::-1]


def test_a_judgement_comes_back_whole(store, learning):
    game = played(store, 2)
    leave(store)
    assert (learning.judgement(game, 1), learning.judgements(Rules(), 9)) == (None, [])
    learning.add_judgement(game, 1, JUDGEMENT)
    assert learning.judgement(game, 1) == JUDGEMENT
    assert learning.judgements(Rules(), 9) == [JUDGEMENT]


@pytest.mark.parametrize(
    "change",
    ["moves = 2", f"version = {JUDGING_VERSION - 1}", "costly = '[[[1]], []]'", "costly = '7'"],
)
def test_a_judgement_that_is_outdated_or_unreadable_is_made_again(store, learning, change):
    game = played(store, 2)
    leave(store)
    learning.add_judgement(game, 1, JUDGEMENT)
    store.database.write([(f"UPDATE judgements SET {change}", ())])
    assert (learning.games(Rules(), 9), learning.judgement(game, 1)) == ([(game, None)], None)
