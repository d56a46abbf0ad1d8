"""Moves in, changes out, for a game that need not be stored."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.preferences import Preferences
from kapall_qt.game.automatic import all_safe_moves, can_finish
from kapall_qt.game.moves import IllegalMoveError, Move, apply_all, is_legal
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


class Play(QObject):
    changed = Signal(object)  # a Change
    pause_changed = Signal()
    status_changed = Signal()  # the clock, a mark or the way back, with no card moved

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.session = Session(Setup(deal=1))  # until the first real game is laid
        self.is_paused = False
        self.is_locked = False  # shown, but not played

    @property
    def position(self) -> Position:
        return self.session.position

    @property
    def is_playable(self) -> bool:
        return not (self.is_paused or self.is_locked or self.session.is_over)

    @property
    def can_undo(self) -> bool:
        return self.is_playable and self.session.can_undo

    @property
    def can_redo(self) -> bool:
        return self.is_playable and self.session.can_redo

    @property
    def can_finish(self) -> bool:
        return self.is_playable and can_finish(self.position)

    def lay(self, session: Session, event: Event = Event.RESUMED) -> None:
        self.session = session
        self.changed.emit(Change(event))

    def play(self, move: Move) -> bool:
        return is_legal(self.position, move) and self._play_all([move])

    def play_plan(self, plan: tuple[Move, ...]) -> bool:
        """Make the moves as one action. Nothing automatic comes between them to upset them."""
        try:
            apply_all(self.position, plan)
        except IllegalMoveError:
            return False
        return self._play_all(plan, plan)

    def send_up_safe_cards(self) -> bool:
        return self._play_all(all_safe_moves(self.position, self._preferences.current.automation))

    def finish(self) -> bool:
        from kapall_qt.game.finish import short_finish

        return self._play_all(short_finish(self.position) or [])

    def undo(self) -> None:
        self.take_back(1)

    def take_back(self, actions: int) -> None:
        if actions and self.is_playable and self.session.can_undo:
            self._act(Event.UNDONE, lambda: [self.session.undo() for _ in range(actions)][-1])

    def redo(self) -> None:
        if self.can_redo:
            self._act(Event.REDONE, self.session.redo)

    def set_paused(self, paused: bool) -> None:
        paused = paused and not self.session.is_over
        if paused != self.is_paused:
            self.is_paused = paused
            self.pause_changed.emit()

    def _play_all(self, moves: Sequence[Move], plan: tuple[Move, ...] = ()) -> bool:
        if not moves or not self.is_playable:
            return False
        automation = self._preferences.current.automation
        self._act(Event.PLAYED, lambda: self.session.play(moves, automation), plan)
        return True

    def _act(
        self, event: Event, action: Callable[[], tuple[Step, ...]], plan: tuple[Move, ...] = ()
    ) -> None:
        steps = action()
        try:
            self._record_action()
        finally:
            # Even after a fault in storing, the table must show the game as it is.
            self.changed.emit(Change(event, steps, plan))

    def _record_action(self) -> None:
        """This is called before an action is shown. A game that is only tried out keeps nothing."""
