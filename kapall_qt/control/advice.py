"""Advice at a table: hints, odds and "no moves left", from the seen cards alone."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.play import Play
from kapall_qt.game.moves import Move

if TYPE_CHECKING:
    from kapall_qt.coach.advice import Hints, Reason
    from kapall_qt.control.work import SolverProcess
    from kapall_qt.worker.protocol import AskHints, Question


PATIENCE_MS = 400  # a quicker answer needs no "Thinking"


class Topic(Enum):
    THINKING = auto()
    NO_ANSWER = auto()  # the solver's process failed
    # From the cards that the player has seen.
    HINT = auto()
    NO_USEFUL_MOVE = auto()
    NO_MOVES_LEFT = auto()
    # From the hidden cards.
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


class Coach(QObject):
    advised = Signal(object)  # an Advice, or None when the last one no longer holds
    odds_changed = Signal()

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._play = play
        self._hints: Hints | None = None  # for the position on the table
        self._next_rank = 0
        self._keeps_odds = False
        self.odds: float | None = None  # the last known, so that they do not blink at each move
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(lambda: self.advised.emit(Advice(Topic.THINKING)))

    @cached_property
    def solver(self) -> "SolverProcess":
        from kapall_qt.control.work import SolverProcess

        return SolverProcess(self)

    def hint(self) -> None:
        """The best move, and when asked again the next best."""
        if self._hints is None:
            self.ask(self._question(), self._give_first_hint)
        else:
            self._give_hint(self._hints)

    def ask(self, question: "Question", use: Callable[[Any], None]) -> None:
        """Put a question whose answer the player is waiting for."""

        def deliver(answer: object) -> None:
            self._patience.stop()
            if answer is None:
                self.advised.emit(Advice(Topic.NO_ANSWER))
            else:
                use(answer)
                self._look_up_odds()

        self._withdraw_advice()
        self._patience.start()
        self.solver.ask(question, deliver)

    def keep_odds(self, keeps: bool) -> None:
        """Work the odds out after every move, unasked."""
        if keeps != self._keeps_odds:
            self._keeps_odds = keeps
            self._look_up_odds()

    def stop(self) -> None:
        """Drop the open question, and the advice on the table."""
        self._withdraw_advice()
        self._look_up_odds()

    def follow_game(self) -> None:
        """The position has changed, so all that was said of it is void."""
        self._hints = None
        session = self._play.session
        if not session.count or session.is_over:
            self._set_odds(None)
        self.stop()
        if self._play.is_playable and session.stock_is_known:
            from kapall_qt.solver.solve import is_dead_end

            if is_dead_end(session.position):
                self.advised.emit(Advice(Topic.NO_MOVES_LEFT))

    def close(self) -> None:
        self._keeps_odds = False
        self._withdraw_advice()
        if "solver" in vars(self):
            self.solver.close()

    def _question(self) -> "AskHints":
        from kapall_qt.coach.advice import seen_of
        from kapall_qt.worker.protocol import AskHints

        return AskHints(seen_of(self._play.position, self._play.session.seen_in_stock))

    def _withdraw_advice(self) -> None:
        self._next_rank = 0
        self._patience.stop()
        if "solver" in vars(self):
            self.solver.cancel()
        self.advised.emit(None)

    def _look_up_odds(self) -> None:
        if self._keeps_odds and self._hints is None and self._play.is_playable:
            self.solver.ask(self._question(), self._keep_hints)

    def _keep_hints(self, hints: "Hints | None") -> None:
        self._hints = hints
        self._set_odds(hints.odds if hints else None)

    def _set_odds(self, odds: float | None) -> None:
        self.odds = odds
        self.odds_changed.emit()

    def _give_first_hint(self, hints: "Hints") -> None:
        self._keep_hints(hints)
        self._give_hint(hints)

    def _give_hint(self, hints: "Hints") -> None:
        rank = self._next_rank % max(len(hints.suggestions), 1)
        self._withdraw_advice()
        self._next_rank = rank + 1
        if hints.suggestions:
            move, reason, odds = hints.suggestions[rank]
            self.advised.emit(Advice(Topic.HINT, move, reason, odds if rank else hints.odds, rank))
        else:
            self.advised.emit(Advice(Topic.NO_USEFUL_MOVE))
