"""Whatever is said against a move holds on the table."""

import pytest

from kapall_qt.coach.plans import best_plan, plan_beginning
from kapall_qt.coach.reasons import Line
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import card_of
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.review.harm import Harm, HelpsNothing, harm_of
from kapall_qt.review.mistakes import explained
from kapall_qt.text.reasons import fact_text
from tests.coach.situations import SCALE
from tests.coach.table_checks import check_harm, check_reason
from tests.solver.casual import casual_game
from tests.solver.positions import written
from tests.support.games import ALL_RULES

FULL = ["2D"] * 4  # These leave one column empty.


def known(*columns, **piles):
    """It is draw 3, and the stock has been seen."""
    return written(*columns, **piles, rules=Rules(3))._replace(turnovers=1)


EXAMPLES = [
    (
        written("8S", "2C | 7D", waste="7H"),
        ("7H-1", "7D-1 turn-2"),
        "It took the only place for the seven of diamonds.",
    ),
    (
        written("8S", "2C | 7D", home="7S"),
        ("8S-F", "7D-1 turn-2"),
        "It was needed as a place for the seven of diamonds.",
    ),
    (
        written("2C | 8S", waste="7H", home="7S 7D"),
        ("7H-1", "8S-F turn-1"),
        "It covered the eight of spades, which could have gone up first.",
    ),
    (
        written("9H", "2C | 7D", waste="9S", home="8S"),
        ("9S-F", "8S-1 7D-1 turn-2"),
        "It covered the eight of spades, which was needed back in a column.",
    ),
    (
        known("8S", "2C | AH", waste="3C 4C 7H", stock="9C 9S 7D 5C")._replace(
            rules=Rules(3, 3), turnovers=2
        ),
        ("draw", "7H-1"),
        "It put the seven of hearts out of reach.",
    ),
    (
        known("8S", "JH", waste="3C 4C 7H", stock="TS 9S 6D 5C"),
        ("draw", "7H-1 draw draw draw draw TS-2"),
        "It left the ten of spades out of reach, which the better plan plays.",
    ),
    (
        written("2C | QH", "3D", *FULL, waste="KH", stock="KS"),
        ("KH-7", "draw"),
        "It left the queen of hearts without a place: "
        "the column was needed for the king of spades or the king of clubs.",
    ),
    (
        written("8S", "7D | 3C", waste="7H"),
        ("7H-1", "draw"),
        "It took the only place for the seven of diamonds, which had yet to turn up.",
    ),
    (
        written("5C", waste="AH", stock="9C 9S", rules=Rules(3)),
        ("AH-F", "draw"),
        "It changed which stock cards come up, with 2 of them unseen.",
    ),
    (
        written("8S", "8C", "2C | 6S", "7H", waste="6C", home="7D"),
        ("7H-1", "6S-4 turn-3"),
        "After it, the coach finds no way to turn another card.",
    ),
    (
        written("8S", "2C | 7D", "9H", home="7S"),
        ("8S-F 8S-3 7D-3 turn-2", "7D-1 turn-2"),
        "It went up too early, and has to come back down.",
    ),
    (
        written("8S", "2C | 7D", "8C", waste="7H"),
        ("7H-1 7D-3 turn-2", "7D-3 7H-1 turn-2"),
        "It came too soon: the better plan moves another card first.",
    ),
    (
        written("8S", "2C | 7D", "8C", waste="7H"),
        ("7H-1 7D-3 turn-2", "7D-3 turn-2"),
        "It frees no face-down card, and was better left in the waste.",
    ),
]


def harm_in(position, plans):
    return harm_of(*(Line(seen_of(position, set()).position, parse_line(each)) for each in plans))


@pytest.mark.parametrize(("position", "plans", "words"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_harm_names_the_cards(player, position, plans, words):
    harm = harm_in(position, plans)
    assert fact_text(harm) == words
    check_harm(harm, position, *map(parse_line, plans))


def test_the_examples_have_every_kind_of_harm():
    assert {type(harm_in(at, plans)) for at, plans, _ in EXAMPLES} == set(Harm.__subclasses__())


def test_a_card_that_the_plan_still_moves_has_come_to_no_harm():
    position = written("8S", "2C | 7D", "9D", waste="8C 7H")
    assert harm_in(position, ("7H-1 8C-3 7D-3 turn-2", "7D-1 turn-2")) == HelpsNothing()


def test_no_twin_is_blamed_for_a_place_that_the_better_plan_gives_to_neither():
    position = written("8S", "2C | 4D", "5C", waste="7D 7H")
    assert harm_in(position, ("7H-1 4D-3 turn-2", "4D-3 turn-2")) == HelpsNothing()


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_harm_and_better_plan_holds_in_casual_games(rules):
    games = [casual_game(deal, rules) for deal in range(1, 2 * SCALE + 1)]
    choices = [pair for game in games for pair in zip(game.positions(), game.line, strict=False)]
    harms = []
    for position, move in choices:
        seen = seen_of(position, set())
        if (
            card_of(move)
            and len(harms) < 1 + 5 * (SCALE - 1)
            and best_plan(seen).moves[:1] not in ((move,), ())
        ):
            mistake = explained(1, seen, move, 0.1)
            assert mistake.better != move
            for reason in mistake.reasons:
                check_reason(reason, position, mistake.line)
            if mistake.harm:
                harms.append(mistake.harm)
                check_harm(mistake.harm, position, plan_beginning(seen, move).moves, mistake.line)
    assert harms
