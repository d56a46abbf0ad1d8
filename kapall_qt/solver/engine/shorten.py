"""Turning the first win found into one that a person would play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.solver.engine.bits import ALL_CARDS, count
from kapall_qt.solver.engine.layout import Layout, State, Step
from kapall_qt.solver.engine.successors import steps_to, successors

if TYPE_CHECKING:
    from mypy_extensions import i64


def shortened(layout: Layout, win: list[Step], width: int) -> list[Step]:
    """A win that is no longer than `win`. `layout` has no reserve, so that draws are counted."""
    return _without_detours(layout, _beam_search(layout, win, width) if width else win)


def _beam_search(layout: Layout, win: list[Step], width: int) -> list[Step]:
    """Keep the `width` best states for each number of unmoved cards.

    The known win is always kept as well, so the search takes it up again if the others get stuck.
    """
    known = [layout.start, *_replay(layout, layout.start, win)]
    for i in range(1, len(known)):
        layout.renumber(known[i - 1], known[i])
    on_known_line = {count(state.unmoved): state for state in reversed(known)}
    levels: list[dict[int, State]] = [{} for _ in range(53)]
    best = known[-1]
    for level in range(count(layout.start.unmoved), -1, -1):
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
    in_stock = count(option.unmoved & layout.stock)
    option.merit = 10 * in_stock + 5 * count(option.home) - 10 * option.cost


def _without_detours(layout: Layout, win: list[Step]) -> list[Step]:
    """Drop each move to the tableau that the win can do without."""
    states = [layout.start, *_replay(layout, layout.start, win)]
    i = 0
    while i < len(win):
        card, home = win[i]
        if not home:
            first, rest = i, win[i + 1 :]
            if card & states[i].home and (card, True) in win[:i]:
                # Instead of going home and coming back, the card stays on the tableau.
                first = max([j for j in range(i) if win[j][0] == card])
                stay = [] if card & states[first].loose else [(card, False)]
                rest = stay + win[first + 1 : i] + rest
            replayed = _replay(layout, states[first], rest)
            if replayed and replayed[-1].home == ALL_CARDS and replayed[-1].cost < states[-1].cost:
                win, states = win[:first] + rest, states[: first + 1] + replayed
                i = first
                continue
        i += 1
    return win


def _replay(layout: Layout, state: State, steps: list[Step]) -> list[State]:
    """The states after each of `steps`, as far as they can be made."""
    states: list[State] = []
    for card, home in steps:
        after = layout.stepped(state, card, home)
        if after is None:
            break
        extra: i64 = 0 if home else 2 if card & state.home else 1
        after.cost = state.cost + after.draws + extra
        states.append(after)
        state = after
    return states
