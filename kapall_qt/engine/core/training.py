"""Learning the value function by self-play. Only training uses it, but it must be compiled."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import KINGS, Rng, count, lowest_first
from kapall_qt.engine.core.plans import (
    STOPS,
    BitPlan,
    after_plan,
    best_of,
    likeliest_plans,
    quick_plans,
    rated,
)
from kapall_qt.engine.core.state import UNLIMITED, State, settled
from kapall_qt.engine.core.value import (
    CERTAIN,
    WEIGHT_UNIT,
    ZERO_WEIGHT,
    Outlook,
    ValueFunction,
    chance_of_total,
    weight_count,
)
from kapall_qt.engine.core.view import NOT_SEEN, PlayerView, shuffled_deck

if TYPE_CHECKING:
    from mypy_extensions import i64

STEADY_VISITS: Final = 1000.0  # a row's steps shrink once it has been seen about this often
COUNTED_GAMES: Final = 17  # This shares no factor with the cycles of training.
SEARCHED_NODES: Final = 16


class Example:
    """An example is a position after a plan, with the best plan that followed."""

    def __init__(self, rows: list[int], home: i64) -> None:
        self.rows = rows
        self.home = home  # the number of cards there
        self.next_best = Outlook()
        self.went_on_well = False  # otherwise what happened later says nothing about it


class ChangingValueFunction(ValueFunction):
    """A value function that reads the weights as they are being learned."""

    def __init__(self, weights: bytearray, passes: int) -> None:
        super().__init__(b"", passes)
        self._changing = weights

    def weight(self, number: i64) -> i64:
        return _weight_at(self._changing, number)


class Learner:
    def __init__(self, draw: int, passes: int) -> None:
        self.weights = bytearray(ZERO_WEIGHT.to_bytes(2, "big") * weight_count(passes))
        self.value_function = ChangingValueFunction(self.weights, passes)
        self._visits = self.weights.copy()  # in the same form, and counted in one game of a few
        self._counts_visits = False
        self._games: i64 = 0
        self._draw, self._passes = draw, passes
        self._promising: PlayerView | None = None

    def play(self, seed: int, learning_rate: float, explores: bool, searches: bool) -> Outlook:
        """Learn from one shuffle, and return how it ended.

        A game that `explores` is played badly. One that `searches` plans through a known stock,
        where the others take it draw by draw.
        """
        view = fresh_view(seed, self._draw, self._passes)
        return self._play(view, seed, learning_rate, explores, searches)

    def replay(self, seed: int, learning_rate: float, searches: bool) -> None:
        """Play a promising position of the last game with other unseen cards, as wins are rare."""
        if self._promising is not None:
            self._play(self._promising, seed, learning_rate, False, searches)

    def _play(
        self, view: PlayerView, seed: int, learning_rate: float, explores: bool, searches: bool
    ) -> Outlook:
        state = view.sample_unseen_cards(seed + 1)
        rng = Rng(seed * 2654435761)
        promise = CERTAIN // 50 + rng.below(CERTAIN // 3)
        examples = [Example([], 0)]
        while True:
            plans = self._plans(view, state, searches)
            plan = best_of(plans)
            examples[-1].next_best, examples[-1].went_on_well = plan, True
            if plan.ending == STOPS:
                break
            if view.is_limited and promise < plan.chance:
                self._promising, promise = view.at(state), CERTAIN
            if explores and rng.below(4) == 0:
                if not view.is_limited and rng.below(2):
                    plans = self._plans(view, _careless_move(view, state, rng), False)
                chosen = plans[rng.below(len(plans))]
                examples[-1].went_on_well = chosen is plan
                plan = chosen
                if plan.ending == STOPS:
                    break
            rows = self.value_function.rows(view, plan.end, plan.depth)
            examples.append(Example(rows, count(plan.end.home)))
            state = after_plan(view, plan)
        self._learn(examples, learning_rate)
        return plan

    def _plans(self, view: PlayerView, state: State, searches: bool) -> list[BitPlan]:
        if searches and view.is_limited and not view.undrawn and view.unseen(state):
            plans = likeliest_plans(
                view, self.value_function, state, SEARCHED_NODES, SEARCHED_NODES
            )
            return rated(view, self.value_function, plans)
        return quick_plans(view, self.value_function, state)

    def _learn(self, examples: list[Example], learning_rate: float) -> None:
        """Go backwards. A target is the best next rating, and some tenths of the later surprise."""
        self._games += 1
        self._counts_visits = self._games % COUNTED_GAMES == 0
        tenths: i64 = 5 if self._passes == UNLIMITED else 7
        chance: i64 = 0
        cards: i64 = 0
        for example in reversed(examples):
            best, kept = example.next_best, tenths if example.went_on_well else 0
            if example is examples[-1]:
                kept = 0
            chance = best.chance + (chance - best.chance) * kept // 10
            cards = best.cards + (cards - best.cards) * kept // 10
            if self._passes == UNLIMITED:
                self._correct(example.rows, 1, 0, chance, learning_rate)
            elif example.home < 52:
                share_of_rest = (52 * cards - example.home * CERTAIN) // (52 - example.home)
                self._correct(example.rows, 2, 0, chance, learning_rate)
                self._correct(example.rows, 2, 1, share_of_rest, learning_rate)

    def _correct(
        self, rows: list[int], per_row: i64, which: i64, target: i64, learning_rate: float
    ) -> None:
        total: i64 = 0
        for row in rows:
            number: i64 = row
            total += _weight_at(self.weights, number * per_row + which)
        error = float(target - chance_of_total(total)) / CERTAIN * learning_rate * WEIGHT_UNIT
        owed = 0.0  # what rounding has cut off goes to the next row
        for row in rows:
            number = row
            number = number * per_row + which
            if self._counts_visits:
                _add_to_weight(self._visits, number, 1)
            visits = float(_weight_at(self._visits, number) * COUNTED_GAMES)
            owed += error / math.sqrt(1.0 + visits / STEADY_VISITS)
            change: i64 = math.floor(owed + 0.5)
            owed -= float(change)
            _add_to_weight(self.weights, number, change)


def _weight_at(weights: bytearray, number: i64) -> i64:
    high: i64 = weights[2 * number]
    low: i64 = weights[2 * number + 1]
    return (high << 8 | low) - ZERO_WEIGHT


def _add_to_weight(weights: bytearray, number: i64, change: i64) -> None:
    weight = _weight_at(weights, number) + ZERO_WEIGHT + change
    if 0 <= weight < 2 * ZERO_WEIGHT:
        weights[2 * number] = weight >> 8
        weights[2 * number + 1] = weight & 255


def fresh_view(seed: int, draw: int, passes: int) -> PlayerView:
    """Return an opening position, from a shuffle that has nothing to do with any deal number."""
    anchors = [1 << index for index in shuffled_deck(seed)[:7]]
    loose = anchors[0] & KINGS
    anchors[0] ^= loose
    turnovers = UNLIMITED if passes == UNLIMITED else passes - 1
    return PlayerView(anchors, list(range(7)), loose, 0, [NOT_SEEN] * 24, 0, draw, turnovers)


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
