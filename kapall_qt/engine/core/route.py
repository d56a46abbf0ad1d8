"""The route: the cheapest real moves that carry a plan out.

A plan comes from the solver's moves, which send every loose card home and count no draws. All that
binds the route is which unmoved cards the plan moves, and where it ends. Moving one of those is
*irreversible*. A *rearrangement* can be taken back: a loose card goes home, or a card comes down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import count, due_cards, previous_in_suit, safe_cards, with_twins
from kapall_qt.engine.core.counted import CountedState, counted_states
from kapall_qt.engine.core.plans import ENDS_IN_DRAW, ENDS_IN_TURN, BitPlan
from kapall_qt.engine.core.search import moves_to, successors
from kapall_qt.engine.core.state import (
    BitMove,
    State,
    StateSpace,
    as_root,
    cards_with_place,
    settled,
    states_to,
    uncovered_pairs,
)
from kapall_qt.engine.core.value import CERTAIN
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

FREELY_ORDERED: Final = 6  # In a plan with more cards, only the next two may change places.
ROUND_TRIP: Final = 30  # moves; a card goes home and comes back only if it must
MOVE_SHARE: Final = 1000  # millionths of the chance of winning
TWIN_RISK: Final = 10  # per cent of the chance of losing, for taking a twin's last place
ONE_MOVE: Final = 64  # in a route's cost, whose smaller units only break ties


class Rearrangements:
    """The states that rearranging leads to, the nearest first. Safe cards stay home."""

    def __init__(self, space: StateSpace, start: State) -> None:
        self.states = [as_root(start)]  # each with its number of moves as its `cost`
        self._space = space
        self._seen = {start.home}
        self._expanded: i64 = 0
        self._staying: i64 = 0
        while safe_cards(self._staying) & start.home:
            self._staying |= safe_cards(self._staying) & start.home

    def has(self, number: i64) -> bool:
        """Search on until there is a state with this number, or none is left."""
        while self._expanded < len(self.states) <= number:
            self._expand(self.states[self._expanded])
            self._expanded += 1
        return number < len(self.states)

    def every(self) -> list[State]:
        self.has(14**4)
        return self.states

    def fullest(self) -> State:
        """Return the state with most cards home, which is the same from any of them."""
        best = self.states[0]
        for state in self.every():
            more = count(state.home) - count(best.home)
            if more > 0 or (more == 0 and state.home > best.home):
                best = state
        return as_root(best)

    def _expand(self, state: State) -> None:
        home = state.home
        rising = due_cards(home) & state.loose & uncovered_pairs(state.anchors, state.loose)
        tops = home & ~self._staying & ~previous_in_suit(home)
        cards = rising | tops & cards_with_place(state.anchors, state.loose, state.king_columns)
        while cards:
            card = cards & -cards
            cards ^= card
            if home ^ card not in self._seen:
                self._seen.add(home ^ card)
                after = self._space.moved(state, 0, card, card & rising)
                after.cost = state.cost + 1
                self.states.append(after)


def irreversible_cards(plan: BitPlan) -> list[int]:
    """Return the unmoved cards that `plan` moves, in its order."""
    root = states_to(plan.end)[0]
    cards: list[int] = []
    for card, _ in moves_to(plan.end):
        if card & root.unmoved and card not in cards:
            cards.append(card)
    return cards


def ends_of(view: PlayerView, state: State, cards: list[int]) -> list[State]:
    """Return where moving a plan's `cards` in their order leads, if that can still be done."""
    left = [card for card in cards if card & state.unmoved & ~view.reserve]
    if not left:
        return [state]
    children = [each for each in successors(view, state, left[0]) if each.card == left[0]]
    return [end for child in children for end in ends_of(view, child, left)]


def is_needed_as_place(state: State, card: i64) -> bool:
    """Say whether an anchor lacks a place, and would have one on `card`."""
    lacking = state.anchors & ~cards_with_place(state.anchors, state.loose, state.king_columns)
    return with_twins(card) >> 4 & lacking != 0


def worth_of_moves(moves: i64, chance: i64) -> i64:
    """Return the chance that is worth giving up to save so many moves. They count only in a win."""
    return moves * MOVE_SHARE * chance // CERTAIN


def worth_of_taking(view: PlayerView, end: State, moves: i64, chance: i64) -> i64:
    """Return the chance that is worth giving up to take the waste's top card, which saves `moves`.

    In draw 1 the card can be had at any time, and the value function underrates the harm of putting
    it on the last place that its twin may need.
    """
    worth = worth_of_moves(moves, chance)
    twin = with_twins(end.card) & ~end.card & (view.unseen(end) | end.anchors)
    places = cards_with_place(end.anchors, end.loose, end.king_columns)
    if view.draw == 1 and not end.went_home and twin & ~places:
        worth -= (CERTAIN - chance) * TWIN_RISK // 100
    return worth


