"""Par: the shortest win that the solver finds with a fixed effort."""

import math

from kapall_qt.game.position import Position
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Solution, Verdict

# The narrow beams give the wide one a line to beat, and `kapall solve` one to fall back on.
PAR_WIDTHS = (48, 1000, 12_000)


def par_line(position: Position, budget: Budget = Budget()) -> Solution:  # noqa: B008 (immutable)
    """The same line on every machine. If `budget` cuts the search short, the verdict is unknown."""
    # Given a deadline, `solve` would stop a little before it, and the cut would go unnoticed.
    until_cancelled = Budget(states=budget.states, is_cancelled=lambda: not budget.has_time())
    solution = solve(position, math.inf, until_cancelled, widths=PAR_WIDTHS)
    return solution if budget.has_time() else Solution(Verdict.UNKNOWN)
