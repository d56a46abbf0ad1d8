"""Turning the first win found into a short one, by beam search."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import ALL_CARDS, KINGS, count
from kapall_qt.engine.core.counted import CountedState, counted_states, counted_steps_to
from kapall_qt.engine.core.estimate import CostEstimator
from kapall_qt.engine.core.layout import Layout, Step
from kapall_qt.engine.core.polish import polished
from kapall_qt.engine.core.thrifty_moves import thrifty_successors

if TYPE_CHECKING:
    from mypy_extensions import i64

STATES_BETWEEN_CLOCK_CHECKS: Final = 32
NO_CUTOFF: Final = 1 << 40


def shortened(
    layout: Layout,
    parents: dict[int, int],
    win: list[Step],
    width: int,
    has_time: Callable[[], bool],
) -> list[Step]:
    """Never longer than `win`. `parents` gives the face-up card that each loose card lies on.

    `layout` must have no reserve, so that every draw is counted.
    """
    start = CountedState(layout.start)
    for card, parent in parents.items():
        start.lay_on(card, parent)
    return polished(layout, start, _beam_search(layout, start, win, width, has_time), has_time)


def _beam_search(
    layout: Layout, start: CountedState, win: list[Step], width: int, has_time: Callable[[], bool]
) -> list[Step]:
    """Keep the `width` best states for each number of cards left to move.

    The known win is always kept as well, so the search takes it up again if the others get stuck.
    """
    known = [start, *counted_states(layout, start, win)]
    to_move = ~(layout.bottoms & KINGS)  # such a king is in its place once it is turned
    on_known_line = {count(state.unmoved & to_move): state for state in reversed(known)}
    estimator = CostEstimator(layout)
    best = known[-1]
    beam: list[CountedState] = []
    for left in range(count(start.unmoved & to_move), 0, -1):
        beam.append(on_known_line[left])
        shortlist = BeamShortlist(width)
        for done, state in enumerate(beam):
            if done % STATES_BETWEEN_CLOCK_CHECKS == 0 and not has_time():
                return counted_steps_to(best)
            for option in thrifty_successors(layout, state):
                if estimator.at_least(option) >= best.cost:
                    continue
                if option.home == ALL_CARDS:
                    best = option
                else:
                    shortlist.offer(option, estimator.guess(option))
        beam = shortlist.best()
    return counted_steps_to(best)


class BeamShortlist:
    """The `width` most promising of the states offered, each position only once."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._states: dict[int, CountedState] = {}
        self._cutoff: i64 = NO_CUTOFF

    def offer(self, state: CountedState, guessed_cost: i64) -> None:
        if guessed_cost >= self._cutoff:
            return
        state.merit = -guessed_cost
        # Only a digest of the foundations fits in the key. A clash costs an option, nothing more.
        place_in_stock = state.waste * 4 + state.turnovers_left + 1
        state.key = (state.unmoved * 100 + place_in_stock) * 7 + state.home % 1009 % 7
        rival = self._states.get(state.key)
        if rival is None or state.merit > rival.merit:
            self._states[state.key] = state
            if len(self._states) == 2 * self._width:
                kept = self.best()
                self._states = {other.key: other for other in kept}
                self._cutoff = -kept[-1].merit

    def best(self) -> list[CountedState]:
        return sorted(self._states.values(), key=_merit_of, reverse=True)[: self._width]


def _merit_of(state: CountedState) -> int:
    return state.merit
