"""An exercise is a position with only the seen cards in it, so none can need a hidden one."""

import hashlib
from datetime import date
from typing import NamedTuple

from kapall_qt.coach.reasons import Reason
from kapall_qt.formats.board import write_board
from kapall_qt.formats.gamefile import read_game
from kapall_qt.game.board import Board
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position
from kapall_qt.game.seen import Seen
from kapall_qt.review.harm import Harm


class Exercise(NamedTuple):
    """An exercise is solved by freeing a card, or by saving the one that its `mistake` harmed."""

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


class Goal(NamedTuple):
    """What an exercise asks besides freeing a card without losing a chance."""

    mistake: Move | None = None  # The player made it in a game, and is shown it.
    trap: Move | None = None  # It tempts in a puzzle, and is named only afterwards.
    counts_moves: bool = False  # A long way round is wrong too.


class Loss(NamedTuple):
    """What a worse move costs: a chance of winning, or else moves."""

    move: Move
    before: float
    after: float
    harm: Harm | None
    refutation: tuple[Move, ...] = ()  # the move and the best play after it, short of a new card
    wasted: int = 0  # moves
    is_clear: bool = True  # or else only doubtful


class KeyMove(NamedTuple):
    """A key move is one move of an answer, with what it made possible."""

    position: Position
    move: Move
    reason: Reason


class Feedback(NamedTuple):
    good_moves: int  # The move after these is the one with the `loss`, if there is one.
    loss: Loss | None = None
    is_solved: bool = False
    is_coachs: bool = True  # Every good move was the coach's own.
    draws_too_soon: bool = False  # The last move draws an unseen card, with the point yet to make.
    key_moves: tuple[KeyMove, ...] = ()  # why a solution works
    avoided: Harm | None = None  # what the mistake or the trap would have done
    saved: int = 0  # moves that the trap would have wasted
