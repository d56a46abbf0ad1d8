"""Finding the latest position of a game that can be won."""

from itertools import accumulate

from kapall_qt.game.moves import apply_all
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.questions import Rewind, RewindPoint
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Verdict

FIRST_PROBE_SECONDS = 0.1


def rewind(question: Rewind, budget: Budget) -> RewindPoint:
    """Every position before a winnable one is winnable, and every one after a lost one is lost."""
    budget = budget.at_most(question.seconds)
    positions = list(accumulate(question.actions, apply_all, initial=question.start))
    won, lost = -1, len(positions)
    seconds = FIRST_PROBE_SECONDS
    undecided: set[int] = set()
    while lost - won > 1 and budget.has_time():
        # Bisect, but when the middle is too hard, try elsewhere before trying harder.
        probes = [won + 1 + (lost - won - 2) * eighth // 8 for eighth in (4, 8, 0, 2, 6, 1, 3)]
        if lost == len(positions):
            probes.insert(0, lost - 1)
        probe = next((index for index in probes if index not in undecided), None)
        if probe is None:
            seconds *= 3
            undecided.clear()
            continue
        verdict = solve(positions[probe], seconds, budget, shorten=False).verdict
        if verdict is Verdict.WINNABLE:
            won = probe
        elif verdict is Verdict.UNWINNABLE:
            lost = probe
        else:
            undecided.add(probe)
    return RewindPoint(None if won < 0 else won, lost == won + 1 < len(positions))
