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
