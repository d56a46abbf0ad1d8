"""What a player has practised, and what should come next."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import takewhile
from statistics import correlation
from typing import NamedTuple

from kapall_qt.learning.exercises import Attempt
from kapall_qt.learning.profile import Profile, exercise_of
from kapall_qt.learning.puzzles import DIFFICULTIES, Puzzle, lesson_for, puzzles_for
from kapall_qt.learning.tips import Tip, cures_for, lessons_for
from kapall_qt.learning.trend import has_trend
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision, Judgement

FIRST_LESSON = "first lesson"  # Its attempt is stored under this key.
SKIPPED = "skipped "  # A skip is stored as an attempt, with this before the key.
# A mistake comes back after so many days, by the times in a row that it has been played right.
INTERVALS = (1, 3, 7)
RECENT = 10  # attempts at a theme
_PRIOR_RIGHT, _PRIOR_TRIES = 1.4, 2  # A theme starts as if it had had these.


class ThemeRecord(NamedTuple):
    theme: Tip
    right: int
    tried: int  # among the recent attempts
    difficulty: int  # the one to try next


class Progress:
    def __init__(self, attempts: Sequence[Attempt], today: date) -> None:
        """`attempts` come oldest first."""
        self._attempts, self._today = attempts, today
        self._by_key: dict[str, list[Attempt]] = defaultdict(list)
        self._last_met: dict[str, int] = {}  # the place of the latest try or skip
        for place, each in enumerate(attempts):
            self._by_key[each.key].append(each)
            self._last_met[each.key.removeprefix(SKIPPED)] = place

    # Lessons

    @property
    def has_had_first_lesson(self) -> bool:
        return bool(self._by_key[FIRST_LESSON])

    def has_finished(self, tip: Tip, draw: int) -> bool:
        return all(self._by_key[each.exercise.key] for each in lesson_for(tip, draw))

    def lesson_for_habit(self, profile: Profile, draw: int) -> Tip | None:
        """Return an unfinished lesson that cures the player's worst habit."""
        cures = cures_for(profile.worst_habit.habit, draw) if profile.worst_habit else []
        return next((tip for tip in cures if not self.has_finished(tip, draw)), None)

    def next_lesson(self, draw: int) -> Tip | None:
        return next((tip for tip in lessons_for(draw) if not self.has_finished(tip, draw)), None)

    # The player's own mistakes

    def due_on(self, mistake: CostlyDecision) -> date | None:
        """Return None once it has been played right often enough."""
        if not (attempts := self._by_key[exercise_of(mistake).key]):
            return self._today
        # Playing it right again on the same day shows nothing.
        in_a_row = {each.day for each in takewhile(lambda each: each.is_right, attempts[::-1])}
        if len(in_a_row) >= len(INTERVALS):
            return None
        return attempts[-1].day + timedelta(days=INTERVALS[len(in_a_row)])

    def due(self, mistakes: Sequence[CostlyDecision]) -> list[CostlyDecision]:
        """Return the due mistakes: returning ones, then new ones by cost, then skipped ones."""

        def place(mistake: CostlyDecision) -> tuple[int, bool, float]:
            key = exercise_of(mistake).key
            return self._skipped_at(key), not self._by_key[key], -mistake.cost

        found = [each for each in mistakes if (day := self.due_on(each)) and day <= self._today]
        return sorted(found, key=place)

    def _skipped_at(self, key: str) -> int:
        """Return the place of the skip, if that is the latest that befell the exercise, or -1."""
        place = self._last_met.get(key, -1)
        return place if place >= 0 and self._attempts[place].key != key else -1

    # Puzzles

    def solved_puzzles(self, draw: int) -> int:
        return sum(map(self._is_solved, puzzles_for(draw)))

    def themes(self, profile: Profile, draw: int) -> list[ThemeRecord]:
        """The weakest comes first. Until a theme has been tried, its habits' cost ranks it."""
        puzzles = {each.exercise.key: each for each in puzzles_for(draw)}
        tried: dict[Tip, list[tuple[Puzzle, bool]]] = {each.theme: [] for each in puzzles.values()}
        for attempt in self._attempts:
            if puzzle := puzzles.get(attempt.key):
                tried[puzzle.theme].append((puzzle, attempt.is_right))
        costs: dict[Tip, float] = defaultdict(float)
        for each in profile.habits:
            for tip in cures_for(each.habit, draw):
                costs[tip] += each.cost

        def strength(record: ThemeRecord) -> tuple[float, int]:
            prior = _PRIOR_RIGHT - _PRIOR_TRIES * costs[record.theme]
            order = lessons_for(draw).index(record.theme)
            return (record.right + prior) / (record.tried + _PRIOR_TRIES), order

        return sorted((_record(theme, results) for theme, results in tried.items()), key=strength)

    def next_puzzle(self, profile: Profile, draw: int, theme: Tip | None = None) -> Puzzle:
        """Take a new one from the weakest theme that has any, or else the one met longest ago."""
        puzzles = [each for each in puzzles_for(draw) if theme in (None, each.theme)]
        fresh = [each for each in puzzles if each.exercise.key not in self._last_met]
        for weakest, _, _, difficulty in self.themes(profile, draw):
            if of_theme := [each for each in fresh if each.theme is weakest]:
                return min(of_theme, key=lambda each: abs(each.difficulty - difficulty))
        return min(puzzles, key=lambda each: self._last_met[each.exercise.key])

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return any(each.is_right for each in self._by_key[puzzle.exercise.key])


def mistakes_to_practise(judgements: Sequence[Judgement]) -> list[CostlyDecision]:
    """Return one mistake for each position that is fit to be practised."""
    costly = (each for judgement in judgements for each in judgement.costly)
    return list({each.text: each for each in costly if each.is_fit_to_practise}.values())


def habit_trend(habit: Habit, judgements: Sequence[Judgement]) -> int:
    """Return 1 if the habit grows over the games, oldest first, -1 if it fades, and else 0."""
    times = [sum(each.habit is habit for each in game.costly) for game in judgements]
    if not has_trend(times):
        return 0
    return 1 if correlation(range(len(times)), times) > 0 else -1


def _record(theme: Tip, results: list[tuple[Puzzle, bool]]) -> ThemeRecord:
    """A miss makes the next one easier, and two right in a row make it harder."""
    recent, difficulty = [is_right for _, is_right in results[-RECENT:]], DIFFICULTIES[0]
    if results:
        difficulty = results[-1][0].difficulty + (recent[-2:] == [True, True]) - (not recent[-1])
    difficulty = min(max(difficulty, DIFFICULTIES[0]), DIFFICULTIES[-1])
    return ThemeRecord(theme, sum(recent), len(recent), difficulty)
