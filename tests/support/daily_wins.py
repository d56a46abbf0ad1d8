"""Daily deals that are won, put straight into a store."""

from datetime import date

from kapall_qt.game.position import Rules
from kapall_qt.game.session import Setup
from tests.support.games import winning_moves
from tests.support.store import record


def win_day(store, day, draw=1):
    record(store, winning_moves(draw), Setup(1, Rules(draw), daily=str(day)))


def win_days(store, year, month, days):
    for day in days:
        win_day(store, date(year, month, day))
