import pytest

from kapall_qt.coach.reasons import Line
from kapall_qt.formats.notation import parse_line
from kapall_qt.review.habits import habit_of
from tests.support.games import position_of

PILES = ("2C/9H", "3C 4C/9D", "TS")


@pytest.mark.parametrize(
    ("position", "played", "better", "habit"),
    [
        (position_of("2C/9H", "JD", waste="TS"), "draw", "TS-2 9H-2 turn-1", "drew-past"),
        (position_of("2C/9H", "TS", waste="9D"), "9D-2", "9H-2 turn-1", "took-place"),
        (position_of(*PILES), "9H-3 turn-1", "9D-3 turn-2", "shallow-pile"),
        (position_of(*PILES), "9D-3 turn-2", "9H-3 turn-1", "wrong-twin"),
        (position_of("9H", "TS"), "9H-2", "draw", "empty-column"),
        (position_of("9H", "TS", "2C/KD"), "9H-2", "draw", "wrong-twin"),
        (
            position_of("2C/QH", "", "3D", "4D", "5D", "6D", "7D", waste="KD", stock="KS"),
            "KD-2",
            "draw KS-2 QH-2 turn-1",
            "wrong-twin",
        ),
        (
            position_of("2C/5H", "7D", "TS", waste="3C 9H", stock="6S QC KC JC", draw=3),
            "9H-3",
            "draw draw draw draw 6S-2 5H-2 turn-1",
            "stock-order",
        ),
        (position_of("2C/5H", "TS", waste="9H", stock="9D"), "9H-2", "draw", "idle-card"),
        (
            position_of("4S", "2C/9H", stock="3H", foundations=(3, 0, 0, 0)),
            "4S-F",
            "draw 3H-1",
            "home-early",
        ),
        (position_of("AS", "2C/9H"), "AS-F", "draw", "other"),
        (position_of("2C/9H", "JD", waste="5S"), "draw", "draw", "other"),
    ],
    ids=range(12),
)
def test_a_move_is_named_by_what_it_did(position, played, better, habit):
    lines = (Line(position, parse_line(moves)) for moves in (played, better))
    assert habit_of(*lines) == habit
