"""A position while it is being set up. The stock holds whatever has not been placed elsewhere."""

from enum import Enum, auto
from typing import NamedTuple

from kapall_qt.game.board import Board, cards_left_over
from kapall_qt.game.cards import CARD_BACK, DECK, Card
from kapall_qt.game.deal import MOST_FACE_DOWN, STOCK_SIZE, has_too_many_face_down
from kapall_qt.game.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE, Area, Pile
from kapall_qt.game.position import Column, Position, Rules

# The four foundations are set up as one.
PILES_IN_TURN = (*COLUMNS, FOUNDATIONS[0], WASTE, STOCK)
_AS_DEALT = tuple(Column((CARD_BACK,) * (pile.number + 1)) for pile in COLUMNS)


class Fault(Enum):
    NO_TOP_CARD = auto()
    STOCK_TOO_LARGE = auto()
    TOO_MANY_FACE_DOWN = auto()


class Draft(NamedTuple):
    columns: tuple[Column, ...] = _AS_DEALT
    foundations: tuple[int, ...] = (0,) * len(FOUNDATIONS)
    waste: tuple[Card, ...] = ()
    known_stock: tuple[Card, ...] = ()  # the first cards to be drawn

    @property
    def unknown_in_stock(self) -> int:
        on_table = sum(len(down + up) for down, up in self.columns) + sum(self.foundations)
        return len(DECK) - on_table - len(self.waste + self.known_stock)

    def masked(self, rules: Rules, turnovers: int = 0) -> Position:
        stock = self.known_stock + (CARD_BACK,) * self.unknown_in_stock
        return Position(rules, stock, self.waste, self.foundations, self.columns, turnovers)

    def board(self, rules: Rules, turnovers: int = 0) -> Board:
        return Board.of(self.masked(rules, turnovers))

    def unplaced(self) -> list[Card]:
        return cards_left_over(self.masked(Rules()))

    def cards_for(self, pile: Pile) -> list[Card]:
        """Return the cards that `pile` could take next."""
        free = self.unplaced()
        return [c for c in free if self._fits(c, pile, free) and self.placed(c, pile).is_possible]

    def placed(self, card: Card, pile: Pile) -> "Draft":
        """A column's first card is its top one, turned. A foundation is named by its top card."""
        if pile.area is Area.COLUMN:
            down, up = self.columns[pile.number]
            return self._with_column(pile, Column(down if up else down[:-1], (*up, card)))
        if pile.area is Area.FOUNDATION:
            heights = list(self.foundations)
            heights[card.suit] = card.rank
            return self._replace(foundations=tuple(heights))
        if pile == WASTE:
            return self._replace(waste=(*self.waste, card))
        return self._replace(known_stock=(*self.known_stock, card))

    def with_face_down(self, pile: Pile, change: int) -> "Draft | None":
        """Return None if there cannot be so many, or so few."""
        if pile.area is not Area.COLUMN:
            return None
        down, up = self.columns[pile.number]
        count = len(down) + change
        changed = self._with_column(pile, Column((CARD_BACK,) * count, up))
        return changed if 0 <= count <= MOST_FACE_DOWN + (not up) and changed.is_possible else None

    @property
    def is_possible(self) -> bool:
        return self.unknown_in_stock >= 0

    @property
    def talon_size(self) -> int:
        return len(self.waste + self.known_stock) + self.unknown_in_stock

    def unfinished_columns(self) -> list[Pile]:
        return [pile for pile in COLUMNS if self.columns[pile.number].needs_turn]

    def fault(self) -> Fault | None:
        if self.unfinished_columns():
            return Fault.NO_TOP_CARD
        if self.talon_size > STOCK_SIZE:
            return Fault.STOCK_TOO_LARGE
        return Fault.TOO_MANY_FACE_DOWN if has_too_many_face_down(self.masked(Rules())) else None

    def _fits(self, card: Card, pile: Pile, free: list[Card]) -> bool:
        if pile.area is Area.FOUNDATION:
            between = range(self.foundations[card.suit] + 1, card.rank)
            return all(Card(rank, card.suit) in free for rank in between)
        up = self.columns[pile.number].up if pile.area is Area.COLUMN else ()
        return not up or card.goes_on(up[-1])

    def _with_column(self, pile: Pile, column: Column) -> "Draft":
        columns = list(self.columns)
        columns[pile.number] = column
        return self._replace(columns=tuple(columns))
