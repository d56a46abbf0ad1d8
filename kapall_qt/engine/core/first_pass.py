"""Advice while some of the stock is unseen: each move is tried on many guesses of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import KINGS, count, index_of
from kapall_qt.engine.core.choices import UNCHANGED, Choice, best_first, routed, waste_played
from kapall_qt.engine.core.errands import errands_of, replay_loosely
from kapall_qt.engine.core.foresight import quick_chance, quick_plan
from kapall_qt.engine.core.layout import UNLIMITED, State
from kapall_qt.engine.core.plans import find_plans
from kapall_qt.engine.core.rating import CERTAIN, Rating
from kapall_qt.engine.core.successors import steps_to, successors
from kapall_qt.engine.core.view import View, restarted

if TYPE_CHECKING:
    from mypy_extensions import i64

GUESSES: Final = {1: 32, 3: 40}  # by draw; the order of the stock adds to the spread
TABLE_BREADTH: Final = 12
SLIGHT_REGRET: Final = 4000  # a move that loses more than this waits until the stock is seen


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
