"""How much a search may spend."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

# About 100 bytes each, which keeps the solver's process under its limit of 300 MiB.
STATES_IN_MEMORY = 2_000_000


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
