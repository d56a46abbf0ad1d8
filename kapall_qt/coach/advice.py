"""What the coach is given and what it answers. Importing this does not load the engine."""

from enum import Enum, auto
from typing import NamedTuple

from kapall_qt.game.cards import ACE, Card, Suit
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Column, Position, Rules

CARD_BACK = Card(ACE - 1, Suit.SPADES)  # stands for every card that has not been seen


class Seen(NamedTuple):
    position: Position  # with CARD_BACK for each face-down card and each card not yet drawn

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def knows_stock(self) -> bool:
        return CARD_BACK not in self.position.stock

    @property
    def unseen(self) -> int:
        """Count the cards that have not been seen."""
        face_down = sum(len(column.down) for column in self.position.columns)
        return face_down + self.position.stock.count(CARD_BACK)


def seen_of(position: Position, seen_in_stock: set[Card]) -> Seen:
    # Once the waste has been turned over, every card in the stock has been drawn before.
    stock = tuple(
        card if position.turnovers or card in seen_in_stock else CARD_BACK
        for card in position.stock
    )
    columns = tuple(Column((CARD_BACK,) * len(down), up) for down, up in position.columns)
    turnovers = 0 if position.rules.passes is None else position.turnovers
    return Seen(position._replace(stock=stock, columns=columns, turnovers=turnovers))


class Why(Enum):
    TURNS_CARD = auto()
    FREES_HIDDEN = auto()  # uncovers a face-down card in `column`
    EMPTIES_COLUMN = auto()  # `column`
    FREES_FOR_FOUNDATION = auto()  # uncovers `card`, which can then go to its foundation
    BUILDS_FOUNDATION = auto()
    MAKES_PLACE = auto()  # for `card` to be put on
    TAKES_FROM_WASTE = auto()
    FILLS_EMPTY_COLUMN = auto()
    REACHES_CARD = auto()  # draws towards `card`, which is in the stock or under the waste's top
    DRAWS = auto()
    PREPARES = auto()
    # Only the fair coach gives the rest.
    LOOKS_THROUGH_STOCK = auto()  # a move can be made, but seeing the stock comes first
    REACHES_FOR_HIDDEN = auto()  # draws towards `card`, to uncover a face-down one in `column`
    IS_SAFE = auto()  # to its foundation, since no card can still need it to build on
    LETS_CARD_FOLLOW = auto()  # to its foundation, so that `card` can go there too
    OPENS_STOCK = auto()  # takes a card from the waste, which brings `card` there within reach
    LEADS_TO_HIDDEN = auto()  # one of several moves that uncover a face-down card in `column`


class Reason(NamedTuple):
    why: Why
    column: int | None = None  # counted from 0
    card: Card | None = None


class Suggestion(NamedTuple):
    move: Move
    reason: Reason
    odds: float | None  # of winning after this move, before any card that it shows is seen
    plan: tuple[Move, ...] = ()  # `move`, and the hints after it until a new card shows


class Hints(NamedTuple):
    odds: float | None  # None under rules for which their error is not known
    suggestions: tuple[Suggestion, ...]  # best first; empty when nothing useful is left
