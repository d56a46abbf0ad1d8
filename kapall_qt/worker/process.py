"""A worker's process: questions come on standard input, and answers go to standard output."""

import contextlib
import io
import os
import queue
import signal
import sys
import threading
from collections.abc import Iterator
from itertools import chain

from kapall_qt.coach.hints import advise
from kapall_qt.coach.plans import follow
from kapall_qt.game.deal import lay_out
from kapall_qt.learning.checking import check_moves
from kapall_qt.review.analysis import analyse, look_back
from kapall_qt.review.judging import judge
from kapall_qt.review.wasted import count_moves
from kapall_qt.solver.solve import decide, par_line, rewind, solve
from kapall_qt.solver.verdict import Budget, DealFacts, Verdict
from kapall_qt.worker import protocol
from kapall_qt.worker.protocol import BACKGROUND, MessageReader, Question, packed

# With the program's own code, this stays under 300 MiB.
DATA_LIMIT = 280 * 2**20

Questions = queue.SimpleQueue[tuple[int, Question | None]]


def main() -> None:
    # Ctrl+C in a terminal reaches this process too. It ends when the window does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _limit_memory()
    if BACKGROUND in sys.argv:
        _give_way()
    questions: Questions = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    budget = Budget(is_cancelled=lambda: not questions.empty())
    # It writes by descriptor, since a frozen program with no console has no sys.stdout.
    with contextlib.suppress(OSError, MemoryError), open(1, "wb", closefd=False) as pipe:
        while True:
            number, question = questions.get()
            for answer in chain(answers_to(question, budget), [None]) if question else ():
                pipe.write(packed(number, answer))
                pipe.flush()
    os._exit(0)


def answers_to(question: Question, budget: Budget) -> Iterator[object]:
    match question:
        case protocol.FindHint(seen, kind, rank):
            if budget.has_time():
                yield advise(seen, kind, rank)
        case protocol.FindWin(position, automation, brought_down, seconds):
            yield solve(position, seconds, budget, automation, brought_down)
        case protocol.FindRewind(start, actions, seconds):
            yield rewind(start, actions, budget.at_most(seconds))
        case protocol.Analyse(game, kind, judged_by):
            yield from analyse(game, kind, budget, judged_by)
        case protocol.CountMoves(game):
            yield count_moves(game)
        case protocol.LookBack(game):
            yield look_back(game, budget)
        case protocol.FindPar(deal, rules):
            verdict, line = par_line(lay_out(deal, rules), budget)
            yield DealFacts(verdict, par=len(line))
        case protocol.TryDeal(deal, rules):
            position = lay_out(deal, rules)
            _, coach_won = follow(position, set())
            verdict = Verdict.WINNABLE if coach_won else decide(position, budget).verdict
            yield DealFacts(verdict, coach_won=coach_won)
        case protocol.JudgeGame(played):
            yield judge(played, budget)
        case protocol.CheckMoves(seen, moves, goal):
            yield check_moves(seen, moves, goal)


def _listen(questions: Questions) -> None:
    reader, pipe = MessageReader(), io.FileIO(0, closefd=False)
    try:
        while piece := pipe.read(65536):
            for message in reader.receive(piece):
                questions.put(message)
    finally:
        os._exit(0)


def _give_way() -> None:
    """With every core busy, a hint and the window's frames come first."""
    if sys.platform == "win32":
        import ctypes

        kernel, below_normal = ctypes.windll.kernel32, 0x4000
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), below_normal)
    else:
        os.nice(10)


def _limit_memory() -> None:
    """Limit memory as a backstop. On every system, the search also limits the states it keeps."""
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (DATA_LIMIT, DATA_LIMIT))
