"""A game some way in, for previews and for the picture in the rules."""

from functools import cache

from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import apply_all
from kapall_qt.game.notation import parse_line
from kapall_qt.game.position import Position, Rules

_LINE = (
    "AS-F turn-7 AH-F turn-6 JS-1 turn-7 draw 4D-3 AC-F 3C-3 turn-5 QD-5 turn-6 2S-F turn-6 draw"
)


@cache
def sample_position() -> Position:
    return apply_all(lay_out(1, Rules(draw=3)), parse_line(_LINE))
