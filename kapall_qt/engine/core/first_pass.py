"""Advice while some of the stock is unseen and passes are unlimited.

A look through the stock then costs only moves. A card is uncovered before it if samples of the
stock show that this will hardly be regretted, and the waste's top is taken if that costs less than
coming back for it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.plans import (
    ENDS_IN_DRAW,
    ENDS_IN_TURN,
    STOPS,
    BitPlan,
    first_of_each_goal,
    plans_before_drawing,
    quick_plan,
)
from kapall_qt.engine.core.route import ends_of, irreversible_cards, worth_of_taking
from kapall_qt.engine.core.search import successors
from kapall_qt.engine.core.state import as_root, states_to
from kapall_qt.engine.core.value import Outlook, ValueFunction
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

STOCK_SAMPLES: Final = {1: 32, 3: 40}  # by draw; the order of the stock adds to the spread
SLIGHT_REGRET: Final = 4000  # a move that loses more than this waits until the stock is seen
# By draw: a card that is passed over in the first pass costs so many moves later.
MOVES_FOR_NEW_CARD: Final = {1: 8, 3: 5}


class FirstPass:
    def __init__(self, view: PlayerView, value_function: ValueFunction) -> None:
        self._view = view
        self._value_function = value_function
        self._samples: i64 = STOCK_SAMPLES[view.draw]
        self._best: list[BitPlan] = []  # for each sample

    def outlook(self) -> Outlook:
        mean = Outlook()
        mean.chance = sum([plan.chance for plan in self._best_plans()]) // self._samples
        mean.cards = sum([plan.cards for plan in self._best_plans()]) // self._samples
        return mean

    def plans(self) -> list[BitPlan]:
        """The plans that need not wait come first, then the draw, and then the others."""
        view, start = self._view, self._view.start
        ordered = view.with_ordered_stock()
        top = ordered.waste_top(start)
        shortest = first_of_each_goal(plans_before_drawing(ordered, start))
        turning = [plan for plan in shortest if plan.ending == ENDS_IN_TURN]
        regrets = {plan: self._regret(plan) for plan in turning if not top & ~plan.end.unmoved}
        plans = sorted(regrets, key=_as_lessons_have_it, reverse=True)
        at_once = [plan for plan in plans if regrets[plan] <= SLIGHT_REGRET]

        # The waste's top card goes home if it can, or else where a plan needs it, or else anywhere.
        ways = [each for each in successors(ordered, start, top) if each.went_home]
        ways += [state for plan in turning for state in states_to(plan.end)]
        ways += successors(ordered, start, top)
        for end in [way for way in ways if way.card == top != 0][:1]:
            taking = BitPlan(end, STOPS)
            plans.append(taking)
            loss = self._loss(taking)
            if loss <= worth_of_taking(ordered, end, MOVES_FOR_NEW_CARD[view.draw], taking.chance):
                at_once.append(taking)
        view.forget_sample()
        return [*at_once, BitPlan(start, ENDS_IN_DRAW), *[p for p in plans if p not in at_once]]

    def _best_plans(self) -> list[BitPlan]:
        for seed in range(len(self._best), self._samples):
            state = self._view.sample_unseen_cards(seed, with_piles=False)
            self._best.append(quick_plan(self._view, self._value_function, state))
        return self._best

    def _regret(self, plan: BitPlan) -> i64:
        """A plan is regretted only where it spoils a better one, and not just comes before it."""
        view, after, outlook = self._view, as_root(plan.end), Outlook()
        chances: i64 = 0
        regrets: i64 = 0
        for seed, best in enumerate(self._best_plans()):
            view.sample_unseen_cards(seed, with_piles=False)
            self._value_function.rate(view, after, plan.depth, outlook)
            chances += outlook.chance
            is_better = best.chance > outlook.chance and best.end.card != plan.end.card
            if is_better and not ends_of(view, after, irreversible_cards(best)):
                regrets += best.chance - outlook.chance
        plan.chance = plan.cards = chances // self._samples
        return regrets // self._samples

    def _loss(self, plan: BitPlan) -> i64:
        before = self.outlook().chance
        total: i64 = 0
        for seed in range(self._samples):
            self._view.sample_unseen_cards(seed, with_piles=False)
            total += quick_plan(self._view, self._value_function, as_root(plan.end)).chance
        plan.chance = plan.cards = total // self._samples
        return before - plan.chance


def _as_lessons_have_it(plan: BitPlan) -> tuple[bool, int, int]:
    """A single move that uncovers a card comes first, and of those the deepest pile's."""
    return len(states_to(plan.end)) == 2 and not plan.end.fetched, plan.depth, plan.chance
