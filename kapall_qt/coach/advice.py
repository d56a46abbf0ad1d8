"""What the coach answers. Importing this does not load the engine."""

from enum import Enum, auto
from typing import NamedTuple

from kapall_qt.coach.reasons import Reason
from kapall_qt.game.moves import Move


class Standstill(Enum):
    """The coach's plan neither shows a new card nor wins."""

    LOST = auto()  # The seen cards prove that no plan does.
    UNPROVEN = auto()


class Hint(NamedTuple):
    plan: tuple[Move, ...]  # as far as the next new card; at a standstill, what sends cards up
    reasons: tuple[Reason, ...]
    odds: float
    cards_home: float | None = None  # to expect at the end, with limited passes
    rank: int = 0  # The best is 0.
    standstill: Standstill | None = None
