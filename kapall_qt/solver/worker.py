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

from kapall_qt.solver.budget import Budget
from kapall_qt.solver.messages import Inbox, packed
from kapall_qt.solver.questions import Answer, Plan, Question, unknown_answer
from kapall_qt.solver.rewind import rewind
from kapall_qt.solver.solve import solve

# With the program's own code, this stays under 300 MiB.
DATA_LIMIT = 280 * 2**20

Questions = queue.SimpleQueue[tuple[int, Question | None]]


def main() -> None:
    # Ctrl+C in a terminal reaches this process too. It ends when the window does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit_memory()
    questions: Questions = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    budget = Budget(is_cancelled=lambda: not questions.empty())
    # By descriptor, since a frozen program with no console has no sys.stdout.
    with contextlib.suppress(OSError), open(1, "wb", closefd=False) as answers:
        while True:
            number, question = questions.get()
            if question is not None:
                answers.write(packed(number, answer(question, budget)))
                answers.flush()
    os._exit(0)


def answer(question: Question, budget: Budget) -> Answer:
    try:
        if isinstance(question, Plan):
            position, automation, brought_down, seconds = question
            return solve(position, seconds, budget, automation, brought_down)
        return rewind(question, budget)
    except MemoryError:
        return unknown_answer(question)


def _listen(questions: Questions) -> None:
    inbox, pipe = Inbox(), io.FileIO(0, closefd=False)
    try:
        while piece := pipe.read(65536):
            for message in inbox.receive(piece):
                questions.put(message)
    finally:
        os._exit(0)


def _limit_memory() -> None:
    """A backstop. Everywhere, the search limits the number of states that it keeps."""
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (DATA_LIMIT, DATA_LIMIT))
