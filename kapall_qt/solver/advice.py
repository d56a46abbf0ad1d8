"""The reasons for a move, as far as the cards in sight show them."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import (
    WASTE,
    Area,
    Draw,
    Move,
    ToColumn,
    ToFoundation,
    Turn,
    source_of,
)
from kapall_qt.game.position import Column, Position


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


def why(position: Position, move: Move, following: Sequence[Move] = ()) -> Reason:
    """The reason for a legal `move`. `following` is the rest of its line, if it has one."""
    if isinstance(move, Turn):
        return Reason(Why.TURNS_CARD)
    sequel = next((m for m in following if isinstance(m, ToColumn | ToFoundation)), None)
    if isinstance(move, Draw):
        if sequel and sequel.card in position.stock + position.waste[:-1]:
            return Reason(Why.REACHES_CARD, card=sequel.card)
        return Reason(Why.DRAWS)
    source = source_of(position, move.card)
    if source is not None and source.area is Area.COLUMN:
        return _why_from_column(position, move, source.number)
    if isinstance(move, ToFoundation):
        return Reason(Why.BUILDS_FOUNDATION)
    if not following:
        if waiting := _waiting_for(position, move.card):
            return Reason(Why.MAKES_PLACE, card=waiting)
    elif _builds_on(sequel, move) and sequel:
        return Reason(Why.MAKES_PLACE, card=sequel.card)
    if move.card.rank == KING:
        return Reason(Why.FILLS_EMPTY_COLUMN)
    return Reason(Why.TAKES_FROM_WASTE if source == WASTE else Why.PREPARES)


def _why_from_column(position: Position, move: ToColumn | ToFoundation, index: int) -> Reason:
    down, up = position.columns[index]
    split = up.index(move.card)
    if down and not split:
        return Reason(Why.FREES_HIDDEN, index)
    if isinstance(move, ToFoundation):
        return Reason(Why.BUILDS_FOUNDATION)
    if split and _is_due(position, up[split - 1]):
        return Reason(Why.FREES_FOR_FOUNDATION, card=up[split - 1])
    if not split and move.card.rank != KING:
        return Reason(Why.EMPTIES_COLUMN, index)
    return Reason(Why.PREPARES)


def _builds_on(sequel: Move | None, move: ToColumn) -> bool:
    return (
        isinstance(sequel, ToColumn)
        and sequel.column == move.column
        and sequel.card.goes_on(move.card)
    )


def _is_due(position: Position, card: Card) -> bool:
    return position.foundations[card.suit] + 1 == card.rank


def _has_place(position: Position, card: Card) -> bool:
    if card.rank == KING:
        return Column() in position.columns
    return any(up and card.goes_on(up[-1]) for _, up in position.columns)


def _covering_cards(position: Position) -> list[Card]:
    return [up[0] for down, up in position.columns if down and up]


def _waiting_for(position: Position, parent: Card) -> Card | None:
    """A card that lies on a face-down one, and would have a place if `parent` were out."""
    waiting = (card for card in _covering_cards(position) if card.goes_on(parent))
    return next((card for card in waiting if not _has_place(position, card)), None)
