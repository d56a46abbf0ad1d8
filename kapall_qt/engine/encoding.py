"""The one encoder: positions into the engine's terms, and its moves back into cards."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from kapall_qt.engine.loader import load_engine
from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.position import Column, Position, Rules

if TYPE_CHECKING:
    from kapall_qt.engine import core

    engine = core
else:
    engine = load_engine()


def _bit(card: Card) -> int:
    row = card.rank - 1
    return 1 << (4 * row + 2 * ((card.suit ^ row) & 1) + (card.suit >> 1))


BITS = {card: _bit(card) for card in DECK}
CARDS = {bit: card for card, bit in BITS.items()}


def encode(position: Position, ordered: int | None = None) -> "engine.StateSpace":
    """With `ordered`, only that many cards of waste and stock must be drawn; the rest are free."""
    unmoved = [column.down + _anchor(column) for column in position.columns]
    # A king at the bottom of a column is loose even before it is turned.
    unmoved = [() if [card.rank for card in cards] == [KING] else cards for cards in unmoved]
    columns = [[BITS[card] for card in cards] for cards in unmoved]
    loose = sum(_bits(down + up) for down, up in position.columns) - sum(map(sum, columns))
    cards = [BITS[card] for card in position.waste + position.stock]
    stock = cards[:ordered]
    reserve = sum(cards) - sum(stock)
    waste = min(len(position.waste), len(stock))
    home, draw, turnovers_left = _home(position), position.rules.draw, _turnovers_left(position)
    return engine.StateSpace(columns, loose, home, stock, reserve, waste, draw, turnovers_left)


def encode_for_search(position: Position) -> "engine.StateSpace":
    """With one card a draw and no limit on passes, the order of the stock does not matter."""
    return encode(position, 0 if position.rules == Rules(1, None) else None)


def encode_view(position: Position) -> "engine.PlayerView":
    """Face-down cards are only counted, and a stock card that is not in the deck is unseen."""
    anchors = [_bits(_anchor(column)) for column in position.columns]
    depths = [len(column.down) for column in position.columns]
    loose = sum(_bits(column.up) for column in position.columns) - sum(anchors)
    stock = [BITS.get(card, engine.NOT_SEEN) for card in position.waste + position.stock]
    waste = len(position.waste)
    home, draw, turnovers_left = _home(position), position.rules.draw, _turnovers_left(position)
    return engine.PlayerView(anchors, depths, loose, home, stock, waste, draw, turnovers_left)


def encode_parents(position: Position) -> dict[int, int]:
    """Return the face-up card that each other one lies on."""
    pairs = (pair for column in position.columns for pair in pairwise(column.up))
    return {BITS[card]: BITS[parent] for parent, card in pairs}


def decode(moves: "list[engine.BitMove]") -> tuple[tuple[Card, bool], ...]:
    return tuple((CARDS[card], home) for card, home in moves)


def _bits(cards: Iterable[Card]) -> int:
    return sum(map(BITS.__getitem__, cards))


def _anchor(column: Column) -> tuple[Card, ...]:
    down, up = column
    return up[:1] if down or (up and up[0].rank != KING) else ()


def _home(position: Position) -> int:
    heights = enumerate(position.foundations)
    return sum(_bits(DECK[suit * KING : suit * KING + height]) for suit, height in heights)


def _turnovers_left(position: Position) -> int:
    passes = position.rules.passes
    return engine.UNLIMITED if passes is None else passes - 1 - position.turnovers
