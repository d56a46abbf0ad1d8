"""What a win from a state will cost in all: a lower bound, and a guess to rank states by."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import count, index_of, lowest_first, next_in_suit
from kapall_qt.engine.core.counted import CountedState, due_after_loose
from kapall_qt.engine.core.layout import Layout, cards_with_place

if TYPE_CHECKING:
    from mypy_extensions import i64

MUCH_LOWER: Final = 4  # ranks


class CostEstimator:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._stock_in_order = _cards_in_stock_order(layout)
        self._later_in_suit = [_later_in_suit(card) for card in self._stock_in_order]
        # Cards with a lower one somewhere beneath them in their column. If it is of their own
        # suit, they cannot go straight home.
        self._above_own_suit: i64 = 0
        self._above_lower: i64 = 0
        self._above_much_lower: i64 = 0
        for card in lowest_first(layout.start.unmoved & ~layout.stock):
            below = layout.beneath[index_of(card)]
            while below:
                ranks_apart = index_of(card) // 4 - index_of(below) // 4
                if card & _later_in_suit(below):
                    self._above_own_suit |= card
                if ranks_apart > 0:
                    self._above_lower |= card
                if ranks_apart >= MUCH_LOWER:
                    self._above_much_lower |= card
                below = layout.beneath[index_of(below)]

    def at_least(self, state: CountedState) -> i64:
        """The stock must be drawn to its end, and each card above its own suit moved aside."""
        undrawn = count(state.unmoved & self._layout.stock) - state.waste
        draws = undrawn if self._layout.draw == 1 else (undrawn + 2) // 3
        return state.cost + draws + count(state.unmoved & self._above_own_suit)

    def guess(self, state: CountedState) -> i64:
        """In hundredths of a move, and comparable only among states with as many cards left.

        The weights are fitted to tell the states on short wins from their rivals in the beam.
        """
        layout, unmoved = self._layout, state.unmoved
        draw_one = layout.draw == 1
        stock = unmoved & layout.stock
        fitting = cards_with_place(state.anchors, state.loose, state.king_columns)
        return (
            100 * state.cost
            + (134 if draw_one else 90) * (count(stock) - state.waste)
            + (95 if draw_one else 81) * state.waste
            + (80 if draw_one else 28) * self._out_of_order_in_waste(state)
            + (79 if draw_one else 58) * count(unmoved & self._above_own_suit)
            + (33 if draw_one else 29) * count(unmoved & self._above_lower)
            + (57 if draw_one else 38) * count(unmoved & self._above_much_lower)
            - (105 if draw_one else 46) * count(unmoved & layout.bottoms)
            - (61 if draw_one else 31) * count(state.home)
            - (80 if draw_one else 67) * count(fitting & state.anchors & ~layout.bottoms)
            - (47 if draw_one else 43) * count(due_after_loose(state) & stock)
        )

    def _out_of_order_in_waste(self, state: CountedState) -> i64:
        """The waste's cards that lie above a lower card of their suit."""
        found: i64 = 0
        held_up: i64 = 0
        left = state.waste
        place: i64 = 0
        while left:
            card: i64 = self._stock_in_order[place]
            if card & state.unmoved:
                later: i64 = self._later_in_suit[place]
                found |= card & held_up
                held_up |= later
                left -= 1
            place += 1
        return count(found)


def _cards_in_stock_order(layout: Layout) -> list[int]:
    places = [(layout.stock_place(layout.start, card), card) for card in lowest_first(layout.stock)]
    return [card for _, card in sorted(places)]


def _later_in_suit(card: i64) -> int:
    later: i64 = 0
    while card:
        card = next_in_suit(card)
        later |= card
    return later
