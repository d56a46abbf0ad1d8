"""With few cards unseen, the chance of winning is worked out exactly."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import permutations
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import ALL_CARDS, count, lowest_first
from kapall_qt.engine.core.plans import (
    ENDS_IN_DRAW,
    ENDS_IN_TURN,
    BitPlan,
    Frontier,
    search_for_win,
)
from kapall_qt.engine.core.state import State
from kapall_qt.engine.core.value import CERTAIN, share_home
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

# By the number of unseen cards. The fewer they are, the likelier that the effort settles it.
ENDGAME_EFFORTS: Final = [30_000, 30_000, 10_000, 5000, 3000]
TIE_EFFORT: Final = 3000
MOST_TIES: Final = 8
ROUNDING: Final = 100  # Two exact chances that are equal may differ by this much.


def is_endgame(view: PlayerView, state: State) -> bool:
    """With unlimited passes it waits for the stock to be seen, which costs nothing."""
    return (view.is_limited or not view.undrawn) and count(view.unseen(state)) < len(
        ENDGAME_EFFORTS
    )


class Endgame:
    """The endgame search tries every plan with every card. An answer holds unless `is_cut`."""

    def __init__(self, view: PlayerView, start: State) -> None:
        self.is_cut = False  # for lack of effort
        self._view = view
        self._limit: i64 = view.effort + ENDGAME_EFFORTS[count(view.unseen(start))]
        self._chances: dict[object, int] = {}

    def best_plan(self, start: State) -> BitPlan | None:
        """Return the shortest of the best plans, or None if there is no chance."""
        if self._knows_all(start) and not self._is_won(start):
            return None
        best: BitPlan | None = None
        for plan in self._plans(start):
            to_beat = 0 if best is None else best.chance
            self.rate(plan, to_beat)
            if plan.chance > to_beat:
                best = plan
            if plan.chance == CERTAIN or self.is_cut:
                break
        return best

    def plans_as_good(self, best: BitPlan, start: State) -> list[BitPlan]:
        """Return the first few plans with the chance of `best`, whose routes may be shorter."""
        found: list[BitPlan] = []
        self._limit = self._view.effort + TIE_EFFORT
        for plan in self._plans(start):
            self.rate(plan, best.chance - ROUNDING)
            if self.is_cut or len(found) == MOST_TIES:
                break
            if plan.chance:
                found.append(plan)
        return found

    def rate(self, plan: BitPlan, to_beat: i64 = 0) -> None:
        """Give `plan` its chance, or 0 once it is clear that this is no more than `to_beat`."""
        view = self._view
        new = 1 if plan.ending == ENDS_IN_TURN else view.new_in_draw(plan.end)
        ways = [list(cards) for cards in permutations(lowest_first(view.unseen(plan.end)), new)]
        most: i64 = CERTAIN * len(ways)
        for cards in ways:
            most -= CERTAIN - self._chance_after(plan, cards)
            if most <= to_beat * len(ways) + len(ways):  # Each chance was rounded down.
                most = 0
                break
        plan.chance = plan.cards = most // len(ways)
        if view.is_limited:
            plan.cards = share_home(count(plan.end.home), plan.chance)

    def _plans(self, start: State) -> Iterator[BitPlan]:
        view = self._view
        frontier = Frontier(view, start)
        for state in frontier.states:
            frontier.plans.clear()
            frontier.expand(
                state, state.anchors | view.waste_top(state) if view.undrawn else ALL_CARDS
            )
            yield from frontier.plans
            if view.undrawn:
                yield BitPlan(state, ENDS_IN_DRAW)
            if view.effort > self._limit:
                self.is_cut = True
                return

    def _chance_after(self, plan: BitPlan, cards: list[int]) -> i64:
        view = self._view
        if plan.ending == ENDS_IN_TURN:
            return self._chance(view.turned(plan.end, plan.column, plan.depth, cards[0]))
        chance = self._chance(view.drawn(plan.end, cards))
        view.forget_drawn(cards)
        return chance

    def _knows_all(self, state: State) -> bool:
        return not self._view.undrawn and count(self._view.unseen(state)) <= 1

    def _chance(self, state: State) -> i64:
        view = self._view
        if self.is_cut:
            return 0
        if self._knows_all(state):
            return CERTAIN if self._is_won(state) else 0
        key = view.identity(state)
        if key not in self._chances:
            best = self.best_plan(state)
            self._chances[key] = 0 if best is None else best.chance
        return self._chances[key]

    def _is_won(self, state: State) -> bool:
        view = self._view
        last, covering = view.unseen(state), state.anchors & ~view.bottoms
        if last:
            view.lay_beneath(covering, last)
        search = search_for_win(view, state, self._limit - view.effort)
        if last:
            view.lay_beneath(covering, 0)
        self.is_cut = search.won is None and not search.exhausted
        return search.won is not None
