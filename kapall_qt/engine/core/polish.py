"""Small changes to a win, each kept only if the win still replays and has become shorter."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import ALL_CARDS
from kapall_qt.engine.core.counted import CountedState, counted_states
from kapall_qt.engine.core.layout import Layout, State, Step

if TYPE_CHECKING:
    from mypy_extensions import i64


def polished(
    layout: Layout, start: CountedState, win: list[Step], has_time: Callable[[], bool]
) -> list[Step]:
    line = Line(layout, start, win)
    cost: i64 = -1
    while cost != line.states[-1].cost:
        cost = line.states[-1].cost
        i = 0
        while i < len(line.steps) and has_time():
            if not line.drop_detour(i) and not line.take_in_passing(i):
                i += 1
    return line.steps


def _steps_win(layout: Layout, state: State, steps: list[Step]) -> bool:
    for card, home in steps:
        after = layout.stepped(state, card, home)
        if after is None:
            return False
        state = after
    return state.home == ALL_CARDS


class Line:
    def __init__(self, layout: Layout, start: CountedState, win: list[Step]) -> None:
        self._layout = layout
        self.steps = win
        self.states = [start, *counted_states(layout, start, win)]

    def drop_detour(self, i: int) -> bool:
        """Do without step `i`, if it is a move to the tableau."""
        card, home = self.steps[i]
        if home:
            return False
        later = self.steps[i + 1 :]
        if not card & self.states[i].home:
            return self._adopt(i, later)
        # Instead of bringing a card down, try never sending it home, and then leaving it there.
        if (card, True) in self.steps[:i]:
            left = max([j for j in range(i) if self.steps[j][0] == card])
            stay = [] if card & self.states[left].loose else [(card, False)]
            if self._adopt(left, stay + self.steps[left + 1 : i] + later):
                return True
        later.remove((card, True))
        return self._adopt(i, later)

    def take_in_passing(self, i: int) -> bool:
        """Play a card that the draws of step `i` go past, instead of coming back for it."""
        layout, state = self._layout, self.states[i]
        draws = self.states[i + 1].draws
        if not draws:
            return False
        for j in range(i + 1, len(self.steps)):
            card, home = self.steps[j]
            if card & self.states[j].unmoved & layout.stock:
                early = layout.stepped(state, card, home)
                if early is None or early.draws >= draws:
                    continue
                if self._adopt(i, [self.steps[j], *self.steps[i:j], *self.steps[j + 1 :]]):
                    return True
        return False

    def _adopt(self, start: int, rest: list[Step]) -> bool:
        if not _steps_win(self._layout, self.states[start], rest):
            return False
        states = counted_states(self._layout, self.states[start], rest)
        if states[-1].cost >= self.states[-1].cost:
            return False
        self.steps = self.steps[:start] + rest
        self.states = self.states[: start + 1] + states
        return True
