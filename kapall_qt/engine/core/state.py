"""A position without the details that do not matter, and the single moves that change it.

Which column a run lies in is left out, as are drawing and turning. The first face-up card of a
column is an *anchor* until it moves. The other face-up cards are *loose*, and so is a king at the
bottom of a column. A *reserve* card is a stock card that can be had at any time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import (
    ALL_CARDS,
    KINGS,
    count,
    due_cards,
    index_of,
    next_in_suit,
    pair_counts,
    suit_at,
    with_twins,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

BitMove = tuple[int, bool]  # a card, and whether it goes to its foundation rather than the tableau

UNLIMITED: Final = -1
OUT_OF_REACH: Final = -1


class State:
    def __init__(
        self,
        unmoved: i64,
        anchors: i64,
        loose: i64,
        home: i64,
        king_columns: i64,
        waste: i64,
        turnovers_left: i64,
        key: i64,
        previous: State | None,
    ) -> None:
        self.unmoved = unmoved  # face-down cards, anchors, stock, waste and reserve
        self.anchors = anchors
        self.loose = loose
        self.home = home
        self.king_columns = king_columns  # the columns with no unmoved card
        self.waste = waste  # its length
        self.turnovers_left = turnovers_left
        self.key = key  # numbers the pair (unmoved, home)

        # It came about so: `fetched` went to the tableau, `card` moved, `settled` went home.
        self.previous = previous
        self.fetched: i64 = 0
        self.card: i64 = 0
        self.went_home = False
        self.settled: i64 = 0
        self.draws: i64 = 0

        # A search fills in those of these that it needs.
        self.cost: i64 = 0  # the moves made so far
        self.priority: i64 = 0  # the highest is tried first


def uncovered_pairs(anchors: i64, loose: i64) -> i64:
    """Return the pairs with more cards face up than are built on them.

    A run moves freely between twins, so either twin can be the one left uncovered.
    """
    return with_twins(pair_counts(anchors | loose) - pair_counts((loose & ~KINGS) << 4))


def cards_with_place(anchors: i64, loose: i64, king_columns: i64) -> i64:
    fitting = uncovered_pairs(anchors, loose) >> 4
    if king_columns > count(loose & KINGS):
        fitting |= KINGS
    return fitting


def as_root(state: State) -> State:
    """Copy `state` without the moves that led to it."""
    return State(
        state.unmoved,
        state.anchors,
        state.loose,
        state.home,
        state.king_columns,
        state.waste,
        state.turnovers_left,
        0,
        None,
    )


def states_to(last: State) -> list[State]:
    """Return the states from the root to `last`."""
    states = [last]
    while (previous := states[-1].previous) is not None:
        states.append(previous)
    return states[::-1]


def settle(state: State) -> State:
    """Send home every loose card that can go. This changes `state`, and returns it."""
    while True:
        ready = due_cards(state.home) & state.loose
        if ready:
            ready &= uncovered_pairs(state.anchors, state.loose)
        if not ready:
            return state
        ready &= -ready
        state.loose ^= ready
        state.home |= ready
        state.settled |= ready


def settled(state: State) -> State:
    return settle(as_root(state))


class StateSpace:
    """A state space holds what a search never changes: the unmoved cards' order, and the rules."""

    def __init__(
        self,
        columns: list[list[int]],
        loose: int,
        home: int,
        stock: list[int],
        reserve: int,
        waste: int,
        draw: int,
        turnovers_left: int,
    ) -> None:
        """`columns` hold their unmoved cards, anchor last; `stock` starts with the waste."""
        self.draw: i64 = draw
        self.stock_in_order = stock
        self.stock: i64 = sum(stock)
        self.reserve: i64 = reserve
        self.undrawn: i64 = 0  # unseen cards that follow `stock`; the solver has none
        self.bottoms: i64 = sum([column[0] for column in columns if column])
        self.beneath = [0] * 52
        self.depth = [0] * 52
        self._stock_through = [0] * 52
        self._leaving_weight = [0] * 52

        # The key has a digit for each foundation, column and stock card: at most 56 bits.
        self._home_weight = [14 ** suit_at(index) for index in range(52)]
        weight = 14**4
        for column in columns:
            for depth, card in enumerate(column):
                self.beneath[index_of(card)] = column[depth - 1] if depth else 0
                self.depth[index_of(card)] = depth
                self._leaving_weight[index_of(card)] = weight
            weight *= len(column) + 1
        for place, card in enumerate(stock):
            self._stock_through[index_of(card)] = sum(stock[: place + 1])
        for index in range(52):
            if (self.stock | self.reserve) >> index & 1:
                self._leaving_weight[index] = weight
                weight *= 2

        anchors = sum([column[-1] for column in columns if column])
        unmoved = ALL_CARDS & ~loose & ~home
        king_columns = columns.count([])
        self.start = State(
            unmoved, anchors, loose, home, king_columns, waste, turnovers_left, 0, None
        )

    def key_of(self, state: State) -> i64:
        """Of two states with one key, that with more `slack` can do all that the other can."""
        return state.key * 25 + (0 if self.draw == 1 else self.phase(state))

    def phase(self, state: State) -> i64:
        """Return the length of the waste, or 0 where a fresh pass brings up the same cards."""
        if state.turnovers_left == UNLIMITED and (
            state.waste % self.draw == 0 or state.waste == count(state.unmoved & self.stock)
        ):
            return 0
        return state.waste

    def slack(self, state: State) -> i64:
        """The slack grows with the draws that are left, and is never 0."""
        if state.turnovers_left == UNLIMITED:
            return 1
        return (state.turnovers_left + 1) * 25 - state.waste

    def stock_place(self, state: State, card: i64) -> i64:
        """Return the length that the waste has when `card` is on top of it."""
        through: i64 = self._stock_through[index_of(card)]
        return count(state.unmoved & through)

    def draws_to(self, state: State, place: i64, size: i64) -> i64:
        """Count the fewest draws that bring up the card at `place`, of `size` in the stock."""
        draw, ahead = self.draw, place - state.waste
        if ahead >= 0 and (ahead % draw == 0 or place == size + self.undrawn):
            return (ahead + draw - 1) // draw
        if state.turnovers_left and place % draw == 0 and not self.undrawn:
            return (size - state.waste + draw - 1) // draw + 1 + place // draw
        return OUT_OF_REACH

    def moved(self, state: State, fetched: i64, card: i64, raised: i64) -> State:
        """Put `fetched` on the tableau, then move `card`: home if it is among `raised`."""
        after = State(
            state.unmoved & ~(fetched | card | raised),
            state.anchors & ~card,
            (state.loose | fetched | card) & ~raised,
            state.home & ~(fetched | card) | raised,
            state.king_columns,
            state.waste,
            state.turnovers_left,
            state.key,
            state,
        )
        after.fetched = fetched
        after.card = card
        after.went_home = raised != 0
        if card & state.anchors:
            self.uncover(after, card)
        elif card & state.unmoved & self.stock:
            self.draw_to(after, state, card)
        return after

    def uncover(self, after: State, anchor: i64) -> None:
        """Turn the card that lay beneath `anchor`, which has left."""
        beneath: i64 = self.beneath[index_of(anchor)]
        if beneath and not beneath & self.bottoms & KINGS:
            after.anchors |= beneath
        else:
            after.king_columns += 1
            after.unmoved ^= beneath
            after.loose |= beneath

    def draw_to(self, after: State, before: State, card: i64) -> None:
        """Count the draws and the turnover that bring up `card`, and take it off the waste."""
        place, size = self.stock_place(before, card), count(before.unmoved & self.stock)
        after.draws = self.draws_to(before, place, size)
        if before.turnovers_left > 0 and after.draws * self.draw >= size - before.waste + self.draw:
            after.turnovers_left -= 1
        after.waste = place - 1

    def renumber(self, before: State, after: State) -> None:
        """Bring the key of `after`, which was copied from `before`, up to date."""
        key = before.key
        changed = before.unmoved ^ after.unmoved
        while changed:
            card = changed & -changed
            changed ^= card
            weight: i64 = self._leaving_weight[index_of(card)]
            key += weight
        changed = before.home ^ after.home
        while changed:
            card = changed & -changed
            changed ^= card
            weight = self._home_weight[index_of(card)]
            key += weight if card & after.home else -weight
        after.key = key

    def after_move(self, state: State, card: i64, home: bool) -> State | None:
        """Return the state after one move, or None if it is illegal. Its key is not kept up."""
        if card & (state.anchors | state.loose):
            if home and not card & uncovered_pairs(state.anchors, state.loose):
                return None
            if not home and card & state.loose:
                return None
        elif card & state.home:
            if next_in_suit(card) & state.home:
                return None
        elif not card & (self.stock | self.reserve):
            return None
        if home:
            allowed = due_cards(state.home)
        else:
            allowed = cards_with_place(state.anchors, state.loose, state.king_columns)
        if not card & allowed:
            return None
        after = self.moved(state, 0, card, card if home else 0)
        return None if after.draws == OUT_OF_REACH else after
