"""The best plans once the stock is known, each judged by every card that it may turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import index_of, lowest_first
from kapall_qt.engine.core.errands import Errand, errands_of
from kapall_qt.engine.core.foresight import chance_over_turn, rated_plans
from kapall_qt.engine.core.layout import State
from kapall_qt.engine.core.plans import find_finish, find_gain, find_plain_finish
from kapall_qt.engine.core.rating import CERTAIN, Rating
from kapall_qt.engine.core.view import View, restarted

if TYPE_CHECKING:
    from mypy_extensions import i64

FULL_BREADTH: Final = 80
RIVALS: Final = 6
RIVAL_MARGIN: Final = 150_000
FORESIGHT_EFFORT: Final = 10_000  # about 0.3 s in plain Python, and a hint may need it twice
FULL_PATIENCE: Final = 3000
PLAIN_FINISH_PATIENCE: Final = 200
MEMORY: Final = 2000  # entries; more than the positions of one game


class Planner:
    """It remembers its answers, since most moves change nothing that they depend on."""

    def __init__(self, rating: Rating) -> None:
        self.rating = rating
        self._errands: dict[object, list[Errand]] = {}
        self._chances: dict[object, tuple[int, int]] = {}  # each with the effort that it took

    def errands(self, view: View, start: State) -> list[Errand]:
        """`start` must be the fullest of its rearrangements."""
        signature = _signature(view, start, 0)
        known = self._errands.get(signature)
        if known is None:
            if len(self._errands) >= MEMORY:
                self._errands.clear()
            start = restarted(start)
            start.waste = view.phase(start)
            plans = self.best_plans(view, start)
            if not plans:
                gain = find_gain(view, start, FULL_PATIENCE)
                plans = [] if gain is None else [gain]
            known = [errand for plan in plans for errand in errands_of(view, start, plan)]
            self._errands[signature] = known
        return known

    def chance(self, view: View, start: State) -> i64:
        if not start.unmoved:
            return CERTAIN
        best: i64 = 0
        for errand in self.errands(view, start):
            if errand.chance > best:
                best = errand.chance
        return best

    def best_plans(self, view: View, start: State) -> list[State]:
        """Best first."""
        if not view.face_down(start):
            finish = find_plain_finish(view, start, PLAIN_FINISH_PATIENCE)
            if finish is None:
                finish = find_finish(view, start, FULL_PATIENCE)
            if finish is None:
                return []
            finish.merit = CERTAIN
            return [finish]
        judged: list[State] = []
        view.effort = 0
        for plan in _contenders(rated_plans(view, self.rating, start, FULL_BREADTH, FULL_PATIENCE)):
            index = index_of(plan.card)
            plan.merit = self.chance_before_turn(view, plan, view.column[index], view.depth[index])
            judged.append(plan)
            if view.effort > FORESIGHT_EFFORT:
                break
        return sorted(judged, key=_plan_merit, reverse=True)

    def chance_before_turn(self, view: View, state: State, column: i64, depth: i64) -> i64:
        signature = _signature(view, state, depth)
        if signature not in self._chances:
            if len(self._chances) >= MEMORY:
                self._chances.clear()
            state = restarted(state)
            state.waste = view.phase(state)
            before = view.effort
            found = chance_over_turn(view, self.rating, state, column, depth)
            self._chances[signature] = (found, view.effort - before)
            return found
        # Charged all the same, or the advice would depend on what was asked before.
        chance, effort = self._chances[signature]
        view.effort += effort
        return chance


def _plan_merit(plan: State) -> int:
    return plan.merit


def _contenders(plans: list[State]) -> list[State]:
    """The plans worth a closer look, the likeliest first. `plans` come shortest first."""
    rated = sorted(plans, key=_plan_merit, reverse=True)
    leaders = _first_of_each_anchor(rated)
    # A rating cannot tell that a short plan leaves more to choose from once its card is seen.
    likely = rated[:2] + leaders + _first_of_each_anchor(plans) + rated[2:RIVALS]
    contenders: list[State] = []
    for plan in likely:
        if plan.merit > rated[0].merit - RIVAL_MARGIN and plan not in contenders:
            contenders.append(plan)
    return contenders + [plan for plan in leaders if plan not in contenders]


def _first_of_each_anchor(plans: list[State]) -> list[State]:
    firsts: list[State] = []
    anchors: i64 = 0
    for plan in plans:
        if not plan.card & anchors:
            anchors |= plan.card
            firsts.append(plan)
    return firsts


def _signature(view: View, state: State, turning: i64) -> object:
    """All that an answer depends on."""
    stock = bytes([index for index in view.order if state.unmoved >> index & 1])
    depths = bytes([view.depth[index_of(anchor)] for anchor in lowest_first(state.anchors)])
    cards = (state.unmoved, state.anchors, state.home, state.king_columns)
    return (stock, depths, cards, view.phase(state), state.turnovers_left, turning)
