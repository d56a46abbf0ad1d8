"""What the coach answers. Importing this does not load the engine."""

from typing import NamedTuple

from kapall_qt.coach.reasons import Reason
from kapall_qt.game.moves import Move


class Hint(NamedTuple):
    plan: tuple[Move, ...]  # as far as the next new card; empty when nothing useful is left
    reasons: tuple[Reason, ...]
    odds: float
    cards_home: float | None = None  # to expect at the end, with limited passes
    rank: int = 0  # The best is 0.
