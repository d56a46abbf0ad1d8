import pytest

from kapall_qt.coach.advice import Reason, Why
from kapall_qt.coach.reasons import explain
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.cards import CARDS_BY_NAME
from kapall_qt.game.moves import is_legal
from kapall_qt.game.position import Position
from tests.solver.positions import written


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
    assert explain(position, move, following) == expected
