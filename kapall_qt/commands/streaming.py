"""Printing the results for a range of deals as they arrive."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from typing import TypeVar

from tqdm import tqdm

tqdm.monitor_interval = 0  # its thread would be running when the workers are forked

Result = TypeVar("Result")


def print_each(
    results: Generator[Result, None, None], count: int, describe: Callable[[Result], str]
) -> Iterator[Result]:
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
