"""The best plans once the stock is known, each judged by every card that it may turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.solver.engine.bits import index_of, lowest_first
from kapall_qt.solver.engine.errands import Errand, errands_of
from kapall_qt.solver.engine.foresight import chance_over_turn, rated_plans
from kapall_qt.solver.engine.layout import State
from kapall_qt.solver.engine.plans import find_finish, find_gain
from kapall_qt.solver.engine.rating import CERTAIN, Rating
from kapall_qt.solver.engine.view import View, restarted

if TYPE_CHECKING:
    from mypy_extensions import i64

TUNE: list[int] = [80, 6, 150_000, 300, 2000, 4000, 4000, 48, 0, 0, 0, 0, 0, 0]
FULL_PATIENCE: Final = 3000
MEMORY: Final = 2000  # entries; more than the positions of one game


class Planner:
    """It remembers its answers, since most moves change nothing that they depend on."""

    def __init__(self, rating: Rating) -> None:
        self.rating = rating
        self._errands: dict[object, list[Errand]] = {}
        self._chances: dict[object, int] = {}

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
        """The few that are rated highest, and the best for each other column. Best first."""
        if not view.face_down(start):
            finish = find_finish(view, start, FULL_PATIENCE)
            if finish is None:
                return []
            finish.merit = CERTAIN
            return [finish]
        plans = rated_plans(view, self.rating, start, TUNE[0], FULL_PATIENCE)
        plans.sort(key=plan_merit, reverse=True)
        chosen: list[State] = []
        anchors: i64 = 0
        for plan in plans:
            is_rival = len(chosen) < TUNE[1] and plan.merit > plans[0].merit - TUNE[2]
            if is_rival or not plan.card & anchors:
                chosen.append(plan)
                anchors |= plan.card
        for plan in chosen:
            index = index_of(plan.card)
            plan.merit = self.chance_before_turn(view, plan, view.column[index], view.depth[index])
        chosen.sort(key=plan_merit, reverse=True)
        return chosen

    def chance_before_turn(self, view: View, state: State, column: i64, depth: i64) -> i64:
        signature = _signature(view, state, depth)
        known = self._chances.get(signature)
        if known is None:
            if len(self._chances) >= MEMORY:
                self._chances.clear()
            state = restarted(state)
            state.waste = view.phase(state)
            known = chance_over_turn(view, self.rating, state, column, depth)
            self._chances[signature] = known
        return known


def plan_merit(plan: State) -> int:
    return plan.merit


def _signature(view: View, state: State, turning: i64) -> object:
    """All that an answer depends on."""
    stock = bytes([index for index in view.order if state.unmoved >> index & 1])
    depths = bytes([view.depth[index_of(anchor)] for anchor in lowest_first(state.anchors)])
    cards = (state.unmoved, state.anchors, state.home, state.king_columns)
    return (stock, depths, cards, view.phase(state), state.turnovers_left, turning)
