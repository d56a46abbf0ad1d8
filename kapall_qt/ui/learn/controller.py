"""Practice at a table of its own: exercises one after another.

Only the attempts are stored. No game is touched.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.game_controller import Event
from kapall_qt.control.parts import Parts
from kapall_qt.control.quiz import Quiz
from kapall_qt.learning.exercises import Attempt, Exercise, Goal
from kapall_qt.learning.progress import SKIPPED
from kapall_qt.learning.tips import Tip


class Task(NamedTuple):
    exercise: Exercise
    goal: Goal
    theme: Tip | None = None
    difficulty: int | None = None  # of a puzzle
    place: tuple[int, int] | None = None  # its number, and how many there are


class Practice(QObject):
    finished = Signal()

    def __init__(self, parts: Parts, tasks: Iterator[Task]) -> None:
        """A task is fetched when its turn comes, so it can depend on those before."""
        super().__init__()
        self._parts, self._tasks = parts, tasks
        self.quiz = Quiz(self, parts)
        self.quiz.decided.connect(self._store)
        self.task: Task | None = None

    @property
    def is_last(self) -> bool:
        place = self.task and self.task.place
        return place is not None and place[0] == place[1]

    def still_to_do(self) -> Iterator[Task]:
        return chain([self.task] if self.task else [], self._tasks)

    def go_on(self) -> None:
        self.task = task = next(self._tasks, None)
        if task:
            self.quiz.ask(task.exercise.board(), task.goal, Event.RESUMED)
        else:
            self.finished.emit()

    def skip(self) -> None:
        if not self.quiz.is_decided:
            self._store(False, SKIPPED)
        self.go_on()

    def _store(self, is_right: bool, prefix: str = "") -> None:
        if self.task:
            key = prefix + self.task.exercise.key
            self._parts.learning.add_attempt(Attempt(key, self._parts.today.date(), is_right))


def in_turn(tasks: Sequence[Task]) -> Iterator[Task]:
    for number, task in enumerate(tasks, 1):
        yield task._replace(place=(number, len(tasks)))
