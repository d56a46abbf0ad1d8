"""Finding the moves that cost most, judged by what the player had seen when making them."""

import math
import statistics
from collections.abc import Iterator, Sequence

from kapall_qt.game.moves import Move
from kapall_qt.solver.advice import Why
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.coach.counsel import counsel_for
from kapall_qt.solver.coach.hints import advise
from kapall_qt.solver.coach.results import Mistake, Suggestion
from kapall_qt.solver.coach.seen import Seen
from kapall_qt.solver.encoding import engine

SUSPECT_FALL = 0.035  # in the odds; the ratings are too noisy to convict by themselves
LEAST_COST = 0.05
MOST_SUSPECTS = 10
BATCH = 32
FEWEST_GAMES, MOST_GAMES = 64, 960
SURENESS = 2.0  # standard errors by which a cost must clear LEAST_COST
CLOSE_ENOUGH = 0.03  # the standard error at which a proven cost is not worth more games
EFFORT = 3_200_000  # for a whole review, in the engine's units: under two seconds compiled


def find_mistakes(
    line: Sequence[Move], seens: Sequence[Seen], odds: Sequence[float], budget: Budget
) -> Iterator[Mistake]:
    """`seens` and `odds` are those at the deal and after each move."""
    trials = [
        _Trial(number, line[number - 1], better, seens[number - 1], seens[number])
        for number in _suspects(seens, odds)
        if (better := _better_than(line[number - 1], seens[number - 1]))
    ]
    open_trials = trials.copy()
    while open_trials and sum(trial.effort for trial in trials) < EFFORT:
        if not budget.has_time():
            break
        # All get a first hearing, the biggest falls first. Then the likeliest go on.
        trial = max(open_trials, key=lambda trial: trial.urgency)
        trial.play_batch()
        if trial.is_settled:
            open_trials.remove(trial)
            if trial.is_proven:
                yield trial.mistake()
    yield from (trial.mistake() for trial in open_trials if trial.is_proven)


def losses(before: "engine.Counsel", after: "engine.Counsel", seed: int, games: int) -> list[float]:
    """What a move loses in each of `games`, played out on the same cards with it and without."""
    pairs = zip(before.outcomes(seed, games), after.outcomes(seed, games), strict=True)
    return [(without - with_it) / engine.CERTAIN for without, with_it in pairs]


def _suspects(seens: Sequence[Seen], odds: Sequence[float]) -> list[int]:
    falls = {
        number: odds[number - 1] - odds[number]
        for number in range(1, len(odds))
        if odds[number - 1] - odds[number] >= SUSPECT_FALL
        and seens[number].unseen == seens[number - 1].unseen
    }
    return sorted(falls, key=lambda number: -falls[number])[:MOST_SUSPECTS]


def _better_than(played: Move, before: Seen) -> Suggestion | None:
    """The coach's move, passing over a safe card, which would have been no different a choice."""
    suggestions = advise(before).suggestions
    telling = [hint for hint in suggestions if hint.reason.why is not Why.IS_SAFE] or suggestions
    if not suggestions or played in (suggestions[0].move, telling[0].move):
        return None
    return telling[0]


class _Trial:
    def __init__(
        self, number: int, played: Move, better: Suggestion, before: Seen, after: Seen
    ) -> None:
        self._mistake = Mistake(number, played, better.move, 0.0, better.reason)
        self.effort = 0
        self._before, self._after = counsel_for(before), counsel_for(after)
        self._losses: list[float] = []
        self._cost, self._error = 0.0, 1.0

    @property
    def is_proven(self) -> bool:
        is_heard = len(self._losses) >= FEWEST_GAMES
        return is_heard and self._cost - SURENESS * self._error >= LEAST_COST

    @property
    def is_settled(self) -> bool:
        if len(self._losses) < FEWEST_GAMES:
            return False
        if self.is_proven and self._error <= CLOSE_ENOUGH:
            return True
        return len(self._losses) >= MOST_GAMES or self._cost + self._error < LEAST_COST + 0.01

    @property
    def urgency(self) -> float:
        if len(self._losses) < FEWEST_GAMES:
            return math.inf
        return 0.0 if self.is_proven else self._cost + self._error

    def play_batch(self) -> None:
        # Other seeds than those of the odds, which would repeat the chance that made it a suspect.
        self._losses += losses(self._before, self._after, 1000 + len(self._losses), BATCH)
        self.effort = self._before.effort + self._after.effort
        self._cost = statistics.fmean(self._losses)
        self._error = statistics.stdev(self._losses) / math.sqrt(len(self._losses))

    def mistake(self) -> Mistake:
        return self._mistake._replace(cost=self._cost)
