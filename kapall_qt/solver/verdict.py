"""What the solver says about a position."""

from enum import StrEnum
from typing import NamedTuple

from kapall_qt.game.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    line: tuple[Move, ...] = ()


class DealFacts(NamedTuple):
    """Each is None until it is known."""

    verdict: Verdict | None = None
    par: int | None = None  # 0 where the search for it found no win
    coach_won: bool | None = None
