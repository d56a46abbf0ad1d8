"""What judging finds in a game, and what many games say of a player.

Importing this does not load the engine.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from kapall_qt.learning.exercises import Exercise
from kapall_qt.review.habits import Habit

# Stored judgements carry this. Raise it with COACH_VERSION, or when judging changes.
JUDGING_VERSION = 1

LATEST_GAMES = 20  # Habits are read from so many, and so follow a player who improves.
FEWEST_GAMES = 10
LEAST_HABIT = 0.005  # of a win in each game
MOST_EXAMPLES = 3


class CostlyDecision(NamedTuple):
    exercise: Exercise  # the position, and the move that was made in it
    cost: float  # in chance of winning
    habit: Habit
    is_clear: bool  # Rollouts have borne it out, so it is fit to be practised.


class Judgement(NamedTuple):
    decisions: int = 0
    costly: tuple[CostlyDecision, ...] = ()

    @property
    def accuracy(self) -> float | None:
        return accuracy_of([self])


class HabitCost(NamedTuple):
    habit: Habit
    times: int
    cost: float  # the mean over the games
    examples: tuple[CostlyDecision, ...]  # the clearest first


class Profile(NamedTuple):
    games: int
    accuracy: float | None
    habits: tuple[HabitCost, ...]  # the costliest first

    @property
    def worst_habit(self) -> HabitCost | None:
        """None is named from too few games, or for too small a cost."""
        named = [each for each in self.habits if each.habit is not Habit.OTHER]
        is_known = self.games >= FEWEST_GAMES and named and named[0].cost >= LEAST_HABIT
        return named[0] if is_known else None


def accuracy_of(judgements: Sequence[Judgement]) -> float | None:
    """Return the share of the decisions that were not costly."""
    decisions = sum(each.decisions for each in judgements)
    return 1 - sum(len(each.costly) for each in judgements) / decisions if decisions else None


def profile_of(judgements: Sequence[Judgement]) -> Profile:
    by_habit: dict[Habit, list[CostlyDecision]] = defaultdict(list)
    for judgement in judgements:
        for each in judgement.costly:
            by_habit[each.habit].append(each)
    habits = []
    for habit, found in by_habit.items():
        clear = sorted((each for each in found if each.is_clear), key=lambda each: -each.cost)
        cost = sum(each.cost for each in found) / len(judgements)
        habits.append(HabitCost(habit, len(found), cost, tuple(clear[:MOST_EXAMPLES])))
    habits.sort(key=lambda each: -each.cost)
    return Profile(len(judgements), accuracy_of(judgements), tuple(habits))
