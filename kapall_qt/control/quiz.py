"""A position that asks for good moves: in a review, a lesson or a puzzle."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.advice import Advice, Adviser
from kapall_qt.control.game_controller import Change, Event, GameController
from kapall_qt.control.parts import Parts
from kapall_qt.control.work import Job, Priority, WorkError
from kapall_qt.game.automatic import pending_turn
from kapall_qt.game.board import Board
from kapall_qt.game.moves import Move
from kapall_qt.game.position import Position
from kapall_qt.game.session import Action, ActionKind, Session, Setup
from kapall_qt.learning.exercises import Feedback, Goal, Loss
from kapall_qt.worker.protocol import CheckMoves


class Stage(Enum):
    CLOSED = auto()
    ASKING = auto()
    GOING_ON = auto()  # The moves so far are good.
    REPEATED = auto()  # The player has made the game's mistake again.
    DREW_TOO_SOON = auto()  # An unseen card would end the exercise before its point is made.
    REFUTED = auto()  # The table shows where a worse move leads.
    WORSE = auto()  # The worse move has been taken back.
    SOLVED = auto()
    UNCHECKED = auto()  # The worker has failed.


class Quiz(QObject):
    """A quiz checks each move while the player goes on, and plays out and undoes a worse one."""

    changed = Signal()
    decided = Signal(bool)  # once for each position: whether it was solved at once, with no hint

    def __init__(self, parent: QObject, parts: Parts) -> None:
        """A quiz has a game and an adviser of its own, and stores nothing."""
        super().__init__(parent)
        self.controller = controller = GameController(parts.preferences)
        controller.setParent(self)
        self.adviser = adviser = Adviser(controller, lambda: parts.work)
        self._work = parts.work
        self.stage = Stage.CLOSED
        self.loss: Loss | None = None
        self.error: WorkError | None = None
        self.goal = Goal()
        self.solution = Feedback(0)
        self.is_decided = False
        self._good_moves: tuple[Move, ...] = ()
        self._setup = controller.session.setup
        self._job: Job | None = None
        controller.changed.connect(self._follow)
        controller.unknown_reached.connect(self._check)
        adviser.advised.connect(self._note_advice)

    @property
    def start(self) -> Position:
        return Session(self._setup).position

    @property
    def is_open(self) -> bool:
        return self.stage not in (Stage.CLOSED, Stage.SOLVED)

    @property
    def crossed_move(self) -> Move | None:
        """The move to mark in red."""
        if self.loss:
            return self.loss.move
        return self.goal.mistake if self.is_open and not self.controller.session.steps() else None

    def ask(self, board: Board, goal: Goal, event: Event = Event.BROWSED) -> None:
        self._setup = Setup(board, board.position.rules)
        self.goal, self.is_decided, self.controller.is_lesson = goal, False, True
        self._go_back((), Stage.ASKING, None, event)

    def try_again(self) -> None:
        """Take back the worse move that the table has played out."""
        if self.stage is Stage.REFUTED:
            self._go_back(self._good_moves, Stage.WORSE, self.loss)

    def close(self) -> None:
        self._cancel()
        self.stage, self.loss, self.controller.is_lesson = Stage.CLOSED, None, False

    def _follow(self, change: Change) -> None:
        if self.is_open and change.event in (Event.PLAYED, Event.UNDONE, Event.REDONE):
            self._check()

    def _check(self, *last: Move) -> None:
        """`last` is a move that would show an unknown card."""
        self._cancel()
        moves = (*self.controller.session.as_game().line, *last)
        if moves == (self.goal.mistake,):
            self._decide(False)
            self._go_back((), Stage.REPEATED, None)
            return
        # A card must not be turned, nor the table played on, before the last move is checked.
        self.controller.set_locked(bool(last or pending_turn(self.controller.position)))
        if self.stage is not Stage.GOING_ON:
            self._enter(Stage.ASKING, None)
        question = CheckMoves(Session(self._setup).seen, moves, self.goal)
        job = Job(question, Priority.HINT, lambda found: self._take(moves, found), self._fail)
        self._job = self._work.submit(job)

    def _take(self, moves: tuple[Move, ...], feedback: Feedback) -> None:
        if feedback.loss:
            self._decide(False)
            self._refute(moves[: feedback.good_moves], feedback.loss)
        elif feedback.draws_too_soon:
            self._go_back(moves[: feedback.good_moves], Stage.DREW_TOO_SOON, None)
        elif feedback.is_solved:
            self.solution = feedback
            self.controller.set_locked(True)
            self._decide(True)
            self._enter(Stage.SOLVED, None)
        else:
            self._enter(Stage.GOING_ON if moves else Stage.ASKING, None)

    def _refute(self, good_moves: tuple[Move, ...], loss: Loss) -> None:
        self._good_moves, self.loss = good_moves, loss
        if not loss.refutation:  # The move would show an unknown card.
            self._go_back(good_moves, Stage.WORSE, loss)
            return
        self.stage = Stage.REFUTED
        self.controller.set_locked(True)
        self.controller.lay(Session(self._setup._replace(opening=good_moves)), Event.BROWSED)
        steps = self.controller.session.perform(Action(ActionKind.PLAY, loss.refutation))
        self.controller.changed.emit(Change(Event.BROWSED, steps, loss.refutation))
        self.changed.emit()

    def _fail(self, error: WorkError) -> None:
        self.error = error
        self._go_back((), Stage.UNCHECKED, None)

    def _note_advice(self, advice: Advice | None) -> None:
        if self.is_open and advice and advice.move:
            self._decide(False)

    def _decide(self, is_right: bool) -> None:
        if not self.is_decided:
            self.is_decided = True
            self.decided.emit(is_right)

    def _go_back(
        self, moves: tuple[Move, ...], stage: Stage, loss: Loss | None, event: Event = Event.BROWSED
    ) -> None:
        self._cancel()
        self.controller.set_locked(False)
        self.controller.lay(Session(self._setup._replace(opening=moves)), event)
        self._enter(stage, loss)

    def _enter(self, stage: Stage, loss: Loss | None) -> None:
        self.stage, self.loss = stage, loss
        self.changed.emit()

    def _cancel(self) -> None:
        self._work.cancel(self._job)
        self._job = None
