"""Measure what each tip gains: python -m resources.learning.gains

A naive simulated player takes the tips up one by one, in the order of the lessons, and plays the
same deals each time. The last two both hold stock cards back, so each is added without the other.
"""

import json
import math
import statistics
from functools import cache, partial

from tqdm import tqdm

from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.game.position import DRAW_COUNTS, Rules
from kapall_qt.learning.tips import GAINS, Tip, tips_for
from resources.learning.players import SENSIBLE, simple_game

DEALS = range(500_001, 506_001)  # The tips were shaped on other deals.


def is_won(deal: int, draw: int, tips: frozenset[Tip]) -> bool:
    return simple_game(deal, Rules(draw), tips).position().is_won


@cache
def outcomes(draw: int, tips: frozenset[Tip]) -> list[bool]:
    played = on_all_cores(partial(is_won, draw=draw, tips=tips), DEALS, usable_cores())
    return list(tqdm(played, total=len(DEALS), disable=None))


def gain_of(tip: Tip, draw: int) -> list[float]:
    tips = tips_for(draw)
    earlier = SENSIBLE.intersection(tips[: tips.index(tip)])
    before, after = outcomes(draw, earlier), outcomes(draw, earlier | {tip})
    changes = [late - early for early, late in zip(before, after, strict=True)]
    error = statistics.stdev(changes) / math.sqrt(len(DEALS))
    return [round(each, 4) for each in (statistics.fmean(before), statistics.fmean(after), error)]


def main() -> None:
    gains = {draw: {tip: gain_of(tip, draw) for tip in tips_for(draw)} for draw in DRAW_COUNTS}
    text = json.dumps(gains, indent=2)
    GAINS.write_text(f"{text}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
