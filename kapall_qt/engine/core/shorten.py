"""Turning the first win found into a short one: a beam search, then small repairs."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import (
    ALL_CARDS,
    KINGS,
    count,
    due_after,
    index_of,
    lowest_first,
    next_in_suit,
)
from kapall_qt.engine.core.counted import (
    CountedState,
    counted_start,
    counted_states,
    counted_successors,
)
from kapall_qt.engine.core.search import moves_to
from kapall_qt.engine.core.state import BitMove, State, StateSpace, cards_with_place

if TYPE_CHECKING:
    from mypy_extensions import i64

STATES_BETWEEN_CLOCK_CHECKS: Final = 32
NO_CUTOFF: Final = 1 << 40

MUCH_LOWER: Final = 4  # ranks


def shortened(
    space: StateSpace,
    parents: dict[int, int],
    win: list[BitMove],
    width: int,
    has_time: Callable[[], bool],
) -> list[BitMove]:
    """Return a win that is no longer than `win`.

    `space` must have no reserve, so that every draw is counted.
    """
    start = counted_start(space, parents)
    win = _beam_search(space, start, win, width, has_time)
    return Polisher(space, start, win).polished(has_time)


def _beam_search(
    space: StateSpace,
    start: CountedState,
    win: list[BitMove],
    width: int,
    has_time: Callable[[], bool],
) -> list[BitMove]:
    """Keep the `width` best states for each number of cards left to move.

    The known win is always kept as well, so the search takes it up again if the others get stuck.
    """
    known = [start, *counted_states(space, start, win)]
    to_move = ~(space.bottoms & KINGS)  # such a king is in its place once it is turned
    on_known_line = {count(state.unmoved & to_move): state for state in reversed(known)}
    estimator = CostEstimator(space)
    best = known[-1]
    beam: list[CountedState] = []
    for left in range(count(start.unmoved & to_move), 0, -1):
        beam.append(on_known_line[left])
        next_beam = Beam(width)
        for done, state in enumerate(beam):
            if done % STATES_BETWEEN_CLOCK_CHECKS == 0 and not has_time():
                return moves_to(best)
            for child in counted_successors(space, state):
                if estimator.at_least(child) >= best.cost:
                    continue
                if child.home == ALL_CARDS:
                    best = child
                else:
                    next_beam.offer(child, estimator.guess(child))
        beam = next_beam.best()
    return moves_to(best)


class Beam:
    """A beam keeps the `width` most promising of the states offered, each position only once."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._states: dict[int, CountedState] = {}
        self._cutoff: i64 = NO_CUTOFF

    def offer(self, state: CountedState, guessed_cost: i64) -> None:
        if guessed_cost >= self._cutoff:
            return
        state.priority = -guessed_cost
        # Only a digest of the foundations fits in the key. A clash costs a state, nothing more.
        place_in_stock = state.waste * 4 + state.turnovers_left + 1
        state.key = (state.unmoved * 100 + place_in_stock) * 7 + state.home % 1009 % 7
        rival = self._states.get(state.key)
        if rival is None or state.priority > rival.priority:
            self._states[state.key] = state
            if len(self._states) == 2 * self._width:
                kept = self.best()
                self._states = {other.key: other for other in kept}
                self._cutoff = -kept[-1].priority

    def best(self) -> list[CountedState]:
        ranked = sorted(self._states.values(), key=lambda state: state.priority, reverse=True)
        return ranked[: self._width]


