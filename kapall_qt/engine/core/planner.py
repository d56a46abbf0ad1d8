"""The coach's choice of plan, and what it expects of the next new card.

It cannot go round in circles. The plans on offer depend only on what rearranging and idle drawing
leave unchanged. Each move of a route makes that route cheaper, which raises the best score, until
an irreversible move is made. A variant begins with one.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import count, due_cards, index_of
from kapall_qt.engine.core.counted import CountedState, counted_start
from kapall_qt.engine.core.endgame import ENDGAME_EFFORTS, Endgame, is_endgame
from kapall_qt.engine.core.first_pass import FirstPass
from kapall_qt.engine.core.plans import (
    ENDS_IN_DRAW,
    ENDS_IN_TURN,
    STOPS,
    BitPlan,
    Frontier,
    first_of_each_goal,
    likeliest_plans,
    look_ahead,
    plans_before_drawing,
    rated,
    rollout,
    search_for_win,
    shortest_plans,
    stopping_plan,
)
from kapall_qt.engine.core.route import ONE_MOVE, Rearrangements, Route, Router, worth_of_moves
from kapall_qt.engine.core.search import successors
from kapall_qt.engine.core.state import State, as_root, states_to
from kapall_qt.engine.core.value import CERTAIN, Outlook, ValueFunction
from kapall_qt.engine.core.variants import Variants
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

MOVE_PRICE: Final = 300  # One move less is worth at least this much, in millionths of a win.
# By draw: a move in a route is priced as so many. Tuned for the fewest wins lost to a move saved.
ROUTE_WEIGHT: Final = {1: 2, 3: 3}
# A stock card that a route plays need not be played later, nor drawn past. In a route's cost:
STOCK_CARD_SAVING: Final = 5 * ONE_MOVE // 2
FULL_BREADTH: Final = 80
FULL_NODE_LIMIT: Final = 3000
LIKELY_BREADTH: Final = 60
LIKELY_NODE_LIMIT: Final = 600
RIVALS: Final = 6
RIVAL_MARGIN: Final = 150_000
NEAR_TIE: Final = 10_000
TURN_BONUS: Final = 10_000
LOOKAHEAD_EFFORT: Final = 10_000
WIN_STRIDE: Final = 5
CACHE_SIZE: Final = 4000  # entries; more than the positions of one game


class Planner:
    """The planner rates a position's plans, the closest ones by every card that they may show.

    It remembers its answers, since most moves change nothing that they depend on.
    """

    def __init__(self, value_function: ValueFunction) -> None:
        self.value_function = value_function
        self._plans: dict[object, list[BitPlan]] = {}
        self._outlooks: dict[object, tuple[Outlook, int]] = {}  # each with the effort that it took

    def plans(self, view: PlayerView, start: State) -> list[BitPlan]:
        """The best comes first. `start` must be the fullest of its rearrangements."""
        start = _past_idle_draws(view, start)
        key = view.identity(start)
        known = self._plans.get(key)
        if known is None:
            if len(self._plans) >= CACHE_SIZE:
                self._plans.clear()
            if view.undrawn and not view.is_limited:
                known = FirstPass(view, self.value_function).plans()
            else:
                known = self._best_plans(view, start)
            self._plans[key] = known
        return known

    def look_closer(self, view: PlayerView, plan: BitPlan) -> None:
        """Rate `plan` anew, by the best plan after each card that it may show."""
        key = (view.identity(plan.end), plan.depth)
        if key not in self._outlooks:
            if len(self._outlooks) >= CACHE_SIZE:
                self._outlooks.clear()
            alike = BitPlan(as_root(plan.end), plan.ending)
            alike.column, alike.depth = plan.column, plan.depth
            alike.end.waste = view.phase(plan.end)
            before = view.effort
            self._outlooks[key] = look_ahead(view, self.value_function, alike), view.effort - before
            view.effort = before
        # The effort is charged all the same, or the advice would depend on what was asked before.
        outlook, effort = self._outlooks[key]
        view.effort += effort
        plan.chance, plan.cards = outlook.chance, outlook.cards

    def _best_plans(self, view: PlayerView, start: State) -> list[BitPlan]:
        if not view.unseen(start):
            won = search_for_win(view, start, ENDGAME_EFFORTS[0]).won
            if won is not None:
                return [_beginning_of(won)]
        elif is_endgame(view, start):
            endgame = Endgame(view, start)
            best = endgame.best_plan(start)
            if best is not None and (best.chance == CERTAIN or not endgame.is_cut):
                return [best] if view.is_limited else [best, *endgame.plans_as_good(best, start)]
        return self._likely_plans(view, start)

    def _likely_plans(self, view: PlayerView, start: State) -> list[BitPlan]:
        view.effort = 0
        if view.undrawn:
            plans = plans_before_drawing(view, start)
        elif view.is_limited:
            plans = likeliest_plans(
                view, self.value_function, start, LIKELY_BREADTH, LIKELY_NODE_LIMIT
            )
        elif view.unseen(start):
            plans = shortest_plans(view, start, FULL_BREADTH, FULL_NODE_LIMIT)
        else:
            plans = []
        # The coach does not stop while there is a card to be seen.
        going_on = [plan for plan in plans if plan.ending != STOPS]
        if not going_on:
            return plans or [_plan_to_gain(view, start)]
        rated(view, self.value_function, going_on)
        contenders = _closest(going_on) if view.undrawn else _contenders(going_on)
        judged: list[BitPlan] = []
        view.effort = 0
        for plan in contenders:
            if len(contenders) > 1:
                self.look_closer(view, plan)
            judged.append(plan)
            if view.effort > LOOKAHEAD_EFFORT:
                break
        return sorted(judged, key=_merit, reverse=True)


def _past_idle_draws(view: PlayerView, start: State) -> State:
    """While nothing else can be done, drawing known cards changes no plan."""
    if view.undrawn:
        return start
    start = as_root(start)
    start.waste = view.phase(start) if view.stock else 0
    while (view.is_limited or start.waste) and view.can_draw(start):
        if successors(view, start, start.anchors | view.waste_top(start)):
            break
        start = view.drawn(start, [])
        start.waste = view.phase(start)
    return start


def _beginning_of(won: State) -> BitPlan:
    """No new card ends a win, so it is routed a few irreversible moves at a time."""
    states = states_to(won)
    near = [each for each in states if count(each.unmoved ^ states[0].unmoved) <= WIN_STRIDE]
    plan = BitPlan(near[-1], STOPS)
    plan.chance = plan.cards = CERTAIN
    return plan


def _plan_to_gain(view: PlayerView, start: State) -> BitPlan:
    """Find the nearest state with more cards home, which is all that a lost game has to offer."""
    frontier = Frontier(view, start)
    for state in frontier.states:
        ready = due_cards(state.home) & state.unmoved & view.reserve
        if count(state.home) > count(start.home):
            return stopping_plan(view, state)
        if ready and count(state.home) == count(start.home):
            return stopping_plan(view, view.moved(state, 0, ready & -ready, ready & -ready))
        if len(frontier.states) < FULL_NODE_LIMIT:
            frontier.expand(state)
    return stopping_plan(view, start)


def _merit(plan: BitPlan) -> int:
    """Noise in the ratings would otherwise put a turn off for draw after draw."""
    return plan.worth + (TURN_BONUS if plan.ending == ENDS_IN_TURN else 0)


def _closest(plans: list[BitPlan]) -> list[BitPlan]:
    """Between a draw and a turn, a closer look does better than the rating only in a near tie."""
    ranked = sorted(plans, key=_merit, reverse=True)[:3]
    return [plan for plan in ranked if _merit(plan) > _merit(ranked[0]) - NEAR_TIE]


def _contenders(plans: list[BitPlan]) -> list[BitPlan]:
    """Pick the plans worth a closer look, the likeliest first. `plans` come shortest first."""
    ranked = sorted(plans, key=lambda plan: plan.worth, reverse=True)
    leaders = first_of_each_goal(ranked)
    # The value function cannot tell that a short plan leaves more choice once its card is seen.
    likely = ranked[:2] + leaders + first_of_each_goal(plans) + ranked[2:RIVALS]
    contenders: list[BitPlan] = []
    for plan in likely:
        if plan.worth > ranked[0].worth - RIVAL_MARGIN and plan not in contenders:
            contenders.append(plan)
    return contenders + [plan for plan in leaders if plan not in contenders]


class Evaluation:
    """An evaluation is what the coach makes of one position."""

    def __init__(self, planner: Planner, view: PlayerView, parents: dict[int, int]) -> None:
        """`parents` gives the face-up card that each loose card lies on."""
        self.is_sampling = len(view.unturned) > 1 or not (view.knows_stock or view.is_limited)
        self.effort: i64 = 0  # spent on `rollouts`, alike in every build
        self._planner = planner
        self._view = view
        self._ordered = view.with_ordered_stock()
        self._here = counted_start(view, parents)
        self._nearby = Rearrangements(view, view.start)
        view.start = self._nearby.fullest()

    def routes(self) -> Iterator[Route]:
        """Yield the best first. No card may be waiting to be turned."""
        plans = self._planner.plans(self._view, self._view.start).copy()
        routes: list[Route] = []
        if not self.is_sampling:
            plans.sort(key=self._highest_score, reverse=True)
        has_variants = not (self.is_sampling or self._view.is_limited)
        while plans or routes:
            if plans and (not routes or self._may_beat(plans[0], routes[0])):
                route = self._route_for(plans.pop(0))
                if route is not None:
                    route.score = self._score(route)
                    routes = _best_first([*routes, route])
            elif has_variants and routes[0].plan.ending == ENDS_IN_TURN:
                planner = self._planner
                variants = Variants(
                    self._view,
                    self._ordered,
                    self._here,
                    planner.value_function,
                    planner.look_closer,
                )
                routes, has_variants = _best_first([*variants.of(routes[0]), *routes]), False
            else:
                yield routes.pop(0)

    def outlook(self) -> Outlook:
        """Rate a position whose next move shows a new card."""
        view, planner = self._view, self._planner
        if self.is_sampling:
            return FirstPass(view, planner.value_function).outlook()
        plan = BitPlan(view.start, ENDS_IN_TURN if view.unturned else ENDS_IN_DRAW)
        if view.unturned:
            plan.column = view.unturned[0]
            plan.depth = view.depths[plan.column]
        endgame = Endgame(view, view.start) if is_endgame(view, view.start) else None
        if endgame is not None:
            endgame.rate(plan)
            plan.is_exact = not endgame.is_cut
        if not (plan.is_exact and plan.chance):
            planner.look_closer(view, plan)  # Even a lost game has cards to expect.
            if plan.is_exact:
                plan.chance = 0
        return plan

    def rollouts(self, first_seed: int, games: int) -> list[int]:
        """Return how games from here end, each with its own sample of the unseen cards."""
        view = self._view
        first: BitPlan | None = None
        if not (self.is_sampling or view.unturned or view.undrawn):
            first = self._planner.plans(view, view.start)[0]
        results: list[int] = []
        view.effort = 0
        for seed in range(first_seed, first_seed + games):
            state = view.sample_unseen_cards(seed)
            if first is not None and first.ending == STOPS:
                results.append(first.chance)
                continue
            if first is not None:
                state = view.sampled_turn(
                    first.end, view.column[index_of(first.end.card)], first.depth
                )
            results.append(rollout(view, self._planner.value_function, state))
        view.forget_sample()
        self.effort += view.effort
        return results

    def _may_beat(self, plan: BitPlan, route: Route) -> bool:
        return not self.is_sampling and self._highest_score(plan) > route.score

    def _score(self, route: Route) -> i64:
        return self._highest_score(route.plan) - self._price(route.plan) * route.cost // ONE_MOVE

    def _highest_score(self, plan: BitPlan) -> int:
        """Return the score that `plan` would have if its route cost nothing."""
        saving = STOCK_CARD_SAVING * self._stock_cards(plan)
        return _merit(plan) + self._price(plan) * saving // ONE_MOVE

    def _price(self, plan: BitPlan) -> i64:
        """Return what a move costs. With limited passes, the value function prices the draws."""
        if self._view.is_limited:
            return MOVE_PRICE
        return MOVE_PRICE + worth_of_moves(ROUTE_WEIGHT[self._view.draw], plan.chance)

    def _stock_cards(self, plan: BitPlan) -> i64:
        """Count the stock cards in the route from the plan's own start, which no draw changes."""
        if self._view.is_limited or self.is_sampling or plan.ending != ENDS_IN_TURN:
            return 0
        if plan.stock_cards < 0:
            start = CountedState(states_to(plan.end)[0])
            if self._view.draw == 1:
                start.waste = 0
            route = Router(self._ordered, plan).route(start)
            played = sum({card for card, _ in route.moves}) if route is not None else 0
            plan.stock_cards = count(played & self._ordered.stock & start.unmoved)
        return plan.stock_cards

    def _route_for(self, plan: BitPlan) -> Route | None:
        if plan.ending != STOPS or plan.end.unmoved != self._here.unmoved:
            return Router(self._ordered, plan).route(self._here)
        # Nothing is left but to send home what lies loose.
        for state in self._nearby.states:
            if count(state.home) == count(self._view.start.home):
                return Route(plan, state) if state.cost else None
        return None


def _best_first(routes: list[Route]) -> list[Route]:
    return sorted(routes, key=lambda route: route.score, reverse=True)
