"""The fair coach's judgement of one position: its chance, and the next steps, best first.

It cannot go round in circles. The errands on offer and their chances depend only on what
rearranging and idle drawing leave unchanged. Each step brings the chosen errand one nearer, which
raises the best score, until an errand is done.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import count, with_twins
from kapall_qt.engine.core.choices import Choice, best_first, distinct, routed, waste_played
from kapall_qt.engine.core.errands import replay_loosely
from kapall_qt.engine.core.first_pass import FirstPass
from kapall_qt.engine.core.foresight import played_out
from kapall_qt.engine.core.layout import State
from kapall_qt.engine.core.planner import Planner
from kapall_qt.engine.core.rearrangements import fullest, rearrangements
from kapall_qt.engine.core.successors import steps_to
from kapall_qt.engine.core.view import View

if TYPE_CHECKING:
    from mypy_extensions import i64

TRIFLE: Final = 2000  # what playing a card in passing may cost, as it saves coming round for it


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
