"""Measure what each tip gains: python -m resources.learning.gains

A naive simulated player takes the tips up one by one, in the order of the lessons, and plays the
same deals each time.
"""

import json
import math
import statistics
from functools import partial
from itertools import pairwise

from tqdm import tqdm

from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.learning.tips import GAINS, tips_for
from resources.learning.players import simple_game

DEALS = range(500_001, 506_001)  # The tips were shaped on other deals.


def outcomes(deal: int, draw: int) -> list[bool]:
    """Return whether the deal is won with no tip, with the first, with the first two, and so on."""
    tips = tips_for(draw)
    games = (simple_game(deal, Rules(draw), tips[:count]) for count in range(len(tips) + 1))
    return [game.position().is_won for game in games]


def gains_for(draw: int) -> dict[str, list[float]]:
    played = on_all_cores(partial(outcomes, draw=draw), DEALS, usable_cores())
    by_count = zip(*tqdm(played, total=len(DEALS), disable=None), strict=True)
    found = {}
    for tip, (before, after) in zip(tips_for(draw), pairwise(by_count), strict=True):
        changes = [late - early for early, late in zip(before, after, strict=True)]
        error = statistics.stdev(changes) / math.sqrt(len(DEALS))
        figures = statistics.fmean(before), statistics.fmean(after), error
        found[str(tip)] = [round(each, 4) for each in figures]
    return found


def main() -> None:
    text = json.dumps({draw: gains_for(draw) for draw in DRAW_COUNTS}, indent=2)
    GAINS.write_text(f"{text}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
