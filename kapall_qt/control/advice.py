"""Advice at a table: hints, odds and "no moves left", from the seen cards alone.

The queue and the coach's modules are imported where they are used, to keep them out of the launch.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.play import Play
from kapall_qt.game.moves import Move

if TYPE_CHECKING:
    from kapall_qt.coach.advice import Hints, Reason
    from kapall_qt.control.work import Job, WorkError, WorkQueue
    from kapall_qt.worker.protocol import Question

THINKING_AFTER_MS = 400


class Topic(Enum):
    THINKING = auto()
    NO_ANSWER = auto()
    # These rest on the cards that the player has seen.
    HINT = auto()
    NO_USEFUL_MOVE = auto()
    NO_MOVES_LEFT = auto()
    # These rest on the hidden cards.
    WINNING_MOVE = auto()
    WINNABLE = auto()
    UNWINNABLE = auto()
    UNKNOWN = auto()
    REWOUND_TO_LOSING_MOVE = auto()
    REWOUND_UNSURE = auto()
    LOST_FROM_THE_DEAL = auto()
    NOWHERE_TO_REWIND = auto()


class Advice(NamedTuple):
    topic: Topic
    move: Move | None = None  # to mark on the table
    reason: "Reason | None" = None
    odds: float | None = None
    rank: int = 0  # of a hint; 0 is the best
    undos: int = 0
    error: "WorkError | None" = None


class Adviser(QObject):
    """It holds the one piece of advice that a table shows, and the one question that is open."""

    advised = Signal(object)  # an Advice, or None when the last one no longer holds
    odds_changed = Signal()

    def __init__(self, play: Play, work: Callable[[], "WorkQueue"]) -> None:
        super().__init__(play)
        self._play, self._work = play, work
        self.advice: Advice | None = None
        self.odds: float | None = None  # the last known, so that they do not blink at each move
        self._job: Job | None = None
        self._hints: Hints | None = None  # for the position on the table
        self._keeps_odds = False
        self._thinking = QTimer(self, singleShot=True, interval=THINKING_AFTER_MS)
        self._thinking.timeout.connect(lambda: self._show(Advice(Topic.THINKING)))

    def hint(self) -> None:
        """Give the best move, and when asked again the next best."""
        if self._hints is None:
            self.ask(self._hint_question(), self._give_first_hint)
        elif suggestions := self._hints.suggestions:
            last = self.advice
            rank = (last.rank + 1) % len(suggestions) if last and last.topic is Topic.HINT else 0
            move, reason, odds, _ = suggestions[rank]
            self.say(Advice(Topic.HINT, move, reason, odds if rank else self._hints.odds, rank))
        else:
            self.say(Advice(Topic.NO_USEFUL_MOVE))

    def ask(self, question: "Question", use: Callable[[Any], None]) -> None:
        """Put a question whose answer the player is waiting for."""
        self._show(None)
        self._submit(question, use, lambda error: self.say(Advice(Topic.NO_ANSWER, error=error)))
        self._thinking.start()

    def say(self, advice: Advice | None) -> None:
        """Show `advice` in place of what was said before, and drop the open question."""
        self._cancel()
        self._show(advice)
        has_failed = advice is not None and advice.error is not None
        if self._keeps_odds and not (self._hints or has_failed) and self._play.is_playable:
            self._submit(self._hint_question(), self._keep_hints, lambda _: self._set_odds(None))

    def stop(self) -> None:
        self.say(None)

    def keep_odds(self, keeps: bool) -> None:
        """Work the odds out after every move, unasked."""
        if keeps != self._keeps_odds:
            self._keeps_odds = keeps
            self.stop()

    def follow_game(self) -> None:
        """The position has changed, so all that was said of it is void."""
        self._hints = None
        if not self._play.session.count or self._play.session.is_over:
            self._set_odds(None)
        self.say(Advice(Topic.NO_MOVES_LEFT) if self._has_no_moves_left() else None)

    def close(self) -> None:
        self._keeps_odds = False
        self.stop()

    def _has_no_moves_left(self) -> bool:
        if not (self._play.is_playable and self._play.session.stock_is_known):
            return False
        from kapall_qt.solver.solve import is_dead_end

        return is_dead_end(self._play.position)

    def _hint_question(self) -> "Question":
        from kapall_qt.coach.advice import seen_of
        from kapall_qt.worker.protocol import FindHints

        return FindHints(seen_of(self._play.position, self._play.session.seen_in_stock))

    def _submit(
        self, question: "Question", use: Callable[[Any], None], fail: Callable[["WorkError"], None]
    ) -> None:
        from kapall_qt.control.work import Job, Priority
        from kapall_qt.worker.protocol import FindHints

        self._cancel()
        priority = Priority.HINT if isinstance(question, FindHints) else Priority.ANSWER
        self._job = self._work().submit(Job(question, priority, use, fail))

    def _cancel(self) -> None:
        self._thinking.stop()
        if job := self._job:
            self._job = None
            self._work().cancel(job)

    def _show(self, advice: Advice | None) -> None:
        self.advice = advice
        self.advised.emit(advice)

    def _set_odds(self, odds: float | None) -> None:
        self.odds = odds
        self.odds_changed.emit()

    def _keep_hints(self, hints: "Hints") -> None:
        self._hints = hints
        self._set_odds(hints.odds)

    def _give_first_hint(self, hints: "Hints") -> None:
        self._keep_hints(hints)
        self.hint()
