"""The fair coach's view of one position: its chance, and the next steps, best first.

It cannot go round in circles. The errands on offer and their chances depend only on what
rearranging and idle drawing leave unchanged. Each step brings the chosen errand one nearer, which
raises the best score, until an errand is done.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.solver.engine.bits import KINGS, count, index_of
from kapall_qt.solver.engine.errands import Errand, draws_for, errands_of, replay_loosely
from kapall_qt.solver.engine.foresight import played_out, quick_chance, quick_plan
from kapall_qt.solver.engine.layout import UNLIMITED, State, Step
from kapall_qt.solver.engine.planner import TUNE, Planner
from kapall_qt.solver.engine.plans import find_plans
from kapall_qt.solver.engine.rearrangements import fullest, rearrangements
from kapall_qt.solver.engine.successors import steps_to, successors
from kapall_qt.solver.engine.view import View, restarted

if TYPE_CHECKING:
    from mypy_extensions import i64

TABLE_BREADTH: Final = 12


class Choice:
    def __init__(self, steps: list[Step], draws_first: bool, chance: i64, score: i64) -> None:
        self.steps = steps  # the next ones, then the plan's other errands; none for a look
        self.draws_first = draws_first
        self.chance = chance
        self.score = score


class Counsel:
    def __init__(self, planner: Planner, view: View) -> None:
        self.view = view
        self.is_sampled = not view.knows_stock or len(view.unturned) > 1
        self.effort: i64 = 0  # spent on `outcomes`, alike in every build
        self._planner = planner
        self._rating = planner.rating
        self._nearby = rearrangements(view, view.start)
        view.start = fullest(self._nearby)
        self._start = view.start
        self._sampled_chance: i64 = -1

    def chance(self) -> int:
        view = self.view
        if self.is_sampled:
            if self._sampled_chance < 0:
                total: i64 = 0
                for seed in range(TUNE[7]):
                    total += quick_chance(view, self._rating, view.imagine(seed))
                self._sampled_chance = total // TUNE[7]
            return self._sampled_chance
        for column in view.unturned:
            return self._planner.chance_before_turn(view, self._start, column, view.depths[column])
        return self._planner.chance(view, self._start)

    def choices(self) -> list[Choice]:
        """No card may be waiting to be turned."""
        if self.view.knows_stock:
            choices = self._choices_with_stock_known()
        else:
            choices = self._choices_on_first_pass()
        choices.sort(key=_score_of, reverse=True)
        return choices

    def outcomes(self, first_seed: int, games: int) -> list[int]:
        """How games from here end, one for each way of imagining the unseen cards."""
        view = self.view
        plans: list[State] = []
        if not self.is_sampled and not view.unturned and view.face_down(self._start):
            plans = self._planner.best_plans(view, self._start)
        results: list[int] = []
        view.effort = 0
        for seed in range(first_seed, first_seed + games):
            state = view.imagine(seed)
            results.append(played_out(view, self._rating, view.dealt(plans[0]) if plans else state))
        self.effort += view.effort
        return results

    def _choices_with_stock_known(self) -> list[Choice]:
        choices = self._routed(self._planner.errands(self.view, self._start))
        if not choices:
            return self._last_cards_home()
        choices.sort(key=_score_of, reverse=True)
        best = choices[0]
        after = self._waste_played(self._nearby[:1])
        if after is not None and best.chance:
            chance = self._planner.chance(self.view, fullest(rearrangements(self.view, after)))
            # Playing a card in passing saves coming round for it, so it may cost a trifle.
            is_worth_it = best.draws_first and chance >= best.chance - TUNE[4]
            score = best.score + 1 if is_worth_it else min(chance, best.score - 1)
            if chance:
                choices.append(Choice(steps_to(after), False, chance, score))
        return choices

    def _choices_on_first_pass(self) -> list[Choice]:
        """Try each move on many guesses of the stock. If it may be regretted, draw instead."""
        view, start = self.view, self._start
        is_limited = start.turnovers_left != UNLIMITED
        table = view.without_stock(is_limited)
        plans = find_plans(table, table.start, TABLE_BREADTH, TABLE_BREADTH)
        played = self._waste_played(self._nearby if is_limited else self._nearby[:1])
        if not plans and played is None:
            return [*self._column_for_king(table), Choice([], True, -1, -1)]

        samples: i64 = TUNE[7]
        ratings, regrets = [0] * len(plans), [0] * len(plans)
        total: i64 = 0
        total_if_played: i64 = 0
        for seed in range(samples):
            best = quick_plan(view, self._rating, view.imagine(seed))
            total += quick_chance(view, self._rating, start) if best is None else best.merit
            if played is not None:
                total_if_played += quick_chance(view, self._rating, restarted(played))
            for i in range(len(plans)):
                after = restarted(plans[i])
                after.turnovers_left = start.turnovers_left
                after.waste = start.waste - count((start.unmoved ^ after.unmoved) & table.stock)
                chance = self._rating.chance(view, after, view.depth[index_of(plans[i].card)])
                ratings[i] += chance
                if best is not None and self._spoils(after, plans[i].card, best):
                    regrets[i] += max(best.merit - chance, 0)
        self._sampled_chance = mean = total // samples

        # Moves that are good enough score above the draw's 0, and the others below.
        choices = [Choice([], True, mean, 0)]
        for i in range(len(plans)):
            regret: i64 = regrets[i] // samples
            plans[i].merit = mean - regret
            for choice in self._routed(errands_of(table, table.start, plans[i])):
                is_good = is_limited or regret <= TUNE[5]
                choice.score += ratings[i] // samples + 1000_000 if is_good else -2000_000
                choices.append(choice)
        if played is not None:
            chance = total_if_played // samples
            is_good = chance >= mean - (TUNE[8] if is_limited else TUNE[6])
            choices.append(
                Choice(steps_to(played), False, chance, 1 if is_good else -2000_000 + chance)
            )
        return choices

    def _spoils(self, after: State, anchor: i64, best: State) -> bool:
        """Whether the plan `best` can no longer be carried out, now that `anchor` has left."""
        return anchor != best.card and replay_loosely(self.view, after, steps_to(best)) is None

    def _routed(self, errands: list[Errand]) -> list[Choice]:
        view, here = self.view, self._nearby[0]
        choices: list[Choice] = []
        for errand in errands:
            end = errand.route(view, self._nearby)
            if end is not None:
                moves = end.cost + len(errand.steps) + draws_for(view, here, errand.steps)
                draws_first = draws_for(view, here, errand.steps[:1]) != 0
                steps = steps_to(end) + errand.steps[1:]
                score = errand.chance - TUNE[3] * moves
                choices.append(Choice(steps, draws_first, errand.chance, score))
        return choices

    def _waste_played(self, states: list[State]) -> State | None:
        """The nearest way from one of `states` to play the waste's top card, home if possible."""
        if not self._start.waste:
            return None
        index: i64 = self.view.order[self._start.waste - 1]
        for state in states:
            for home in (True, False):
                after = self.view.stepped(state, 1 << index, home)
                if after is not None:
                    return after
        return None

    def _column_for_king(self, table: View) -> list[Choice]:
        """With limited passes, a king must not be drawn past for want of an empty column."""
        if table.order and 1 << table.order[-1] & KINGS:
            for option in successors(table, table.start):
                if option.card & table.start.anchors:
                    option.merit = 1000_000
                    return self._routed(errands_of(table, table.start, option))
        return []

    def _last_cards_home(self) -> list[Choice]:
        for state in self._nearby:
            if count(state.home) > count(self._nearby[0].home):
                return [Choice(steps_to(state), False, 0, 0)]
        return []


def _score_of(choice: Choice) -> int:
    return choice.score
