"""Work that ends its own process. It lies apart from the tests so that a worker can import it."""

import multiprocessing
import os
from pathlib import Path

from kapall_qt.game.session import Game


def deal_or_death(game: Game, fatal: int, deaths: int, folder: Path) -> int:
    """A worker dies of the `fatal` deal `deaths` times, and leaves a file in `folder` each time."""
    died = len(list(folder.iterdir()))
    if game.deal == fatal and died < deaths and multiprocessing.parent_process():
        (folder / str(died)).touch()
        os._exit(1)
    return game.deal
