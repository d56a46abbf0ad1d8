"""What a position offers one card."""

from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import DRAW, apply, is_legal
from kapall_qt.game.position import Position


def is_top(position: Position, card: Card) -> bool:
    """Of a column."""
    return any(up[-1:] == (card,) for _, up in position.columns)


def places(position: Position, card: Card) -> int:
    """The columns that would take it."""
    return sum(
        card.goes_on(up[-1]) if up else not down and card.rank == KING
        for down, up in position.columns
    )


def comes_up(position: Position, card: Card) -> bool:
    """Whether drawing alone brings it to the top of the waste."""
    for _ in range(2 * len(position.stock + position.waste)):
        if position.waste[-1:] == (card,) or not is_legal(position, DRAW):
            break
        position = apply(position, DRAW)
    return position.waste[-1:] == (card,)
