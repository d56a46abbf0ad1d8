import datetime
import hashlib
import math
import random
import statistics

import pytest

from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import Rules
from kapall_qt.solver.deals import DAILY, Grade, daily_deal, table, winnable_deal
from kapall_qt.solver.solve import solve
from resources.deals.generate import graded_deals
from resources.deals.grading import blind_win_rate

both_draws = pytest.mark.parametrize("draw", [1, 3])


@both_draws
@pytest.mark.parametrize("name", [*Grade, DAILY])
def test_a_sample_of_each_table_replays_to_a_win(draw: int, name: str) -> None:
    deals = table(draw, name)
    assert len(set(deals)) == len(deals) > 1000
    for deal in random.Random(1).sample(deals, 6):
        position = lay_out(deal, Rules(draw))
        assert apply_all(position, solve(position, math.inf, shorten=False).line).is_won


@both_draws
def test_the_script_makes_the_shipped_tables(draw: int) -> None:
    for grade, deals in graded_deals(draw, 6).items():
        assert tuple(deals) == table(draw, grade)[: len(deals)]


@both_draws
def test_a_blind_player_feels_the_grades(draw: int) -> None:
    easy, medium, hard = (
        statistics.mean(
            blind_win_rate(lay_out(deal, Rules(draw)), seed=0, games=5)
            for deal in table(draw, grade)[:15]
        )
        for grade in Grade
    )
    assert easy > 0.6 > medium > 0.1 > hard


@both_draws
def test_a_chosen_deal_has_the_grade_asked_for(draw: int) -> None:
    for grade in Grade:
        assert winnable_deal(draw, grade) in table(draw, grade)
    chosen = {winnable_deal(draw, None) for _ in range(300)}
    assert all(chosen.intersection(table(draw, grade)) for grade in Grade)


@pytest.mark.parametrize(
    ("draw", "new_year", "digest"),
    [(1, 87633149, "ef5f26bb82933ad1"), (3, 389654, "e8de5a5581b9f9f7")],
)
def test_the_daily_deals_never_change(draw: int, new_year: int, digest: str) -> None:
    first = datetime.date(2027, 1, 1)
    deals = [daily_deal(first + datetime.timedelta(days), draw) for days in range(5000)]
    assert deals[0] == new_year
    assert hashlib.sha256(repr(deals).encode()).hexdigest()[:16] == digest


def test_any_date_has_a_deal() -> None:
    assert daily_deal(datetime.date.min, 1) in table(1, DAILY)
    assert daily_deal(datetime.date.max, 3) in table(3, DAILY)
