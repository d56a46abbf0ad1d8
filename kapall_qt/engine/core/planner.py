"""The coach's judgement of one position: its chance, and the routes from it, best first.

It cannot go round in circles. The irreversible moves on offer and their chances depend only on what
rearranging and idle drawing leave unchanged. Each hint brings the chosen one a move nearer, which
raises the best score, until one of them is made.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import KINGS, count, index_of, lowest_first, with_twins
from kapall_qt.engine.core.plans import (
    UNCHANGED,
    IrreversibleMove,
    Route,
    best_first,
    chance_over_turn,
    distinct,
    find_finish,
    find_gain,
    find_plain_finish,
    find_plans,
    fullest,
    irreversible_moves_of,
    quick_chance,
    quick_plan,
    rated_plans,
    rearrangements,
    replay_loosely,
    rollout,
    routes_to,
    waste_played,
)
from kapall_qt.engine.core.search import moves_to, successors
from kapall_qt.engine.core.state import UNLIMITED, State, as_root
from kapall_qt.engine.core.value import CERTAIN, ValueFunction
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

IN_PASSING: Final = 2000  # Playing a card in passing may cost this much, as it saves a pass.

FULL_BREADTH: Final = 80
RIVALS: Final = 6
RIVAL_MARGIN: Final = 150_000
LOOKAHEAD_EFFORT: Final = 10_000  # about 0.3 s in plain Python, and a hint may need it twice
FULL_NODE_LIMIT: Final = 3000
PLAIN_FINISH_NODE_LIMIT: Final = 200
CACHE_SIZE: Final = 2000  # entries; more than the positions of one game

STOCK_SAMPLES: Final = {1: 32, 3: 40}  # by draw; the order of the stock adds to the spread
TABLE_BREADTH: Final = 12
SLIGHT_REGRET: Final = 4000  # a move that loses more than this waits until the stock is seen


class Evaluation:
    """It asks `FirstPass` while some of the stock is unseen, and `Planner` after that."""

    def __init__(self, planner: Planner, view: PlayerView) -> None:
        self.is_sampling = not view.knows_stock or len(view.unturned) > 1
        self.effort: i64 = 0  # spent on `rollouts`, alike in every build
        self._view = view
        self._planner = planner
        self._nearby = rearrangements(view, view.start)
        self._first_pass = FirstPass(view, planner.value_function, self._nearby)
        view.start = fullest(self._nearby)

    def chance(self) -> int:
        view = self._view
        if self.is_sampling:
            return self._first_pass.chance()
        if view.unturned:
            column = view.unturned[0]
            return self._planner.chance_before_turn(view, view.start, column, view.depths[column])
        return self._planner.chance(view, view.start)

    def routes(self) -> list[Route]:
        """No card may be waiting to be turned."""
        routes = self._first_pass.routes() if self.is_sampling else self._planned_routes()
        if routes and not routes[0].draws_first:
            card, home = routes[0].moves[0]
            if home and card & self._view.start.unmoved and self._is_needed_below(card):
                routes[0].moves[0] = (card, False)
        return distinct(routes, self._view.start.unmoved)

    def rollouts(self, first_seed: int, games: int) -> list[int]:
        """Return how games from here end, each with its own sample of the hidden cards."""
        view = self._view
        plans: list[State] = []
        if not self.is_sampling and not view.unturned and view.face_down(view.start):
            plans = self._planner.best_plans(view, view.start)
        results: list[int] = []
        view.effort = 0
        for seed in range(first_seed, first_seed + games):
            state = view.sample_hidden_cards(seed)
            if plans:
                state = view.after_plan(plans[0])
            results.append(rollout(view, self._planner.value_function, state))
        self.effort += view.effort
        return results

    def _planned_routes(self) -> list[Route]:
        routes = self._routes_from(self._nearby)
        if not routes:
            return self._last_cards_home()
        best = routes[0]
        after = waste_played(self._view, self._nearby[:1])
        if after is None or not best.chance:
            return routes
        sequels = self._routes_from(rearrangements(self._view, after))
        if sequels and sequels[0].chance:
            sequel = sequels[0]
            is_worth_it = (
                best.draws_first
                and sequel.chance >= best.chance - IN_PASSING
                and (
                    len(sequel.moves) <= len(best.moves) or sequel.chance > best.chance + IN_PASSING
                )
                and (self._fits(after.card) or not self._fetches(sequel, after))
            )
            score = best.score + 1 if is_worth_it else min(sequel.chance, best.score - 1)
            routes.append(Route(moves_to(after), False, sequel.chance, score))
        return best_first(routes)

    def _routes_from(self, nearby: list[State]) -> list[Route]:
        goals = self._planner.irreversible_moves(self._view, fullest(nearby))
        return routes_to(self._view, nearby, goals)

    def _is_needed_below(self, card: i64) -> bool:
        """Say whether an anchor lacks a place on `card`, where the next moves are not yet known."""
        view, here = self._view, self._nearby[0]
        if not self.is_sampling and not card & here.anchors & ~view.bottoms:
            return False
        after = view.after_move(here, card, True)
        if after is None or not self._fits(card):
            return False
        waiting = with_twins(card) >> 4 & after.anchors
        return waiting != 0 and not self._fits(waiting & -waiting)

    def _fits(self, card: i64) -> bool:
        return self._view.after_move(self._nearby[0], card, False) is not None

    def _fetches(self, route: Route, state: State) -> bool:
        """Say whether `route` brings back down the card that went home to make `state`."""
        if (state.card, False) in route.moves:
            return True
        end = replay_loosely(self._view, state, route.moves)
        return state.went_home and end is not None and not end.home & state.card

    def _last_cards_home(self) -> list[Route]:
        for state in self._nearby:
            if count(state.home) == count(self._view.start.home):
                return [Route(moves_to(state), False, 0, 0)] if state.cost else []
        return []


class Planner:
    """It finds the best plans for a known stock, and judges each by every card that it may turn.

    It remembers its answers, since most moves change nothing that they depend on.
    """

    def __init__(self, value_function: ValueFunction) -> None:
        self.value_function = value_function
        self._irreversible_moves: dict[object, list[IrreversibleMove]] = {}
        self._chances: dict[object, tuple[int, int]] = {}  # each with the effort that it took

    def irreversible_moves(self, view: PlayerView, start: State) -> list[IrreversibleMove]:
        """`start` must be the fullest of its rearrangements."""
        key = _cache_key(view, start, 0)
        known = self._irreversible_moves.get(key)
        if known is None:
            if len(self._irreversible_moves) >= CACHE_SIZE:
                self._irreversible_moves.clear()
            start = as_root(start)
            start.waste = view.phase(start)
            plans = self.best_plans(view, start)
            if not plans:
                gain = find_gain(view, start, FULL_NODE_LIMIT)
                plans = [] if gain is None else [gain]
            known = [move for plan in plans for move in irreversible_moves_of(view, start, plan)]
            self._irreversible_moves[key] = known
        return known

    def chance(self, view: PlayerView, start: State) -> i64:
        if not start.unmoved:
            return CERTAIN
        return max([move.chance for move in self.irreversible_moves(view, start)], default=0)

    def best_plans(self, view: PlayerView, start: State) -> list[State]:
        """The best comes first."""
        if not view.face_down(start):
            finish = find_plain_finish(view, start, PLAIN_FINISH_NODE_LIMIT)
            if finish is None:
                finish = find_finish(view, start, FULL_NODE_LIMIT)
            if finish is None:
                return []
            finish.chance = CERTAIN
            return [finish]
        judged: list[State] = []
        view.effort = 0
        plans = rated_plans(view, self.value_function, start, FULL_BREADTH, FULL_NODE_LIMIT)
        for plan in _contenders(plans):
            index = index_of(plan.card)
            plan.chance = self.chance_before_turn(view, plan, view.column[index], view.depth[index])
            judged.append(plan)
            if view.effort > LOOKAHEAD_EFFORT:
                break
        return sorted(judged, key=lambda plan: plan.chance, reverse=True)

    def chance_before_turn(self, view: PlayerView, state: State, column: i64, depth: i64) -> i64:
        key = _cache_key(view, state, depth)
        if key not in self._chances:
            if len(self._chances) >= CACHE_SIZE:
                self._chances.clear()
            state = as_root(state)
            state.waste = view.phase(state)
            before = view.effort
            found = chance_over_turn(view, self.value_function, state, column, depth)
            self._chances[key] = (found, view.effort - before)
            return found
        # The effort is charged all the same, or the advice would depend on what was asked before.
        chance, effort = self._chances[key]
        view.effort += effort
        return chance


def _contenders(plans: list[State]) -> list[State]:
    """Pick the plans worth a closer look, the likeliest first. `plans` come shortest first."""
    rated = sorted(plans, key=lambda plan: plan.chance, reverse=True)
    leaders = _first_of_each_anchor(rated)
    # The value function cannot tell that a short plan leaves more choice once its card is seen.
    likely = rated[:2] + leaders + _first_of_each_anchor(plans) + rated[2:RIVALS]
    contenders: list[State] = []
    for plan in likely:
        if plan.chance > rated[0].chance - RIVAL_MARGIN and plan not in contenders:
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


def _cache_key(view: PlayerView, state: State, turning: i64) -> object:
    """The key holds all that an answer depends on."""
    stock = bytes([index for index in view.order if state.unmoved >> index & 1])
    depths = bytes([view.depth[index_of(anchor)] for anchor in lowest_first(state.anchors)])
    cards = (state.unmoved, state.anchors, state.home, state.king_columns)
    return (stock, depths, cards, view.phase(state), state.turnovers_left, turning)


class FirstPass:
    """It advises while some of the stock is unseen, by trying each move on many samples of it."""

    def __init__(
        self, view: PlayerView, value_function: ValueFunction, nearby: list[State]
    ) -> None:
        self._view = view
        self._value_function = value_function
        self._nearby = nearby
        self._samples: i64 = STOCK_SAMPLES[view.draw]
        self._best: list[State | None] = []  # the best plan for each sample
        self._mean: i64 = 0

    def chance(self) -> i64:
        if not self._best:
            view = self._view
            total: i64 = 0
            for seed in range(self._samples):
                state = view.sample_hidden_cards(seed, with_piles=False)
                best = quick_plan(view, self._value_function, state)
                self._best.append(best)
                if best is not None:
                    total += best.chance
                elif not view.face_down(state):
                    total += quick_chance(view, self._value_function, state)
            self._mean = total // self._samples
        return self._mean

    def routes(self) -> list[Route]:
        """Drawing scores 0. With limited passes a look is not free, so no plan waits for it."""
        view = self._view
        is_limited = view.start.turnovers_left != UNLIMITED
        table = view.without_stock(is_limited)
        routes = [Route([], True, UNCHANGED, 0)]
        for plan in find_plans(table, table.start, TABLE_BREADTH, TABLE_BREADTH):
            routes += self._routes_to_plan(table, plan, is_limited)
        played = waste_played(view, self._nearby if is_limited else self._nearby[:1])
        if played is not None:
            routes.append(self._from_waste(played))
        elif table.order and 1 << table.order[-1] & KINGS:
            routes += self._routes_to_empty_column(table)
        return best_first(routes)

    def _routes_to_plan(self, table: PlayerView, plan: State, is_limited: bool) -> list[Route]:
        """A plan is regretted only where it spoils a better one, and not just comes before it."""
        view, mean = self._view, self.chance()
        after = as_root(plan)
        after.turnovers_left = view.start.turnovers_left
        after.waste = view.start.waste - count(table.stock & ~plan.unmoved)
        values: i64 = 0
        regrets: i64 = 0
        for seed in range(self._samples):
            view.sample_hidden_cards(seed, with_piles=False)
            chance = self._value_function.chance(view, after, view.depth[index_of(plan.card)])
            values += chance
            best = self._best[seed]
            if best is None or best.card == plan.card or best.chance <= chance:
                continue
            if replay_loosely(view, after, moves_to(best)) is None:
                regrets += best.chance - chance
        plan.chance = mean - regrets // self._samples
        is_good = is_limited or regrets // self._samples <= SLIGHT_REGRET
        routes = routes_to(view, self._nearby, irreversible_moves_of(table, table.start, plan))
        for route in routes:
            route.score += CERTAIN + values // self._samples if is_good else -CERTAIN
        return routes

    def _from_waste(self, played: State) -> Route:
        total: i64 = 0
        for seed in range(self._samples):
            self._view.sample_hidden_cards(seed, with_piles=False)
            total += quick_chance(self._view, self._value_function, as_root(played))
        chance = total // self._samples
        is_good = played.turnovers_left == 0 or chance >= self.chance() - SLIGHT_REGRET
        return Route(moves_to(played), False, chance, 1 if is_good else chance - CERTAIN)

    def _routes_to_empty_column(self, table: PlayerView) -> list[Route]:
        for child in successors(table, table.start):
            if child.card & table.start.anchors & table.bottoms:
                child.chance = CERTAIN
                goals = irreversible_moves_of(table, table.start, child)
                return routes_to(self._view, self._nearby, goals)
        return []
