"""Moves in, changes out, for a game that need not be stored."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.preferences import Preferences
from kapall_qt.game.automatic import Automation, all_safe_moves, pending_turn
from kapall_qt.game.board import Board, Unknown
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import IllegalMoveError, Move, Turn, apply_all, is_legal
from kapall_qt.game.position import Position
from kapall_qt.game.session import Session, Setup, Step


class Event(Enum):
    DEALT = auto()
    RESUMED = auto()
    PLAYED = auto()
    UNDONE = auto()
    REDONE = auto()
    BROWSED = auto()  # to another position of a game that is being looked through


class Change(NamedTuple):
    event: Event
    steps: tuple[Step, ...] = ()
    plan: tuple[Move, ...] = ()  # The steps begin as this plan does, and are to be shown slowly.
    renamed: Position | None = None  # the position before the steps, with the cards just named


class CardQuestion(NamedTuple):
    """A move waits until the player has said which unknown cards it shows."""

    move: Move
    wanted: int  # cards in all
    named: tuple[Card, ...] = ()


class GameController(QObject):
    changed = Signal(object)  # a Change
    pause_changed = Signal()
    question_changed = Signal()
    unknown_reached = Signal(object)  # by this move of a lesson, which is not made
    status_changed = Signal()  # the clock, a mark, the lock or going back, with no card moved

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.session = Session(Setup(deal=1))  # until the first real game is laid
        self.is_paused = False
        self._is_locked = False
        self.is_lesson = False  # Nothing is automatic, and no unknown card is asked for.
        self.is_hinted = False  # Advice has been given in this position.
        self.question: CardQuestion | None = None

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def is_locked(self) -> bool:
        """Whether the table is only shown, and takes no move."""
        return self._is_locked

    @property
    def is_playable(self) -> bool:
        return not (self.is_paused or self.is_locked or self.session.is_over)

    @property
    def can_undo(self) -> bool:
        return self.is_playable and (self.session.can_undo or self.question is not None)

    @property
    def can_redo(self) -> bool:
        return self.is_playable and self.session.can_redo

    @property
    def can_finish(self) -> bool:
        session = self.session
        if not (self.is_playable and self.position.all_face_up) or session.unknown:
            return False
        from kapall_qt.solver.finish import is_sure_win

        return is_sure_win(self.position, frozenset(self.position.stock) - session.seen_in_stock)

    @property
    def automation(self) -> Automation:
        return Automation() if self.is_lesson else self._preferences.current.automation

    @property
    def possible_cards(self) -> Unknown:
        """Return the cards that may answer the question."""
        return self.session.unknown.difference(self.question.named if self.question else ())

    def lay(self, session: Session, event: Event = Event.RESUMED) -> None:
        self.session, self.is_hinted = session, False
        self.drop_question()
        self.changed.emit(Change(event))

    def play(self, move: Move) -> bool:
        return is_legal(self.position, move) and self._play_all([move])

    def play_plan(self, plan: tuple[Move, ...], *, slowly: bool = True) -> bool:
        """Make the moves as one action. Nothing automatic comes between them to upset them."""
        try:
            apply_all(self.position, plan)
        except IllegalMoveError:
            return False
        return self._play_all(plan, plan if slowly else ())

    def send_up_safe_cards(self, but: frozenset[Card] = frozenset()) -> bool:
        automation = self._automation_without_questions
        return self._play_all(all_safe_moves(self.position, automation, but))

    def finish(self) -> bool:
        from kapall_qt.solver.finish import finish

        return self.can_finish and self._play_all(finish(self.position))

    def name(self, card: Card) -> None:
        """Answer the question."""
        if self.question and self.is_playable and card in self.possible_cards:
            self._ask(self.question._replace(named=(*self.question.named, card)))

    def drop_question(self) -> None:
        if self.question:
            self.question = None
            self.question_changed.emit()

    def undo(self) -> None:
        if self.question and self.question.named:
            self._ask(self.question._replace(named=self.question.named[:-1]))
        elif self.question and not (self.automation.turn and isinstance(self.question.move, Turn)):
            self.drop_question()
        else:
            self.drop_question()
            self.take_back(1)

    def take_back(self, actions: int) -> None:
        if actions and self.is_playable and self.session.can_undo:
            self._show(Change(Event.UNDONE, [self.session.undo() for _ in range(actions)][-1]))

    def redo(self) -> None:
        if self.can_redo:
            self._show(Change(Event.REDONE, self.session.redo()))

    def set_locked(self, locked: bool) -> None:
        if locked != self._is_locked:
            self._is_locked = locked
            self.status_changed.emit()

    def set_paused(self, paused: bool) -> None:
        paused = paused and not self.session.is_over
        if paused != self.is_paused:
            self.is_paused = paused
            self.pause_changed.emit()

    @property
    def _automation_without_questions(self) -> Automation:
        return self.automation._replace(turn=self.automation.turn and not self.session.unknown)

    def _play_all(self, moves: Sequence[Move], plan: tuple[Move, ...] = ()) -> bool:
        """Only the last of `moves` may show an unknown card."""
        if not moves or not self.is_playable:
            return False
        *earlier, last = moves
        unknown = self.session.unknown
        asks = unknown and Board(apply_all(self.position, earlier), unknown).to_name(last)
        if made := earlier if asks else moves:
            self._make(made, plan=plan)
        if asks and self.is_lesson:
            self.unknown_reached.emit(last)
        elif asks and is_legal(self.position, last):
            self._ask(CardQuestion(last, len(asks)))
        else:
            self._ask_for_turn()
        return True

    def _ask_for_turn(self) -> None:
        """An automatic turn of an unknown card needs an answer too."""
        if self.automation.turn and self.session.unknown and (turn := pending_turn(self.position)):
            self._play_all([turn])

    def _ask(self, question: CardQuestion) -> None:
        """The last unknown card needs no question."""
        move, wanted, named = self.question = question
        if len(named) < wanted and len(left := self.possible_cards) == 1:
            named = (*named, *left)
        if len(named) < wanted:
            self.question_changed.emit()
        else:
            self._make([move], named)
            self._ask_for_turn()

    def _make(
        self, moves: Sequence[Move], named: tuple[Card, ...] = (), plan: tuple[Move, ...] = ()
    ) -> None:
        session, automation, is_hinted = self.session, self.automation, self.is_hinted
        board, renamed = session.board, None
        if named:
            renamed = board.renamed(board.exchange_for(moves[0], named)).position
        steps = session.play(moves, automation, named, is_hinted=is_hinted)
        self._show(Change(Event.PLAYED, steps, plan, renamed))

    def _show(self, change: Change) -> None:
        self.is_hinted = False
        self.drop_question()
        try:
            self._record_action()
        finally:
            # Even after a fault in storing, the table must show the game as it is.
            self.changed.emit(change)

    def _record_action(self) -> None:
        """Store an action before it is shown. A game that is only tried out keeps nothing."""
