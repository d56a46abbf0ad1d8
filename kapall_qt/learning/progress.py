"""What a player has practised, and what should come next."""

from collections import defaultdict
from collections.abc import Container, Sequence
from datetime import date, timedelta
from itertools import takewhile
from typing import NamedTuple

from kapall_qt.learning.exercises import Attempt
from kapall_qt.learning.profile import Profile, exercise_of
from kapall_qt.learning.puzzles import DIFFICULTIES, Puzzle, lesson_for, puzzles_for
from kapall_qt.learning.tips import Tip, cures_for, tips_for
from kapall_qt.review.judgement import CostlyDecision

FIRST_LESSON = "first lesson"  # Its attempt is stored under this key.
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
        for each in attempts:
            self._by_key[each.key].append(each)

    # Lessons

    @property
    def has_had_first_lesson(self) -> bool:
        return bool(self._by_key[FIRST_LESSON])

    def has_finished(self, tip: Tip, draw: int) -> bool:
        return all(self._by_key[exercise.key] for exercise in lesson_for(tip, draw))

    def lesson_for_habit(self, profile: Profile, draw: int) -> Tip | None:
        """Return an unfinished lesson that cures the player's worst habit."""
        cures = cures_for(profile.worst_habit.habit, draw) if profile.worst_habit else []
        return next((tip for tip in cures if not self.has_finished(tip, draw)), None)

    def next_lesson(self, draw: int) -> Tip | None:
        return next((tip for tip in tips_for(draw) if not self.has_finished(tip, draw)), None)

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
        """Those that come back are first, and then the new ones, the costliest first."""
        found = [each for each in mistakes if (day := self.due_on(each)) and day <= self._today]
        return sorted(found, key=lambda each: (not self._by_key[exercise_of(each).key], -each.cost))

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
            order = tips_for(draw).index(record.theme)
            return (record.right + prior) / (record.tried + _PRIOR_TRIES), order

        return sorted((_record(theme, results) for theme, results in tried.items()), key=strength)

    def next_puzzle(self, profile: Profile, draw: int, but: Container[str] = ()) -> Puzzle:
        """Take a new one from the weakest theme that has any, or else the one tried longest ago.

        `but` holds the texts of those that the player has just had, or skipped.
        """
        puzzles = [each for each in puzzles_for(draw) if each.text not in but] or puzzles_for(draw)
        fresh = [each for each in puzzles if not self._by_key[each.exercise.key]]
        for theme, _, _, difficulty in self.themes(profile, draw):
            if of_theme := [each for each in fresh if each.theme is theme]:
                return min(of_theme, key=lambda each: abs(each.difficulty - difficulty))
        last_tried = {each.key: index for index, each in enumerate(self._attempts)}
        return min(puzzles, key=lambda each: last_tried[each.exercise.key])

    def _is_solved(self, puzzle: Puzzle) -> bool:
        return any(each.is_right for each in self._by_key[puzzle.exercise.key])


def _record(theme: Tip, results: list[tuple[Puzzle, bool]]) -> ThemeRecord:
    """A miss makes the next one easier, and two right in a row make it harder."""
    recent, difficulty = [is_right for _, is_right in results[-RECENT:]], DIFFICULTIES[0]
    if results:
        difficulty = results[-1][0].difficulty + (recent[-2:] == [True, True]) - (not recent[-1])
    difficulty = min(max(difficulty, DIFFICULTIES[0]), DIFFICULTIES[-1])
    return ThemeRecord(theme, sum(recent), len(recent), difficulty)
