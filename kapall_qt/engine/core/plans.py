"""What can be done with the cards in sight, and the route from a plan to its next move.

A *plan* is a run of moves that ends by uncovering a face-down card. A *rearrangement* can be taken
back: a loose card goes home, or a card comes back down. The move of an unmoved card is
*irreversible*. A *route* leads through rearrangements to one of those.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import (
    ALL_CARDS,
    count,
    due_cards,
    index_of,
    previous_in_suit,
    safe_cards,
)
from kapall_qt.engine.core.search import moves_to, successors
from kapall_qt.engine.core.state import (
    BitMove,
    State,
    StateSpace,
    as_root,
    cards_with_place,
    settled,
    uncovered_pairs,
)
from kapall_qt.engine.core.value import CERTAIN, ValueFunction
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

QUICK_BREADTH: Final = 24
QUICK_NODE_LIMIT: Final = 150
SURE_ENOUGH: Final = 10_000  # A rollout stops this near to a win or a loss.

NEARBY: Final = 24  # the rearrangements tried when a move of a reordered plan cannot be made

# A shorter and plainer route is worth this much, in millionths of a win.
MOVE_PRICE: Final = 300
ROUNDABOUT_PRICE: Final = 10_000

UNCHANGED: Final = -1  # A route with this chance has that of the position itself.


def find_plans(view: PlayerView, start: State, breadth: i64, node_limit: i64) -> list[State]:
    """Search `breadth` nodes, or `node_limit` while there is no plan. The shortest come first."""
    covering = start.anchors & ~view.bottoms
    plans: list[State] = []
    queue = [start]
    seen = {_seen_key(view, start)}
    done: i64 = 0
    while done < len(queue) and done < (breadth if plans else node_limit):
        for child in _unseen_successors(view, queue[done], seen):
            if child.card & covering:
                child.king_columns -= 1  # the view took its column for empty
                plans.append(child)
            else:
                queue.append(child)
        done += 1
    view.effort += done + 4 * len(plans)  # rating a plan costs more than finding it
    return plans


def find_finish(view: PlayerView, start: State, node_limit: i64) -> State | None:
    """Find the end of a win from a position with no card face down."""
    waiting = [start]
    seen = {_seen_key(view, start)}
    while waiting and node_limit:
        node_limit -= 1
        view.effort += 1
        state = waiting.pop()
        if state.home == ALL_CARDS:
            return state
        waiting += reversed(_unseen_successors(view, state, seen))
    return None


def find_plain_finish(view: PlayerView, start: State, node_limit: i64) -> State | None:
    """Find the end of the win that soonest comes down to sending cards home, one after another."""
    for state in _nearest_first(view, start, node_limit):
        end = _sent_home(view, state)
        if end.home == ALL_CARDS:
            return end
    return None


def find_gain(view: PlayerView, start: State, node_limit: i64) -> State | None:
    """Find the nearest state with more cards home, which is all that a lost game has to offer."""
    for state in _nearest_first(view, start, node_limit):
        if count(state.home) > count(start.home):
            return state
        ready = due_cards(state.home) & state.unmoved & view.reserve
        if ready and count(state.home) == count(start.home):
            return view.moved(state, 0, ready & -ready, ready & -ready)
    return None


def _nearest_first(view: PlayerView, start: State, limit: int) -> Iterator[State]:
    queue = [start]
    seen = {_seen_key(view, start)}
    done = 0
    while done < len(queue) and done < limit:
        yield queue[done]
        queue += _unseen_successors(view, queue[done], seen)
        done += 1


def _sent_home(view: PlayerView, state: State) -> State:
    while True:
        rising = [o for o in successors(view, state) if o.went_home and not o.fetched]
        if not rising:
            return state
        state = rising[0]


def _unseen_successors(view: PlayerView, state: State, seen: set[int]) -> list[State]:
    unseen: list[State] = []
    for child in successors(view, state):
        key = _seen_key(view, child)
        if key not in seen:
            seen.add(key)
            unseen.append(child)
    return unseen


def _seen_key(view: PlayerView, state: State) -> int:
    return view.key_of(state) * 4 + state.turnovers_left


def rated_plans(
    view: PlayerView, value_function: ValueFunction, state: State, breadth: i64, node_limit: i64
) -> list[State]:
    plans = find_plans(view, state, breadth, node_limit)
    for plan in plans:
        plan.chance = value_function.chance(view, plan, view.depth[index_of(plan.card)])
    return plans


def quick_plan(view: PlayerView, value_function: ValueFunction, state: State) -> State | None:
    best: State | None = None
    for plan in rated_plans(view, value_function, state, QUICK_BREADTH, QUICK_NODE_LIMIT):
        if best is None or plan.chance > best.chance:
            best = plan
    return best


def quick_chance(view: PlayerView, value_function: ValueFunction, state: State) -> i64:
    if view.face_down(state):
        plan = quick_plan(view, value_function, state)
        return 0 if plan is None else plan.chance
    if view.stock and find_finish(view, state, QUICK_NODE_LIMIT) is None:
        return 0
    return CERTAIN  # a reserve always gets home once every card is face up


def chance_over_turn(
    view: PlayerView, value_function: ValueFunction, state: State, column: i64, depth: i64
) -> i64:
    """Average the best plan's chance over every card that may be turned in `column`."""
    cards = view.face_down(state)
    total: i64 = 0
    while cards:
        card = cards & -cards
        cards ^= card
        total += quick_chance(view, value_function, view.turned(state, column, depth, card))
    return total // count(view.face_down(state))


