"""What the window asks the solver's process, and the answers."""

from typing import NamedTuple

from kapall_qt.game.automatic import Automation, BroughtDown
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position
from kapall_qt.solver.verdict import Solution, Verdict


class Plan(NamedTuple):
    """Answered by a Solution whose line leaves out what the game does by itself."""

    position: Position
    automation: Automation
    brought_down: BroughtDown
    seconds: float


class Rewind(NamedTuple):
    """Answered by a RewindPoint."""

    start: Position
    actions: list[tuple[Move, ...]]
    seconds: float


class RewindPoint(NamedTuple):
    kept: int | None  # the actions that lead to the latest position proven winnable, if any
    next_is_lost: bool  # proven of the position one action later; with kept None, of the deal


Question = Plan | Rewind
Answer = Solution | RewindPoint


def unknown_answer(question: Question) -> Answer:
    return Solution(Verdict.UNKNOWN) if isinstance(question, Plan) else RewindPoint(None, False)
