"""What the window asks a worker, and the messages that carry questions and answers.

A message is a number and its content. A question cancels the one before it, and so does None.
The worker sends the answers under the question's number, and then None.
"""

import pickle
from dataclasses import dataclass
from typing import Any

from kapall_qt.game.automatic import Automation, BroughtDown
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position, Rules
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import DealKind, Game
from kapall_qt.learning.exercises import Goal
from kapall_qt.review.judgement import Judgement, PlayedGame

HEADER_SIZE = 4
BACKGROUND = "--background"  # A worker that is started with this runs at a low priority.


@dataclass(frozen=True)
class FindHint:
    """The answer is a Hint."""

    seen: Seen
    kind: DealKind = DealKind.RANDOM
    rank: int = 0


@dataclass(frozen=True)
class FindWin:
    """The answer is a Solution whose line leaves out what the game does by itself."""

    position: Position
    automation: Automation
    brought_down: BroughtDown
    seconds: float


@dataclass(frozen=True)
class FindRewind:
    """The answer is a RewindPoint."""

    start: Position
    actions: list[tuple[Move, ...]]
    seconds: float


@dataclass(frozen=True)
class Analyse:
    """The answers are one Analysis after another, until one is complete."""

    game: Game
    kind: DealKind = DealKind.RANDOM
    judged_by: Judgement | PlayedGame | None = None


@dataclass(frozen=True)
class CountMoves:
    """The answer is a MoveCount."""

    game: Game


@dataclass(frozen=True)
class LookBack:
    """The answer is a Hindsight."""

    game: Game


@dataclass(frozen=True)
class FindPar:
    """The answer is DealFacts with the verdict and par."""

    deal: int
    rules: Rules


@dataclass(frozen=True)
class TryDeal:
    """The answer is DealFacts: whether the fair coach wins the deal, and whether anyone could."""

    deal: int
    rules: Rules


@dataclass(frozen=True)
class JudgeGame:
    """The answer is a Judgement."""

    played: PlayedGame


@dataclass(frozen=True)
class CheckMoves:
    """The answer is Feedback."""

    seen: Seen
    moves: tuple[Move, ...]
    goal: Goal


Question = (
    FindHint
    | FindWin
    | FindRewind
    | Analyse
    | CountMoves
    | LookBack
    | FindPar
    | TryDeal
    | JudgeGame
    | CheckMoves
)


def packed(number: int, content: object) -> bytes:
    body = pickle.dumps((number, content))
    return len(body).to_bytes(HEADER_SIZE) + body


class MessageReader:
    """The reader puts messages together from pieces of any size."""

    def __init__(self) -> None:
        self._bytes = bytearray()

    def receive(self, piece: bytes) -> list[tuple[int, Any]]:
        self._bytes += piece
        messages = []
        while len(self._bytes) >= (end := HEADER_SIZE + int.from_bytes(self._bytes[:HEADER_SIZE])):
            messages.append(pickle.loads(self._bytes[HEADER_SIZE:end]))
            del self._bytes[:end]
        return messages
