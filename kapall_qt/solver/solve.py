"""A verdict on a position, and for a win, a short line that has been played through."""

from kapall_qt.game.automatic import Automation, BroughtDown
from kapall_qt.game.moves import IllegalMoveError
from kapall_qt.game.position import Position
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.decide import decide
from kapall_qt.solver.encoding import CARDS, engine, layout_of
from kapall_qt.solver.engine_loader import is_compiled
from kapall_qt.solver.line_builder import LineBuilder
from kapall_qt.solver.verdict import Solution, Verdict

BEAM_WIDTH = 48 if is_compiled() else 8  # keeps the usual wait for a hint well under 50 ms
BUILDING_SECONDS = 0.01
SEARCH_SHARE = 0.95  # the rest is for giving a long search's memory back
ATTEMPTS = 4


def solve(
    position: Position,
    seconds: float,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
    automation: Automation | None = None,
    brought_down: BroughtDown = frozenset(),
    *,
    shorten: bool = True,
) -> Solution:
    """With `automation`, the line leaves out all that the game then does by itself."""
    budget = budget.at_most(max(seconds - BUILDING_SECONDS, seconds / 2))
    builder = LineBuilder(position, automation, brought_down)
    # Automatic play can upset a line; the search then goes on from where it led.
    for attempt in range(ATTEMPTS):
        verdict, win = decide(builder.position, budget.at_most(budget.seconds_left * SEARCH_SHARE))
        if verdict is not Verdict.WINNABLE:
            return Solution(Verdict.UNKNOWN if attempt else verdict)
        if shorten:
            win = engine.shortened(layout_of(builder.position), win, BEAM_WIDTH, budget.has_time)
        try:
            builder.follow([(CARDS[card], home) for card, home in win])
        except IllegalMoveError:
            continue
        if builder.position.is_won:
            return Solution(Verdict.WINNABLE, tuple(builder.line))
    return Solution(Verdict.UNKNOWN)
