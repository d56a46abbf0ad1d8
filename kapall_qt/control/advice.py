"""Advice at a table: hints, odds and "no moves left", from the seen cards alone.

The queue and the coach's modules are imported where they are used, to keep them out of the launch.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.play import Change, Event, Play
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import Move, Turn
from kapall_qt.game.scoring import Scoring

if TYPE_CHECKING:
    from kapall_qt.coach.advice import Hint
    from kapall_qt.coach.reasons import Reason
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
    CARDS_UNKNOWN = auto()


class Advice(NamedTuple):
    topic: Topic
    move: Move | None = None  # to mark on the table
    reasons: "tuple[Reason, ...]" = ()
    odds: float | None = None
    cards_home: float | None = None  # to expect, where they are worth money
    rank: int = 0  # of a hint; 0 is the best
    undos: int = 0
    error: "WorkError | None" = None
    plan: tuple[Move, ...] = ()  # It begins with `move`.
    shows_plan: bool = False  # in place of the move and its reason
    is_continued: bool = False  # The player has made the plan's earlier moves.

    @property
    def offers_plan(self) -> bool:
        return len(self.plan) > 1 and not self.shows_plan

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return tuple(card for reason in self.reasons for card in reason.cards)


class Adviser(QObject):
    """It holds the one piece of advice that a table shows, and the one question that is open."""

    advised = Signal(object)  # an Advice, or None when the last one no longer holds
    dismissed = Signal()  # The player wants no advice just now.
    odds_changed = Signal()

    def __init__(self, play: Play, work: Callable[[], "WorkQueue"]) -> None:
        super().__init__(play)
        self._play, self._work = play, work
        self.advice: Advice | None = None
        self.odds: float | None = None  # the last known, so that they do not blink at each move
        self._job: Job | None = None
        self._hints: dict[int, Hint] = {}  # by rank, for the position on the table
        self._keeps_odds = False
        self._thinking = QTimer(self, singleShot=True, interval=THINKING_AFTER_MS)
        self._thinking.timeout.connect(lambda: self._show(Advice(Topic.THINKING)))

    def hint(self) -> None:
        """Give the best move, and when asked again the next best."""
        last = self.advice
        is_again = last and last.topic is Topic.HINT and not last.is_continued
        self._give_hint(last.rank + 1 if last and is_again else 0)

    def show_plan(self) -> None:
        """Show the whole plan of the hint that shows, or else of the best one."""
        if self.advice and self.advice.topic is Topic.HINT:
            self.say(_with_plan_shown(self.advice))
        else:
            self._give_hint(0, shows_plan=True)

    def play_plan(self) -> None:
        if self.advice and self.advice.shows_plan:
            self._play.play_plan(self.advice.plan)

    def ask(self, question: "Question", use: Callable[[Any], None]) -> None:
        """Put a question whose answer the player is waiting for."""
        self._show(None)
        self._submit(question, use, self._fail)
        self._thinking.start()

    def say(self, advice: Advice | None) -> None:
        """Show `advice` in place of what was said before, and drop the open question."""
        self._cancel()
        self._show(advice)
        has_failed = advice is not None and advice.error is not None
        if self._keeps_odds and not (self._hints or has_failed) and self._play.is_playable:
            self._submit(self._hint_question(0), self._keep_hint, lambda _: self._set_odds(None))

    def stop(self) -> None:
        self.say(None)
        self.dismissed.emit()

    def keep_odds(self, keeps: bool) -> None:
        """Work the odds out after every move, unasked."""
        if keeps != self._keeps_odds:
            self._keeps_odds = keeps
            self.stop()

    def follow_change(self, change: Change) -> None:
        """A plan that shows goes on while the player keeps to it. All other advice is void."""
        plan = self.advice.plan if self.advice and self.advice.shows_plan else ()
        made = tuple(step.move for step in change.steps) if change.event is Event.PLAYED else ()
        is_kept_to = len(plan) > 1 and made[:1] == plan[:1] and made[: len(plan)] != plan
        has_turned = any(isinstance(move, Turn) for move in made)
        if has_turned or not (is_kept_to and self._play.is_playable):
            self.start_afresh()
            return
        self._hints = {}
        if made == plan[: len(made)]:
            rest = plan[len(made) :]
            self.say(Advice(Topic.HINT, rest[0], plan=rest, shows_plan=True, is_continued=True))
        else:  # Automatic steps have gone their own way, so the rest may no longer be legal.
            self._give_hint(0, shows_plan=True)

    def start_afresh(self) -> None:
        """All that was said of the position is void."""
        self._hints = {}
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

    def _hint_question(self, rank: int) -> "Question":
        from kapall_qt.worker.protocol import FindHint

        session = self._play.session
        return FindHint(session.seen, session.setup.known_kind, rank)

    def _submit(
        self, question: "Question", use: Callable[[Any], None], fail: Callable[["WorkError"], None]
    ) -> None:
        from kapall_qt.control.work import Job, Priority
        from kapall_qt.worker.protocol import FindHint

        self._cancel()
        priority = Priority.HINT if isinstance(question, FindHint) else Priority.ANSWER
        self._job = self._work().submit(Job(question, priority, use, fail))

    def _cancel(self) -> None:
        self._thinking.stop()
        if job := self._job:
            self._job = None
            self._work().cancel(job)

    def _show(self, advice: Advice | None) -> None:
        self.advice = advice
        self._play.is_hinted |= advice is not None and advice.move is not None
        self.advised.emit(advice)

    def _set_odds(self, odds: float | None) -> None:
        self.odds = odds
        self.odds_changed.emit()

    def _keep_hint(self, hint: "Hint") -> None:
        self._hints[hint.rank] = hint
        if not hint.rank:
            self._set_odds(hint.odds)

    def _give_hint(self, rank: int, *, shows_plan: bool = False) -> None:
        def give(hint: "Hint") -> None:
            self._keep_hint(hint)
            advice = self._advice_of(hint)
            self.say(_with_plan_shown(advice) if shows_plan else advice)

        if rank in self._hints:
            give(self._hints[rank])
        elif rank:  # The last hint stays meanwhile, so that the banner does not blink.
            self._submit(self._hint_question(rank), give, self._fail)
        else:
            self.ask(self._hint_question(rank), give)

    def _advice_of(self, hint: "Hint") -> Advice:
        plan, reasons, odds, cards_home, rank = hint
        if not plan:
            return Advice(Topic.NO_USEFUL_MOVE)
        if self._play.session.setup.scoring is not Scoring.VEGAS:
            cards_home = None
        return Advice(Topic.HINT, plan[0], reasons, odds, cards_home, rank, plan=plan)

    def _fail(self, error: "WorkError") -> None:
        self.say(Advice(Topic.NO_ANSWER, error=error))


def _with_plan_shown(advice: Advice) -> Advice:
    return advice._replace(shows_plan=True) if advice.offers_plan else advice
