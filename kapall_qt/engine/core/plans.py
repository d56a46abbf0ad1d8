"""What can be done with the cards in sight. A *plan* ends by uncovering a face-down card."""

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
from kapall_qt.engine.core.search import steps_to, successors
from kapall_qt.engine.core.state import Layout, State, Step, cards_with_place, uncovered_pairs
from kapall_qt.engine.core.value import CERTAIN, Rating
from kapall_qt.engine.core.view import View, restarted, settled

if TYPE_CHECKING:
    from mypy_extensions import i64

QUICK_BREADTH: Final = 24
QUICK_PATIENCE: Final = 150
SURE_ENOUGH: Final = 10_000  # a game played out stops this near to a win or a loss

NEARBY: Final = 24  # the rearrangements tried when a step of a reordered plan cannot be made

# What a shorter and plainer way is worth, in millionths of a win.
MOVE_PRICE: Final = 300
ROUNDABOUT_PRICE: Final = 10_000

UNCHANGED: Final = -1  # as a choice's chance: that of the position itself


def find_plans(view: View, start: State, breadth: i64, patience: i64) -> list[State]:
    """Search `breadth` states, or up to `patience` while no plan is found. Shortest first."""
    covering = start.anchors & ~view.bottoms
    plans: list[State] = []
    queue = [start]
    seen = {_seen_key(view, start)}
    done: i64 = 0
    while done < len(queue) and done < (breadth if plans else patience):
        for option in _unseen_successors(view, queue[done], seen):
            if option.card & covering:
                option.king_columns -= 1  # the view took its column for empty
                plans.append(option)
            else:
                queue.append(option)
        done += 1
    view.effort += done + 4 * len(plans)  # rating a plan costs more than finding it
    return plans


def find_finish(view: View, start: State, patience: i64) -> State | None:
    """The end of a win from a position with no card face down."""
    waiting = [start]
    seen = {_seen_key(view, start)}
    while waiting and patience:
        patience -= 1
        view.effort += 1
        state = waiting.pop()
        if state.home == ALL_CARDS:
            return state
        waiting += reversed(_unseen_successors(view, state, seen))
    return None


def find_plain_finish(view: View, start: State, patience: i64) -> State | None:
    """The end of the win that soonest comes down to sending cards home, one after another."""
    for state in _nearest_first(view, start, patience):
        end = _sent_home(view, state)
        if end.home == ALL_CARDS:
            return end
    return None


def find_gain(view: View, start: State, patience: i64) -> State | None:
    """The nearest state with more cards home, which is all that a lost game has to offer."""
    for state in _nearest_first(view, start, patience):
        if count(state.home) > count(start.home):
            return state
        ready = due_cards(state.home) & state.unmoved & view.reserve
        if ready and count(state.home) == count(start.home):
            return view.moved(state, 0, ready & -ready, ready & -ready)
    return None


def _nearest_first(view: View, start: State, limit: int) -> Iterator[State]:
    queue = [start]
    seen = {_seen_key(view, start)}
    done = 0
    while done < len(queue) and done < limit:
        yield queue[done]
        queue += _unseen_successors(view, queue[done], seen)
        done += 1


def _sent_home(view: View, state: State) -> State:
    while True:
        rising = [o for o in successors(view, state) if o.went_home and not o.fetched]
        if not rising:
            return state
        state = rising[0]


def _unseen_successors(view: View, state: State, seen: set[int]) -> list[State]:
    unseen: list[State] = []
    for option in successors(view, state):
        key = _seen_key(view, option)
        if key not in seen:
            seen.add(key)
            unseen.append(option)
    return unseen


def _seen_key(view: View, state: State) -> int:
    return view.key_of(state) * 4 + state.turnovers_left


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


def rearrangements(layout: Layout, start: State, limit: i64 = 14**4) -> list[State]:
    """Nearest first, each with its number of steps as its `cost`. Safe cards stay home."""
    staying: i64 = 0
    while safe_cards(staying) & start.home:
        staying |= safe_cards(staying) & start.home
    states = [restarted(start)]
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
                after = layout.moved(state, 0, card, card & rising)
                after.cost = state.cost + 1
                states.append(after)
    return states


def fullest(states: list[State]) -> State:
    """The same state from whichever of them one starts, so a plan made from it holds for all."""
    best = states[0]
    for state in states:
        more = count(state.home) - count(best.home)
        if more > 0 or (more == 0 and state.home > best.home):
            best = state
    return restarted(best)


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


class Choice:
    def __init__(self, steps: list[Step], draws_first: bool, chance: i64, score: i64) -> None:
        self.steps = steps  # the next ones, then the plan's other errands; none for a mere look
        self.draws_first = draws_first
        self.chance = chance
        self.score = score


def routed(view: View, nearby: list[State], errands: list[Errand]) -> list[Choice]:
    """The ways to `errands` from the first of the rearrangements `nearby`, best first."""
    choices: list[Choice] = []
    for errand in errands:
        end = errand.route(view, nearby)
        if end is not None:
            moves = end.cost + len(errand.steps) + draws_for(view, nearby[0], errand.steps)
            price = MOVE_PRICE * moves + (ROUNDABOUT_PRICE if errand.is_roundabout else 0)
            draws_first = draws_for(view, nearby[0], errand.steps[:1]) != 0
            steps = steps_to(end) + errand.steps[1:]
            choices.append(Choice(steps, draws_first, errand.chance, errand.chance - price))
    return best_first(choices)


def best_first(choices: list[Choice]) -> list[Choice]:
    return sorted(choices, key=_score_of, reverse=True)


def distinct(choices: list[Choice], unmoved: i64) -> list[Choice]:
    """Only the first way to each errand."""
    kept: list[Choice] = []
    cards: i64 = 0
    for choice in choices:
        errands = [card for card, _ in choice.steps if card & unmoved]
        if not errands or not errands[0] & cards:
            kept.append(choice)
            cards |= sum(errands[:1])
    return kept


def waste_played(view: View, nearby: list[State]) -> State | None:
    """The nearest way from one of `nearby` to play the waste's top card, home if possible."""
    if not nearby[0].waste:
        return None
    index: i64 = view.order[nearby[0].waste - 1]
    for state in nearby:
        for home in (True, False):
            after = view.stepped(state, 1 << index, home)
            if after is not None:
                after.waste = state.waste - 1  # the layout does not count a reserve's
                return after
    return None


def _score_of(choice: Choice) -> int:
    return choice.score