def rollout(view: PlayerView, value_function: ValueFunction, state: State) -> i64:
    """Play quick plans with the cards that `view` has sampled, and return the outcome."""
    while view.face_down(state):
        plan = quick_plan(view, value_function, state)
        if plan is None:
            return 0
        if not SURE_ENOUGH < plan.chance < CERTAIN - SURE_ENOUGH:
            return plan.chance
        state = view.after_plan(plan)
    return quick_chance(view, value_function, state)


def rearrangements(space: StateSpace, start: State, limit: i64 = 14**4) -> list[State]:
    """The nearest come first, each with its number of moves as its `cost`. Safe cards stay home."""
    staying: i64 = 0
    while safe_cards(staying) & start.home:
        staying |= safe_cards(staying) & start.home
    states = [as_root(start)]
    seen = {start.home}
    done: i64 = 0
    while done < len(states) < limit:
        state = states[done]
        done += 1
        home = state.home
        rising = due_cards(home) & state.loose & uncovered_pairs(state.anchors, state.loose)
        tops = home & ~staying & ~previous_in_suit(home)
        cards = rising | tops & cards_with_place(state.anchors, state.loose, state.king_columns)
        while cards:
            card = cards & -cards
            cards ^= card
            if home ^ card not in seen:
                seen.add(home ^ card)
                after = space.moved(state, 0, card, card & rising)
                after.cost = state.cost + 1
                states.append(after)
    return states


def fullest(states: list[State]) -> State:
    """This is the same state from whichever of them one starts, so its plan holds for them all."""
    best = states[0]
    for state in states:
        more = count(state.home) - count(best.home)
        if more > 0 or (more == 0 and state.home > best.home):
            best = state
    return as_root(best)


class IrreversibleMove:
    def __init__(
        self, moves: list[BitMove], after: State, chance: i64, is_roundabout: bool
    ) -> None:
        self.moves = moves  # itself, then the other irreversible moves of its plan
        self.card: i64 = moves[0][0]
        self.chance = chance
        self.is_roundabout = is_roundabout  # its plan sends a card home and then fetches it
        self._after = settled(after)
        self._homes_after: set[int] = set()

    def nearest_way(self, view: PlayerView, states: list[State]) -> State | None:
        """Make the move from the nearest of the rearrangements `states` that allows it."""
        below = self._nearest(view, states, False)
        if below is not None and not self.moves[0][1]:
            return below
        # Even a card that is bound for home goes to the tableau, if that is nearer.
        nearer = [state for state in states if below is None or state.cost <= below.cost]
        home = self._nearest(view, nearer, True)
        return below if home is None else home

    def _nearest(self, view: PlayerView, states: list[State], home: bool) -> State | None:
        for state in states:
            after = view.after_move(state, self.card, home)
            if after is not None and self._is_as_planned(view, settled(after)):
                after.cost = state.cost
                return after
        return None

    def _is_as_planned(self, view: PlayerView, after: State) -> bool:
        """Two ways to do it may differ for good, as when each fetches another card to build on."""
        if after.home == self._after.home:
            return True
        if not self._homes_after:
            self._homes_after = {state.home for state in rearrangements(view, self._after)}
        return after.home in self._homes_after


def irreversible_moves_of(view: PlayerView, start: State, plan: State) -> list[IrreversibleMove]:
    """Return each that `plan` could begin with, leaving out all that can wait for its card."""
    moves = _without_round_trips(view, start, moves_to(plan), plan)
    needed = len(moves)
    if plan.card & start.anchors & ~view.bottoms:
        needed = [card for card, _ in moves].index(plan.card) + 1
        for i in range(needed - 2, -1, -1):
            if not moves[i][0] & start.unmoved:
                continue
            card, home = moves[needed - 1]
            for last in ((card, home), (card, not home)):
                later = [*moves[:i], *moves[i + 1 : needed - 1], last, moves[i], *moves[needed:]]
                if _ends_alike(view, start, later, plan):
                    moves = later
                    needed -= 1
                    break

    found: list[IrreversibleMove] = []
    sent_home = [card for card, home in _first_moves(start, moves[:needed]) if home]
    is_roundabout = any((card, False) in moves[:needed] for card in sent_home)
    for i in range(needed):
        if not moves[i][0] & start.unmoved or moves[i][0] in [each.card for each in found]:
            continue
        order = [moves[i], *moves[:i], *moves[i + 1 :]] if found else moves
        if not found or _ends_alike(view, start, order, plan):
            after = replay_loosely(view, start, order[: 1 if found else i + 1])
            if after is not None:
                firsts = _first_moves(start, order[:needed])
                found.append(IrreversibleMove(firsts, after, plan.chance, is_roundabout))
    return found


