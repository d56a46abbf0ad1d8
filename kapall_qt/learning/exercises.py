"""An exercise is a position with only the seen cards in it, so none can need a hidden one."""

import hashlib
from datetime import date
from typing import NamedTuple

from kapall_qt.formats.board import write_board
from kapall_qt.formats.gamefile import read_game
from kapall_qt.game.board import Board
from kapall_qt.game.moves import Move
from kapall_qt.game.seen import Seen
from kapall_qt.review.harm import Harm


class Exercise(NamedTuple):
    """It is solved by playing on to the next new card, or with a `mistake` by any better choice."""

    text: str  # the position, as a board
    mistake: Move | None = None  # what the player did there in a game

    @classmethod
    def of(cls, seen: Seen, mistake: Move | None = None) -> "Exercise":
        return cls(write_board(seen.position), mistake)

    @property
    def key(self) -> str:
        """Progress is stored under this, and so outlasts any change in the set of puzzles."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]

    def board(self) -> Board:
        return read_game(self.text.encode()).boards()[0]


class Attempt(NamedTuple):
    key: str
    day: date
    is_right: bool  # at the first try, and without a hint


class Loss(NamedTuple):
    """This is what a worse move would have cost."""

    move: Move
    before: float
    after: float
    harm: Harm | None


class Feedback(NamedTuple):
    good_moves: int  # The move after these is the one with the `loss`, if there is one.
    loss: Loss | None = None
    is_solved: bool = False
    is_coachs: bool = True  # Every good move was the coach's own.
