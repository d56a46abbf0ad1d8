"""Telling a player who goes round the stock in vain that the seen cards hold a way on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kapall_qt.control.game_controller import Change, Event, GameController
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.moves import DRAW, Turn
from kapall_qt.game.session import Session

if TYPE_CHECKING:
    from collections.abc import Callable

    from kapall_qt.coach.advice import Hint
    from kapall_qt.control.work import Job, WorkQueue


class Nudge(QObject):
    """A nudge is given once, and not again until a card has been turned."""

    given = Signal()
    withdrawn = Signal()  # The player has moved on.

    def __init__(
        self, controller: GameController, preferences: Preferences, work: "Callable[[], WorkQueue]"
    ) -> None:
        super().__init__(controller)
        self._controller, self._preferences, self._work = controller, preferences, work
        self._job: Job | None = None
        self._asked_at: tuple[Session, int] | None = None
        controller.changed.connect(self._follow)

    def _follow(self, change: Change) -> None:
        controller, session = self._controller, self._controller.session
        if change.event is not Event.PLAYED or change.steps[0].move != DRAW:
            self._withdraw()
        stage = session, session.position.face_down
        is_wanted = (
            self._preferences.current.nudge and controller.is_playable and stage != self._asked_at
        )
        is_advised = any(action.is_hinted for action in session.journal[-1:])
        if is_wanted and has_gone_round(session) and not (is_advised or controller.can_finish):
            self._asked_at = stage
            self._ask(session)

    def _ask(self, session: Session) -> None:
        from kapall_qt.control.work import Job, Priority
        from kapall_qt.worker.protocol import FindHint

        seen = session.seen

        def tell(hint: "Hint") -> None:
            if any(isinstance(move, Turn) for move in hint.plan) or hint.odds == 1:
                self.given.emit()

        self._job = self._work().submit(Job(FindHint(seen), Priority.ANSWER, tell))

    def _withdraw(self) -> None:
        if job := self._job:
            self._job = None
            self._work().cancel(job)
            self.withdrawn.emit()


def has_gone_round(session: Session) -> bool:
    """Whether the latest moves are draws that have been through every card of the stock."""
    position = session.position
    size = len(position.stock) + len(position.waste)
    needed = -(-size // position.rules.draw) + 1  # Turning the waste over is one of them.
    return size > 0 and session.last_moves(needed) == [DRAW] * needed
