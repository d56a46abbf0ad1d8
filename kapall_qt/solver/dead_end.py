"""The proof behind "No moves left"."""

from kapall_qt.game.position import Position
from kapall_qt.solver.encoding import engine, search_layout

STATES = 200  # a few milliseconds in plain Python


def is_dead_end(position: Position) -> bool:
    """Whether it is proven that no moves turn a card or put more cards home than there are now."""
    if position.is_won or any(column.needs_turn for column in position.columns):
        return False
    return engine.is_stuck(search_layout(position), STATES)
