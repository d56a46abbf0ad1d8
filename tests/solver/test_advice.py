from collections import Counter
from itertools import islice

import pytest

from kapall_qt.game.cards import CARDS_BY_NAME
from kapall_qt.game.moves import is_legal
from kapall_qt.game.notation import format_line, parse_line
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.advice import Reason, Why, useful_moves, why
from tests.solver.positions import guessed_game, with_unseen_shuffled, written
from tests.support.games import ALL_RULES, cards

FULL = ["2C | 5D"] * 7  # columns that offer nothing


def reason(kind: Why, column: int | None = None, card: str = "") -> Reason:
    return Reason(kind, column, CARDS_BY_NAME.get(card))


@pytest.mark.parametrize(
    ("position", "line", "expected"),
    [
        (written("2C |"), "turn-1", reason(Why.TURNS_CARD)),
        (written("8S", "2C | 7H"), "7H-1", reason(Why.FREES_HIDDEN, 1)),
        (written("2C | AH"), "AH-F", reason(Why.FREES_HIDDEN, 0)),
        (written("8S", "7H 6C"), "7H-1", reason(Why.EMPTIES_COLUMN, 1)),
        (written("KS"), "KS-2", reason(Why.PREPARES)),
        (written("8S", "8C 7H", home="7C"), "7H-1", reason(Why.FREES_FOR_FOUNDATION, card="8C")),
        (written("8S", "2C | 8C 7H"), "7H-1", reason(Why.PREPARES)),
        (written("3D | 2C AH"), "AH-F", reason(Why.BUILDS_FOUNDATION)),
        (written(waste="AH"), "AH-F", reason(Why.BUILDS_FOUNDATION)),
        (written("8S", "2C | 6C", waste="7H"), "7H-1", reason(Why.MAKES_PLACE, card="6C")),
        (written("8S", "2C | 6C", "7D", waste="7H"), "7H-1", reason(Why.TAKES_FROM_WASTE)),
        (
            written("8S", stock="6S", home="7H"),
            "7H-1 draw 6S-1",
            reason(Why.MAKES_PLACE, card="6S"),
        ),
        (written("8S", "7D", "6S", home="7H"), "7H-1 6S-2", reason(Why.PREPARES)),
        (written(waste="KH"), "KH-1", reason(Why.FILLS_EMPTY_COLUMN)),
        (written(stock="5C AS"), "draw draw AS-F", reason(Why.REACHES_CARD, card="AS")),
        (written("AS", stock="5C"), "draw AS-F", reason(Why.DRAWS)),
        (written(stock="AS"), "draw", reason(Why.DRAWS)),
    ],
)
def test_reasons(position: Position, line: str, expected: Reason) -> None:
    move, *following = parse_line(line)
    assert is_legal(position, move)
    assert why(position, move, following) == expected


@pytest.mark.parametrize(
    ("position", "seen", "expected"),
    [
        (
            written("2C | 7H", "3C 4C | 7D", "8S", "5C |", waste="AS", stock="9C"),
            "",
            "turn-4 AS-F 7D-3 7H-3 draw",
        ),
        (written("8S", "2C | 8C 7H", "KD"), "", ""),
        (written("8S", "8C 7H", home="7C"), "", "7H-1"),
        (written("8S", "2C | 6C", home="7H"), "", "7H-1"),
        (written("8S", home="7H"), "", ""),
        (written("8S", "7H", *FULL[:5], stock="KS"), "", "draw"),
        (written("8S", "7H", *FULL[:5], stock="KS"), "KS", "7H-1"),
        (written(*FULL, stock="5H AS 6H", rules=Rules(3)), "5H AS 6H", ""),
        (written(*FULL, stock="5H 6H AS", rules=Rules(3)), "5H AS 6H", "draw"),
        (written(*FULL, waste="AS 6H", stock="5H"), "5H", "draw"),
        (written(*FULL, waste="AS 6H", stock="5H", rules=Rules(1, 1)), "5H", ""),
    ],
)
def test_useful_moves(position: Position, seen: str, expected: str) -> None:
    assert format_line(useful_moves(position, set(cards(seen)))) == expected


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_advice_rests_on_no_unseen_card(rules: Rules) -> None:
    for deal in (1, 2):
        for session in guessed_game(deal, rules):
            position, seen = session.position, session.seen_in_stock
            lookalike = with_unseen_shuffled(position, seen, session.count)
            moves = useful_moves(position, seen)
            assert moves == useful_moves(lookalike, seen)
            assert [why(position, m) for m in moves] == [why(lookalike, m) for m in moves]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_guesses_come_to_an_end_without_a_circle(rules: Rules) -> None:
    for deal in range(3, 9):
        visited = [
            session.position._replace(turnovers=0)
            for session in islice(guessed_game(deal, rules), 900)
        ]
        assert 8 < len(visited) < 900
        # A first pass may find nothing to play where the next one does; nothing else comes again.
        assert max(Counter(visited).values()) <= 2
