"""What the coach can say."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from kapall_qt.game.moves import Move

if TYPE_CHECKING:
    from kapall_qt.solver.advice import Reason


class Topic(Enum):
    THINKING = auto()
    HINT = auto()
    GUESS = auto()
    USEFUL_MOVES = auto()
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()
    REWOUND_TO_MISTAKE = auto()
    REWOUND_UNSURE = auto()
    LOST_FROM_THE_DEAL = auto()
    NOWHERE_TO_REWIND = auto()
    SHOWING_SOLUTION = auto()
    NO_MOVES_LEFT = auto()


class Advice(NamedTuple):
    topic: Topic
    moves: tuple[Move, ...] = ()  # to mark on the table, best first
    reason: "Reason | None" = None
    undos: int = 0
