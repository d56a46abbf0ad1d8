"""Positions in the engine's terms."""

from typing import TYPE_CHECKING

from kapall_qt.engine.loader import load_engine
from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.position import Position, Rules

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
    columns, loose = [], 0
    for down, up in position.columns:
        anchored = 0 if not down and up and up[0].rank == KING else 1
        unmoved = [*down, *up[:anchored]]
        if len(unmoved) == 1 and unmoved[0].rank == KING:
            unmoved, up, anchored = [], down, 0
        columns.append([BITS[card] for card in unmoved])
        loose += sum(BITS[card] for card in up[anchored:])
    home = sum(BITS[card] for card in DECK if card.rank <= position.foundations[card.suit])
    cards = [BITS[card] for card in position.waste + position.stock]
    stock = cards[:ordered]
    draw, passes = position.rules
    turnovers_left = -1 if passes is None else passes - 1 - position.turnovers
    waste = min(len(position.waste), len(stock))
    reserve = sum(cards) - sum(stock)
    return engine.StateSpace(columns, loose, home, stock, reserve, waste, draw, turnovers_left)


def encode_for_search(position: Position) -> "engine.StateSpace":
    """With one card a draw and no limit on passes, the order of the stock does not matter."""
    return encode(position, 0 if position.rules == Rules(1, None) else None)
