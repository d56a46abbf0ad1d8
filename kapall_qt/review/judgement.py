"""A game as the judge takes it, and what the judge finds. Importing this loads no engine."""

from collections.abc import Sequence
from typing import NamedTuple

from kapall_qt.coach import COACH_VERSION
from kapall_qt.game.moves import Move
from kapall_qt.game.session import Action, ActionKind, Game, Setup
from kapall_qt.review.habits import Habit

_METHOD = 1  # Raise this when a cost can change under the same coach.
# Stored judgements carry this, and one of any other version is made again.
JUDGING_VERSION = 100 * COACH_VERSION + _METHOD


class PlayedGame(NamedTuple):
    setup: Setup
    journal: tuple[Action, ...]
    is_left: bool = True  # False while it is under way


class CostlyDecision(NamedTuple):
    """The figures are those of the decision's `Cost`."""

    text: str  # the position as the player saw it, as a board
    played: Move | None  # None for giving up
    cost: float
    habit: Habit
    is_clear: bool
    error: float = 0.0
    odds: float = 1.0  # before the decision
    number: int = 0  # in the game's line, from 1; if it is undone, where its branch left the line
    is_undone: bool = False
    wanted_a_draw: bool = False  # The coach would only have drawn an unseen card.

    @property
    def is_fit_to_practise(self) -> bool:
        """A doubtful move makes no exercise, nor does one whose whole answer is a draw."""
        return self.is_clear and not self.wanted_a_draw


class Judgement(NamedTuple):
    decisions: int = 0
    costly: tuple[CostlyDecision, ...] = ()
    # These costly moves of the line were no decisions: a file's, a second try, or after a hint.
    uncounted: tuple[CostlyDecision, ...] = ()

    @property
    def accuracy(self) -> float | None:
        return accuracy_of([self])


def accuracy_of(judgements: Sequence[Judgement]) -> float | None:
    """Return the share of the decisions that were not costly, or None if there were none."""
    decisions = sum(each.decisions for each in judgements)
    return 1 - sum(len(each.costly) for each in judgements) / decisions if decisions else None


def as_played(game: Game) -> PlayedGame:
    """Take each move of a file as the player's own."""
    boards = zip(game.boards(), game.line, strict=False)
    journal = (Action(ActionKind.PLAY, (move,), board.to_name(move)) for board, move in boards)
    return PlayedGame(Setup(game.deal, game.rules), tuple(journal))