class CostEstimator:
    """The estimator gives the whole cost of a win from a state: a lower bound, and a guess."""

    def __init__(self, space: StateSpace) -> None:
        self._space = space
        self._stock_in_order = space.stock_in_order
        self._later_in_suit = [_later_in_suit(card) for card in self._stock_in_order]
        # These have a lower card somewhere beneath them in their column. If it is of their own
        # suit, they cannot go straight home.
        self._above_own_suit: i64 = 0
        self._above_lower: i64 = 0
        self._above_much_lower: i64 = 0
        for card in lowest_first(space.start.unmoved & ~space.stock):
            below = space.beneath[index_of(card)]
            while below:
                ranks_apart = index_of(card) // 4 - index_of(below) // 4
                if card & _later_in_suit(below):
                    self._above_own_suit |= card
                if ranks_apart > 0:
                    self._above_lower |= card
                if ranks_apart >= MUCH_LOWER:
                    self._above_much_lower |= card
                below = space.beneath[index_of(below)]

    def at_least(self, state: CountedState) -> i64:
        """The stock must be drawn to its end, and each card above its own suit moved aside."""
        undrawn = count(state.unmoved & self._space.stock) - state.waste
        draws = undrawn if self._space.draw == 1 else (undrawn + 2) // 3
        return state.cost + draws + count(state.unmoved & self._above_own_suit)

    def guess(self, state: CountedState) -> i64:
        """The guess is in hundredths of a move, and compares only states with as many cards left.

        The weights are fitted to tell the states on short wins from their rivals in the beam.
        """
        space, unmoved = self._space, state.unmoved
        draw_one = space.draw == 1
        stock = unmoved & space.stock
        fitting = cards_with_place(state.anchors, state.loose, state.king_columns)
        return (
            100 * state.cost
            + (134 if draw_one else 90) * (count(stock) - state.waste)
            + (95 if draw_one else 81) * state.waste
            + (80 if draw_one else 28) * self._out_of_order_in_waste(state)
            + (79 if draw_one else 58) * count(unmoved & self._above_own_suit)
            + (33 if draw_one else 29) * count(unmoved & self._above_lower)
            + (57 if draw_one else 38) * count(unmoved & self._above_much_lower)
            - (105 if draw_one else 46) * count(unmoved & space.bottoms)
            - (61 if draw_one else 31) * count(state.home)
            - (80 if draw_one else 67) * count(fitting & state.anchors & ~space.bottoms)
            - (47 if draw_one else 43) * count(due_after(state.home, state.loose) & stock)
        )

    def _out_of_order_in_waste(self, state: CountedState) -> i64:
        """Count the waste's cards that lie above a lower card of their suit."""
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


def _later_in_suit(card: i64) -> int:
    later: i64 = 0
    while card:
        card = next_in_suit(card)
        later |= card
    return later


def _moves_win(space: StateSpace, state: State, moves: list[BitMove]) -> bool:
    for card, home in moves:
        after = space.after_move(state, card, home)
        if after is None:
            return False
        state = after
    return state.home == ALL_CARDS


class Polisher:
    """The polisher keeps a small change to a win if the win still replays and is shorter."""

    def __init__(self, space: StateSpace, start: CountedState, win: list[BitMove]) -> None:
        self._space = space
        self._moves = win
        self._states = [start, *counted_states(space, start, win)]

    def polished(self, has_time: Callable[[], bool]) -> list[BitMove]:
        cost: i64 = -1
        while cost != self._states[-1].cost:
            cost = self._states[-1].cost
            i = 0
            while i < len(self._moves) and has_time():
                if not self._drop_detour(i) and not self._take_in_passing(i):
                    i += 1
        return self._moves

    def _drop_detour(self, i: int) -> bool:
        """Do without move `i`, if it is a move to the tableau."""
        card, home = self._moves[i]
        if home:
            return False
        later = self._moves[i + 1 :]
        if not card & self._states[i].home:
            return self._adopt(i, later)
        # Instead of bringing a card down, try never sending it home, and then leaving it there.
        if (card, True) in self._moves[:i]:
            left = max([j for j in range(i) if self._moves[j][0] == card])
            stay = [] if card & self._states[left].loose else [(card, False)]
            if self._adopt(left, stay + self._moves[left + 1 : i] + later):
                return True
        later.remove((card, True))
        return self._adopt(i, later)

    def _take_in_passing(self, i: int) -> bool:
        """Play a card that the draws of move `i` go past, instead of coming back for it."""
        space, state = self._space, self._states[i]
        draws = self._states[i + 1].draws
        if not draws:
            return False
        for j in range(i + 1, len(self._moves)):
            card, home = self._moves[j]
            if card & self._states[j].unmoved & space.stock:
                early = space.after_move(state, card, home)
                if early is None or early.draws >= draws:
                    continue
                if self._adopt(i, [self._moves[j], *self._moves[i:j], *self._moves[j + 1 :]]):
                    return True
        return False

    def _adopt(self, start: int, rest: list[BitMove]) -> bool:
        if not _moves_win(self._space, self._states[start], rest):
            return False
        states = counted_states(self._space, self._states[start], rest)
        if states[-1].cost >= self._states[-1].cost:
            return False
        self._moves = self._moves[:start] + rest
        self._states = self._states[: start + 1] + states
        return True
