"""Make the tables of winnable deals: `python -m resources.deals.generate`.

Everything is seeded and budgets are in states, so any machine and either build of the engine makes
the same tables.
"""

import argparse
import math
import random
from collections.abc import Iterable, Iterator
from itertools import islice

from tqdm import tqdm

from kapall_qt.game.deal import RANDOM_DEALS, lay_out
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.solver.deals import DAILY, Grade, table_path
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Budget, Verdict
from resources.deals.grading import grade_of

GRADED_DEALS = 12_000
DAILY_DEALS = 4_000  # almost eleven years before one comes again
# Small, so that a hint on any of these deals comes quickly in plain Python too.
BUDGET = Budget(states=20_000)


def winnable_deals(draw: int, purpose: str) -> Iterator[int]:
    rng = random.Random(f"kapall {purpose} {draw}")
    tried: set[int] = set()
    while True:
        deal = 1 + int(rng.random() * RANDOM_DEALS)
        if deal not in tried:
            tried.add(deal)
            solution = solve(lay_out(deal, Rules(draw)), math.inf, BUDGET, shorten=False)
            if solution.verdict is Verdict.WINNABLE:
                yield deal


def graded_deals(draw: int, count: int) -> dict[Grade, list[int]]:
    tables: dict[Grade, list[int]] = {grade: [] for grade in Grade}
    for deal in tqdm(islice(winnable_deals(draw, "graded"), count), total=count, disable=None):
        tables[grade_of(lay_out(deal, Rules(draw)), seed=deal)].append(deal)
    return tables


def write_table(draw: int, name: str, deals: Iterable[int]) -> None:
    text = "".join(f"{deal}\n" for deal in deals)
    table_path(draw, name).write_text(text, encoding="ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the tables of winnable deals.")
    parser.add_argument("--count", type=int, default=GRADED_DEALS, help="graded deals a draw")
    count = parser.parse_args().count
    for draw in DRAW_COUNTS:
        for grade, deals in graded_deals(draw, count).items():
            write_table(draw, grade, deals)
        # A better solver finds other deals within the budget, but a date's deal must not change.
        if not table_path(draw, DAILY).exists():
            write_table(draw, DAILY, islice(winnable_deals(draw, DAILY), DAILY_DEALS))


if __name__ == "__main__":
    main()