def replay_loosely(view: PlayerView, start: State, moves: list[BitMove]) -> State | None:
    """Make the irreversible ones of `moves`, rearranging more or less than they say if need be."""
    state = start
    for card, home in moves:
        after: State | None = view.after_move(state, card, home)
        if after is None and card & state.unmoved:
            after = _first_way(view, rearrangements(view, state, NEARBY), card, home)
            if after is None:
                return None
        if after is not None:
            if card & state.anchors & ~view.bottoms:
                after.king_columns -= 1  # the view took its column for empty
            state = after
    return state


def _first_way(view: PlayerView, states: list[State], card: i64, home: bool) -> State | None:
    for state in states:
        after = view.after_move(state, card, home)
        if after is not None:
            return after
    return None


def draws_for(view: PlayerView, state: State, moves: list[BitMove]) -> i64:
    """Count the draws that the stock cards of `moves` take, in that order."""
    state = as_root(state)
    stock = view.stock | view.reserve
    draws: i64 = 0
    for card, _ in moves:
        if card & state.unmoved & stock:
            place = view.stock_place(state, card)
            draws += view.draws_to(state, place, count(state.unmoved & stock))
            state.unmoved ^= card
            state.waste = place - 1
    return draws


def _without_round_trips(
    view: PlayerView, start: State, moves: list[BitMove], plan: State
) -> list[BitMove]:
    """A card that the plan sends home and then fetches goes straight to the tableau, if it can."""
    for i in range(len(moves)):
        card, home = moves[i]
        if home and card & start.unmoved and (card, False) in moves[i:]:
            direct = [*moves[:i], (card, False), *moves[i + 1 :]]
            if _ends_alike(view, start, direct, plan):
                moves = direct
    return moves


def _ends_alike(view: PlayerView, start: State, moves: list[BitMove], plan: State) -> bool:
    end = replay_loosely(view, start, moves)
    return (
        end is not None
        and settled(end).home == settled(plan).home
        and view.phase(end) == view.phase(plan)
        and end.turnovers_left == plan.turnovers_left
    )


def _first_moves(start: State, moves: list[BitMove]) -> list[BitMove]:
    unmoved = start.unmoved
    first: list[BitMove] = []
    for move in moves:
        if move[0] & unmoved:
            unmoved ^= move[0]
            first.append(move)
    return first


class Route:
    def __init__(self, moves: list[BitMove], draws_first: bool, chance: i64, score: i64) -> None:
        self.moves = (
            moves  # up to its goal, then the plan's other irreversible ones; none for a look
        )
        self.draws_first = draws_first
        self.chance = chance
        self.score = score


def routes_to(view: PlayerView, nearby: list[State], goals: list[IrreversibleMove]) -> list[Route]:
    """Return the routes to `goals` from the first of the rearrangements `nearby`, best first."""
    routes: list[Route] = []
    for goal in goals:
        end = goal.nearest_way(view, nearby)
        if end is not None:
            length = end.cost + len(goal.moves) + draws_for(view, nearby[0], goal.moves)
            price = MOVE_PRICE * length + (ROUNDABOUT_PRICE if goal.is_roundabout else 0)
            draws_first = draws_for(view, nearby[0], goal.moves[:1]) != 0
            moves = moves_to(end) + goal.moves[1:]
            routes.append(Route(moves, draws_first, goal.chance, goal.chance - price))
    return best_first(routes)


def best_first(routes: list[Route]) -> list[Route]:
    return sorted(routes, key=lambda route: route.score, reverse=True)


def distinct(routes: list[Route], unmoved: i64) -> list[Route]:
    """Keep only the first route to each irreversible move."""
    kept: list[Route] = []
    cards: i64 = 0
    for route in routes:
        goal = next((card for card, _ in route.moves if card & unmoved), 0)
        if not goal & cards:
            kept.append(route)
            cards |= goal
    return kept


def waste_played(view: PlayerView, nearby: list[State]) -> State | None:
    """Play the waste's top card from the nearest of `nearby` that allows it, home if possible."""
    if not nearby[0].waste:
        return None
    index: i64 = view.order[nearby[0].waste - 1]
    for state in nearby:
        for home in (True, False):
            after = view.after_move(state, 1 << index, home)
            if after is not None:
                after.waste = state.waste - 1  # the view does not count a reserve's
                return after
    return None
