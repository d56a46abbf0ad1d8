"""Comparing two positions by rollouts from each, which is surer than the value function."""

import math
import statistics

from kapall_qt.coach.odds import evaluate
from kapall_qt.engine.encoding import engine
from kapall_qt.game.seen import Seen

BATCH = 32
FEWEST_ROLLOUTS = 64
SURENESS = 2.0  # standard errors by which a lead must clear the least that counts, or miss it
QUICK_EFFORT = 160_000  # in the engine's units; early games of draw 3 are slow to play out
_FIRST_SEED = 1000  # past those of the odds, which would repeat the chance that raised the question


def least_lead(odds: float) -> float:
    """Return the least that counts as a mistake or as luck. Small odds have less to lose."""
    return min(max(odds / 6, 0.015), 0.05)


class RolloutComparison:
    """A comparison measures how far the chance of winning in `better` leads that in `worse`."""

    def __init__(
        self, better: Seen, worse: Seen, least: float, first_seed: int = _FIRST_SEED
    ) -> None:
        self.least, self.lead, self.error = least, 0.0, 1.0
        self._better, self._worse = evaluate(better), evaluate(worse)
        self._first_seed = first_seed
        self._leads: list[float] = []

    @property
    def games(self) -> int:
        return len(self._leads)

    @property
    def effort(self) -> int:
        return self._better.effort + self._worse.effort

    @property
    def has_enough_games(self) -> bool:
        return self.games >= FEWEST_ROLLOUTS

    @property
    def is_clear_lead(self) -> bool:
        """Whether the lead clears the least by one standard error, which is less than proof."""
        return self.lead - self.error >= self.least

    def play(self, games: int = BATCH) -> None:
        """The same samples of the hidden cards serve both sides."""
        seed = self._first_seed + self.games
        pairs = zip(
            self._better.rollouts(seed, games), self._worse.rollouts(seed, games), strict=True
        )
        self._leads += [(better - worse) / engine.CERTAIN for better, worse in pairs]
        self.lead = statistics.fmean(self._leads)
        self.error = statistics.stdev(self._leads) / math.sqrt(self.games)


def quick_comparison(better: Seen, worse: Seen, least: float, most_games: int) -> RolloutComparison:
    """Play until it is clear on which side of `least` the lead lies, or the effort is spent."""
    comparison = RolloutComparison(better, worse, least)
    while comparison.games < most_games:
        comparison.play()
        is_clear = abs(comparison.lead - least) >= SURENESS * comparison.error
        if comparison.has_enough_games and (is_clear or comparison.effort >= QUICK_EFFORT):
            break
    return comparison


def clearly_leads(better: Seen, worse: Seen, least: float, most_games: int) -> bool:
    return quick_comparison(better, worse, least, most_games).is_clear_lead
