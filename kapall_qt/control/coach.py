"""Hints, verdicts, rewind and the shown solution, for the game on the table.

The solver's modules are imported where they are used, to keep them out of the launch.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.controller import Controller
from kapall_qt.game.automatic import Automation, BroughtDown, automatic_steps, brought_down_after
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import Move, apply, apply_all
from kapall_qt.game.position import Position, Rules
from kapall_qt.solver.verdict import Solution, Verdict

if TYPE_CHECKING:
    from kapall_qt.control.solver_process import SolverProcess
    from kapall_qt.solver.questions import RewindPoint

HINT_SECONDS = 2.0
VERDICT_SECONDS = 5.0
PATIENCE_MS = 250  # a quicker answer needs no "Thinking"
SOLUTION_LEAD_MS = 2000  # time to read that the game will not count as won, and to stop
SOLUTION_STEP_MS = 550

Situation = tuple[Position, Automation, BroughtDown]


class Coach(QObject):
    advised = Signal(object)  # an Advice, or None when the last one no longer holds

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._winning_lines: dict[Situation, tuple[Move, ...]] = {}
        self._is_moving = False
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(lambda: self.advised.emit(Advice(Topic.THINKING)))
        self._solution_timer = QTimer(self, singleShot=True)
        self._solution_timer.timeout.connect(self._play_next_of_solution)

    @cached_property
    def solver(self) -> "SolverProcess":
        from kapall_qt.control.solver_process import SolverProcess

        return SolverProcess(self)

    def hint(self) -> None:
        self._solve(HINT_SECONDS, self._give_hint)

    def check(self) -> None:
        self._solve(VERDICT_SECONDS, self._give_verdict)

    def show_solution(self) -> None:
        self._solve(VERDICT_SECONDS, self._start_solution)

    def show_moves(self) -> None:
        from kapall_qt.solver.advice import useful_moves

        self.stop()
        session = self._controller.session
        moves = useful_moves(session.position, session.seen_in_stock)
        self.advised.emit(Advice(Topic.USEFUL_MOVES, tuple(moves)))

    def rewind(self) -> None:
        from kapall_qt.solver.questions import Rewind

        self.stop()
        self._patience.start()
        session = self._controller.session
        question = Rewind(session.start, session.standing_actions(), VERDICT_SECONDS)
        self.solver.ask(question, self._undo_to)

    def judge_deal(self, deal: int, rules: Rules, on_verdict: Callable[[Verdict], None]) -> None:
        from kapall_qt.solver.questions import Plan

        def deliver(solution: Solution) -> None:
            self._controller.mark_assisted(deal)
            on_verdict(solution.verdict)

        self.stop()
        question = Plan(lay_out(deal, rules), Automation(), frozenset(), VERDICT_SECONDS)
        self.solver.ask(question, deliver)

    def stop(self) -> None:
        """Drop the open question, the solution being shown and the advice on the table."""
        self._patience.stop()
        self._solution_timer.stop()
        if "solver" in vars(self):
            self.solver.cancel()
        self.advised.emit(None)

    def close(self) -> None:
        self.stop()
        if "solver" in vars(self):
            self.solver.close()

    def reset(self) -> None:
        """Start afresh from the present position."""
        if self._is_moving:
            return
        self.stop()
        session = self._controller.session
        if self._controller.is_playable and session.stock_is_known:
            from kapall_qt.solver.dead_end import is_dead_end

            if is_dead_end(session.position):
                self.advised.emit(Advice(Topic.NO_MOVES_LEFT))

    @property
    def _situation(self) -> Situation:
        session = self._controller.session
        return (
            session.position,
            self._controller.preferences.current.automation,
            session.brought_down,
        )

    def _solve(self, seconds: float, use: Callable[[Solution], None]) -> None:
        from kapall_qt.solver.questions import Plan

        def deliver(solution: Solution) -> None:
            self._answered()
            if solution.line and self._situation not in self._winning_lines:
                self._remember(solution.line)
            use(solution)

        self.stop()
        if line := self._winning_lines.get(self._situation):
            deliver(Solution(Verdict.WINNABLE, line))
        else:
            self._patience.start()
            self.solver.ask(Plan(*self._situation, seconds), deliver)

    def _answered(self) -> None:
        self._patience.stop()
        self._controller.mark_assisted(self._controller.session.setup.deal)

    def _remember(self, line: tuple[Move, ...]) -> None:
        """Hints keep to one line: a fresh search each time could lead back where it came from."""
        position, automation, brought_down = self._situation
        self._winning_lines = {}
        for index, move in enumerate(line):
            self._winning_lines[position, automation, brought_down] = line[index:]
            brought_down, position = (
                brought_down_after(brought_down, position, move),
                apply(position, move),
            )
            position = apply_all(position, automatic_steps(position, automation, brought_down))

    def _give_hint(self, solution: Solution) -> None:
        from kapall_qt.solver.advice import guess, why

        session = self._controller.session
        if solution.line:
            move, *following = solution.line
            self.advised.emit(Advice(Topic.HINT, (move,), why(session.position, move, following)))
        elif solution.verdict is Verdict.UNKNOWN and (
            guessed := guess(session.position, session.seen_in_stock)
        ):
            self.advised.emit(Advice(Topic.GUESS, (guessed,)))
        else:
            self._give_verdict(solution)

    def _give_verdict(self, solution: Solution) -> None:
        self.advised.emit(Advice(Topic[solution.verdict.name]))

    def _start_solution(self, solution: Solution) -> None:
        if solution.line:
            self.advised.emit(Advice(Topic.SHOWING_SOLUTION))
            self._solution_timer.start(SOLUTION_LEAD_MS)
        else:
            self._give_verdict(solution)

    def _play_next_of_solution(self) -> None:
        line = self._winning_lines.get(self._situation, ())
        self._is_moving = True
        try:
            played = bool(line) and self._controller.play(line[0], by_solution=True)
        finally:
            self._is_moving = False
        if played and not self._controller.session.is_over:
            self._solution_timer.start(SOLUTION_STEP_MS)
        else:
            self.stop()

    def _undo_to(self, answer: "RewindPoint") -> None:
        self._answered()
        actions = self._controller.session.standing_actions()
        if answer.kept is None:
            topic = Topic.LOST_FROM_THE_DEAL if answer.next_is_lost else Topic.NOWHERE_TO_REWIND
            self.advised.emit(Advice(topic))
        elif undos := len(actions) - answer.kept:
            self._controller.undo(undos)
            if answer.next_is_lost:
                mistake = actions[answer.kept][:1]
                self.advised.emit(Advice(Topic.REWOUND_TO_MISTAKE, mistake, undos=undos))
            else:
                self.advised.emit(Advice(Topic.REWOUND_UNSURE, undos=undos))
        else:
            self.advised.emit(Advice(Topic.WINNABLE))
