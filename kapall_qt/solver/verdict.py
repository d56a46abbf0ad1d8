"""What the solver says about a position, and how much it may spend to find out."""

import math
import time
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from kapall_qt.game.moves import Move

# About 100 bytes each, which keeps the solver's process under its limit of 300 MiB.
STATES_IN_MEMORY = 2_000_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...] = ()


class DealFacts(NamedTuple):
    """A deal's facts are each None until known."""

    verdict: Verdict | None = None
    par: int | None = None  # 0 where the search for it found no win
    coach_won: bool | None = None


class Budget(NamedTuple):
    deadline: float = math.inf  # in CPU time
    states: int = STATES_IN_MEMORY
    is_cancelled: Callable[[], bool] = lambda: False

    @property
    def seconds_left(self) -> float:
        return 0.0 if self.is_cancelled() else self.deadline - time.process_time()

    def has_time(self) -> bool:
        return self.seconds_left > 0

    def at_most(self, seconds: float) -> "Budget":
        return self._replace(deadline=min(self.deadline, time.process_time() + seconds))


class RewindPoint(NamedTuple):
    kept: int | None  # the actions that lead to the latest position proven winnable, if any
    next_is_lost: bool  # proven of the position one action later; with kept None, of the deal
