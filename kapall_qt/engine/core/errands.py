"""From a plan to its next step. An *errand* moves one unmoved card, which cannot be taken back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import count
from kapall_qt.engine.core.layout import State, Step
from kapall_qt.engine.core.rearrangements import rearrangements
from kapall_qt.engine.core.successors import steps_to
from kapall_qt.engine.core.view import View, restarted, settled

if TYPE_CHECKING:
    from mypy_extensions import i64

NEARBY: Final = 24  # the rearrangements tried when a step of a reordered plan cannot be made


class Errand:
    def __init__(self, steps: list[Step], after: State, chance: i64, is_roundabout: bool) -> None:
        self.steps = steps  # its own first, then the other errands of its plan
        self.card: i64 = steps[0][0]
        self.chance = chance
        self.is_roundabout = is_roundabout  # its plan sends a card home and then fetches it
        self._after = settled(after)
        self._homes_after: set[int] = set()

    def route(self, view: View, states: list[State]) -> State | None:
        """The nearest of the rearrangements `states` that lets it be done, and then it done."""
        below = self._nearest(view, states, False)
        if below is not None and not self.steps[0][1]:
            return below
        # Even a card that is bound for home goes to the tableau, if that is nearer.
        home = self._nearest(view, states if below is None else _within(states, below.cost), True)
        return below if home is None else home

    def _nearest(self, view: View, states: list[State], home: bool) -> State | None:
        for state in states:
            after = view.stepped(state, self.card, home)
            if after is not None and self._is_as_planned(view, settled(after)):
                after.cost = state.cost
                return after
        return None

    def _is_as_planned(self, view: View, after: State) -> bool:
        """Two ways to do it may differ for good, as when each fetches another card to build on."""
        if after.home == self._after.home:
            return True
        if not self._homes_after:
            self._homes_after = {state.home for state in rearrangements(view, self._after)}
        return after.home in self._homes_after


def errands_of(view: View, start: State, plan: State) -> list[Errand]:
    """Each errand that `plan` could begin with, once all that can wait for its card is left out."""
    steps = _without_round_trips(view, start, steps_to(plan), plan)
    needed = len(steps)
    if plan.card & start.anchors & ~view.bottoms:
        needed = [card for card, _ in steps].index(plan.card) + 1
        for i in range(needed - 2, -1, -1):
            if not steps[i][0] & start.unmoved:
                continue
            card, home = steps[needed - 1]
            for last in ((card, home), (card, not home)):
                later = [*steps[:i], *steps[i + 1 : needed - 1], last, steps[i], *steps[needed:]]
                if _ends_alike(view, start, later, plan):
                    steps = later
                    needed -= 1
                    break

    errands: list[Errand] = []
    sent_home = [card for card, home in _first_moves(start, steps[:needed]) if home]
    is_roundabout = any((card, False) in steps[:needed] for card in sent_home)
    for i in range(needed):
        if not steps[i][0] & start.unmoved or steps[i][0] in [errand.card for errand in errands]:
            continue
        order = [steps[i], *steps[:i], *steps[i + 1 :]] if errands else steps
        if not errands or _ends_alike(view, start, order, plan):
            after = replay_loosely(view, start, order[: 1 if errands else i + 1])
            if after is not None:
                errands.append(
                    Errand(_first_moves(start, order[:needed]), after, plan.merit, is_roundabout)
                )
    return errands


def replay_loosely(view: View, start: State, steps: list[Step]) -> State | None:
    """Make the errands among `steps`, rearranging more or less than they say where need be."""
    state = start
    for card, home in steps:
        after: State | None = view.stepped(state, card, home)
        if after is None and card & state.unmoved:
            after = nearest_way(view, rearrangements(view, state, NEARBY), card, home)
            if after is None:
                return None
        if after is not None:
            if card & state.anchors & ~view.bottoms:
                after.king_columns -= 1  # the view took its column for empty
            state = after
    return state


def nearest_way(view: View, states: list[State], card: i64, home: bool) -> State | None:
    for state in states:
        after = view.stepped(state, card, home)
        if after is not None:
            return after
    return None


def draws_for(view: View, state: State, steps: list[Step]) -> i64:
    """The draws that the stock cards of `steps` take, in that order."""
    state = restarted(state)
    stock = view.stock | view.reserve
    draws: i64 = 0
    for card, _ in steps:
        if card & state.unmoved & stock:
            place = view.stock_place(state, card)
            draws += view.draws_to(state, place, count(state.unmoved & stock))
            state.unmoved ^= card
            state.waste = place - 1
    return draws


def _without_round_trips(view: View, start: State, steps: list[Step], plan: State) -> list[Step]:
    """A card that the plan sends home and then fetches goes straight to the tableau, if it can."""
    for i in range(len(steps)):
        card, home = steps[i]
        if home and card & start.unmoved and (card, False) in steps[i:]:
            direct = [*steps[:i], (card, False), *steps[i + 1 :]]
            if _ends_alike(view, start, direct, plan):
                steps = direct
    return steps


def _ends_alike(view: View, start: State, steps: list[Step], plan: State) -> bool:
    end = replay_loosely(view, start, steps)
    return (
        end is not None
        and settled(end).home == settled(plan).home
        and view.phase(end) == view.phase(plan)
        and end.turnovers_left == plan.turnovers_left
    )


def _within(states: list[State], steps: i64) -> list[State]:
    return [state for state in states if state.cost <= steps]


def _first_moves(start: State, steps: list[Step]) -> list[Step]:
    unmoved = start.unmoved
    first: list[Step] = []
    for step in steps:
        if step[0] & unmoved:
            unmoved ^= step[0]
            first.append(step)
    return first
