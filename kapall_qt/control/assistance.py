"""The one owner of assistance: what rests on unseen cards, when to ask first, and the mark.

The fair coach and the review's analysis are free, and do not come through here.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from kapall_qt.coach.reasons import Line, reasons_for
from kapall_qt.control.advice import Advice, Adviser, Topic
from kapall_qt.control.main_controller import MainController
from kapall_qt.control.preferences import Preferences
from kapall_qt.control.work import Job, Priority, WorkError, WorkQueue
from kapall_qt.game.automatic import (
    Automation,
    BroughtDown,
    automatic_steps,
    brought_down_after,
    pending_turn,
)
from kapall_qt.game.board import Board
from kapall_qt.game.deal import Deal
from kapall_qt.game.moves import Move, apply, apply_all, is_legal
from kapall_qt.game.position import Position
from kapall_qt.game.session import Game, Session
from kapall_qt.review.findings import Hindsight
from kapall_qt.solver.verdict import RewindPoint, Solution, Verdict
from kapall_qt.storage.games import GameStore
from kapall_qt.worker.protocol import FindRewind, FindWin, LookBack

SECONDS = 5.0

Situation = tuple[Position, Automation, BroughtDown]


class Peek(Enum):
    HIDDEN_CARDS = auto()
    OTHERS_MOVES = auto()


class Assistance(QObject):
    consent_wanted = Signal(object, object)  # a Peek, and what to call if the player agrees

    def __init__(
        self,
        controller: MainController,
        store: GameStore,
        preferences: Preferences,
        adviser: Adviser,
        work: WorkQueue,
    ) -> None:
        super().__init__(controller)
        self._controller, self._store, self._preferences = controller, store, preferences
        self._adviser, self._work = adviser, work
        self._winning_lines: dict[Situation, tuple[Move, ...]] = {}

    # What is free

    def is_marked(self, deal: Deal) -> bool:
        """A position sets no record, and so has nothing to lose."""
        return isinstance(deal, Board) or self._store.is_assisted(deal)

    def may_tell_facts(self, session: Session) -> bool:
        """Whether par and the deal's verdict are free to be told of this game."""
        return session.is_over or not self._is_under_way(session.setup.deal)

    def is_free_to_show(self, game: Game) -> bool:
        """Return False if the game has moves in the deal under way that the player has not had."""
        here = self._controller.session
        known = (here.setup.opening, here.as_game().line) if here.setup.rules == game.rules else ()
        is_known = not game.line or any(line[: len(game.line)] == game.line for line in known)
        return is_known or not self._is_under_way(game.deal) or self.is_marked(game.deal)

    # What marks a deal

    def show_others_game(self, game: Game, show: Callable[[], None]) -> None:
        """Call `show` for a game from elsewhere: at once if that is free, else with consent."""

        def mark_and_show() -> None:
            self._mark(game.deal)
            show()

        if self.is_free_to_show(game):
            show()
        else:
            self.consent_wanted.emit(Peek.OTHERS_MOVES, mark_and_show)

    def show_stored_game(self, session: Session, show: Callable[[], None]) -> None:
        """Show a stored game, in which only the moves that it came with can be another player's."""
        setup = session.setup
        self.show_others_game(Game(setup.deal, setup.rules, setup.opening), show)

    def check(self) -> None:
        """Answer "Can I still win?"."""
        self._with_consent(lambda: self._solve(self._give_verdict))

    def show_winning_move(self) -> None:
        self._with_consent(lambda: self._solve(self._give_winning_move))

    def rewind(self) -> None:
        session = self._controller.session
        question = FindRewind(session.start, session.standing_actions(), SECONDS)
        self._with_consent(lambda: self._adviser.ask(question, self._undo_to))

    def mark_for_hidden_cards(self, deal: Deal) -> None:
        """Only a control that says the cost may call this, before it shows them."""
        self._mark(deal)

    def look_back(
        self, game: Game, use: Callable[[Hindsight], None], fail: Callable[[WorkError], None]
    ) -> Job:
        """Only a control that says the cost may call this, since it asks no question."""

        def deliver(hindsight: Hindsight) -> None:
            if hindsight.verdict is not Verdict.UNKNOWN:
                self._mark(game.deal)
            use(hindsight)

        return self._work.submit(Job(LookBack(game), Priority.ANSWER, deliver, fail))

    @property
    def _deal(self) -> Deal:
        return self._controller.session.setup.deal

    @property
    def _situation(self) -> Situation:
        session = self._controller.session
        return session.position, self._preferences.current.automation, session.brought_down

    def _is_under_way(self, deal: Deal) -> bool:
        return deal == self._deal and not self._controller.session.is_over

    def _with_consent(self, peek: Callable[[], None]) -> None:
        if self._controller.session.unknown:
            self._adviser.say(Advice(Topic.CARDS_UNKNOWN))
        elif self._preferences.current.peeking_explained or self.is_marked(self._deal):
            peek()
        else:
            self.consent_wanted.emit(Peek.HIDDEN_CARDS, peek)

    def _mark(self, deal: Deal) -> None:
        if isinstance(deal, Board):
            return
        self._store.mark_assisted(deal)
        if self._is_under_way(deal):
            self._controller.session.assisted = True
            self._controller.save()
            self._controller.status_changed.emit()

    def _solve(self, use: Callable[[Solution], None]) -> None:
        def deliver(solution: Solution) -> None:
            if solution.verdict is not Verdict.UNKNOWN:
                self._mark(self._deal)
            if solution.line and self._situation not in self._winning_lines:
                self._remember(solution.line)
            use(solution)

        if line := self._winning_lines.get(self._situation):
            deliver(Solution(Verdict.WINNABLE, line))
        else:
            self._adviser.ask(FindWin(*self._situation, SECONDS), deliver)

    def _remember(self, line: tuple[Move, ...]) -> None:
        """Winning moves keep to one line, since a new search might undo the last one's move."""
        position, automation, brought_down = self._situation
        self._winning_lines = {}
        for index, move in enumerate(line):
            self._winning_lines[position, automation, brought_down] = line[index:]
            brought_down = brought_down_after(brought_down, position, move)
            position = apply(position, move)
            position = apply_all(position, automatic_steps(position, automation, brought_down))

    def _give_winning_move(self, solution: Solution) -> None:
        if solution.line:
            position = self._controller.position
            reasons = reasons_for(Line(position, list(_first_plan(position, solution.line))))
            self._adviser.say(Advice(Topic.WINNING_MOVE, solution.line[0], reasons))
        else:
            self._give_verdict(solution)

    def _give_verdict(self, solution: Solution) -> None:
        self._adviser.say(Advice(Topic[solution.verdict.name]))

    def _undo_to(self, point: RewindPoint) -> None:
        actions = self._controller.session.standing_actions()
        if point.kept is None:
            advice = Advice(
                Topic.LOST_FROM_THE_DEAL if point.next_is_lost else Topic.NOWHERE_TO_REWIND
            )
        elif not (undos := len(actions) - point.kept):
            advice = Advice(Topic.WINNABLE)
        elif point.next_is_lost:
            advice = Advice(Topic.REWOUND_TO_LOSING_MOVE, actions[point.kept][0], undos=undos)
        else:
            advice = Advice(Topic.REWOUND_UNSURE, undos=undos)
        if advice.topic is not Topic.NOWHERE_TO_REWIND:
            self._mark(self._deal)
        self._controller.take_back(advice.undos)
        self._adviser.say(advice)


def _first_plan(position: Position, line: tuple[Move, ...]) -> Iterator[Move]:
    """A winning line is followed to its first turn, or to a move that needs an automatic one."""
    for move in line:
        if not is_legal(position, move):
            return
        yield move
        position = apply(position, move)
        if turn := pending_turn(position):
            yield turn
            return
