"""Par: the shortest win that the solver finds with a fixed effort."""

from kapall_qt.game.position import Position
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.decide import decide
from kapall_qt.solver.encoding import CARDS, engine, layout_of
from kapall_qt.solver.line_builder import LineBuilder
from kapall_qt.solver.verdict import Solution, Verdict

PAR_WIDTH = 500


def par_line(position: Position, budget: Budget = Budget()) -> Solution:  # noqa: B008 (immutable)
    """The same line on every machine. If `budget` cuts the search short, the verdict is unknown."""
    verdict, win = decide(position, budget)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict)
    win = engine.shortened(layout_of(position), win, PAR_WIDTH, budget.has_time)
    if not budget.has_time():
        return Solution(Verdict.UNKNOWN)
    builder = LineBuilder(position)
    builder.follow([(CARDS[card], home) for card, home in win])
    return Solution(Verdict.WINNABLE, tuple(builder.line))
