"""The moves, which of them a position allows, and which one a gesture means.

Columns count from 0.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from kapall_qt.game.cards import DECK, KING, Card, Suit
from kapall_qt.game.position import COLUMN_COUNT, Column, Position


@dataclass(frozen=True, slots=True)
class Draw:
    """Draw, or turn the waste over when the stock is empty."""

    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Turn:
    column: int

    def __str__(self) -> str:
        return f"turn-{self.column + 1}"


@dataclass(frozen=True, slots=True)
class ToColumn:
    card: Card
    column: int

    def __str__(self) -> str:
        return f"{self.card}-{self.column + 1}"


@dataclass(frozen=True, slots=True)
class ToFoundation:
    card: Card

    def __str__(self) -> str:
        return f"{self.card}-F"


Move = Draw | Turn | ToColumn | ToFoundation
DRAW = Draw()


class IllegalMoveError(Exception):
    """The move is well formed, but the position does not allow it."""


class Area(Enum):
    STOCK = "stock"
    WASTE = "waste"
    FOUNDATION = "foundation"
    COLUMN = "column"


class Pile(NamedTuple):
    area: Area
    number: int = 0  # the suit of a foundation, the index of a column


STOCK = Pile(Area.STOCK)
WASTE = Pile(Area.WASTE)
FOUNDATIONS = tuple(Pile(Area.FOUNDATION, suit.value) for suit in Suit)
COLUMNS = tuple(Pile(Area.COLUMN, index) for index in range(COLUMN_COUNT))
PILES = (STOCK, WASTE, *FOUNDATIONS, *COLUMNS)


def card_of(move: Move) -> Card | None:
    return move.card if isinstance(move, ToColumn | ToFoundation) else None


def source_of(position: Position, card: Card) -> Pile | None:
    """Return the pile that `card` can be taken from, or None when it is out of reach."""
    if position.waste and position.waste[-1] == card:
        return WASTE
    if position.foundations[card.suit] == card.rank:
        return FOUNDATIONS[card.suit]
    for index, column in enumerate(position.columns):
        if card in column.up:
            return COLUMNS[index]
    return None


def is_legal(position: Position, move: Move) -> bool:
    if isinstance(move, Draw):
        return bool(position.stock) or (bool(position.waste) and position.may_turn_over)
    if isinstance(move, Turn):
        return position.columns[move.column].needs_turn
    card = move.card
    source = source_of(position, card)
    if source is None or position.is_won:
        return False
    if isinstance(move, ToFoundation):
        covered = source.area is Area.COLUMN and position.columns[source.number].up[-1] != card
        return not covered and position.foundations[card.suit] + 1 == card.rank
    target = position.columns[move.column]
    if target.up:
        return card.goes_on(target.up[-1])
    return not target.down and card.rank == KING


def movable_cards(position: Position) -> list[Card]:
    """List the waste's top card, the tableau's face-up cards and the foundations' tops."""
    tableau = [card for column in position.columns for card in column.up]
    homed = [Card(rank, Suit(suit)) for suit, rank in enumerate(position.foundations) if rank]
    return [*position.waste[-1:], *tableau, *homed]


def legal_moves(position: Position) -> list[Move]:
    candidates: list[Move] = [DRAW, *map(Turn, range(COLUMN_COUNT))]
    for card in movable_cards(position):
        candidates.append(ToFoundation(card))
        candidates.extend(ToColumn(card, column) for column in range(COLUMN_COUNT))
    return [move for move in candidates if is_legal(position, move)]


def apply(position: Position, move: Move) -> Position:
    if not is_legal(position, move):
        raise IllegalMoveError(str(move))
    rules, stock, waste, foundations, columns, turnovers = position
    if isinstance(move, Draw):
        if not stock:
            return Position(rules, waste, (), foundations, columns, turnovers + 1)
        drawn, left = stock[: rules.draw], stock[rules.draw :]
        return Position(rules, left, waste + drawn, foundations, columns, turnovers)

    tableau, heights = list(columns), list(foundations)
    if isinstance(move, Turn):
        down = columns[move.column].down
        tableau[move.column] = Column(down[:-1], down[-1:])
        return Position(rules, stock, waste, foundations, tuple(tableau), turnovers)

    source = source_of(position, move.card)
    run: tuple[Card, ...] = (move.card,)
    if source is not None and source.area is Area.COLUMN:
        down, up = columns[source.number]
        split = up.index(move.card)
        tableau[source.number], run = Column(down, up[:split]), up[split:]
    elif source == WASTE:
        waste = waste[:-1]
    else:
        heights[move.card.suit] -= 1
    if isinstance(move, ToFoundation):
        heights[move.card.suit] += 1
    else:
        down, up = columns[move.column]
        tableau[move.column] = Column(down, up + run)
    return Position(rules, stock, waste, tuple(heights), tuple(tableau), turnovers)


def apply_all(position: Position, line: Iterable[Move]) -> Position:
    for move in line:
        position = apply(position, move)
    return position


def cards_in(position: Position, pile: Pile) -> tuple[Card, ...]:
    """Return the pile's cards from bottom to top."""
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
    """Return `card` with the cards on it, or nothing if it cannot be picked up."""
    source = source_of(position, card)
    if source is None:
        return ()
    cards = cards_in(position, source)
    return cards[cards.index(card) :]


def move_to(position: Position, card: Card, target: Pile) -> Move | None:
    """Return the legal move of `card` to `target`. Any foundation stands for the card's own."""
    if target.area not in (Area.COLUMN, Area.FOUNDATION):
        return None
    move = ToColumn(card, target.number) if target.area is Area.COLUMN else ToFoundation(card)
    return move if is_legal(position, move) else None


def fitting_move(position: Position, card: Card, target: Pile) -> Move | None:
    """Do as `move_to` does, but from a column take whichever run fits."""
    source = source_of(position, card)
    in_column = source is not None and source.area is Area.COLUMN
    candidates = position.columns[source.number].up if source and in_column else (card,)
    return next(filter(None, (move_to(position, each, target) for each in candidates)), None)


def best_moves(position: Position, card: Card) -> list[Move]:
    """Return the card's moves, the best first. A king that heads a column moves to no other.

    Of two cards that would take it, the one that will go home later is the better to cover.
    """

    def distance_from_home(move: ToColumn) -> int:
        up = position.columns[move.column].up
        return up[-1].rank - position.foundations[up[-1].suit] if up else 0

    source = source_of(position, card)
    if source is None:
        return []
    is_settled = card.rank == KING and source in COLUMNS and cards_in(position, source)[0] == card
    columns = [ToColumn(card, pile.number) for pile in COLUMNS if not is_settled]
    moves: list[Move] = [ToFoundation(card), *sorted(columns, key=distance_from_home, reverse=True)]
    return [move for move in moves if is_legal(position, move)]
