"""What the window asks the solver's process, and the answers. None is the answer of a failure."""

from dataclasses import dataclass
from typing import NamedTuple

from kapall_qt.game.automatic import Automation, BroughtDown
from kapall_qt.game.gamefile import GameFile
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.coach.results import Analysis, Hints
from kapall_qt.solver.coach.seen import Seen
from kapall_qt.solver.verdict import DealFacts, Solution


class AskHints(NamedTuple):
    """Answered by Hints."""

    seen: Seen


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


class Review(NamedTuple):
    """Answered by one Analysis after another, until one is complete."""

    game: GameFile


@dataclass(frozen=True)
class FindPar:
    """Answered by DealFacts."""

    deal: int
    rules: Rules

    def is_answered_by(self, facts: DealFacts) -> bool:
        return facts.par is not None


@dataclass(frozen=True)
class TryDeal:
    """Answered by DealFacts: whether the fair coach wins the deal, and whether anyone could."""

    deal: int
    rules: Rules

    def is_answered_by(self, facts: DealFacts) -> bool:
        return facts.coach_won is not None


Question = AskHints | Plan | Rewind | Review | FindPar | TryDeal
Answer = Hints | Solution | RewindPoint | Analysis | DealFacts | None


def is_final(answer: Answer) -> bool:
    return not isinstance(answer, Analysis) or answer.is_complete
