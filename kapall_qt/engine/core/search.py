"""Depth-first search in short runs, each with other preferences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import ALL_CARDS, count, index_of
from kapall_qt.engine.core.dice import Dice
from kapall_qt.engine.core.layout import UNLIMITED, Layout, State, Step
from kapall_qt.engine.core.successors import steps_to, successors

if TYPE_CHECKING:
    from mypy_extensions import i64


class Search:
    def __init__(self, layout: Layout, seed: int = 0) -> None:
        self.win: list[Step] | None = None
        self.exhausted = False
        self.states = 0
        self._layout = layout
        self._dice = Dice(seed)
        self._seen: dict[int, int] = {}  # for each key, the most slack that it was searched with
        self._taste = [0] * 52  # a liking for each card, new for every run but the first
        self._allowance: i64 = 0

    def run(self, states: int) -> None:
        """Search from the start until there is an answer or `states` more have been expanded."""
        self._allowance = states
        self.exhausted = self._is_lost(self._layout.start)
        self.states += states - self._allowance
        self._taste = [self._dice.below(300) for _ in range(52)]

    def _is_lost(self, state: State) -> bool:
        """False means only that the run is over, by a win or for lack of allowance."""
        if state.home == ALL_CARDS:
            self.win = steps_to(state)
            return False
        key: int = self._layout.key_of(state)
        slack, slack_before = self._layout.slack(state), self._seen.get(key, 0)
        if slack <= slack_before:
            return True
        if self._allowance == 0:
            return False
        self._allowance -= 1
        self._seen[key] = slack
        options = successors(self._layout, state)
        if len(options) > 1:
            for option in options:
                option.merit = self._merit(state, option)
        while options:
            if not self._is_lost(take_best(options)):
                # Only finished states stay closed for the next run.
                self._seen[key] = slack_before
                return False
        return True

    def _merit(self, state: State, option: State) -> i64:
        index = index_of(option.card)
        merit: i64 = self._taste[index]
        if option.card & state.anchors:
            depth: i64 = self._layout.depth[index]
            merit += 60 + 5 * depth if depth else 10
        if option.went_home:
            merit += 30
        if option.fetched:
            merit -= 10 * count(option.fetched)
        if state.turnovers_left != UNLIMITED:
            merit -= (50 if state.turnovers_left == 0 else 25) * self._layout.draw * option.draws
        return merit


def take_best(states: list[State]) -> State:
    best = states.pop()
    for i in range(len(states)):
        if states[i].merit > best.merit:
            best, states[i] = states[i], best
    return best
