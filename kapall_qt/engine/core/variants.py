"""The moves that a plan leaves free: one that uncovers a card first, or takes one in passing.

A plan ends at the next new card, so its own route leaves out whatever can wait. A *variant* makes
one irreversible move before the plan, which can still be carried out after it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from kapall_qt.engine.core.bits import index_of, lowest_first
from kapall_qt.engine.core.counted import CountedState, counted_states
from kapall_qt.engine.core.endgame import ROUNDING, Endgame, is_endgame
from kapall_qt.engine.core.plans import BitPlan, turning_plan
from kapall_qt.engine.core.route import (
    Route,
    ends_of,
    irreversible_cards,
    is_needed_as_place,
    worth_of_taking,
)
from kapall_qt.engine.core.state import State, settled
from kapall_qt.engine.core.value import ValueFunction
from kapall_qt.engine.core.view import PlayerView

if TYPE_CHECKING:
    from mypy_extensions import i64

# By draw: a card that is left in the stock is drawn past again, or fetched, for so many moves.
MOVES_FOR_KNOWN_CARD: Final = {1: 8, 3: 10}
CLEAR_GAIN: Final = 20_000  # A plan that leads by less does not keep an uncovering waiting.


class Variants:
    """Passes must be unlimited, and the stock known."""

    def __init__(
        self,
        view: PlayerView,
        ordered: PlayerView,
        here: CountedState,
        value_function: ValueFunction,
        look_closer: Callable[[PlayerView, BitPlan], None],
    ) -> None:
        """`ordered` is `view` with no reserve, and `here` is the real position in it."""
        self._view, self._ordered, self._here = view, ordered, here
        self._value_function, self._look_closer = value_function, look_closer

    def of(self, best: Route) -> list[Route]:
        """Return the variants of a route that ends in a turn, each with its score."""
        return self._uncovering_first(best) or self._taking_in_passing(best)

    def _uncovering_first(self, best: Route) -> list[Route]:
        """Uncover in the deepest pile, unless that spoils the route or is clearly worse."""
        view, here = self._view, self._here
        covering = sorted(
            lowest_first(here.anchors & ~view.bottoms),
            key=lambda card: view.depth[index_of(card)],
            reverse=True,
        )
        for card in covering:
            if [moved for moved, _ in best.moves] == [card] and not here.known_cover(card):
                break
            for end in self._single_moves(card):
                plan = turning_plan(view, end)
                plan.end = settled(end)
                if self._keeps_open(plan, best):
                    return [Route(best.plan, end, best.score)]
        return []

    def _keeps_open(self, first: BitPlan, best: Route) -> bool:
        if is_endgame(self._view, self._view.start):
            return self._rate_exactly(first) and first.chance + ROUNDING >= best.plan.chance
        cards = [card for card, _ in best.moves if card & self._here.unmoved]
        if not ends_of(self._view, first.end, cards):
            return False
        self._look_closer(self._view, first)
        return first.chance + CLEAR_GAIN >= best.plan.chance

    def _taking_in_passing(self, best: Route) -> list[Route]:
        top = self._ordered.waste_top(self._here) if best.draws_first else 0
        for end in self._single_moves(top)[:1] if top else []:
            chance = self._chance_at_end(settled(end), best.plan)
            if chance:
                lost = self._chance_at_end(self._view.start, best.plan) - chance
                moves = MOVES_FOR_KNOWN_CARD[self._view.draw]
                saved = worth_of_taking(self._ordered, end, moves, chance)
                if saved >= lost:
                    return [Route(best.plan, end, best.score + saved - lost)]
        return []

    def _chance_at_end(self, state: State, plan: BitPlan) -> i64:
        """Return the chance once `plan` has been carried out from `state`, or 0 if it cannot be."""
        view = self._view
        best: BitPlan | None = None
        for end in ends_of(view, state, irreversible_cards(plan)):
            alike = turning_plan(view, end)
            alike.is_exact = is_endgame(view, view.start) and self._rate_exactly(alike)
            if not alike.is_exact:
                self._value_function.rate(view, end, alike.depth, alike)
            if best is None or alike.chance > best.chance:
                best = alike
        if best is None:
            return 0
        if not best.is_exact:
            self._look_closer(view, best)
        return best.chance

    def _rate_exactly(self, plan: BitPlan) -> bool:
        """Return False if the effort did not suffice."""
        endgame = Endgame(self._view, self._view.start)
        endgame.rate(plan)
        return not endgame.is_cut

    def _single_moves(self, card: i64) -> list[CountedState]:
        """Return the moves of `card`, the better first, for which nothing must be done before."""
        ordered, here = self._ordered, self._here
        ways = [False, True] if is_needed_as_place(here, card) else [True, False]
        return [
            counted_states(ordered, here, [(card, home)])[0]
            for home in ways
            if not (home and here.known_cover(card))
            and ordered.after_move(here, card, home) is not None
        ]
