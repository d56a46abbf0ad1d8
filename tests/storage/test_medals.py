from datetime import date

import pytest

from kapall_qt.game.session import Setup
from kapall_qt.storage.medals import Medal, medal_for, next_medal
from kapall_qt.storage.records import Records
from tests.support.daily_wins import win_day
from tests.support.store import record


@pytest.mark.parametrize(
    ("month", "length"),
    [("2027-02-10", 28), ("2028-02-29", 29), ("2027-04-01", 30), ("2027-12-31", 31)],
)
def test_bronze_takes_7_days_silver_15_and_gold_all(month, length):
    month, counts = date.fromisoformat(month), (0, 6, 7, 14, 15, length - 1, length)
    bronze, silver, gold = Medal
    assert [medal_for(n, month) for n in counts] == [
        None,
        None,
        bronze,
        bronze,
        silver,
        silver,
        gold,
    ]
    assert [next_medal(n, month) for n in counts] == [
        bronze,
        bronze,
        silver,
        silver,
        gold,
        gold,
        None,
    ]


def test_a_day_counts_once_for_its_own_month_whenever_and_in_whichever_draw_it_is_won(reopen):
    store = reopen()
    records, days = Records(store.database), {date(2020, 1, n) for n in (1, 2, 3, 4, 5, 31)}
    for day in (*days, date(2019, 12, 31), date(2020, 2, 1), date(2020, 12, 31)):
        win_day(store, day)
    win_day(store, date(2020, 1, 1), draw=3)
    record(store, setup=Setup(2, daily="2020-01-20"))
    assert records.days_won_in_month(date(2020, 1, 15)) == days
    assert records.days_won_in_year(2020) == days | {date(2020, 2, 1), date(2020, 12, 31)}
    win_day(store, date(2020, 1, 20), draw=3)
    assert records.days_won_in_month(date(2020, 1, 15)) == days | {date(2020, 1, 20)}
