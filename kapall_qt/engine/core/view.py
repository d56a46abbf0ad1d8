"""A position as the player sees it: how many cards are unseen in each place, but not which."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import KINGS, Rng, count, index_of, lowest_first
from kapall_qt.engine.core.state import UNLIMITED, State, StateSpace, as_root

if TYPE_CHECKING:
    from mypy_extensions import i64

NOT_SEEN: Final = 0
FIRST_CARD_WEIGHT: Final = 14**4  # the digits of a key below it are the foundations
SPARE_COLUMN: Final = 7 + 24  # whose digit lies past those of the columns and the stock


class PlayerView(StateSpace):
    """Nothing lies beneath an anchor here. `turned` puts a card there once it has left.

    The stock is known as far as its first unseen card, and `drawn` adds to it. Keys tell states
    apart only until the next card is turned.
    """

    def __init__(
        self,
        anchors: list[int],
        depths: list[int],
        loose: int,
        home: int,
        stock: list[int],
        waste: int,
        draw: int,
        turnovers_left: int,
    ) -> None:
        """`anchors` has each column's anchor or 0, and `depths` its number of face-down cards."""
        super().__init__([], loose, home, [], 0, waste, draw, turnovers_left)
        self.is_limited = turnovers_left != UNLIMITED
        self.column = [0] * 52
        self.order = b""  # the index of each known stock card, the waste first
        self.effort: i64 = 0  # grows with the work done, alike in every build
        self.knows_stock = NOT_SEEN not in stock
        self.unturned = [i for i in range(len(depths)) if depths[i] and not anchors[i]]
        self.depths = depths
        self._anchors = anchors
        self._seen_stock = stock
        self._has_reserve = draw == 1 and not self.is_limited
        self._sampled_piles: list[list[int]] = []
        self._sampled_stock: list[int] = []
        for column in range(len(anchors)):
            if anchors[column]:
                self._set_anchor(anchors[column], column, depths[column])
                self.start.anchors |= anchors[column]
            elif not depths[column]:
                self.start.king_columns += 1
        self._restock(stock)

    def with_ordered_stock(self) -> PlayerView:
        """Return the same position with no reserve, so that every draw is counted."""
        view = self._with(self.start, self._anchors, self.depths, self._seen_stock)
        view._has_reserve = False
        view.reserve = 0
        view._restock(self._seen_stock)
        return view

    def at(self, state: State) -> PlayerView:
        """Return a view that starts from `state`, in which no card waits to be turned."""
        anchors = lowest_first(state.anchors)
        depths = [self.depth[index_of(anchor)] for anchor in anchors]
        stock = [1 << index for index in self.order if state.unmoved >> index & 1]
        empty = [0] * state.king_columns
        return self._with(state, anchors + empty, depths + empty, stock + [NOT_SEEN] * self.undrawn)

    def unseen(self, state: State) -> i64:
        """Return the cards that lie face down or have not been drawn."""
        return state.unmoved & ~(state.anchors | self.stock | self.reserve)

    def waste_top(self, state: State) -> i64:
        place = state.waste
        spot: i64 = 0
        while place:
            index: i64 = self.order[spot]
            spot += 1
            place -= state.unmoved >> index & 1
            if not place:
                return 1 << index
        return 0

    def can_draw(self, state: State) -> bool:
        size = count(state.unmoved & self.stock) + self.undrawn
        return state.waste < size or (size != 0 and state.turnovers_left != 0)

    def can_draw_to(self, state: State, other: State) -> bool:
        """Whether drawing from `state` brings up all that it does from `other`, with one stock."""
        if self.draw == 1 and not self.is_limited:
            return True
        spare = state.turnovers_left - other.turnovers_left if self.is_limited else 1
        is_last = other.waste == count(other.unmoved & self.stock) + self.undrawn
        ahead = other.waste - state.waste
        if spare >= 0 and ahead >= 0 and (ahead % self.draw == 0 or is_last):
            return True
        return spare > 0 and other.waste % self.draw == 0

    def identity(self, state: State) -> object:
        """Return all that an answer about `state` depends on, whatever view it is seen in."""
        stock = bytes([index for index in self.order if state.unmoved >> index & 1])
        depths = bytes([self.depth[index_of(anchor)] for anchor in lowest_first(state.anchors)])
        cards = (state.unmoved, state.anchors, state.home, state.king_columns)
        waste = state.waste if self.undrawn else self.phase(state)
        return (stock, self.undrawn, depths, cards, waste, state.turnovers_left)

    def uncover(self, after: State, anchor: i64) -> None:
        if anchor & self.bottoms or self.beneath[index_of(anchor)]:
            super().uncover(after, anchor)

    # New cards

    def turned(self, state: State, column: i64, depth: i64, card: i64) -> State:
        """`card` proves to be the top one of the `depth` face-down cards in `column`."""
        after = as_root(state)
        if depth == 1 and card & KINGS:
            after.king_columns += 1
            after.unmoved ^= card
            after.loose |= card
        else:
            after.anchors |= card
            self._set_anchor(card, column, depth - 1)
        return after

    def lay_beneath(self, anchor: i64, card: i64) -> None:
        """The last face-down card is known without being seen. A `card` of 0 takes it away."""
        self.beneath[index_of(anchor)] = card
        if card:
            self._set_anchor(card, SPARE_COLUMN, 0)

    def new_in_draw(self, state: State) -> i64:
        """Count the unseen cards that the next draw shows."""
        new = state.waste + self.draw - count(state.unmoved & self.stock)
        return 0 if new < 0 else new if new < self.undrawn else self.undrawn

    def drawn(self, state: State, cards: list[int]) -> State:
        """Draw, or turn the waste over. `cards` prove to be the new ones that this shows."""
        for card in cards:
            self._add_to_stock(card)
        after = as_root(state)
        size = count(state.unmoved & self.stock)
        if state.waste < size:
            after.waste = state.waste + self.draw if state.waste + self.draw < size else size
        else:
            after.waste = 0
            if self.is_limited:
                after.turnovers_left -= 1
        return after

    def forget_drawn(self, cards: list[int]) -> None:
        self.order = self.order[: len(self.order) - len(cards)]
        for card in cards:
            self.stock ^= card
            self.undrawn += 1

    # Samples of the unseen cards

    def sample_unseen_cards(self, seed: int, with_piles: bool = True) -> State:
        """Deal the unseen cards at random, and return the start with its top cards turned.

        Each place looks for its card from its own spot in a shuffled deck. So with one seed,
        positions that are alike get deals that are alike, and chance cancels out between them.
        With unlimited passes a look through the stock is free, so its sample counts as seen.
        """
        start, stock = self.start, self._seen_stock.copy()
        unseen: i64 = start.unmoved & ~start.anchors & ~sum(stock)
        deck = KEPT_DECKS[seed] if seed < len(KEPT_DECKS) else shuffled_deck(seed)
        for spot in range(len(stock)):
            if stock[-1 - spot] == NOT_SEEN:
                card = _first_from(deck, 2 * spot, unseen)
                stock[-1 - spot] = card
                unseen ^= card
        self._sampled_stock = stock
        self._restock(self._seen_stock if self.is_limited else stock)
        self._sampled_piles = []
        for column in range(len(self.depths) if with_piles or self.unturned else 0):
            pile: list[int] = []
            for depth in range(self.depths[column]):
                card = _first_from(deck, column * (column - 1) + 2 * depth + 1, unseen)
                pile.append(card)
                unseen ^= card
            self._sampled_piles.append(pile)
        for column in self.unturned:
            start = self.sampled_turn(start, column, self.depths[column])
        return start

    def forget_sample(self) -> None:
        self._restock(self._seen_stock)

    def sampled_turn(self, state: State, column: i64, depth: i64) -> State:
        return self.turned(state, column, depth, self._sampled_piles[column][depth - 1])

    def sampled_draw(self, state: State) -> State:
        first = len(self.order)
        return self.drawn(state, self._sampled_stock[first : first + self.new_in_draw(state)])

    def _with(
        self, state: State, anchors: list[int], depths: list[int], stock: list[int]
    ) -> PlayerView:
        loose, home, waste, turnovers = state.loose, state.home, state.waste, state.turnovers_left
        return PlayerView(anchors, depths, loose, home, stock, waste, self.draw, turnovers)

    def _set_anchor(self, card: i64, column: i64, depth: i64) -> None:
        index = index_of(card)
        self.column[index] = column
        self.depth[index] = depth
        self._leaving_weight[index] = FIRST_CARD_WEIGHT << column
        self.bottoms = self.bottoms & ~card if depth else self.bottoms | card

    def _restock(self, stock: list[int]) -> None:
        known = stock[: stock.index(NOT_SEEN)] if NOT_SEEN in stock else stock
        self.order = bytes([index_of(card) for card in known])
        self.undrawn = len(stock) - len(known)
        through: i64 = 0
        weight: i64 = FIRST_CARD_WEIGHT << len(self.depths)
        for card in known:
            through |= card
            self._stock_through[index_of(card)] = through
            self._leaving_weight[index_of(card)] = weight
            weight *= 2
        self.bottoms &= ~through  # an earlier sample may have had them face down
        if self._has_reserve:
            self.reserve = through
        else:
            self.stock = through

    def _add_to_stock(self, card: i64) -> None:
        index = index_of(card)
        self.stock |= card
        self.undrawn -= 1
        self.bottoms &= ~card
        self._stock_through[index] = self.stock
        self._leaving_weight[index] = FIRST_CARD_WEIGHT << len(self.depths) + len(self.order)
        self.order += INDEX_BYTES[index]


def shuffled_deck(seed: int) -> bytes:
    """Return the cards' indices in a random order."""
    rng = Rng(seed * 2654435761)  # neighbouring seeds would begin alike
    deck = list(range(52))
    last: i64 = 51
    while last:
        other = rng.below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
        last -= 1
    return bytes(deck)


KEPT_DECKS: Final = [shuffled_deck(seed) for seed in range(64)]  # every hint needs these
INDEX_BYTES: Final = [bytes([index]) for index in range(52)]


def _first_from(deck: bytes, spot: i64, cards: i64) -> i64:
    while True:
        index: i64 = deck[spot % 52]
        if cards >> index & 1:
            return 1 << index
        spot += 1
