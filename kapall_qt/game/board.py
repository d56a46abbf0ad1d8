"""A board is a position to play on from, in which some cards may be unknown.

Each unknown card has a *stand-in*: one of the cards that are left over. So the rules and the table
always have a whole deck. When the player names a card, it changes places with its stand-in.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kapall_qt.game.cards import CARD_BACK, DECK, Card
from kapall_qt.game.moves import Draw, IllegalMoveError, Move, Turn
from kapall_qt.game.position import Column, Position

Unknown = frozenset[Card]  # the stand-ins


class UnnamedCardError(IllegalMoveError):
    """The move shows an unknown card, and no card that it could be has been named."""


class Board(NamedTuple):
    position: Position
    unknown: Unknown = frozenset()

    @classmethod
    def of(cls, masked: Position) -> "Board":
        """`masked` has CARD_BACK for each unknown card."""
        stand_ins = cards_left_over(masked)
        left = iter(stand_ins)

        def filled(cards: tuple[Card, ...]) -> tuple[Card, ...]:
            return tuple(next(left) if card == CARD_BACK else card for card in cards)

        columns = tuple(Column(filled(down), up) for down, up in masked.columns)
        whole = masked._replace(stock=filled(masked.stock), columns=columns)
        return cls(whole, frozenset(stand_ins))

    def masked(self) -> Position:
        return _replaced(self.position, dict.fromkeys(self.unknown, CARD_BACK))

    def to_name(self, move: Move) -> tuple[Card, ...]:
        """Return the stand-ins that `move` would show."""
        return tuple(card for card in shown_by(self.position, move) if card in self.unknown)

    def exchange_for(self, move: Move, named: Sequence[Card]) -> dict[Card, Card]:
        """Map the stand-ins that `move` shows to the `named` cards, and those to their places."""
        stand_ins = self.to_name(move)
        if not len(stand_ins) == len(named) == len(self.unknown.intersection(named)):
            raise UnnamedCardError(str(move))
        displaced = [card for card in named if card not in stand_ins]
        spare = [card for card in stand_ins if card not in named]
        return dict(zip((*stand_ins, *displaced), (*named, *spare), strict=True))

    def renamed(self, exchange: dict[Card, Card]) -> "Board":
        """Unknown cards change places, so the set of them stays the same."""
        return Board(_replaced(self.position, exchange), self.unknown)


def shown_by(position: Position, move: Move) -> tuple[Card, ...]:
    """Return the cards that `move` turns face up."""
    if isinstance(move, Turn):
        return position.columns[move.column].down[-1:]
    return position.stock[: position.rules.draw] if isinstance(move, Draw) else ()


def cards_placed(position: Position) -> list[Card]:
    """Return every card that `position` names, those on the foundations too."""
    home = [card for card in DECK if card.rank <= position.foundations[card.suit]]
    tableau = [card for down, up in position.columns for card in down + up]
    return [c for c in (*home, *position.waste, *position.stock, *tableau) if c != CARD_BACK]


def cards_left_over(position: Position) -> list[Card]:
    placed = set(cards_placed(position))
    return [card for card in DECK if card not in placed]


def _replaced(position: Position, cards: dict[Card, Card]) -> Position:
    def each(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(cards.get(card, card) for card in pile)

    columns = tuple(Column(each(down), up) for down, up in position.columns)
    return position._replace(stock=each(position.stock), columns=columns)
