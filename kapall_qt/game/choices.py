"""Which move the player means by a gesture that names only part of it."""

from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.moves import (
    Area,
    Move,
    Pile,
    ToColumn,
    ToFoundation,
    is_legal,
    source_of,
)
from kapall_qt.game.position import COLUMN_COUNT, Position


def cards_in(position: Position, pile: Pile) -> tuple[Card, ...]:
    """Bottom to top."""
    match pile.area:
        case Area.STOCK:
            return position.stock[::-1]
        case Area.WASTE:
            return position.waste
        case Area.FOUNDATION:
            first = pile.number * KING
            return DECK[first : first + position.foundations[pile.number]]
        case Area.COLUMN:
            down, up = position.columns[pile.number]
            return down + up


def face_down_count(position: Position, pile: Pile) -> int:
    if pile.area is Area.COLUMN:
        return len(position.columns[pile.number].down)
    return len(position.stock) if pile.area is Area.STOCK else 0


def run_from(position: Position, card: Card) -> tuple[Card, ...]:
    """`card` with the cards on it; empty when it cannot be picked up."""
    source = source_of(position, card)
    if source is None:
        return ()
    cards = cards_in(position, source)
    return cards[cards.index(card) :]


def move_to(position: Position, card: Card, target: Pile) -> Move | None:
    """The legal move of `card` to `target`. Any foundation stands for the card's own."""
    if target.area not in (Area.COLUMN, Area.FOUNDATION):
        return None
    move = ToColumn(card, target.number) if target.area is Area.COLUMN else ToFoundation(card)
    return move if is_legal(position, move) else None


def fitting_move(position: Position, card: Card, target: Pile) -> Move | None:
    """Like `move_to`, but from a column whichever run fits is taken."""
    source = source_of(position, card)
    in_column = source is not None and source.area is Area.COLUMN
    candidates = position.columns[source.number].up if source and in_column else (card,)
    return next(filter(None, (move_to(position, each, target) for each in candidates)), None)


def best_move(position: Position, card: Card) -> Move | None:
    """The foundation, else the next column to the right, so that clicking again tries another."""
    source = source_of(position, card)
    if source is None:
        return None
    candidates: list[Move] = [ToFoundation(card)]
    in_column = source.area is Area.COLUMN
    is_settled_king = in_column and card.rank == KING and cards_in(position, source)[0] == card
    if not is_settled_king:
        first = source.number + 1 if in_column else 0
        candidates += [ToColumn(card, (first + i) % COLUMN_COUNT) for i in range(COLUMN_COUNT)]
    return next((move for move in candidates if is_legal(position, move)), None)
