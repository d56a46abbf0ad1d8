"""A plan as the player reads it: lettered steps, each a move with the draws that lead to it."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import DRAW, Draw, Move, ToColumn, ToFoundation, Turn, apply, card_of
from kapall_qt.game.position import Position

STEPS_SHOWN = 12  # Few plans have more, and their words would crowd the cards out.


class PlanStep(NamedTuple):
    number: int  # from 1; a step that is shown by itself has 0, and no letter
    draws: int  # Turning the waste over counts as one.
    move: Turn | ToColumn | ToFoundation | None  # None if the plan ends in draws
    position: Position  # in which `move` is made, or else the last draw

    @property
    def card(self) -> Card | None:
        return card_of(self.move) if self.move else None

    @property
    def moves(self) -> tuple[Move, ...]:
        return (DRAW,) * self.draws + ((self.move,) if self.move else ())

    @property
    def draws_for_card(self) -> bool:
        return bool(self.draws) and self.position.waste[-1:] == (self.card,)


def letter_of(number: int) -> str:
    """Steps go by letters, since columns and cards go by numbers."""
    return ascii_lowercase[(number - 1) % len(ascii_lowercase)]


def fold(position: Position, plan: Sequence[Move], made: int = 0) -> tuple[PlanStep, ...]:
    """Return the steps that are left in `position`, where `made` of the moves have been made."""
    first = 1 + sum(not isinstance(move, Draw) for move in plan[:made])
    steps: list[PlanStep] = []
    draws, before = 0, position
    for move in plan[made:]:
        before, position = position, apply(position, move)
        if isinstance(move, Draw):
            draws += 1
        else:
            steps.append(PlanStep(first + len(steps), draws, move, before))
            draws = 0
    if draws:
        steps.append(PlanStep(first + len(steps), draws, None, before))
    return tuple(steps)
