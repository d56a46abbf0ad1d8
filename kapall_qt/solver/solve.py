"""A verdict on a position, and for a win, a short line that has been played through."""

from collections.abc import Sequence
from itertools import pairwise

from kapall_qt.game.automatic import Automation, BroughtDown
from kapall_qt.game.moves import IllegalMoveError
from kapall_qt.game.position import Position
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.decide import decide
from kapall_qt.solver.encoding import BITS, CARDS, engine, layout_of
from kapall_qt.solver.engine_loader import is_compiled
from kapall_qt.solver.line_builder import LineBuilder
from kapall_qt.solver.verdict import Solution, Verdict

# Keeps the usual wait for a winning move well under 50 ms.
QUICK_WIDTHS = (48,) if is_compiled() else (4,)
BUILDING_SECONDS = 0.01
SEARCH_SHARE = 0.95  # the rest is for giving a long search's memory back
SHORTENING_SHARE = 0.8  # a wide beam cannot stop while it sorts its states or frees them
ATTEMPTS = 4


def solve(
    position: Position,
    seconds: float,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
    automation: Automation | None = None,
    brought_down: BroughtDown = frozenset(),
    *,
    shorten: bool = True,
    widths: Sequence[int] = QUICK_WIDTHS,
) -> Solution:
    """With `automation`, the line leaves out all that the game then does by itself.

    The win is shortened by a beam search of each of `widths` in turn, for as long as time allows.
    """
    budget = budget.at_most(max(seconds - BUILDING_SECONDS, seconds / 2))
    builder = LineBuilder(position, automation, brought_down)
    # Automatic play can upset a line; the search then goes on from where it led.
    for attempt in range(ATTEMPTS):
        verdict, win = decide(builder.position, budget.at_most(budget.seconds_left * SEARCH_SHARE))
        if verdict is not Verdict.WINNABLE:
            return Solution(Verdict.UNKNOWN if attempt else verdict)
        if shorten:
            layout, parents = layout_of(builder.position), _parents(builder.position)
            has_time = budget.at_most(budget.seconds_left * SHORTENING_SHARE).has_time
            for width in widths:
                win = engine.shortened(layout, parents, win, width, has_time)
        try:
            builder.follow([(CARDS[card], home) for card, home in win])
        except IllegalMoveError:
            continue
        if builder.position.is_won:
            return Solution(Verdict.WINNABLE, tuple(builder.line))
    return Solution(Verdict.UNKNOWN)


def _parents(position: Position) -> dict[int, int]:
    pairs = (pair for column in position.columns for pair in pairwise(column.up))
    return {BITS[card]: BITS[parent] for parent, card in pairs}
