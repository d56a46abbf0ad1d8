"""Random numbers that are the same in every build and on every platform."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


class Dice:
    def __init__(self, seed: int) -> None:
        self._state: i64 = seed % 0x7FFFFFFE + 1

    def below(self, limit: i64) -> i64:
        self._state = self._state * 48271 % 0x7FFFFFFF
        return self._state % limit
