"""Working through many games on all cores, with the results in order."""

import contextlib
import multiprocessing
import multiprocessing.connection
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from kapall_qt.game.gamefile import GameFile
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.par import PAR_WIDTHS
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Solution, Verdict

RESULTS_AHEAD = 2000  # how far the other cores may run on while one deal is slow
BUDGET = Budget(states=8_000_000)  # under 1 GiB for each core

Outcome = TypeVar("Outcome")


class Result(NamedTuple):
    game: GameFile
    solution: Solution
    seconds: float


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows can wait on no more


def solve_game(game: GameFile, seconds: float) -> Result:
    position = game.position()
    started = time.process_time()
    try:
        solution = solve(position, seconds, BUDGET, widths=PAR_WIDTHS)
    except MemoryError:
        solution = Solution(Verdict.UNKNOWN)
    return Result(game, solution, time.process_time() - started)


def solve_games(
    games: Iterable[GameFile], seconds: float, cores: int
) -> Generator[Result, None, None]:
    def unknown(game: GameFile) -> Result:
        return Result(game, Solution(Verdict.UNKNOWN), 0.0)

    return on_all_cores(partial(solve_game, seconds=seconds), games, cores, if_killed=unknown)


def on_all_cores(
    work: Callable[[GameFile], Outcome],
    games: Iterable[GameFile],
    cores: int,
    if_killed: Callable[[GameFile], Outcome] | None = None,
) -> Generator[Outcome, None, None]:
    """Takes `games` only as they are needed. Closing the generator ends its processes.

    When a process is killed, `if_killed` answers for its game; by default the work is done here.
    """
    if cores <= 1:
        yield from map(work, games)
        return
    numbered = enumerate(games)
    results: dict[int, Outcome] = {}
    next_out = 0
    workers = [_Worker(work, if_killed or work) for _ in range(cores)]
    try:
        while True:
            for worker in workers:
                if worker.task is None and len(results) < RESULTS_AHEAD:
                    worker.take(next(numbered, None))
            busy = [worker for worker in workers if worker.task is not None]
            if not busy:
                return
            ready = multiprocessing.connection.wait([worker.pipe for worker in busy])
            results.update(worker.collect() for worker in busy if worker.pipe in ready)
            while next_out in results:
                yield results.pop(next_out)
                next_out += 1
    finally:
        for worker in workers:
            worker.stop()


class _Worker(Generic[Outcome]):
    def __init__(
        self, work: Callable[[GameFile], Outcome], if_killed: Callable[[GameFile], Outcome]
    ) -> None:
        self.task: tuple[int, GameFile] | None = None
        self._work = work
        self._if_killed = if_killed
        self._start()

    def take(self, task: tuple[int, GameFile] | None) -> None:
        self.task = task
        if task is not None:
            with contextlib.suppress(OSError):  # a dead worker is noticed by collect()
                self.pipe.send(task[1])

    def collect(self) -> tuple[int, Outcome]:
        assert self.task is not None
        (number, game), self.task = self.task, None
        try:
            return number, self.pipe.recv()
        except (EOFError, OSError):
            # Killed from outside, most likely for want of memory.
            self.stop()
            self._start()
            return number, self._if_killed(game)

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _start(self) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self._process = multiprocessing.Process(
            target=_serve, args=(far_end, self._work), daemon=True
        )
        # Inherited, so that Ctrl+C draws no traceback from a worker that is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        far_end.close()


def _serve(pipe: multiprocessing.connection.Connection, work: Callable[[GameFile], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(work(pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
