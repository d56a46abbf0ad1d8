"""The rules of thumb that Kapall teaches, what each gains, and the habit that it cures."""

import json
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from kapall_qt.installation import RESOURCES
from kapall_qt.review.habits import Habit

GAINS = RESOURCES / "learning" / "gains.json"
LARGE_GAIN, TELLING_GAIN = 0.1, 0.05  # in more wins; a figure under the second persuades nobody


class Tip(StrEnum):
    """The simulated player whose gains are measured takes them up in this order."""

    KEEP_GOING = "keep-going"
    SPLIT_RUN = "split-run"
    HOLD_BACK = "hold-back"
    UNCOVER_FIRST = "uncover-first"
    DEEPEST_FIRST = "deepest-first"
    KING_FIRST = "king-first"
    BRING_BACK = "bring-back"
    STOCK_FOR_PILES = "stock-for-piles"
    STOCK_ORDER = "stock-order"
    RIGHT_TWIN = "right-twin"
    SAVE_PASSES = "save-passes"


class Gain(NamedTuple):
    """A simulated player's results with the earlier tips, and then with this one too."""

    before: float  # the share of games won
    after: float
    error: float  # of the difference
    moves_before: float = 0  # the median of a win, for the tip that saves moves
    moves_after: float = 0

    @property
    def more_wins(self) -> float:
        """The further wins, as a share of those before."""
        return self.after / self.before - 1


def tips_for(draw: int) -> list[Tip]:
    """Return the tips for these rules. The other draw's tip on the stock would do harm."""
    return [
        tip for tip in Tip if tip is not (Tip.STOCK_ORDER if draw == 1 else Tip.STOCK_FOR_PILES)
    ]


def lessons_for(draw: int) -> list[Tip]:
    """The tips that win most come first. Saving passes follows those whose gain is large."""

    def worth(tip: Tip) -> float:
        return LARGE_GAIN if tip is Tip.SAVE_PASSES else gain_of(tip, draw).more_wins

    return sorted(tips_for(draw), key=worth, reverse=True)


def cures_for(habit: Habit, draw: int) -> list[Tip]:
    """The plainest comes first."""
    for_stock = Tip.STOCK_FOR_PILES if draw == 1 else Tip.STOCK_ORDER
    return {
        Habit.GAVE_UP: [Tip.KEEP_GOING, Tip.SPLIT_RUN, Tip.BRING_BACK],
        Habit.STOCK_ORDER: [for_stock],
        Habit.IDLE_CARD: [for_stock],
        Habit.WRONG_TWIN: [Tip.RIGHT_TWIN],
        Habit.EMPTY_COLUMN: [Tip.KING_FIRST],
        Habit.TOOK_PLACE: [Tip.UNCOVER_FIRST],
        Habit.SHALLOW_PILE: [Tip.DEEPEST_FIRST],
        Habit.DREW_PAST: [for_stock],
        Habit.HOME_EARLY: [Tip.HOLD_BACK],
        Habit.OTHER: [],
    }[habit]


def gain_of(tip: Tip, draw: int) -> Gain:
    return Gain(*_gains()[str(draw)][tip])


@cache
def _gains() -> dict[str, dict[str, list[float]]]:
    found: dict[str, dict[str, list[float]]] = json.loads(GAINS.read_bytes())
    return found
