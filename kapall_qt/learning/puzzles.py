"""The shipped puzzles and lessons, which resources/learning/puzzles.py makes."""

import json
from functools import cache
from typing import NamedTuple

from kapall_qt.formats.notation import parse_move
from kapall_qt.installation import RESOURCES
from kapall_qt.learning.exercises import Exercise, Goal
from kapall_qt.learning.tips import Tip

PUZZLES = RESOURCES / "learning" / "puzzles.jsonl"
DIFFICULTIES = (1, 2, 3)


class Puzzle(NamedTuple):
    text: str  # the position, as a board
    draw: int
    theme: Tip
    difficulty: int
    answer: str  # the coach's moves
    trap: str | None  # A choice has a tempting move. A forced sequence has none.
    is_in_lesson: bool = False

    @property
    def exercise(self) -> Exercise:
        return Exercise(self.text)

    @property
    def goal(self) -> Goal:
        trap = parse_move(self.trap) if self.trap else None
        return Goal(trap=trap, counts_moves=self.theme is Tip.SAVE_PASSES)


@cache
def all_puzzles() -> list[Puzzle]:
    rows = (Puzzle(**json.loads(line)) for line in PUZZLES.read_bytes().splitlines())
    return [row._replace(theme=Tip(row.theme)) for row in rows]


def puzzles_for(draw: int) -> list[Puzzle]:
    return [each for each in all_puzzles() if each.draw == draw and not each.is_in_lesson]


def lesson_for(tip: Tip, draw: int) -> list[Puzzle]:
    """Return the lesson's positions. They are of the other draw only if this one has too few."""
    found = [each for each in all_puzzles() if each.is_in_lesson and each.theme is tip]
    return [each for each in found if each.draw == draw] or found
