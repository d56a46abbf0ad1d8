"""A position while it is being set up. The stock holds whatever has not been placed elsewhere."""

from enum import Enum, auto
from itertools import pairwise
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
    BROKEN_RUN = auto()
    STOCK_TOO_LARGE = auto()
    TOO_MANY_FACE_DOWN = auto()


class Draft(NamedTuple):
    columns: tuple[Column, ...] = _AS_DEALT
    foundations: tuple[int, ...] = (0,) * len(FOUNDATIONS)
    waste: tuple[Card, ...] = ()
    known_stock: tuple[Card, ...] = ()  # the first cards to be drawn, CARD_BACK for a gap
    rules: Rules | None = None  # None until they are chosen
    turnovers: int = 0

    @classmethod
    def of(cls, masked: Position) -> "Draft":
        """`masked` has CARD_BACK for each card that is not known."""
        rules, stock, waste, foundations, columns, turnovers = masked
        return cls(columns, foundations, waste, _up_to_last_known(stock), rules, turnovers)

    @property
    def unknown_in_stock(self) -> int:
        on_table = sum(len(down + up) for down, up in self.columns) + sum(self.foundations)
        return len(DECK) - on_table - len(self.waste + self.known_stock)

    def masked(self, usual: Rules = Rules()) -> Position:  # noqa: B008
        rules = self.rules or usual
        turnovers = min(self.turnovers, (rules.passes or 1) - 1)
        stock = self.known_stock + (CARD_BACK,) * self.unknown_in_stock
        return Position(rules, stock, self.waste, self.foundations, self.columns, turnovers)

    def board(self, usual: Rules) -> Board:
        return Board.of(self.masked(usual))

    def unplaced(self) -> list[Card]:
        return cards_left_over(self.masked())

    def named_in(self, pile: Pile) -> tuple[Card, ...]:
        """Return the cards of `pile` that can be corrected or removed."""
        if pile.area is Area.COLUMN:
            return self.columns[pile.number].up
        if pile.area is Area.FOUNDATION:
            return tuple(card for card in DECK if card.rank == self.foundations[card.suit])
        return self.waste if pile == WASTE else tuple(c for c in self.known_stock if c != CARD_BACK)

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

    def removed(self, card: Card, pile: Pile) -> "Draft":
        """The other cards stay. A column's only face-up card is turned down again."""
        if pile.area is Area.FOUNDATION:
            return self.placed(card._replace(rank=card.rank - 1), pile)
        if pile.area is Area.COLUMN:
            down, up = self.columns[pile.number]
            up = _without(card, up)
            return self._with_column(pile, Column(down if up else (*down, CARD_BACK), up))
        stock = _up_to_last_known(_without(card, self.known_stock))
        return self._replace(waste=_without(card, self.waste), known_stock=stock)

    def corrections_for(self, card: Card, pile: Pile) -> list[Card]:
        """A correction may break a run, since mending two cards of one takes two steps."""
        if pile.area is Area.FOUNDATION:
            cards = self._without_foundation(card).cards_for(pile)
        else:
            cards = [each for each in DECK if each.rank > self.foundations[each.suit]]
        return [each for each in cards if each != card]

    def corrected(self, card: Card, pile: Pile, right: Card) -> "Draft":
        """Put `right` in the place of `card`. If it has been placed, the two change places."""
        if pile.area is Area.FOUNDATION:
            return self._without_foundation(card).placed(right, pile)

        def swapped(cards: tuple[Card, ...]) -> tuple[Card, ...]:
            return tuple({card: right, right: card}.get(each, each) for each in cards)

        return self._replace(
            columns=tuple(Column(down, swapped(up)) for down, up in self.columns),
            waste=swapped(self.waste),
            known_stock=swapped(self.known_stock),
        )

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

    def misfits(self) -> list[tuple[Pile, Card, Card]]:
        """Return each card that does not go on the one under it, with its column and that card."""
        return [
            (pile, card, under)
            for pile in COLUMNS
            for under, card in pairwise(self.columns[pile.number].up)
            if not card.goes_on(under)
        ]

    def fault(self) -> Fault | None:
        if self.misfits():
            return Fault.BROKEN_RUN
        if self.unfinished_columns():
            return Fault.NO_TOP_CARD
        if self.talon_size > STOCK_SIZE:
            return Fault.STOCK_TOO_LARGE
        return Fault.TOO_MANY_FACE_DOWN if has_too_many_face_down(self.masked()) else None

    def _fits(self, card: Card, pile: Pile, free: list[Card]) -> bool:
        if pile.area is Area.FOUNDATION:
            between = range(self.foundations[card.suit] + 1, card.rank)
            return all(Card(rank, card.suit) in free for rank in between)
        up = self.columns[pile.number].up if pile.area is Area.COLUMN else ()
        return not up or card.goes_on(up[-1])

    def _without_foundation(self, top: Card) -> "Draft":
        return self.placed(top._replace(rank=0), FOUNDATIONS[0])

    def _with_column(self, pile: Pile, column: Column) -> "Draft":
        columns = list(self.columns)
        columns[pile.number] = column
        return self._replace(columns=tuple(columns))


def _without(card: Card, cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(each for each in cards if each != card)


def _up_to_last_known(stock: tuple[Card, ...]) -> tuple[Card, ...]:
    return stock[: max((i + 1 for i, card in enumerate(stock) if card != CARD_BACK), default=0)]
