"""What the window asks the solver's process, and the answers. None is the answer of a failure."""

import pickle
from dataclasses import dataclass
from typing import Any, NamedTuple

from kapall_qt.coach.advice import Hints, Seen
from kapall_qt.game.automatic import Automation, BroughtDown
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.session import Game
from kapall_qt.review.findings import Analysis
from kapall_qt.solver.verdict import DealFacts, RewindPoint, Solution

HEADER_SIZE = 4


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


class Review(NamedTuple):
    """Answered by one Analysis after another, until one is complete."""

    game: Game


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


def packed(number: int, content: object) -> bytes:
    body = pickle.dumps((number, content))
    return len(body).to_bytes(HEADER_SIZE) + body


class MessageReader:
    """Puts messages together from pieces of any size."""

    def __init__(self) -> None:
        self._bytes = bytearray()

    def receive(self, piece: bytes) -> list[tuple[int, Any]]:
        self._bytes += piece
        messages = []
        while len(self._bytes) >= (end := HEADER_SIZE + int.from_bytes(self._bytes[:HEADER_SIZE])):
            messages.append(pickle.loads(self._bytes[HEADER_SIZE:end]))
            del self._bytes[:end]
        return messages
