"""What can be done with the cards in sight, and what it promises.

A *plan* is a run of moves with known cards. It ends by uncovering a face-down card or, with limited
passes, by a draw. A plan that does neither stops: the game is won, or will get no further.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import ALL_CARDS, count, index_of, lowest_first
from kapall_qt.engine.core.search import Search, successors, take_best
from kapall_qt.engine.core.state import State
from kapall_qt.engine.core.value import CERTAIN, Outlook, ValueFunction, share_home
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

QUICK_BREADTH: Final = 24
QUICK_NODE_LIMIT: Final = 150
RUN_NODES: Final = 75  # A longer search for a win does better to start again.
SURE_ENOUGH: Final = 10_000  # A rollout stops this near to a win or a loss.

ENDS_IN_TURN: Final = 0
ENDS_IN_DRAW: Final = 1
STOPS: Final = 2


class BitPlan(Outlook):
    def __init__(self, end: State, ending: i64) -> None:
        super().__init__()
        self.end = end  # before the turn or the draw
        self.ending = ending
        self.column: i64 = 0  # of the turn
        self.depth: i64 = 0  # the face-down cards in that column
        self.stock_cards: i64 = -1  # that its route plays; -1 until they are counted


def turning_plan(view: PlayerView, end: State) -> BitPlan:
    plan = BitPlan(end, ENDS_IN_TURN)
    plan.column = view.column[index_of(end.card)]
    plan.depth = view.depth[index_of(end.card)]
    return plan


def stopping_plan(view: PlayerView, end: State) -> BitPlan:
    plan = BitPlan(end, STOPS)
    if end.home == ALL_CARDS:
        plan.chance = plan.cards = CERTAIN
    elif view.is_limited:
        plan.cards = share_home(count(end.home), 0)
    return plan


class Frontier:
    """The frontier holds the states that a search has found, each only once."""

    def __init__(self, view: PlayerView, start: State) -> None:
        self.states = [start]
        self.plans: list[BitPlan] = []  # those that uncover a card, in the order of finding
        self._view = view
        self._covering = start.anchors & ~view.bottoms
        self._seen = {self._key(start)}

    def expand(self, state: State, among: i64 = ALL_CARDS) -> None:
        self._view.effort += 1
        for child in successors(self._view, state, among):
            key = self._key(child)
            if key not in self._seen:
                self._seen.add(key)
                if child.card & self._covering:
                    self.plans.append(turning_plan(self._view, child))
                else:
                    self.states.append(child)

    def _key(self, state: State) -> int:
        return self._view.key_of(state) * 4 + state.turnovers_left


def shortest_plans(view: PlayerView, start: State, breadth: i64, node_limit: i64) -> list[BitPlan]:
    """Search `breadth` nodes, or `node_limit` while there is no plan. The shortest come first."""
    frontier = Frontier(view, start)
    done: i64 = 0
    while done < len(frontier.states) and done < (breadth if frontier.plans else node_limit):
        frontier.expand(frontier.states[done])
        done += 1
    return frontier.plans


def plans_before_drawing(view: PlayerView, start: State) -> list[BitPlan]:
    """Find the plans that take no card of the stock but from the top of the waste."""
    frontier = Frontier(view, start)
    others: list[BitPlan] = []
    for state in frontier.states:
        if len(others) < QUICK_BREADTH:
            frontier.expand(state, state.anchors | view.waste_top(state))
        is_over = state.home == ALL_CARDS or not view.can_draw(state)
        others.append(stopping_plan(view, state) if is_over else BitPlan(state, ENDS_IN_DRAW))
    return frontier.plans + others


def likeliest_plans(
    view: PlayerView, value_function: ValueFunction, start: State, breadth: i64, node_limit: i64
) -> list[BitPlan]:
    """Search through the passes that are left, always from the most promising state.

    A card that is passed by may not come again, so the best plan is seldom among the shortest.
    """
    frontier, outlook, fullest = Frontier(view, start), Outlook(), start
    done: i64 = 0
    while frontier.states and done < (breadth if frontier.plans else node_limit):
        done += 1
        state = take_best(frontier.states)
        known = len(frontier.states)
        frontier.expand(state)
        for child in frontier.states[known:]:
            value_function.rate(view, child, 0, outlook)
            view.effort += 4
            child.priority = outlook.worth
            if count(child.home) > count(fullest.home):
                fullest = child
    return [*frontier.plans, stopping_plan(view, fullest)]


def search_for_win(view: PlayerView, start: State, node_limit: i64) -> Search:
    """Every card must have been seen."""
    search = Search(view, start)
    while search.won is None and not search.exhausted and search.nodes < node_limit:
        search.run(RUN_NODES)
    view.effort += search.nodes
    return search


def rated(view: PlayerView, value_function: ValueFunction, plans: list[BitPlan]) -> list[BitPlan]:
    for plan in plans:
        if plan.ending != STOPS:
            value_function.rate(view, plan.end, plan.depth, plan)
            view.effort += 4  # rating a plan costs more than finding it
    return plans


def best_of(plans: list[BitPlan]) -> BitPlan:
    best = plans[0]
    for plan in plans:
        if plan.worth > best.worth:
            best = plan
    return best


def first_of_each_goal(plans: list[BitPlan]) -> list[BitPlan]:
    firsts: dict[int, BitPlan] = {}
    for plan in plans:
        firsts.setdefault(plan.end.card if plan.ending == ENDS_IN_TURN else -plan.ending, plan)
    return list(firsts.values())


def quick_plans(view: PlayerView, value_function: ValueFunction, state: State) -> list[BitPlan]:
    """Return the rated choices of a player who looks no further than the next card."""
    if not view.unseen(state):
        won = BitPlan(state, STOPS)
        won.chance = won.cards = CERTAIN
        # A reserve always gets home once every card is face up.
        if not view.stock or search_for_win(view, state, QUICK_NODE_LIMIT).won is not None:
            return [won]
    if view.is_limited:
        return rated(view, value_function, plans_before_drawing(view, state))
    plans = (
        shortest_plans(view, state, QUICK_BREADTH, QUICK_NODE_LIMIT) if view.unseen(state) else []
    )
    return rated(view, value_function, plans) or [BitPlan(state, STOPS)]


def quick_plan(view: PlayerView, value_function: ValueFunction, state: State) -> BitPlan:
    return best_of(quick_plans(view, value_function, state))


def look_ahead(view: PlayerView, value_function: ValueFunction, plan: BitPlan) -> Outlook:
    """Average the best next plan over every card that `plan` may turn or bring to the top."""
    mean, state = Outlook(), plan.end
    new = 1 if plan.ending == ENDS_IN_TURN else view.new_in_draw(state)
    if not new:
        return quick_plan(view, value_function, view.drawn(state, []))
    cards = lowest_first(view.unseen(state))
    for number in range(len(cards)):
        if plan.ending == ENDS_IN_TURN:
            after = view.turned(state, plan.column, plan.depth, cards[number])
            best = quick_plan(view, value_function, after)
        else:
            # Each card comes once in each place of the draw.
            drawn = [
                cards[(number + place * len(cards) // new) % len(cards)] for place in range(new)
            ]
            best = quick_plan(view, value_function, view.drawn(state, drawn))
            view.forget_drawn(drawn)
        mean.chance += best.chance
        mean.cards += best.cards
    mean.chance //= len(cards)
    mean.cards //= len(cards)
    return mean


def after_plan(view: PlayerView, plan: BitPlan) -> State:
    """Return the state once the sampled cards have been turned or drawn."""
    if plan.ending == ENDS_IN_TURN:
        return view.sampled_turn(plan.end, plan.column, plan.depth)
    return view.sampled_draw(plan.end)


def rollout(view: PlayerView, value_function: ValueFunction, state: State) -> i64:
    """Play quick plans with the cards that `view` has sampled, and return the outcome."""
    while True:
        plan = quick_plan(view, value_function, state)
        if not SURE_ENOUGH < plan.chance < CERTAIN - SURE_ENOUGH:
            return plan.chance
        state = after_plan(view, plan)
