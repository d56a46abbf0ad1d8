"""The fair coach's judgement of one position: its chance, and the next steps, best first.

It cannot go round in circles. The errands on offer and their chances depend only on what
rearranging and idle drawing leave unchanged. Each step brings the chosen errand one nearer, which
raises the best score, until an errand is done.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import KINGS, count, index_of, lowest_first, with_twins
from kapall_qt.engine.core.plans import (
    UNCHANGED,
    Choice,
    Errand,
    best_first,
    chance_over_turn,
    distinct,
    errands_of,
    find_finish,
    find_gain,
    find_plain_finish,
    find_plans,
    fullest,
    played_out,
    quick_chance,
    quick_plan,
    rated_plans,
    rearrangements,
    replay_loosely,
    routed,
    waste_played,
)
from kapall_qt.engine.core.search import steps_to, successors
from kapall_qt.engine.core.state import UNLIMITED, State
from kapall_qt.engine.core.value import CERTAIN, Rating
from kapall_qt.engine.core.view import View, restarted

if TYPE_CHECKING:
    from mypy_extensions import i64

TRIFLE: Final = 2000  # what playing a card in passing may cost, as it saves coming round for it

FULL_BREADTH: Final = 80
RIVALS: Final = 6
RIVAL_MARGIN: Final = 150_000
FORESIGHT_EFFORT: Final = 10_000  # about 0.3 s in plain Python, and a hint may need it twice
FULL_PATIENCE: Final = 3000
PLAIN_FINISH_PATIENCE: Final = 200
MEMORY: Final = 2000  # entries; more than the positions of one game

GUESSES: Final = {1: 32, 3: 40}  # by draw; the order of the stock adds to the spread
TABLE_BREADTH: Final = 12
SLIGHT_REGRET: Final = 4000  # a move that loses more than this waits until the stock is seen


class Counsel:
    def __init__(self, planner: Planner, view: View) -> None:
        self.is_guessing = not view.knows_stock or len(view.unturned) > 1
        self.effort: i64 = 0  # spent on `outcomes`, alike in every build
        self._view = view
        self._planner = planner
        self._nearby = rearrangements(view, view.start)
        self._first_pass = FirstPass(view, planner.rating, self._nearby)
        view.start = fullest(self._nearby)

    def chance(self) -> int:
        view = self._view
        if self.is_guessing:
            return self._first_pass.chance()
        if view.unturned:
            column = view.unturned[0]
            return self._planner.chance_before_turn(view, view.start, column, view.depths[column])
        return self._planner.chance(view, view.start)

    def choices(self) -> list[Choice]:
        """No card may be waiting to be turned."""
        choices = self._first_pass.choices() if self.is_guessing else self._planned_choices()
        if choices and not choices[0].draws_first:
            card, home = choices[0].steps[0]
            if home and card & self._view.start.unmoved and self._is_needed_below(card):
                choices[0].steps[0] = (card, False)
        return distinct(choices, self._view.start.unmoved)

    def outcomes(self, first_seed: int, games: int) -> list[int]:
        """How games from here end, one for each way of imagining the unseen cards."""
        view = self._view
        plans: list[State] = []
        if not self.is_guessing and not view.unturned and view.face_down(view.start):
            plans = self._planner.best_plans(view, view.start)
        results: list[int] = []
        view.effort = 0
        for seed in range(first_seed, first_seed + games):
            state = view.imagine(seed)
            if plans:
                state = view.dealt(plans[0])
            results.append(played_out(view, self._planner.rating, state))
        self.effort += view.effort
        return results

    def _planned_choices(self) -> list[Choice]:
        choices = self._ways_from(self._nearby)
        if not choices:
            return self._last_cards_home()
        best = choices[0]
        after = waste_played(self._view, self._nearby[:1])
        if after is None or not best.chance:
            return choices
        sequels = self._ways_from(rearrangements(self._view, after))
        if sequels and sequels[0].chance:
            sequel = sequels[0]
            is_worth_it = (
                best.draws_first
                and sequel.chance >= best.chance - TRIFLE
                and (len(sequel.steps) <= len(best.steps) or sequel.chance > best.chance + TRIFLE)
                and (self._fits(after.card) or not self._fetches(sequel, after))
            )
            score = best.score + 1 if is_worth_it else min(sequel.chance, best.score - 1)
            choices.append(Choice(steps_to(after), False, sequel.chance, score))
        return best_first(choices)

    def _ways_from(self, nearby: list[State]) -> list[Choice]:
        return routed(self._view, nearby, self._planner.errands(self._view, fullest(nearby)))

    def _is_needed_below(self, card: i64) -> bool:
        """Where the next moves wait on unseen cards: whether a card lacks a place on `card`."""
        view, here = self._view, self._nearby[0]
        if not self.is_guessing and not card & here.anchors & ~view.bottoms:
            return False
        after = view.stepped(here, card, True)
        if after is None or not self._fits(card):
            return False
        waiting = with_twins(card) >> 4 & after.anchors
        return waiting != 0 and not self._fits(waiting & -waiting)

    def _fits(self, card: i64) -> bool:
        return self._view.stepped(self._nearby[0], card, False) is not None

    def _fetches(self, choice: Choice, state: State) -> bool:
        """Whether `choice` brings back down the card that went home to make `state`."""
        if (state.card, False) in choice.steps:
            return True
        end = replay_loosely(self._view, state, choice.steps)
        return state.went_home and end is not None and not end.home & state.card

    def _last_cards_home(self) -> list[Choice]:
        for state in self._nearby:
            if count(state.home) == count(self._view.start.home):
                return [Choice(steps_to(state), False, 0, 0)] if state.cost else []
        return []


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


class FirstPass:
    def __init__(self, view: View, rating: Rating, nearby: list[State]) -> None:
        self._view = view
        self._rating = rating
        self._nearby = nearby
        self._guesses: i64 = GUESSES[view.draw]
        self._best: list[State | None] = []  # the best plan for each guess
        self._mean: i64 = 0

    def chance(self) -> i64:
        if not self._best:
            view = self._view
            total: i64 = 0
            for seed in range(self._guesses):
                state = view.imagine(seed, with_piles=False)
                best = quick_plan(view, self._rating, state)
                self._best.append(best)
                if best is not None:
                    total += best.merit
                elif not view.face_down(state):
                    total += quick_chance(view, self._rating, state)
            self._mean = total // self._guesses
        return self._mean

    def choices(self) -> list[Choice]:
        """Drawing scores 0. With limited passes a look is not free, so no plan waits for it."""
        view = self._view
        is_limited = view.start.turnovers_left != UNLIMITED
        table = view.without_stock(is_limited)
        choices = [Choice([], True, UNCHANGED, 0)]
        for plan in find_plans(table, table.start, TABLE_BREADTH, TABLE_BREADTH):
            choices += self._ways_to(table, plan, is_limited)
        played = waste_played(view, self._nearby if is_limited else self._nearby[:1])
        if played is not None:
            choices.append(self._from_waste(played))
        elif table.order and 1 << table.order[-1] & KINGS:
            choices += self._ways_to_empty_column(table)
        return best_first(choices)

    def _ways_to(self, table: View, plan: State, is_limited: bool) -> list[Choice]:
        """A plan is regretted only where it spoils a better one, and not just comes before it."""
        view, mean = self._view, self.chance()
        after = restarted(plan)
        after.turnovers_left = view.start.turnovers_left
        after.waste = view.start.waste - count(table.stock & ~plan.unmoved)
        ratings: i64 = 0
        regrets: i64 = 0
        for seed in range(self._guesses):
            view.imagine(seed, with_piles=False)
            chance = self._rating.chance(view, after, view.depth[index_of(plan.card)])
            ratings += chance
            best = self._best[seed]
            if best is None or best.card == plan.card or best.merit <= chance:
                continue
            if replay_loosely(view, after, steps_to(best)) is None:
                regrets += best.merit - chance
        plan.merit = mean - regrets // self._guesses
        is_good = is_limited or regrets // self._guesses <= SLIGHT_REGRET
        choices = routed(view, self._nearby, errands_of(table, table.start, plan))
        for choice in choices:
            choice.score += CERTAIN + ratings // self._guesses if is_good else -CERTAIN
        return choices

    def _from_waste(self, played: State) -> Choice:
        total: i64 = 0
        for seed in range(self._guesses):
            self._view.imagine(seed, with_piles=False)
            total += quick_chance(self._view, self._rating, restarted(played))
        chance = total // self._guesses
        is_good = played.turnovers_left == 0 or chance >= self.chance() - SLIGHT_REGRET
        return Choice(steps_to(played), False, chance, 1 if is_good else chance - CERTAIN)

    def _ways_to_empty_column(self, table: View) -> list[Choice]:
        for option in successors(table, table.start):
            if option.card & table.start.anchors & table.bottoms:
                option.merit = CERTAIN
                return routed(self._view, self._nearby, errands_of(table, table.start, option))
        return []