class Route:
    def __init__(self, plan: BitPlan, end: State, score: i64 = 0) -> None:
        self.plan = plan
        self.score = score  # The coach takes the route with the highest.
        self.moves: list[BitMove] = moves_to(end)  # without the draws
        self.cost = end.cost
        self.draws_first = not self.moves or states_to(end)[1].draws != 0


class Router:
    """A router finds one plan's route, leaving out whatever can wait for the new card."""

    def __init__(self, view: PlayerView, plan: BitPlan) -> None:
        """`view` must have no reserve."""
        self._view = view
        self._plan = plan
        self._cards = irreversible_cards(plan)
        self._urgent: i64 = sum(self._cards)  # The route is over when these have moved.
        if plan.ending == ENDS_IN_TURN:
            self._urgent = plan.end.card
        elif plan.ending == ENDS_IN_DRAW:
            self._urgent &= view.stock
        self._end_homes: set[int] = set()
        self._on_track: dict[object, bool] = {}

    def route(self, start: CountedState) -> Route | None:
        """Find the route by Dijkstra's search, with one irreversible move in each step."""
        reordered = FREELY_ORDERED if len(self._cards) <= FREELY_ORDERED else 2
        waiting = [start]
        done: set[object] = set()
        while waiting:
            state = min(waiting, key=_cost_of)
            waiting.remove(state)
            if not state.unmoved & self._urgent:
                return Route(self._plan, state)
            key = (state.unmoved, state.home, state.waste, state.turnovers_left)
            if key not in done:
                done.add(key)
                nearby = Rearrangements(self._view, state)
                for card in [each for each in self._cards if each & state.unmoved][:reordered]:
                    if self._goes_on_with(settled(state), card):
                        waiting += self._steps(state, nearby, card)
        return None

    def _steps(self, state: CountedState, nearby: Rearrangements, card: i64) -> list[CountedState]:
        """Move `card` in each way that keeps to the plan and takes the least rearranging."""
        steps: list[CountedState] = []
        number: i64 = 0
        least: i64 = 0
        while nearby.has(number) and (not steps or nearby.states[number].cost == least):
            least = nearby.states[number].cost
            for home in (True, False):
                after = self._view.after_move(nearby.states[number], card, home)
                if after is not None and self._is_on_track(settled(after)):
                    steps.append(self._counted(state, moves_to(after)))
            number += 1
        return steps

    def _counted(self, state: CountedState, moves: list[BitMove]) -> CountedState:
        after = counted_states(self._view, state, moves)[-1]
        count_of_moves = after.cost - state.cost + [home for _, home in moves].count(True)
        for card, home in moves[:-1]:
            if not home and card in self._cards:
                count_of_moves += ROUND_TRIP
        after.cost = state.cost + ONE_MOVE * count_of_moves
        # A card that could go either way goes home, unless an anchor lacks a place on it.
        if after.went_home == is_needed_as_place(state, after.card):
            after.cost += 2
        # What can be done on the table is done before drawing.
        if after.draws and after.anchors & sum(self._cards) & ~self._urgent:
            after.cost += 1
        return after

    def _is_on_track(self, state: State) -> bool:
        """Whether the plan's other cards, in their order, still lead to its end."""
        key = (state.unmoved, state.home, self._view.phase(state), state.turnovers_left)
        known = self._on_track.get(key)
        if known is None:
            left = [card for card in self._cards if card & state.unmoved]
            known = self._goes_on_with(state, left[0]) if left else self._is_end(state)
            self._on_track[key] = known
        return known

    def _goes_on_with(self, state: State, card: i64) -> bool:
        states = [state]
        for each in states:
            for child in successors(self._view, each, card):
                if child.card == card and self._is_on_track(child):
                    return True
                if child.card != card and child.home not in [other.home for other in states]:
                    states.append(child)  # A loose card went home, once its twin was fetched.
        return False

    def _is_end(self, state: State) -> bool:
        end = self._plan.end
        if not self._view.can_draw_to(state, end):
            return False
        if state.home == end.home:
            return True
        if not self._end_homes:
            self._end_homes = {each.home for each in Rearrangements(self._view, end).every()}
        return state.home in self._end_homes


def _cost_of(state: State) -> int:
    return state.cost
