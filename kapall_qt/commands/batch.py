"""Working through many games on all cores, and printing the results in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import islice
from typing import TypeVar

from tqdm import tqdm

GAMES_AHEAD = 2000  # The other cores may run on this far while one deal is slow.

Item = TypeVar("Item")  # a game, or whatever stands for one
Answer = TypeVar("Answer")

tqdm.monitor_interval = 0  # its thread would be running when the workers are forked


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows can wait on no more


def on_all_cores(
    work: Callable[[Item], Answer],
    games: Iterable[Item],
    cores: int,
    if_killed: Callable[[Item], Answer] | None = None,
) -> Generator[Answer, None, None]:
    """Yield the outcomes in order, taking `games` as needed. Closing this ends its processes.

    A game whose process is killed, most likely for want of memory, is tried once more by itself.
    If that is killed too, `if_killed` answers for it; by default the work is done here.
    """
    if cores <= 1:
        yield from map(work, games)
        return
    untaken = iter(games)
    waiting = deque(islice(untaken, GAMES_AHEAD))
    while waiting:
        with suppress(BrokenExecutor), _pool(cores) as pool:
            futures = deque(pool.submit(work, game) for game in waiting)
            while futures:
                yield futures.popleft().result()
                waiting.popleft()
                for game in islice(untaken, 1):
                    waiting.append(game)
                    futures.append(pool.submit(work, game))
            return
        # One death breaks the whole pool, which does not say whose game it was.
        game = waiting.popleft()
        waiting.extend(islice(untaken, 1))
        try:
            with _pool(1) as pool:
                outcome = pool.submit(work, game).result()
        except BrokenExecutor:
            outcome = (if_killed or work)(game)
        yield outcome


@contextmanager
def _pool(size: int) -> Iterator[ProcessPoolExecutor]:
    """Unlike a bare executor, this does not wait for unfinished work when it is left."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(size, initializer=_prepare_worker) as pool:
        # Workers inherit this, so that Ctrl+C draws no traceback from one that is still starting.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(size):
                pool.submit(int)  # An executor starts its workers only when it has work.
            signal.signal(signal.SIGINT, handler)
            yield pool
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            signal.signal(signal.SIGINT, handler)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def print_each(
    results: Generator[Answer, None, None], count: int, describe: Callable[[Answer], str]
) -> Iterator[Answer]:
    """Pass each result on once it is printed. A terminal also gets a progress bar."""
    with (
        closing(results),
        tqdm(total=count, unit="deal", miniters=1, disable=None if count > 1 else True) as bar,
    ):
        for result in results:
            bar.write(describe(result), file=sys.stdout)
            sys.stdout.flush()
            bar.update()
            yield result
