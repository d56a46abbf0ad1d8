"""A hint that passes over an uncovering move says what that move would have cost."""

import pytest

from kapall_qt.coach.departures import Departure, departure_on_table, passed_over
from kapall_qt.coach.hints import advise
from kapall_qt.coach.reasons import Line
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.game.session import Game
from kapall_qt.text.cards import short_name
from kapall_qt.text.reasons import fact_text
from tests.coach.situations import SCALE, hints_along
from tests.coach.table_checks import check_reason
from tests.solver.marks import compiled_only
from tests.solver.positions import written
from tests.support.games import ALL_RULES, card


def line_of(position, plan):
    return Line(seen_of(position, set()).position, parse_line(plan))


@pytest.mark.parametrize(
    ("plan", "mover"),
    [
        ("7H-1 turn-2", "4D"),
        ("draw", "4D"),
        ("4D-3 turn-4", None),
        ("4H-3 turn-6", None),  # as deep
        ("AS-F draw", None),  # safe
    ],
)
def test_only_a_deeper_uncovering_is_passed_over(plan, mover):
    position = written("8S", "2C | 7H", "5S", "3C 4C | 4D", "AS", "5C 6C | 4H", stock="9D")
    assert passed_over(line_of(position, plan)) == (mover and card(mover))


@pytest.mark.parametrize(
    ("position", "plan", "words"),
    [
        (
            written("8S", "2C 3C | 7H", "4C | 7D"),
            "7D-1 turn-3",
            "Moving 7♥ first would leave no place for 7♦.",
        ),
        (
            written("2C 3C | 6H", "4C | 5S", home="5H"),
            "5S-1 turn-2",
            "Moving 6♥ first would leave no place for 5♠.",
        ),
        (
            written("4C | 8S", "2C 3C | 7H", home="7S"),
            "8S-F turn-1",
            "Moving 7♥ first would cover 8♠, which is to go up.",
        ),
        (
            written("8S", "2C | 7H", stock="7D"),
            "draw",
            "Moving 7♥ now would take the only place for 7♦, which may come from the stock.",
        ),
        (
            written("8S", "2C 3C | 7H", "4C | 4D", "5C", stock="7D"),
            "4D-4 turn-3",
            "Moving 7♥ now would take the only place for 7♦, which may come from the stock.",
        ),
        (
            written("KH | QH", "KS", "KC", waste="KD", home="QS JH QC QD")._replace(turnovers=1),
            "KD-4 QH-F turn-1",
            "The card under Q♥ can only be K♥, so it can wait.",
        ),
        # Each seven has an eight of its own.
        (written("8S", "2C 3C | 7H", "4C | 7D", "8C"), "7D-1 turn-3", None),
        (written("8S", "2C | 7H", "8C", stock="9D"), "draw", None),
    ],
)
def test_the_cost_is_named_where_the_cards_show_it(player, position, plan, words):
    departure = departure_on_table(line_of(position, plan))
    assert (departure and fact_text(departure, short_name)) == words
    if departure:
        check_reason(departure, position, parse_line(plan))


@compiled_only
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_hint_of_the_coachs_games_has_a_reason_and_each_departure_holds(rules):
    departures = 0
    for deal in range(1, SCALE + 1):
        for position, hint in hints_along(Game(deal, rules)):
            assert hint.reasons
            for reason in (each for each in hint.reasons if isinstance(each, Departure)):
                check_reason(reason, position, hint.plan)
                assert "{" not in fact_text(reason)
                departures += 1
    assert departures


def test_the_next_best_hint_speaks_no_ill_of_the_best():
    seen = Game(304, Rules(3), tuple(parse_line("9H-4 turn-7"))).seens()[-1]
    hint = advise(seen, rank=1)
    assert passed_over(Line(seen.position, hint.plan)) == card("9D")
    assert not any(isinstance(each, Departure) for each in hint.reasons)
