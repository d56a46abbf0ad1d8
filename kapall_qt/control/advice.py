"""Advice at a table: hints, odds and "no moves left", from the seen cards alone.

The queue and the coach's modules are imported where they are used, to keep them out of the launch.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.game_controller import Change, Event, GameController
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import DRAW, Move, Turn
from kapall_qt.game.scoring import Scoring

if TYPE_CHECKING:
    from kapall_qt.coach.advice import Hint, Standstill
    from kapall_qt.coach.plan_steps import PlanStep
    from kapall_qt.coach.reasons import Reason
    from kapall_qt.control.work import Job, WorkError, WorkQueue
    from kapall_qt.worker.protocol import Question

THINKING_AFTER_MS = 400


class Topic(Enum):
    THINKING = auto()
    NO_ANSWER = auto()
    # These rest on the cards that the player has seen.
    HINT = auto()
    LOST = auto()
    NO_WAY_FOUND = auto()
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
    steps: "tuple[PlanStep, ...]" = ()  # of a hint's plan, which begins with `move`
    standstill: "Standstill | None" = None  # The plan only earns points.
    shows_plan: bool = False  # in place of the first step and its reasons
    is_continued: bool = False  # The player has followed the hint here, and has not asked again.
    is_mid_step: bool = False  # The player has begun the first step's draws.

    @property
    def plan(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step.moves)

    @property
    def first_step(self) -> tuple[Move, ...]:
        """Return the moves that one press makes."""
        if self.steps:
            return self.steps[0].moves
        return (self.move,) if self.move and self.topic is Topic.WINNING_MOVE else ()

    @property
    def is_listed(self) -> bool:
        """Whether the steps show as a list. A single one needs none."""
        return self.shows_plan and len(self.steps) > 1

    @property
    def named_cards(self) -> tuple[Card, ...]:
        return tuple(card for reason in self.reasons for card in reason.cards)


class Adviser(QObject):
    """An adviser holds the one piece of advice that a table shows, and the one open question."""

    advised = Signal(object)  # an Advice, or None when the last one no longer holds
    dismissed = Signal()  # The player wants no advice just now.
    odds_changed = Signal()

    def __init__(self, controller: GameController, work: Callable[[], "WorkQueue"]) -> None:
        super().__init__(controller)
        self._controller, self._work = controller, work
        self.advice: Advice | None = None
        self.odds: float | None = None  # the last known, so that they do not blink at each move
        self._job: Job | None = None
        self._hints: dict[int, Hint] = {}  # by rank, for the position on the table
        self._followed: Advice | None = None  # the hint that goes on if its next move is made
        self._keeps_odds = False
        self._thinking = QTimer(self, singleShot=True, interval=THINKING_AFTER_MS)
        self._thinking.timeout.connect(lambda: self._show(Advice(Topic.THINKING)))

    @property
    def is_speaking(self) -> bool:
        """Whether advice shows, if only the last words of a hint that is being renewed."""
        return self.advice is not None or bool(self._followed and self._job)

    def hint(self) -> None:
        """Give the best step, and when asked again the next best."""
        last = self.advice
        is_again = last and last.topic is Topic.HINT and not last.is_continued
        self._give_hint(last.rank + 1 if last and is_again else 0)

    def show_plan(self) -> None:
        """Show the whole plan of the hint that shows, or else of the best one."""
        if self.advice and self.advice.steps:
            self.say(self.advice._replace(shows_plan=True, is_continued=False, is_mid_step=False))
        else:
            self._give_hint(0, shows_plan=True)

    def play_step(self) -> None:
        if self.advice:
            self._controller.play_plan(self.advice.first_step, slowly=False)

    def play_plan(self) -> None:
        """Play the plan of the hint that shows, or else of the best one."""

        def play() -> None:
            if self.advice and self.advice.steps:
                self._controller.play_plan(self.advice.plan)

        if self.advice and self.advice.steps:
            play()
        else:
            self._give_hint(0, then=play)

    def ask(self, question: "Question", use: Callable[[Any], None]) -> None:
        """Put a question whose answer the player is waiting for."""
        self._followed = None
        self._show(None)
        self._submit(question, use, self._fail)
        self._thinking.start()

    def say(self, advice: Advice | None) -> None:
        """Show `advice` in place of what was said before, and drop the open question."""
        self._cancel()
        self._followed = advice if advice and advice.steps else None
        self._show(advice)
        has_failed = advice is not None and advice.error is not None
        if self._keeps_odds and not (self._hints or has_failed) and self._controller.is_playable:
            self._submit(self._hint_question(0), self._keep_hint, lambda _: self._set_odds(None))

    def set_aside(self) -> None:
        """Show no advice for now. A hint returns if the player goes on to make its move."""
        self._cancel()
        self._show(None)

    def stop(self) -> None:
        self.say(None)
        self.dismissed.emit()

    def keep_odds(self, keeps: bool) -> None:
        """Work the odds out after every move, unasked."""
        if keeps != self._keeps_odds:
            self._keeps_odds = keeps
            self.stop()

    def follow_change(self, change: Change) -> None:
        """A hint stays while the player keeps to it, until a card is turned. All else is void."""
        last = self._followed
        made = tuple(step.move for step in change.steps) if change.event is Event.PLAYED else ()
        is_done = bool(change.plan) or any(isinstance(move, Turn) for move in made)
        if is_done or not (last and made[:1] == last.plan[:1] and self._controller.is_playable):
            self.start_afresh()
        elif last.plan[: len(made)] == made and (rest := last.plan[len(made) :]):
            self._go_on(last, rest, is_mid_step=set(made) == {DRAW})
        elif self._has_no_moves_left():
            self.start_afresh()
        else:  # A draw has shown a new card, or automatic steps have gone their own way.
            self._plan_anew(last)

    def start_afresh(self) -> None:
        """Forget all the advice that was given for this position."""
        self._hints = {}
        if not self._controller.session.count or self._controller.session.is_over:
            self._set_odds(None)
        self.say(Advice(Topic.NO_MOVES_LEFT) if self._has_no_moves_left() else None)

    def close(self) -> None:
        self._keeps_odds = False
        self.stop()

    def _has_no_moves_left(self) -> bool:
        if not (self._controller.is_playable and self._controller.session.stock_is_known):
            return False
        from kapall_qt.solver.solve import is_dead_end

        return is_dead_end(self._controller.position)

    def _hint_question(self, rank: int) -> "Question":
        from kapall_qt.worker.protocol import FindHint

        session = self._controller.session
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
        self._controller.is_hinted |= advice is not None and advice.move is not None
        self.advised.emit(advice)

    def _set_odds(self, odds: float | None) -> None:
        self.odds = odds
        self.odds_changed.emit()

    def _keep_hint(self, hint: "Hint") -> None:
        self._hints[hint.rank] = hint
        if not hint.rank:
            self._set_odds(hint.odds)

    def _give_hint(
        self, rank: int, *, shows_plan: bool = False, then: Callable[[], None] = lambda: None
    ) -> None:
        def give(hint: "Hint") -> None:
            self._keep_hint(hint)
            self.say(self._advice_of(hint, shows_plan=shows_plan))
            then()

        if rank in self._hints:
            give(self._hints[rank])
        elif rank:  # The last hint stays meanwhile, so that the banner does not blink.
            self._submit(self._hint_question(rank), give, self._fail)
        else:
            self.ask(self._hint_question(rank), give)

    def _go_on(self, last: Advice, rest: tuple[Move, ...], *, is_mid_step: bool) -> None:
        """Show the `rest` of a hint's plan at once. Only the coach can weigh a departure in it."""
        from kapall_qt.coach.departures import Departure, passed_over
        from kapall_qt.coach.reasons import Line

        def add_reasons(hint: "Hint") -> None:
            self._keep_hint(hint)
            if hint.plan == rest and hint.reasons != advice.reasons:
                self.say(advice._replace(reasons=hint.reasons))

        self._hints = {}
        line = Line(self._controller.session.seen.position, rest)
        advice = self._with_plan(last, rest)._replace(
            rank=0, is_continued=True, is_mid_step=is_mid_step
        )
        # What was weighed stays through the step's draws, so that its sentence does not blink.
        weighed = [r for r in last.reasons if isinstance(r, Departure) and r.holds(line)]
        if is_mid_step and weighed:
            others = [r for r in advice.reasons if not isinstance(r, Departure)]
            advice = advice._replace(reasons=(*others, *weighed))
        self.say(advice)
        if passed_over(line) and not advice.is_listed:
            self._submit(self._hint_question(0), add_reasons, lambda _: None)

    def _plan_anew(self, last: Advice) -> None:
        """The banner keeps its words meanwhile, so a player who draws on is still following it."""
        from kapall_qt.coach.plan_steps import PlanStep

        def give(hint: "Hint") -> None:
            self._keep_hint(hint)
            self.say(self._advice_of(hint, shows_plan=last.shows_plan)._replace(is_continued=True))

        self._hints, self.advice, self._controller.is_hinted = {}, None, True
        self._followed = last._replace(steps=(PlanStep(1, 1, None, self._controller.position),))
        self._submit(self._hint_question(0), give, self._fail)
        self._thinking.start()

    def _advice_of(self, hint: "Hint", *, shows_plan: bool) -> Advice:
        from kapall_qt.coach.advice import Standstill

        session = self._controller.session
        plan = session.while_it_pays(hint.plan) if hint.standstill else hint.plan
        if not plan:
            return Advice(Topic.LOST if hint.standstill is Standstill.LOST else Topic.NO_WAY_FOUND)
        advice = Advice(
            Topic.HINT,
            odds=None if hint.standstill else hint.odds,
            cards_home=hint.cards_home if session.setup.scoring is Scoring.VEGAS else None,
            rank=hint.rank,
            standstill=hint.standstill,
            shows_plan=shows_plan,
        )
        return self._with_plan(advice, plan, None if hint.standstill else hint.reasons)

    def _with_plan(
        self, advice: Advice, plan: tuple[Move, ...], reasons: "tuple[Reason, ...] | None" = None
    ) -> Advice:
        """Without `reasons`, give those that the cards show."""
        from kapall_qt.coach.departures import departure_on_table
        from kapall_qt.coach.plan_steps import fold
        from kapall_qt.coach.reasons import Line, reasons_for

        if reasons is None:
            line = Line(self._controller.session.seen.position, plan)
            reasons = (*reasons_for(line), *filter(None, [departure_on_table(line)]))
        return advice._replace(
            move=plan[0], steps=fold(self._controller.position, plan), reasons=reasons
        )

    def _fail(self, error: "WorkError") -> None:
        self.say(Advice(Topic.NO_ANSWER, error=error))
