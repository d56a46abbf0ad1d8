"""Learning the value function by self-play. Only training uses it, but it must be compiled."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import KINGS, Rng, index_of, lowest_first
from kapall_qt.engine.core.plans import QUICK_BREADTH, QUICK_NODE_LIMIT, quick_chance, rated_plans
from kapall_qt.engine.core.state import UNLIMITED, State, settled
from kapall_qt.engine.core.value import (
    CERTAIN,
    ROW_COUNT,
    WEIGHT_UNIT,
    ZERO_WEIGHT,
    ValueFunction,
    chance_of_total,
)
from kapall_qt.engine.core.view import NOT_SEEN, PlayerView, shuffled_deck

if TYPE_CHECKING:
    from mypy_extensions import i64

STEADY_VISITS: Final = 1000.0  # a row's steps shrink once it has been seen about this often


class Example:
    """This is a position after a plan, and the chance of the best plan that followed."""

    def __init__(self, rows: list[int]) -> None:
        self.rows = rows
        self.next_chance: i64 = 0
        self.went_on_well = False  # otherwise what happened later says nothing about it


class Learner:
    def __init__(self, draw: int) -> None:
        self._weights = bytearray(ZERO_WEIGHT.to_bytes(2, "big") * ROW_COUNT)
        self.value_function = ValueFunction(bytes(self._weights))
        self._visits = [0] * ROW_COUNT
        self._draw = draw

    def play(self, seed: int, learning_rate: float, explores: bool) -> bool:
        """Learn from one shuffle, and say if it was won. A game that `explores` is played badly."""
        view = fresh_view(seed, self._draw)
        state = view.sample_hidden_cards(seed + 1)
        rng = Rng(seed)
        examples = [Example([])]
        while view.face_down(state):
            example = examples[-1]
            plans = rated_plans(view, self.value_function, state, QUICK_BREADTH, QUICK_NODE_LIMIT)
            if not plans:
                break
            plan = max(plans, key=lambda each: each.chance)
            example.next_chance, example.went_on_well = plan.chance, True
            if explores and rng.below(4) == 0:
                example.went_on_well = False
                if rng.below(2):
                    state = _careless_move(view, state, rng)
                    plans = rated_plans(view, self.value_function, state, 1, QUICK_NODE_LIMIT)
                    if not plans:
                        break
                plan = plans[rng.below(len(plans))]
            examples.append(
                Example(self.value_function.rows(view, plan, view.depth[index_of(plan.card)]))
            )
            state = view.after_plan(plan)
        is_won = (
            not view.face_down(state) and quick_chance(view, self.value_function, state) == CERTAIN
        )
        if is_won:
            examples[-1].next_chance = CERTAIN

        target: i64 = 0
        for example in reversed(examples):
            later = target if example.went_on_well else example.next_chance
            target = (example.next_chance + later) // 2
            self._correct(example.rows, target, learning_rate)
        return is_won

    def adopt_weights(self) -> None:
        """Play by what has been learned so far."""
        self.value_function = ValueFunction(bytes(self._weights))

    def _weight(self, row: i64) -> i64:
        high: i64 = self._weights[2 * row]
        low: i64 = self._weights[2 * row + 1]
        return high << 8 | low

    def _correct(self, rows: list[int], target: i64, learning_rate: float) -> None:
        total: i64 = 0
        for row in rows:
            total += self._weight(row) - ZERO_WEIGHT
        error = float(target - chance_of_total(total)) / CERTAIN * learning_rate * WEIGHT_UNIT
        owed = 0.0  # what rounding has cut off goes to the next row
        for row in rows:
            self._visits[row] += 1
            owed += error / math.sqrt(1.0 + self._visits[row] / STEADY_VISITS)
            change: i64 = math.floor(owed + 0.5)
            owed -= float(change)
            weight = self._weight(row) + change
            if 0 <= weight < 2 * ZERO_WEIGHT:
                self._weights[2 * row] = weight >> 8
                self._weights[2 * row + 1] = weight & 255


def fresh_view(seed: int, draw: int) -> PlayerView:
    """Return an opening position, from a shuffle that has nothing to do with any deal number."""
    anchors = [1 << index for index in shuffled_deck(seed)[:7]]
    loose = anchors[0] & KINGS
    anchors[0] ^= loose
    return PlayerView(anchors, list(range(7)), loose, 0, [NOT_SEEN] * 24, 0, draw, UNLIMITED)


def _careless_move(view: PlayerView, state: State, rng: Rng) -> State:
    """Play up to four cards merely because they can be played, as people do."""
    for _ in range(rng.below(4) + 1):
        children: list[State] = []
        cards = state.unmoved & (view.stock | view.reserve) | state.anchors & view.bottoms
        for card in lowest_first(cards):
            after = view.after_move(state, card, True) or view.after_move(state, card, False)
            if after is not None:
                children.append(after)
        if children:
            state = settled(children[rng.below(len(children))])
    return state
