"""Measure what each tip gains: python -m resources.learning.gains

A naive simulated player takes the tips up one by one, and plays the same deals each time. Two tips
hold stock cards back, so each is added without the other. Saving passes is added to the first.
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


def moves_to_win(deal: int, draw: int, tips: frozenset[Tip]) -> int:
    """Return 0 for a lost game."""
    game = simple_game(deal, Rules(draw), tips)
    return len(game.line) if game.position().is_won else 0


@cache
def outcomes(draw: int, tips: frozenset[Tip]) -> list[int]:
    played = on_all_cores(partial(moves_to_win, draw=draw, tips=tips), DEALS, usable_cores())
    return list(tqdm(played, total=len(DEALS), disable=None))


def gain_of(tip: Tip, draw: int) -> list[float]:
    tips = tips_for(draw)
    earlier = SENSIBLE.intersection(tips[: tips.index(tip)])
    if tip is Tip.SAVE_PASSES:
        earlier |= {Tip.STOCK_FOR_PILES, Tip.STOCK_ORDER}.intersection(tips)
    both = outcomes(draw, earlier), outcomes(draw, earlier | {tip})
    changes = [bool(late) - bool(early) for early, late in zip(*both, strict=True)]
    error = statistics.stdev(changes) / math.sqrt(len(DEALS))
    won = [statistics.fmean(map(bool, each)) for each in both]
    moves = [statistics.median(filter(None, each)) for each in both if tip is Tip.SAVE_PASSES]
    return [round(each, 4) for each in (*won, error, *moves)]


def main() -> None:
    gains = {draw: {tip: gain_of(tip, draw) for tip in tips_for(draw)} for draw in DRAW_COUNTS}
    text = json.dumps(gains, indent=2)
    GAINS.write_text(f"{text}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
