"""Turning the first win found into one that a person would play."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kapall_qt.solver.engine.bits import ALL_CARDS, count
from kapall_qt.solver.engine.layout import Layout, State, Step
from kapall_qt.solver.engine.polish import polished, replay
from kapall_qt.solver.engine.successors import steps_to, successors

if TYPE_CHECKING:
    pass


def shortened(
    layout: Layout, win: list[Step], width: int, has_time: Callable[[], bool]
) -> list[Step]:
    """`layout` must have no reserve, so that every draw is counted."""
    return polished(layout, _beam_search(layout, win, width, has_time), has_time)


def _beam_search(
    layout: Layout, win: list[Step], width: int, has_time: Callable[[], bool]
) -> list[Step]:
    """Keep the `width` best states for each number of unmoved cards.

    The known win is always kept as well, so the search takes it up again if the others get stuck.
    """
    known = [layout.start, *replay(layout, layout.start, win)]
    for i in range(1, len(known)):
        layout.renumber(known[i - 1], known[i])
    on_known_line = {count(state.unmoved): state for state in reversed(known)}
    levels: list[dict[int, State]] = [{} for _ in range(53)]
    best = known[-1]
    for level in range(count(layout.start.unmoved), -1, -1):
        if not has_time():
            break
        beam = sorted(levels[level].values(), key=_merit_of, reverse=True)[:width]
        if level in on_known_line:
            beam.append(on_known_line[level])
        for state in beam:
            for option in successors(layout, state):
                _rate(layout, state, option)
                if option.home == ALL_CARDS and option.cost < best.cost:
                    best = option
                if option.unmoved == state.unmoved:
                    continue
                rivals = levels[count(option.unmoved)]
                key = option.key * 25 + option.waste
                rival = rivals.get(key)
                if rival is None or option.cost < rival.cost:
                    rivals[key] = option
    return steps_to(best)


def _merit_of(state: State) -> int:
    return state.merit


def _rate(layout: Layout, state: State, option: State) -> None:
    """The cost leaves out what every win needs: the turns, and one move home for each card."""
    option.cost = state.cost + option.draws + (0 if option.went_home else 1)
    if option.fetched:
        option.cost += count(option.fetched)
    # Rivals have equally many unmoved cards; the best have theirs where they cover nothing.
    harmless = count(option.unmoved & (layout.stock | layout.bottoms))
    option.merit = 10 * (harmless - option.cost) + 3 * count(option.home) - option.waste
