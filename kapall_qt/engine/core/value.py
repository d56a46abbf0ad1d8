"""The value function: what to expect after a plan, before its card is turned or drawn.

The chance of winning is the logistic of a sum of learned weights. Each weight is a row of a table,
picked by a few facts about a card, a suit or the whole position. With limited passes each row has a
second weight, for the share of the other cards that will get home. Changing a fact or a size here
calls for new tables: see resources/coach/train.py.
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
UNSEEN_CARD: Final = SUIT_AHEAD + 13 * 8 * 8 * 8
STOCK_CARD: Final = UNSEEN_CARD + 13 * 3 * 7 * 8 * 6
STOCK_COVER: Final = STOCK_CARD + 13 * 3 * 3 * 4 * 4 * 3
STOCK_SPOT: Final = STOCK_COVER + 13 * 2 * 3 * 3 * 13 * 4
STOCK_TOTALS: Final = STOCK_SPOT + 13 * 24 * 3 * 3
PILE_TOTALS: Final = STOCK_TOTALS + 6 * 25 * 7
KING_TOTALS: Final = PILE_TOTALS + 22 * 7 * 7
MOVE_TOTALS: Final = KING_TOTALS + 3 * 5 * 5 * 5 * 4
UNLIMITED_ROWS: Final = MOVE_TOTALS + 22 * 4 * 8 * 4 * 3
# Limited passes add these. They have every table once for each stage of the game.
STOCK_DISTANCE: Final = UNLIMITED_ROWS
STOCK_ORDER: Final = STOCK_DISTANCE + 13 * 11 * 4 * 3 * 3 * 2 * 2
ANCHOR_TIME: Final = STOCK_ORDER + 13 * 3 * 4 * 4 * 3 * 3 * 3
PILE_TIME: Final = ANCHOR_TIME + 7 * 7 * 4 * 3 * 3 * 5
STOCK_TIME: Final = PILE_TIME + 25 * 22 * 2
HOME_TIME: Final = STOCK_TIME + 25 * 25 * 2
STAGE_ROWS: Final = HOME_TIME + 7 * 20 * 6 * 5
STAGES: Final = 3

# A stock card's distance from the waste's top is in one of 11 bands: 7 below it, and 4 ahead.
BANDS_BELOW: Final = bytes([0, 1, 2, 3, 4, 4, 5, 5, 5] + [6] * 16)
BANDS_AHEAD: Final = bytes([7] * 4 + [8] * 3 + [9] * 6 + [10] * 12)


def _twins_condition(bits: int) -> int:
    """`bits` are two of ones, two of twos and two of fours, one of each for either twin."""
    low, high = sorted([own & 1 | own >> 1 & 2 | own >> 2 & 4 for own in (bits, bits >> 1)])
    return (high * (high + 1) >> 1) + low


TWINS_BY_BITS: Final = bytes([_twins_condition(bits) for bits in range(64)])


class Outlook:
    """An outlook is what the coach expects of a game, in millionths."""

    def __init__(self) -> None:
        self.chance: i64 = 0
        self.cards: i64 = 0  # the deck's share that gets home, or the chance if that is not rated
        self.is_exact = False  # The chance was worked out, and not estimated.

    @property
    def worth(self) -> i64:
        """The coach chooses by this. Where wins are rare, the cards tell plans apart better."""
        return self.chance + self.cards >> 1


class ValueFunction:
    def __init__(self, weights: bytes, passes: int) -> None:
        self._weights = weights
        self._passes: i64 = passes
        self._first_row: i64 = 0
        self._total: i64 = 0
        self._cards_total: i64 = 0
        self._rows: list[int] = []
        self._lists_rows = False

        # These sets of cards describe the position being rated.
        self._unseen: i64 = 0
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

    def rate(self, view: PlayerView, state: State, depth: i64, outlook: Outlook) -> None:
        """`depth` cards lie face down where one is about to be turned. It is 0 before a draw."""
        self._total = self._cards_total = 0
        if view.is_limited:
            self._first_row = STAGE_ROWS * self._stage(view, state)
        self._classify_cards(view, state)
        hidden = _at_most(count(self._unseen) - view.undrawn, 21)
        self._add_pairs(state, hidden)
        self._add_anchors(view, state, hidden)
        self._add_suits(state)
        self._add_unseen(state, hidden)
        if view.draw > 1:
            self._add_stock(view, state)
        self._add_totals(view, state, hidden, _at_most(depth, 6))
        if view.is_limited:
            self._add_time_left(view, state, hidden, _at_most(depth, 1))
        outlook.chance = outlook.cards = chance_of_total(self._total)
        if view.is_limited:
            outlook.cards = share_home(count(state.home), chance_of_total(self._cards_total))

    def rows(self, view: PlayerView, state: State, depth: i64) -> list[int]:
        """Return the rows whose weights `rate` sums."""
        self._rows, self._lists_rows = [], True
        self.rate(view, state, depth, Outlook())
        self._lists_rows = False
        return self._rows

    def weight(self, number: i64) -> i64:
        """A weight has two bytes, the high one first. Compiled code reads no array faster."""
        high: i64 = self._weights[2 * number]
        low: i64 = self._weights[2 * number + 1]
        return (high << 8 | low) - ZERO_WEIGHT

    def _add(self, row: i64) -> None:
        row += self._first_row
        if self._passes == UNLIMITED:
            self._total += self.weight(row)
        else:
            self._total += self.weight(2 * row)
            self._cards_total += self.weight(2 * row + 1)
        if self._lists_rows:
            self._rows.append(row)

    def _stage(self, view: PlayerView, state: State) -> i64:
        """The stage is the pass, or the third of the only pass."""
        return state.turnovers_left if self._passes > 1 else _at_most(view.undrawn // 8, 2)

    def _classify_cards(self, view: PlayerView, state: State) -> None:
        stock = state.unmoved & (view.stock | view.reserve)
        self._unseen = view.unseen(state)
        self._covering = state.anchors & ~view.bottoms
        self._due = due_cards(state.home)
        self._fitting = cards_with_place(state.anchors, state.loose, state.king_columns)
        is_all_at_hand = view.draw == 1 and state.turnovers_left != 0
        at_hand = stock if is_all_at_hand else self._at_hand(view, state)
        self._fetchable = with_places_on(self._fitting, at_hand | state.home)
        self._hopeful = with_places_on(self._fetchable, stock | state.home)
        if is_all_at_hand:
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
        # 0 unseen, 1 home, 2 loose, 3 at hand, 4 out of reach; an anchor is 5, 6 or 7 by depth.
        self._ones = state.home | at_hand | state.anchors & view.bottoms | deep
        self._twos = state.loose | at_hand | self._covering
        self._fours = self._out_of_reach | state.anchors

    def _at_hand(self, view: PlayerView, state: State) -> i64:
        """Return the stock cards that drawing brings up, and those under one that can go."""
        playable = self._fitting | self._due
        waste, place = state.waste, count(state.unmoved & view.stock)
        found: i64 = 0
        is_uncovered = not view.undrawn
        order = view.order
        spot: i64 = len(order)
        while spot:
            spot -= 1
            index: i64 = order[spot]
            card = 1 << index
            if card & state.unmoved:
                comes_up_now = place >= waste and (view.draw == 1 or (place - waste) % 3 == 0)
                if is_uncovered or comes_up_now or (place % 3 == 0 and state.turnovers_left):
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

    def _use(self, index: i64) -> i64:
        return 3 if self._due >> index & 1 else self._room(index)

    def _want(self, card: i64) -> i64:
        """Return 2 if an anchor lacks a place on `card`, and 1 if an unseen card does."""
        lacking = with_twins(card) >> 4 & ~(self._fitting | self._due)
        return 2 if lacking & self._covering else 1 if lacking & self._unseen else 0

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
            buried = count(lower & self._unseen)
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
                row = (depth * 22 + hidden) * 3 + count(parents & self._unseen)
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

    def _add_unseen(self, state: State, hidden: i64) -> None:
        cards = self._unseen
        buried = cards | self._covering
        while cards:
            card = cards & -cards
            cards ^= card
            index = index_of(card)
            wait = 6 if card & self._due else _at_most(count(_lower_in_suit(index) & buried), 5)
            row = ((index >> 2) * 3 + self._room(index)) * 7 + wait
            self._add(UNSEEN_CARD + (row * 8 + self._condition(index ^ 1)) * 6 + (hidden >> 2))

    def _add_stock(self, view: PlayerView, state: State) -> None:
        """Taking a card shifts all that come after it, so those before a card matter to it."""
        playable = self._fitting | self._due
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
            use, want = self._use(index), self._want(card)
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

        row = _at_most(_free_columns(state), 2) * 5 + count(KINGS & self._unseen)
        row = (row * 5 + count(KINGS & self._covering)) * 5 + count(KINGS & stock)
        self._add(KING_TOTALS + row * 4 + _at_most(count(state.anchors & ~self._covering), 3))

        movable = self._fetchable | self._due
        row = hidden * 4 + _at_most(count(self._covering & movable), 3)
        row = row * 8 + count(self._unseen & movable) * 7 // (count(self._unseen) or 1)
        row = row * 4 + _at_most(takeable, 3)
        self._add(MOVE_TOTALS + row * 3 + _at_most(depth - 1 if depth else 0, 2))

    def _add_time_left(self, view: PlayerView, state: State, hidden: i64, turns: i64) -> None:
        """`turns` is 1 before a turn and 0 before a draw."""
        stock = state.unmoved & view.stock
        left = _at_most(count(stock) + view.undrawn - state.waste, 24)  # to draw in this pass
        ahead = self._add_distances(view, state, left, turns)
        cards = self._covering
        while cards:
            card = cards & -cards
            cards ^= card
            index = index_of(card)
            parents = with_twins(card) << 4
            freedom = 3 if card & self._due else self._room(index) + (self._hopeful >> index & 1)
            row = ((left >> 2) * 7 + _at_most(view.depth[index], 6)) * 4 + freedom
            row = (row * 3 + count(parents & self._unseen)) * 3 + count(parents & ahead)
            self._add(ANCHOR_TIME + row * 5 + (index >> 2) // 3)
        self._add(PILE_TIME + (left * 22 + hidden) * 2 + turns)
        self._add(STOCK_TIME + (left * 25 + _at_most(state.waste, 24)) * 2 + turns)
        row = ((left >> 2) * 20 + _at_most(count(state.home), 19)) * 6 + (hidden >> 2)
        self._add(HOME_TIME + row * 5 + _at_most(count(ahead & (self._fitting | self._due)), 4))

    def _add_distances(self, view: PlayerView, state: State, left: i64, turns: i64) -> i64:
        """Rate each stock card by when it comes. Return those that this pass still brings up."""
        stock = state.unmoved & view.stock
        ahead: i64 = 0
        earlier: i64 = 0
        distance = -state.waste
        order = view.order
        spot: i64 = 0
        while spot < len(order):
            index: i64 = order[spot]
            spot += 1
            card = 1 << index
            if not card & stock:
                continue
            distance += 1
            is_last = earlier | card == stock and not view.undrawn
            comes_up = distance >= turns ^ 1 and (view.draw == 1 or distance % 3 == 0 or is_last)
            if comes_up:
                ahead |= card
            reach: i64 = 2 if comes_up else 0 if card & self._out_of_reach else 1
            band: i64 = BANDS_AHEAD[distance] if distance > 0 else BANDS_BELOW[-distance]
            use, want = self._use(index), self._want(card)
            row = ((((index >> 2) * 11 + band) * 4 + use) * 3 + want) * 3 + reach
            self._add(STOCK_DISTANCE + (row * 2 + turns) * 2 + (1 if left > 9 else 0))

            # The cards that it waits for may come before it or after it.
            lower, parents = _lower_in_suit(index) & stock, with_twins(card) << 4 & stock
            row = ((index >> 2) * 3 + reach) * 4 + _at_most(count(lower & earlier), 3)
            row = (row * 4 + _at_most(count(lower & ~earlier), 3)) * 3 + count(parents & earlier)
            self._add(STOCK_ORDER + (row * 3 + count(parents & ~earlier)) * 3 + self._room(index))
            earlier |= card
        return ahead


def weight_count(passes: int) -> int:
    return UNLIMITED_ROWS if passes == UNLIMITED else 2 * STAGES * STAGE_ROWS


def share_home(home: i64, share_of_rest: i64) -> i64:
    return (home * CERTAIN + (52 - home) * share_of_rest) // 52


def chance_of_total(total: i64) -> i64:
    return int(CERTAIN / (1.0 + math.exp(-float(total) / WEIGHT_UNIT)))


def _at_most(number: i64, limit: i64) -> i64:
    return number if number < limit else limit


def _free_columns(state: State) -> i64:
    return state.king_columns - count(state.loose & KINGS)


def _lower_in_suit(index: i64) -> i64:
    suit = OTHER_COLOUR_SUIT if (index ^ index >> 1) & 2 else ONE_SUIT
    return suit << (index & 1) & (1 << index) - 1
