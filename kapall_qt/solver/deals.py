"""Deals that are known to be winnable with unlimited passes, from the shipped tables."""

import datetime
import random
from enum import StrEnum
from functools import cache
from pathlib import Path

from kapall_qt.installation import RESOURCES

DAILY = "daily"


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def winnable_deal(draw: int, grade: Grade | None) -> int:
    grades = [grade] if grade else list(Grade)
    return random.choice([deal for name in grades for deal in table(draw, name)])


def daily_deal(day: datetime.date, draw: int) -> int:
    # The daily tables are apart from the graded ones, which may grow; these never change.
    deals = table(draw, DAILY)
    return deals[day.toordinal() % len(deals)]


def table_path(draw: int, name: str) -> Path:
    return RESOURCES / "deals" / f"draw{draw}-{name}.txt"


@cache
def table(draw: int, name: str) -> tuple[int, ...]:
    return tuple(map(int, table_path(draw, name).read_text(encoding="ascii").split()))
