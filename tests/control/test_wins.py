"""The headline of a win is true, and the rarest thing that is."""

import random
from datetime import date, timedelta

import pytest

from kapall_qt.control.wins import (
    DailyWin,
    Exclusion,
    Feat,
    Rarity,
    Win,
    feats,
    headline,
    win_of,
    with_records,
)
from kapall_qt.game.board import Board
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.solver.deals import Grade, table
from kapall_qt.storage.database import Database
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.medals import Medal
from kapall_qt.storage.records import Records
from kapall_qt.storage.statistics import Bests
from tests.support.games import FakeTime, winning_moves, won_game
from tests.support.store import record, record_win

DAY = date(2027, 2, 10)
PLAIN = Win(Rules(), 140, 200_000, best=Bests(130, 150_000), wins=7, streak=1, par=120)
ORDINARY, NOTABLE, RARE = Rarity


def daily(streak=0, medal=None):
    return DailyWin(DAY, True, streak, medal)


CASES = [
    ({}, Feat.WIN, ORDINARY),
    ({"par": 141}, Feat.UNDER_PAR, RARE),
    ({"par": 140}, Feat.PAR, RARE),
    ({"wins": 1, "best": None}, Feat.FIRST_WIN, NOTABLE),
    ({"best": None}, Feat.FIRST_RECORD, ORDINARY),
    ({"wins": 10}, Feat.MILESTONE, NOTABLE),
    ({"wins": 50}, Feat.MILESTONE, RARE),
    ({"best": Bests(141, 200_001)}, Feat.BOTH_BESTS, NOTABLE),
    ({"best": Bests(141, 200_000)}, Feat.FEWEST_MOVES, NOTABLE),
    ({"best": Bests(140, 200_001), "wins": 30}, Feat.BEST_TIME, RARE),
    ({"best_of_deal": Bests(141, 1)}, Feat.FEWEST_MOVES_OF_DEAL, ORDINARY),
    ({"best_of_deal": Bests(140, 200_001)}, Feat.BEST_TIME_OF_DEAL, ORDINARY),
    ({"coach_won": False, "is_hard": True}, Feat.COACH_LOSES, NOTABLE),
    ({"coach_won": True, "is_hard": True}, Feat.HARD_DEAL, NOTABLE),
    ({"recent_moves": 141}, Feat.RECENT_BEST, NOTABLE),
    ({"streak": 3}, Feat.STREAK, ORDINARY),
    ({"streak": 5, "daily": daily(2)}, Feat.STREAK, NOTABLE),
    ({"streak": 10, "is_hard": True}, Feat.STREAK, RARE),
    ({"daily": daily(1), "streak": 4}, Feat.DAILY, ORDINARY),
    ({"daily": daily(2)}, Feat.DAILY_STREAK, ORDINARY),
    ({"daily": daily(14)}, Feat.DAILY_STREAK, NOTABLE),
    ({"daily": daily(7, Medal.BRONZE), "par": 140}, Feat.MEDAL, RARE),
]


@pytest.mark.parametrize(("facts", "feat", "rarity"), CASES)
def test_the_rarest_true_feat_leads(facts, feat, rarity):
    assert headline(PLAIN._replace(**facts)) == (feat, rarity)


def test_the_cases_cover_every_feat():
    assert {feat for _, feat, _ in CASES} == set(Feat)


@pytest.mark.parametrize("exclusion", Exclusion)
def test_a_game_that_sets_no_record_claims_nothing(exclusion):
    for facts, _, _ in CASES:
        assert headline(PLAIN._replace(**facts, exclusion=exclusion)) == (Feat.WIN, ORDINARY)


@pytest.mark.parametrize(
    "facts",
    [
        {"best": Bests(140, 200_000), "best_of_deal": Bests(140, 200_000)},
        {"best": Bests(140, 900_000), "best_of_deal": Bests(140, 900_000), "milliseconds": None},
        {"recent_moves": 140},
        {"par": 139},
        {"par": 0},
        {"par": None, "coach_won": None},
        {"streak": 2},
        {"wins": 49},
        {"wins": 0, "streak": 0, "best": None},
    ],
)
def test_what_is_only_equalled_hidden_or_unknown_is_not_claimed(facts):
    assert set(feats(PLAIN._replace(**facts))) == {Feat.WIN}


def test_a_game_says_why_it_sets_no_record():
    assisted = Session(Setup(1))
    assisted.assisted = True
    opened = Session(Setup(1, opening=tuple(winning_moves()[:1])))
    position = Session(Setup(Board(lay_out(1, Rules()))))
    sessions = (position, opened, assisted, Session(Setup(1)))
    assert [win_of(each, with_time=True).exclusion for each in sessions] == [*Exclusion, None]


def test_a_deal_is_hard_only_under_the_rules_that_it_was_graded_for():
    hard, easy = table(1, Grade.HARD)[0], table(1, Grade.EASY)[0]
    setups = (Setup(hard), Setup(hard, Rules(1, 3)), Setup(easy))
    assert [win_of(Session(s), with_time=True).is_hard for s in setups] == [True, False, False]


class History:
    def __init__(self, folder):
        self.today = DAY
        self.database = Database(folder / "games.sqlite3")
        self.store = GameStore(self.database, FakeTime(), lambda: self.today)
        self.records = Records(self.database)

    def win_daily(self, day):
        record(self.store, winning_moves(), Setup(1, daily=day.isoformat()))
        return with_records(PLAIN, day, self.records, self.today).daily


@pytest.fixture
def past(tmp_path):
    past = History(tmp_path)
    yield past
    past.database.close()


def test_the_counts_agree_with_the_statistics(past):
    chance, records = random.Random(1), past.records
    position = Setup(Board(lay_out(1, Rules())))
    for _ in range(30):
        chance.choice(
            [
                lambda: record_win(past.store),
                lambda: record_win(past.store),
                lambda: record_win(past.store, draw=3),
                lambda: record(past.store),
                lambda: record(past.store, winning_moves(), position),
            ]
        )()
        win = with_records(PLAIN, None, records, DAY)
        assert win.wins == sum(records.tally(Rules(draw)).won for draw in (1, 3))
        assert win.streak == records.tally(Rules()).streak


def test_the_recent_best_is_of_the_ten_wins_before_this_one(past):
    detour = [DRAW] * 25  # once round the stock
    found = []
    for rounds in (0, *[2] * 9, 1, 3, 0):
        record(past.store, detour * rounds + winning_moves(), Setup(1))
        found.append(with_records(PLAIN, None, past.records, DAY).recent_moves)
    shortest = len(won_game().line)
    assert found == [*[None] * 10, shortest, shortest + 25, shortest + 25]


def test_a_medal_and_a_day_of_the_streak_are_earned_once(past):
    medals = {}
    for number in range(1, 29):
        past.today = day = DAY.replace(day=number)
        first = past.win_daily(day)
        assert first.streak == number
        medals[number] = first.medal
        if first.medal:
            assert past.win_daily(day) == DailyWin(day, True, 0, None)
    earned = {number: medal for number, medal in medals.items() if medal}
    assert earned == {7: Medal.BRONZE, 15: Medal.SILVER, 28: Medal.GOLD}


def test_a_day_that_is_won_late_claims_no_streak(past):
    past.win_daily(DAY)
    yesterday = DAY - timedelta(days=1)
    assert past.win_daily(yesterday) == DailyWin(yesterday, False, 0, None)
