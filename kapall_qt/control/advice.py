"""What the coach and the solver can say about the game on a table."""

from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from kapall_qt.game.moves import Move

if TYPE_CHECKING:
    from kapall_qt.solver.advice import Reason


class Topic(Enum):
    THINKING = auto()
    NO_ANSWER = auto()  # the solver's process failed
    # From the cards that the player has seen.
    HINT = auto()
    NO_USEFUL_MOVE = auto()
    NO_MOVES_LEFT = auto()
    # From the hidden cards.
    WINNING_MOVE = auto()
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()
    REWOUND_TO_LOSING_MOVE = auto()
    REWOUND_UNSURE = auto()
    LOST_FROM_THE_DEAL = auto()
    NOWHERE_TO_REWIND = auto()


class Advice(NamedTuple):
    topic: Topic
    move: Move | None = None  # to mark on the table
    reason: "Reason | None" = None
    odds: float | None = None
    rank: int = 0  # of a hint; 0 is the best
    undos: int = 0
