"""The solver's process: questions on standard input, answers on standard output.

Each message cancels the question before it. A message with no question only cancels.
"""

import contextlib
import io
import os
import queue
import signal
import sys
import threading
from collections.abc import Iterator

from kapall_qt.coach.hints import advise, follow
from kapall_qt.game.deal import lay_out
from kapall_qt.review.analysis import analyse
from kapall_qt.solver.solve import decide, par_line, rewind, solve
from kapall_qt.solver.verdict import Budget, DealFacts, Verdict
from kapall_qt.worker.protocol import (
    Answer,
    AskHints,
    FindPar,
    MessageReader,
    Plan,
    Question,
    Review,
    Rewind,
    TryDeal,
    packed,
)

# With the program's own code, this stays under 300 MiB.
DATA_LIMIT = 280 * 2**20

Questions = queue.SimpleQueue[tuple[int, Question | None]]


def main() -> None:
    # Ctrl+C in a terminal reaches this process too. It ends when the window does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit_memory()
    _give_way()
    questions: Questions = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    budget = Budget(is_cancelled=lambda: not questions.empty())
    # By descriptor, since a frozen program with no console has no sys.stdout.
    with contextlib.suppress(OSError), open(1, "wb", closefd=False) as answers:
        while True:
            number, question = questions.get()
            for each in () if question is None else answers_to(question, budget):
                answers.write(packed(number, each))
                answers.flush()
    os._exit(0)


def answers_to(question: Question, budget: Budget) -> Iterator[Answer]:
    try:
        if isinstance(question, Review):
            yield from analyse(question.game, budget)
        else:
            yield answer(question, budget)
    except MemoryError:
        yield None


def answer(question: AskHints | Plan | Rewind | FindPar | TryDeal, budget: Budget) -> Answer:
    match question:
        case AskHints(seen):
            return advise(seen, budget)
        case Plan(position, automation, brought_down, seconds):
            return solve(position, seconds, budget, automation, brought_down)
        case Rewind(start, actions, seconds):
            return rewind(start, actions, budget.at_most(seconds))
        case FindPar(deal, rules):
            verdict, line = par_line(lay_out(deal, rules), budget)
            return DealFacts(verdict, par=len(line))
        case TryDeal(deal, rules):
            position = lay_out(deal, rules)
            _, coach_won = follow(position, set())
            verdict = Verdict.WINNABLE if coach_won else decide(position, budget).verdict
            return DealFacts(verdict, coach_won=coach_won)


def _listen(questions: Questions) -> None:
    inbox, pipe = MessageReader(), io.FileIO(0, closefd=False)
    try:
        while piece := pipe.read(65536):
            for message in inbox.receive(piece):
                questions.put(message)
    finally:
        os._exit(0)


def _give_way() -> None:
    """With every core busy, the window's frames come first."""
    if sys.platform == "win32":
        import ctypes

        kernel, below_normal = ctypes.windll.kernel32, 0x4000
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), below_normal)
    else:
        os.nice(10)


def _limit_memory() -> None:
    """A backstop. Everywhere, the search limits the number of states that it keeps."""
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (DATA_LIMIT, DATA_LIMIT))
