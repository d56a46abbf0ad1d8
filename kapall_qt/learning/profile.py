"""What many judged games say of a player. Importing this does not load the engine."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kapall_qt.learning.exercises import Exercise
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision, Judgement, accuracy_of

LATEST_GAMES = 20  # Habits are read from so many, and so follow a player who improves.
FEWEST_GAMES = 10
LEAST_HABIT = 0.005  # of a win in each game
MOST_EXAMPLES = 3


class HabitCost(NamedTuple):
    habit: Habit
    times: int
    cost: float  # its price: the mean over the games
    examples: tuple[CostlyDecision, ...]  # the clearest first


class Profile(NamedTuple):
    games: int
    accuracy: float | None
    habits: tuple[HabitCost, ...]  # the costliest first

    @property
    def worst_habit(self) -> HabitCost | None:
        """Return the costliest habit, or None if the games are too few or the cost too small."""
        named = [each for each in self.habits if each.habit is not Habit.OTHER]
        is_known = self.games >= FEWEST_GAMES and named and named[0].cost >= LEAST_HABIT
        return named[0] if is_known else None


def exercise_of(decision: CostlyDecision) -> Exercise:
    return Exercise(decision.text, decision.played)


def prices_in(judgement: Judgement) -> dict[Habit, float]:
    """Return what each habit could have cost in one game.

    Luck can hand back a chance that is then lost again, but a game is lost only once. So the
    prices share no more than the best chance that was at stake.
    """
    total = sum(each.cost for each in judgement.costly)
    at_stake = max((each.odds for each in judgement.costly), default=0)
    prices: dict[Habit, float] = defaultdict(float)
    for each in judgement.costly:
        prices[each.habit] += each.cost * min(at_stake / total, 1)
    return dict(prices)


def profile_of(judgements: Sequence[Judgement]) -> Profile:
    by_habit: dict[Habit, list[CostlyDecision]] = defaultdict(list)
    for judgement in judgements:
        for each in judgement.costly:
            by_habit[each.habit].append(each)
    habits, prices = [], list(map(prices_in, judgements))
    for habit, found in by_habit.items():
        clear = sorted(
            (each for each in found if each.is_fit_to_practise), key=lambda each: -each.cost
        )
        price = sum(each.get(habit, 0) for each in prices) / len(judgements)
        habits.append(HabitCost(habit, len(found), price, tuple(clear[:MOST_EXAMPLES])))
    habits.sort(key=lambda each: -each.cost)
    return Profile(len(judgements), accuracy_of(judgements), tuple(habits))
