"""Working through many games on all cores, and printing the results in order."""

import contextlib
import multiprocessing
import multiprocessing.connection
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from typing import Generic, TypeVar

from tqdm import tqdm

from kapall_qt.game.session import Game

RESULTS_AHEAD = 2000  # how far the other cores may run on while one deal is slow

Outcome = TypeVar("Outcome")

tqdm.monitor_interval = 0  # its thread would be running when the workers are forked


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows can wait on no more


def on_all_cores(
    work: Callable[[Game], Outcome],
    games: Iterable[Game],
    cores: int,
    if_killed: Callable[[Game], Outcome] | None = None,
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
        self, work: Callable[[Game], Outcome], if_killed: Callable[[Game], Outcome]
    ) -> None:
        self.task: tuple[int, Game] | None = None
        self._work = work
        self._if_killed = if_killed
        self._start()

    def take(self, task: tuple[int, Game] | None) -> None:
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


def _serve(pipe: multiprocessing.connection.Connection, work: Callable[[Game], object]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(work(pipe.recv()))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def print_each(
    results: Generator[Outcome, None, None], count: int, describe: Callable[[Outcome], str]
) -> Iterator[Outcome]:
    """Passes each result on once it is printed. A terminal also gets a progress bar."""
    with (
        closing(results),
        tqdm(total=count, unit="deal", miniters=1, disable=None if count > 1 else True) as bar,
    ):
        for result in results:
            bar.write(describe(result), file=sys.stdout)
            sys.stdout.flush()
            bar.update()
            yield result
