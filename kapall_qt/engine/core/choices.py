"""The ways from the position on the table to the errands that are on offer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.errands import Errand, draws_for
from kapall_qt.engine.core.layout import State, Step
from kapall_qt.engine.core.successors import steps_to
from kapall_qt.engine.core.view import View

if TYPE_CHECKING:
    from mypy_extensions import i64

# What a shorter and plainer way is worth, in millionths of a win.
MOVE_PRICE: Final = 300
ROUNDABOUT_PRICE: Final = 10_000

UNCHANGED: Final = -1  # as a choice's chance: that of the position itself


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
