"""Advice that looks at the hidden cards. Each answer marks the deal as assisted."""

from collections.abc import Callable

from kapall_qt.coach.reasons import why
from kapall_qt.control.advice import Advice, Coach, Topic
from kapall_qt.control.controller import Controller
from kapall_qt.control.preferences import Preferences
from kapall_qt.game.automatic import Automation, BroughtDown, automatic_steps, brought_down_after
from kapall_qt.game.moves import Move, apply, apply_all
from kapall_qt.game.position import Position
from kapall_qt.solver.verdict import RewindPoint, Solution, Verdict
from kapall_qt.worker.protocol import Plan, Rewind

SECONDS = 5.0

Situation = tuple[Position, Automation, BroughtDown]


class Peeking:
    def __init__(self, controller: Controller, preferences: Preferences, coach: Coach) -> None:
        self._controller, self._preferences, self._coach = controller, preferences, coach
        self._winning_lines: dict[Situation, tuple[Move, ...]] = {}

    def show_winning_move(self) -> None:
        self._solve(self._give_winning_move)

    def check(self) -> None:
        self._solve(self._give_verdict)

    def rewind(self) -> None:
        session = self._controller.session
        self._coach.ask(Rewind(session.start, session.standing_actions(), SECONDS), self._undo_to)

    @property
    def _situation(self) -> Situation:
        session = self._controller.session
        return session.position, self._preferences.current.automation, session.brought_down

    def _solve(self, use: Callable[[Solution], None]) -> None:
        def deliver(solution: Solution) -> None:
            if solution.verdict is not Verdict.UNKNOWN:
                self._mark_assisted()
            if solution.line and self._situation not in self._winning_lines:
                self._remember(solution.line)
            use(solution)

        if line := self._winning_lines.get(self._situation):
            self._coach.stop()
            deliver(Solution(Verdict.WINNABLE, line))
        else:
            self._coach.ask(Plan(*self._situation, SECONDS), deliver)

    def _mark_assisted(self) -> None:
        self._controller.mark_assisted(self._controller.session.setup.deal)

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
            move, *following = solution.line
            reason = why(self._controller.position, move, following)
            self._say(Advice(Topic.WINNING_MOVE, move, reason))
        else:
            self._give_verdict(solution)

    def _give_verdict(self, solution: Solution) -> None:
        self._say(Advice(Topic[solution.verdict.name]))

    def _undo_to(self, point: RewindPoint) -> None:
        if point.kept is None and not point.next_is_lost:
            self._say(Advice(Topic.NOWHERE_TO_REWIND))
            return
        self._mark_assisted()
        actions = self._controller.session.standing_actions()
        if point.kept is None:
            self._say(Advice(Topic.LOST_FROM_THE_DEAL))
        elif undos := len(actions) - point.kept:
            self._controller.undo(undos)
            if point.next_is_lost:
                self._say(Advice(Topic.REWOUND_TO_LOSING_MOVE, actions[point.kept][0], undos=undos))
            else:
                self._say(Advice(Topic.REWOUND_UNSURE, undos=undos))
        else:
            self._say(Advice(Topic.WINNABLE))

    def _say(self, advice: Advice) -> None:
        self._coach.advised.emit(advice)
