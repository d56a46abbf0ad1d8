"""The learned weights, which resources/coach/train.py makes."""

import zlib
from functools import cache
from pathlib import Path

from kapall_qt.resource_files import RESOURCES
from kapall_qt.solver.encoding import engine


def table_path(draw: int) -> Path:
    return RESOURCES / "coach" / f"draw{draw}.weights"


@cache
def planner_for(draw: int) -> "engine.Planner":
    return engine.Planner(engine.Rating(zlib.decompress(table_path(draw).read_bytes())))
