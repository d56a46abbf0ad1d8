"""Practice at a table of its own: exercises one after another, and the first lesson.

Only the attempts are stored. No game is touched.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.advice import Adviser
from kapall_qt.control.parts import Parts
from kapall_qt.control.play import Event, Play
from kapall_qt.control.quiz import Quiz
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import Move
from kapall_qt.game.session import Session, Setup
from kapall_qt.learning.exercises import Attempt, Exercise
from kapall_qt.learning.progress import FIRST_LESSON
from kapall_qt.learning.tips import Tip

FIRST_POSITION = Exercise("""
    Foundations: H-0 C-6 D-6 S-6
    Talon: AH 2H 3H 4H 5H 6H 7S 7H 7C 7D 8S 8H 8D 9C 9D TH TC TD JC JD QH QD KS KH
    : TS
    : <8C> 9H
    : QC
    : <JH> KD QS
    : 9S
    : JS
    : KC
""")
FIRST_MOVES = tuple(parse_line("9H-1 turn-2 draw AH-F 8C-1 KD-2 turn-4"))


class Task(NamedTuple):
    exercise: Exercise
    theme: Tip | None = None
    difficulty: int | None = None  # of a puzzle
    place: tuple[int, int] | None = None  # its number, and how many there are


class Practice(QObject):
    finished = Signal()

    def __init__(self, parts: Parts, tasks: Iterator[Task]) -> None:
        """Each of `tasks` is fetched when its turn comes, so it can depend on those before."""
        super().__init__()
        self._parts, self._tasks = parts, tasks
        self.play = Play(parts.preferences)
        self.play.setParent(self)
        self.adviser = Adviser(self.play, lambda: parts.work)
        self.quiz = Quiz(self.play, self.adviser, parts.work)
        self.quiz.decided.connect(self._store)
        self.task: Task | None = None

    @property
    def is_last(self) -> bool:
        place = self.task and self.task.place
        return place is not None and place[0] == place[1]

    def go_on(self) -> None:
        self.task = task = next(self._tasks, None)
        if task:
            self.quiz.ask(task.exercise.board(), task.exercise.mistake, Event.RESUMED)
        else:
            self.finished.emit()

    def _store(self, is_right: bool) -> None:
        if self.task:
            attempt = Attempt(self.task.exercise.key, self._parts.today.date(), is_right)
            self._parts.learning.add_attempt(attempt)


def in_turn(exercises: Sequence[Exercise], theme: Tip | None = None) -> Iterator[Task]:
    for number, exercise in enumerate(exercises, 1):
        yield Task(exercise, theme, place=(number, len(exercises)))


class FirstLesson(Play):
    """It takes only the move that it asks for, and at last the finish."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.preferences)
        self._parts, self.is_lesson = parts, True
        board = FIRST_POSITION.board()
        self.session = Session(Setup(board, board.position.rules))

    @property
    def step(self) -> int:
        """Count the moves that have been made, and the finish as one."""
        return len(self.session.standing_actions())

    @property
    def wanted(self) -> Move | None:
        return FIRST_MOVES[self.step] if self.step < len(FIRST_MOVES) else None

    def _play_all(self, moves: Sequence[Move], plan: tuple[Move, ...] = ()) -> bool:
        is_asked_for = list(moves) == [self.wanted] if self.wanted else len(moves) > 1
        return is_asked_for and super()._play_all(moves, plan)

    def _record_action(self) -> None:
        if self.session.is_over:
            self._parts.learning.add_attempt(Attempt(FIRST_LESSON, self._parts.today.date(), True))
