"""A position as the player sees it: how many cards lie face down, but not which."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import KINGS, Rng, index_of
from kapall_qt.engine.core.state import UNLIMITED, State, StateSpace, as_root

if TYPE_CHECKING:
    from mypy_extensions import i64

NOT_SEEN: Final = 0
FIRST_CARD_WEIGHT: Final = 14**4  # the digits of a key below it are the foundations


class PlayerView(StateSpace):
    """Nothing lies beneath an anchor here. `turned` puts a card there once it has left.

    Keys tell states apart only until the next card is turned.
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
        """Each column has its anchor or 0 in `anchors`, and its face-down count in `depths`."""
        super().__init__([], loose, home, [], 0, waste, draw, turnovers_left)
        self.column = [0] * 52
        self.order = b""  # the index of each known stock card, the waste first
        self.piles: list[list[int]] = []  # the face-down cards, once they are sampled
        self.effort: i64 = 0  # grows with the work done, alike in every build
        self.knows_stock = NOT_SEEN not in stock
        self.unturned = [i for i in range(len(depths)) if depths[i] and not anchors[i]]
        self.depths = depths
        self._anchors = anchors
        self._seen_stock = stock
        for column in range(len(anchors)):
            if anchors[column]:
                self._set_anchor(anchors[column], column, depths[column])
                self.start.anchors |= anchors[column]
            elif not depths[column]:
                self.start.king_columns += 1
        self._restock(stock)

    def without_stock(self, keeps_waste: bool) -> PlayerView:
        """Return the same table, where nothing can be drawn."""
        waste = self._seen_stock[: self.start.waste] if keeps_waste else []
        loose, home = self.start.loose, self.start.home
        return PlayerView(self._anchors, self.depths, loose, home, waste, len(waste), 1, 0)

    def face_down(self, state: State) -> i64:
        return state.unmoved & ~(state.anchors | self.stock | self.reserve)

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

    def sample_hidden_cards(self, seed: int, with_piles: bool = True) -> State:
        """Deal the unseen cards at random, and return the start with its top cards turned.

        Each place looks for its card from its own spot in a shuffled deck. So with one seed,
        positions that are alike get deals that are alike, and chance cancels out between them.
        """
        start, stock = self.start, self._seen_stock.copy()
        unseen: i64 = start.unmoved & ~start.anchors & ~sum(stock)
        deck = KEPT_DECKS[seed] if seed < len(KEPT_DECKS) else shuffled_deck(seed)
        for spot in range(len(stock)):
            if stock[-1 - spot] == NOT_SEEN:
                card = _first_from(deck, 2 * spot, unseen)
                stock[-1 - spot] = card
                unseen ^= card
        self._restock(stock)
        self.piles = []
        for column in range(len(self.depths) if with_piles or self.unturned else 0):
            pile: list[int] = []
            for depth in range(self.depths[column]):
                card = _first_from(deck, column * (column - 1) + 2 * depth + 1, unseen)
                pile.append(card)
                unseen ^= card
            self.piles.append(pile)
        for column in self.unturned:
            start = self.turned(start, column, self.depths[column], self.piles[column][-1])
        return start

    def after_plan(self, plan: State) -> State:
        """Return the state after `plan`, with the sampled card turned."""
        column, depth = self.column[index_of(plan.card)], self.depth[index_of(plan.card)]
        return self.turned(plan, column, depth, self.piles[column][depth - 1])

    def _set_anchor(self, card: i64, column: i64, depth: i64) -> None:
        index = index_of(card)
        self.column[index] = column
        self.depth[index] = depth
        self._leaving_weight[index] = FIRST_CARD_WEIGHT << column
        self.bottoms = self.bottoms & ~card if depth else self.bottoms | card

    def _restock(self, stock: list[int]) -> None:
        self.order = bytes([index_of(card) for card in stock if card != NOT_SEEN])
        through: i64 = 0
        weight: i64 = FIRST_CARD_WEIGHT << len(self.depths)
        for card in stock:
            if card != NOT_SEEN:
                through |= card
                self._stock_through[index_of(card)] = through
                self._leaving_weight[index_of(card)] = weight
                weight *= 2
        self.bottoms &= ~through  # an earlier sample may have had them face down
        if self.draw == 1 and self.start.turnovers_left == UNLIMITED:
            self.reserve = through
        else:
            self.stock = through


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


KEPT_DECKS: Final = [shuffled_deck(seed) for seed in range(40)]  # every hint needs these


def _first_from(deck: bytes, spot: i64, cards: i64) -> i64:
    while True:
        index: i64 = deck[spot % 52]
        if cards >> index & 1:
            return 1 << index
        spot += 1
