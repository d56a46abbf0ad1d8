import sqlite3
from contextlib import closing

import pytest

from kapall_qt.game.deal import MAX_DEAL, OWN_DEALS
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring
from kapall_qt.game.session import DealKind, Setup
from kapall_qt.storage.history import Listing, Order, as_csv, entries
from kapall_qt.storage.statistics import bests, tallies, tally, vegas_balance, win_figures
from tests.support.games import winning_moves, won_game
from tests.support.store import record, record_win

WINNING_COUNT = len(won_game().line)


def summary(store, rules=Rules()):  # noqa: B008
    return store.database.read(lambda c: tally(c, rules))


@pytest.mark.parametrize("deal", [MAX_DEAL, OWN_DEALS[-1]], ids=["numbered", "own"])
def test_a_game_comes_back_whole(reopen, deal):
    store = reopen()
    setup = Setup(deal, Rules(3, 3), Scoring.TIMED, (DRAW,), "2027-01-31", DealKind.HARD)
    session = record(store, [DRAW] * 3, setup, milliseconds=12_345)
    session.undo()
    store.save(session)
    back = reopen().load_last().session
    assert (back.setup, back.journal, back.count) == (setup, session.journal, 5)
    assert (back.position, back.clock.milliseconds()) == (session.position, 12_345)
    assert back.can_redo


def test_streaks_and_rate_leave_out_the_game_under_way_and_unplayed_deals(reopen):
    store = reopen()
    for outcome in "WWW-L-WW":
        record_win(store) if outcome == "W" else record(store, [DRAW] * (outcome == "L"))
    record(store, setup=Setup(5, Rules(3)))  # a loss under other rules
    record(store)
    assert summary(store)[1:6] == (7, 5, 1, 2, 3)
    assert summary(store).rate == 5 / 6
    assert [each.rules for each in store.database.read(tallies)] == [Rules(1), Rules(3)]


def test_continuing_a_game_withdraws_its_loss(reopen):
    store = reopen()
    record_win(store)
    record(store)
    abandoned = store.game_id
    record(store, [])
    assert (summary(store).lost, summary(store).streak) == (1, 0)
    store.take_up(store.load(abandoned))
    assert (summary(store).lost, summary(store).streak) == (0, 1)


def test_bests_are_kept_for_rules_and_deal_but_not_from_files_or_assisted_games(reopen):
    store = reopen()
    record_win(store, milliseconds=90_000)
    moves = winning_moves()
    record(store, moves[1:], Setup(1, opening=(moves[0],)), milliseconds=1000)
    store.mark_assisted(1)
    assert record_win(store, milliseconds=2000).assisted
    read = store.database.read
    assert read(lambda c: bests(c, Rules())) == (WINNING_COUNT, 90_000)
    assert read(lambda c: bests(c, Rules(), 1)) == (WINNING_COUNT, 90_000)
    assert read(lambda c: bests(c, Rules(), 2)) is None
    assert read(lambda c: bests(c, Rules(3))) is None
    figures = read(lambda c: win_figures(c, Rules()))
    assert (figures.best_time.value, figures.average_milliseconds) == (90_000, 46_000)


def test_the_vegas_balance_runs_over_played_games(reopen):
    store, setup = reopen(), Setup(1, Rules(1, 1), Scoring.VEGAS)
    for moves in ([DRAW], [], winning_moves()[:1]):
        record(store, moves, setup)
    assert store.database.read(vegas_balance) == -52 - 47


def test_history_sorts_deals_as_numbers_and_exports_a_row_each(reopen):
    store = reopen()
    for deal in (MAX_DEAL, 9, 10):
        record(store, setup=Setup(deal))
    games = store.database.read(lambda c: entries(c, Listing(order=Order.DEAL)))
    assert [row.split(",")[1:6] for row in as_csv(games).splitlines()] == [
        ["deal", "draw", "passes", "outcome", "moves"],
        ["9", "1", "unlimited", "lost", "1"],
        ["10", "1", "unlimited", "under way", "1"],
        [f"#{MAX_DEAL}", "1", "unlimited", "lost", "1"],
    ]


def test_clearing_keeps_a_backup_and_the_game_under_way(reopen):
    store = reopen()
    record_win(store)
    session = record(store)
    with closing(sqlite3.connect(store.clear_history())) as backup:
        assert tally(backup, Rules()).won == 1
    assert summary(store)[1:3] == (1, 0)
    assert reopen().load_last().session.position == session.position
