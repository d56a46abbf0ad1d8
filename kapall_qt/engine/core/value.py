"""The value function: the chance of winning after a plan, before its card is turned.

It is the logistic of a sum of learned weights. Each weight is a row of a table, picked by a few
facts about a card, a suit or the whole position. Changing a fact or a size here calls for new
tables: see resources/coach/train.py.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import (
    KINGS,
    count,
    due_cards,
    index_of,
    next_in_suit,
    with_places_on,
    with_twins,
)
from kapall_qt.engine.core.state import UNLIMITED, State, cards_with_place
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

CERTAIN: Final = 1_000_000  # chances are whole numbers, so that every build compares them alike
WEIGHT_UNIT: Final = 8192  # a weight of this size multiplies the odds on a win by e
ZERO_WEIGHT: Final = 0x8000

# The tables know no limit on passes. Under one, passes spent and stock cards left are charged.
PASS_CHARGE: Final = WEIGHT_UNIT * 6 // 5
STOCK_CHARGE: Final = WEIGHT_UNIT // 5

# A card is in one of 8 conditions, and two twins in one of 36, since their order does not matter.
TWIN_CONDITIONS: Final = 36
ONE_SUIT: Final = 0x1414141414141  # the cards whose suit is that of bit 0
OTHER_COLOUR_SUIT: Final = 0x4141414141414  # and that of bit 2

# Each table begins at the row named here. Its size is the product of the ranges of its facts.
PAIR_BY_RANK: Final = 0
PAIR_BY_STAGE: Final = PAIR_BY_RANK + 13 * 36 * 36 * 3
ANCHOR_PARENTS: Final = PAIR_BY_STAGE + 36 * 36 * 6
ANCHOR_SUIT: Final = ANCHOR_PARENTS + 13 * 7 * 4 * 36
ANCHOR_TWIN: Final = ANCHOR_SUIT + 13 * 7 * 4 * 5 * 3 * 4
ANCHOR_TRAP: Final = ANCHOR_TWIN + 13 * 7 * 8 * 11
SUIT_AHEAD: Final = ANCHOR_TRAP + 7 * 22 * 3 * 3 * 6 * 3
FACE_DOWN_CARD: Final = SUIT_AHEAD + 13 * 8 * 8 * 8
STOCK_CARD: Final = FACE_DOWN_CARD + 13 * 3 * 7 * 8 * 6
STOCK_COVER: Final = STOCK_CARD + 13 * 3 * 3 * 4 * 4 * 3
STOCK_SPOT: Final = STOCK_COVER + 13 * 2 * 3 * 3 * 13 * 4
STOCK_TOTALS: Final = STOCK_SPOT + 13 * 24 * 3 * 3
PILE_TOTALS: Final = STOCK_TOTALS + 6 * 25 * 7
KING_TOTALS: Final = PILE_TOTALS + 22 * 7 * 7
MOVE_TOTALS: Final = KING_TOTALS + 3 * 5 * 5 * 5 * 4
ROW_COUNT: Final = MOVE_TOTALS + 22 * 4 * 8 * 4 * 3


def _twins_condition(bits: int) -> int:
    """`bits` are two of ones, two of twos and two of fours, one of each for either twin."""
    low, high = sorted([own & 1 | own >> 1 & 2 | own >> 2 & 4 for own in (bits, bits >> 1)])
    return (high * (high + 1) >> 1) + low


TWINS_BY_BITS: Final = bytes([_twins_condition(bits) for bits in range(64)])


class ValueFunction:
    def __init__(self, weights: bytes) -> None:
        """A row has two bytes, the high one first. Compiled code reads no other array as fast."""
        self.weights = weights
        self._total: i64 = 0
        self._rows: list[int] = []
        self._lists_rows = False

        # These sets of cards describe the position being rated.
        self._face_down: i64 = 0
        self._covering: i64 = 0  # the anchors that lie on a face-down card
        self._out_of_reach: i64 = 0  # in the stock
        self._due: i64 = 0
        self._fitting: i64 = 0  # has a place
        self._fetchable: i64 = 0  # has one once cards at hand are put on the tableau
        self._hopeful: i64 = 0  # has one once any stock cards are
        # Each card's condition has one of its three bits in each of these.
        self._ones: i64 = 0
        self._twos: i64 = 0
        self._fours: i64 = 0

    def chance(self, view: PlayerView, state: State, depth: i64) -> i64:
        """`depth` cards lie face down in the column whose top card is about to be turned."""
        self._total = 0
        self._classify_cards(view, state)
        hidden = _at_most(count(self._face_down), 21)
        self._add_pairs(state, hidden)
        self._add_anchors(view, state, hidden)
        self._add_suits(state)
        self._add_face_down(state, hidden)
        if view.draw > 1:
            self._add_stock(view, state)
        self._add_totals(view, state, hidden, _at_most(depth, 6))
        if state.turnovers_left != UNLIMITED:
            stock = count(state.unmoved & view.stock)
            spent = (2 - state.turnovers_left) * 24 + state.waste * 24 // (stock + 1)
            self._total -= spent * PASS_CHARGE // 24 + stock * STOCK_CHARGE
        return chance_of_total(self._total)

    def rows(self, view: PlayerView, state: State, depth: i64) -> list[int]:
        """Return the rows whose weights `chance` sums."""
        self._rows, self._lists_rows = [], True
        self.chance(view, state, depth)
        self._lists_rows = False
        return self._rows

    def _add(self, row: i64) -> None:
        high: i64 = self.weights[2 * row]
        low: i64 = self.weights[2 * row + 1]
        self._total += (high << 8 | low) - ZERO_WEIGHT
        if self._lists_rows:
            self._rows.append(row)

    def _classify_cards(self, view: PlayerView, state: State) -> None:
        stock = state.unmoved & (view.stock | view.reserve)
        self._face_down = view.face_down(state)
        self._covering = state.anchors & ~view.bottoms
        self._due = due_cards(state.home)
        self._fitting = cards_with_place(state.anchors, state.loose, state.king_columns)
        at_hand = self._at_hand(view, state) if view.draw > 1 else stock
        self._fetchable = with_places_on(self._fitting, at_hand | state.home)
        self._hopeful = with_places_on(self._fetchable, stock | state.home)
        if view.draw == 1:
            at_hand &= self._fetchable  # all can be drawn, so tell apart those with no place
        self._out_of_reach = stock & ~at_hand

        deep: i64 = 0
        cards = self._covering
        while cards:
            card = cards & -cards
            cards ^= card
            depth: i64 = view.depth[index_of(card)]
            if depth > 2:
                deep |= card
        # 0 face down, 1 home, 2 loose, 3 at hand, 4 out of reach; an anchor is 5, 6 or 7 by depth.
        self._ones = state.home | at_hand | state.anchors & view.bottoms | deep
        self._twos = state.loose | at_hand | self._covering
        self._fours = self._out_of_reach | state.anchors

    def _at_hand(self, view: PlayerView, state: State) -> i64:
        """Return the stock cards that drawing brings up, and those under one that can go."""
        playable = self._fitting | self._due
        waste, place = state.waste, count(state.unmoved & view.stock)
        found: i64 = 0
        is_uncovered = True
        order = view.order
        spot: i64 = len(order)
        while spot:
            spot -= 1
            index: i64 = order[spot]
            card = 1 << index
            if card & state.unmoved:
                if is_uncovered or place % 3 == 0 or (place >= waste and (place - waste) % 3 == 0):
                    found |= card
                is_uncovered = card & found & playable != 0
                place -= 1
        return found

    def _condition(self, index: i64) -> i64:
        ones, twos, fours = self._ones >> index, self._twos >> index, self._fours >> index
        return ones & 1 | (twos & 1) << 1 | (fours & 1) << 2

    def _twin_conditions(self, index: i64) -> i64:
        index &= ~1
        ones, twos, fours = self._ones >> index, self._twos >> index, self._fours >> index
        return TWINS_BY_BITS[ones & 3 | (twos & 3) << 2 | (fours & 3) << 4]

    def _parents(self, state: State, index: i64) -> i64:
        if index < 48:
            return self._twin_conditions(index + 4)
        bottoms = count(state.anchors & ~self._covering)
        return _at_most(_free_columns(state), 2) * 8 + bottoms

    def _room(self, index: i64) -> i64:
        return (self._fitting >> index & 1) + (self._fetchable >> index & 1)

    def _add_pairs(self, state: State, hidden: i64) -> None:
        index: i64 = 0
        while index < 52:
            if state.home >> index & 3 != 3:
                family = self._twin_conditions(index) * TWIN_CONDITIONS
                family += self._parents(state, index)
                self._add(PAIR_BY_RANK + (family * 13 + (index >> 2)) * 3 + self._room(index))
                if 8 <= index < 48:
                    self._add(PAIR_BY_STAGE + family * 6 + (hidden >> 2))
            index += 2

    def _add_anchors(self, view: PlayerView, state: State, hidden: i64) -> None:
        cards = state.anchors
        while cards:
            card = cards & -cards
            cards ^= card
            index = index_of(card)
            depth = _at_most(view.depth[index], 6)
            freedom = 3 if card & self._due else self._room(index) + (self._hopeful >> index & 1)
            lower = _lower_in_suit(index)
            buried = count(lower & self._face_down)
            twin = self._condition(index ^ 1)

            anchor = (index >> 2) * 7 + depth
            self._add(ANCHOR_TWIN + (anchor * 8 + twin) * 11 + (hidden >> 1))
            anchor = anchor * 4 + freedom
            self._add(ANCHOR_PARENTS + anchor * TWIN_CONDITIONS + self._parents(state, index))
            row = (anchor * 5 + _at_most(buried, 4)) * 3 + _at_most(count(lower & state.anchors), 2)
            self._add(ANCHOR_SUIT + row * 4 + _at_most(count(lower & self._out_of_reach), 3))

            # This row tells how likely it is to lie on the very cards that it needs.
            if depth and index < 48:
                parents = with_twins(card) << 4
                row = (depth * 22 + hidden) * 3 + count(parents & self._face_down)
                row = (row * 3 + (freedom + 1 >> 1)) * 6 + _at_most(buried, 5)
                self._add(ANCHOR_TRAP + row * 3 + (0 if twin == 0 else 1 if twin < 3 else 2))

    def _add_suits(self, state: State) -> None:
        cards = self._due
        while cards:
            card = cards & -cards
            cards ^= card
            row = index_of(card) >> 2
            for _ in range(3):
                row = row * 8 + (self._condition(index_of(card)) if card else 1)
                card = next_in_suit(card)
            self._add(SUIT_AHEAD + row)

    def _add_face_down(self, state: State, hidden: i64) -> None:
        cards = self._face_down
        buried = cards | self._covering
        while cards:
            card = cards & -cards
            cards ^= card
            index = index_of(card)
            wait = 6 if card & self._due else _at_most(count(_lower_in_suit(index) & buried), 5)
            row = ((index >> 2) * 3 + self._room(index)) * 7 + wait
            self._add(FACE_DOWN_CARD + (row * 8 + self._condition(index ^ 1)) * 6 + (hidden >> 2))

    def _add_stock(self, view: PlayerView, state: State) -> None:
        """Taking a card shifts all that come after it, so those before a card matter to it."""
        playable = self._fitting | self._due
        needed = with_twins(self._covering & ~playable) << 4
        useful = with_twins(self._face_down & ~playable) << 4
        place: i64 = 0
        takeable: i64 = 0
        covered: i64 = -1  # the facts of the card before, if this one hides it
        order = view.order
        spot: i64 = 0
        while spot < len(order):
            index: i64 = order[spot]
            spot += 1
            card = 1 << index
            if not card & state.unmoved:
                continue
            rank, third = index >> 2, place % 3
            use = 3 if card & self._due else self._room(index)
            want: i64 = 2 if card & needed else 1 if card & useful else 0
            reach: i64 = 0 if card & self._out_of_reach else 1 if third < 2 else 2
            row = ((rank * 3 + third) * 3 + want) * 4 + use
            self._add(STOCK_CARD + (row * 4 + _at_most(takeable, 3)) * 3 + reach)
            row = (rank * 24 + _at_most(place, 23)) * 3 + _at_most(takeable, 2)
            self._add(STOCK_SPOT + row * 3 + want)
            if covered >= 0:
                self._add(STOCK_COVER + (covered * 13 + rank) * 4 + use)
            covered = -1
            if third < 2:
                covered = ((rank * 2 + third) * 3 + want) * 3 + _at_most(takeable, 2)
            if reach and card & playable:
                takeable += 1
            place += 1

    def _add_totals(self, view: PlayerView, state: State, hidden: i64, depth: i64) -> None:
        stock = state.unmoved & (view.stock | view.reserve)
        takeable = count(stock & ~self._out_of_reach & (self._fitting | self._due))
        row = (hidden >> 2) * 25 + _at_most(count(stock), 24)
        self._add(STOCK_TOTALS + row * 7 + _at_most(takeable, 6))
        self._add(PILE_TOTALS + (hidden * 7 + depth) * 7 + _at_most(count(self._covering), 6))

        row = _at_most(_free_columns(state), 2) * 5 + count(KINGS & self._face_down)
        row = (row * 5 + count(KINGS & self._covering)) * 5 + count(KINGS & stock)
        self._add(KING_TOTALS + row * 4 + _at_most(count(state.anchors & ~self._covering), 3))

        movable = self._fetchable | self._due
        row = hidden * 4 + _at_most(count(self._covering & movable), 3)
        row = row * 8 + count(self._face_down & movable) * 7 // (count(self._face_down) or 1)
        self._add(MOVE_TOTALS + (row * 4 + _at_most(takeable, 3)) * 3 + _at_most(depth - 1, 2))


def chance_of_total(total: i64) -> i64:
    return int(CERTAIN / (1.0 + math.exp(-float(total) / WEIGHT_UNIT)))


def _at_most(number: i64, limit: i64) -> i64:
    return number if number < limit else limit


def _free_columns(state: State) -> i64:
    return state.king_columns - count(state.loose & KINGS)


def _lower_in_suit(index: i64) -> i64:
    suit = OTHER_COLOUR_SUIT if (index ^ index >> 1) & 2 else ONE_SUIT
    return suit << (index & 1) & (1 << index) - 1
