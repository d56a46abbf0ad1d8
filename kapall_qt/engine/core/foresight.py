"""Rating plans, and looking past the card that they turn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import count, index_of
from kapall_qt.engine.core.layout import State
from kapall_qt.engine.core.plans import find_finish, find_plans
from kapall_qt.engine.core.rating import CERTAIN, Rating
from kapall_qt.engine.core.view import View

if TYPE_CHECKING:
    from mypy_extensions import i64

QUICK_BREADTH: Final = 24
QUICK_PATIENCE: Final = 150
SURE_ENOUGH: Final = 10_000  # a game played out stops this near to a win or a loss


def rated_plans(
    view: View, rating: Rating, state: State, breadth: i64, patience: i64
) -> list[State]:
    """Each has its chance as its `merit`."""
    plans = find_plans(view, state, breadth, patience)
    for plan in plans:
        plan.merit = rating.chance(view, plan, view.depth[index_of(plan.card)])
    return plans


def quick_plan(view: View, rating: Rating, state: State) -> State | None:
    best: State | None = None
    for plan in rated_plans(view, rating, state, QUICK_BREADTH, QUICK_PATIENCE):
        if best is None or plan.merit > best.merit:
            best = plan
    return best


def quick_chance(view: View, rating: Rating, state: State) -> i64:
    if view.face_down(state):
        plan = quick_plan(view, rating, state)
        return 0 if plan is None else plan.merit
    if view.stock and find_finish(view, state, QUICK_PATIENCE) is None:
        return 0
    return CERTAIN  # a reserve always gets home once every card is face up


def chance_over_turn(view: View, rating: Rating, state: State, column: i64, depth: i64) -> i64:
    """The mean, over every card that may be turned in `column`, of the best plan after it."""
    cards = view.face_down(state)
    total: i64 = 0
    while cards:
        card = cards & -cards
        cards ^= card
        total += quick_chance(view, rating, view.turned(state, column, depth, card))
    return total // count(view.face_down(state))


def played_out(view: View, rating: Rating, state: State) -> i64:
    """The outcome of quick plans with the cards that `view` has imagined."""
    while view.face_down(state):
        plan = quick_plan(view, rating, state)
        if plan is None:
            return 0
        if not SURE_ENOUGH < plan.merit < CERTAIN - SURE_ENOUGH:
            return plan.merit
        state = view.dealt(plan)
    return quick_chance(view, rating, state)
