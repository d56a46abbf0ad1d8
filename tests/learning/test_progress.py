from datetime import date, timedelta

import pytest

from kapall_qt.learning.exercises import Attempt
from kapall_qt.learning.profile import HabitCost, Profile, exercise_of
from kapall_qt.learning.progress import SKIPPED, Progress, habit_trend
from kapall_qt.learning.puzzles import puzzles_for
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision, Judgement

DAY = date(2027, 3, 1)
MISTAKE = CostlyDecision("a position", None, 0.2, Habit.IDLE_CARD, True)
NO_PROFILE = Profile(0, None, ())


@pytest.mark.parametrize(
    ("results", "due"),
    [
        ([], 0),
        ([(0, False)], 1),
        ([(0, True)], 3),
        ([(0, True), (0, True), (0, True)], 3),
        ([(0, True), (3, True)], 10),
        ([(0, True), (3, True), (10, False)], 11),
        ([(0, False), (1, True), (4, True), (11, True)], None),
    ],
)
def test_a_mistake_comes_back_at_growing_intervals_until_it_is_played_right(results, due):
    attempts = [Attempt(exercise_of(MISTAKE).key, DAY + timedelta(day), ok) for day, ok in results]
    progress = Progress(attempts, DAY)
    assert progress.due_on(MISTAKE) == (None if due is None else DAY + timedelta(due))
    assert progress.due([MISTAKE]) == [MISTAKE] * (due == 0)


def solve_puzzles(count, profile, is_right):
    attempts, puzzles = [], []
    for _ in range(count):
        puzzles.append(Progress(attempts, DAY).next_puzzle(profile, 3))
        attempts.append(Attempt(puzzles[-1].exercise.key, DAY, is_right(puzzles[-1])))
    return puzzles


def test_the_first_puzzle_is_an_easy_one_about_the_worst_habit():
    profile = Profile(20, 0.8, (HabitCost(Habit.STOCK_ORDER, 9, 0.1, ()),))
    (first,) = solve_puzzles(1, profile, bool)
    assert (first.theme, first.difficulty) == ("stock-order", 1)


def test_puzzles_gather_on_the_theme_that_is_missed_and_grow_harder_where_it_is_not():
    puzzles = solve_puzzles(25, NO_PROFILE, lambda each: each.theme != "king-first")
    assert {each.theme for each in puzzles[-10:]} == {"king-first"}
    puzzles = solve_puzzles(60, NO_PROFILE, bool)
    assert (puzzles[0].difficulty, max(each.difficulty for each in puzzles)) == (1, 3)
    assert len(set(puzzles)) == 60


def test_when_all_have_been_tried_the_oldest_comes_again():
    attempts = [Attempt(each.exercise.key, DAY, True) for each in puzzles_for(1)[::-1]]
    assert Progress(attempts, DAY).next_puzzle(NO_PROFILE, 1) == puzzles_for(1)[-1]


def test_a_skipped_puzzle_goes_behind_all_others_and_is_no_miss():
    first = Progress([], DAY).next_puzzle(NO_PROFILE, 1)
    attempts, met = [Attempt(SKIPPED + first.exercise.key, DAY, False)], []
    assert not any(each.tried for each in Progress(attempts, DAY).themes(NO_PROFILE, 1))
    for _ in (each for each in puzzles_for(1) if each.theme is first.theme):
        met.append(Progress(attempts, DAY).next_puzzle(NO_PROFILE, 1, first.theme))
        attempts.append(Attempt(SKIPPED + met[-1].exercise.key, DAY, False))
    assert met.index(first) == len(set(met)) - 1 == len(met) - 1


def test_a_skipped_mistake_stays_due_behind_the_others():
    cheaper = MISTAKE._replace(text="another position", cost=0.1)
    skip = Attempt(SKIPPED + exercise_of(MISTAKE).key, DAY, False)
    assert Progress([], DAY).due([cheaper, MISTAKE]) == [MISTAKE, cheaper]
    assert Progress([skip], DAY).due([cheaper, MISTAKE]) == [cheaper, MISTAKE]


def test_a_skip_counts_wherever_it_stands_among_the_attempts():
    cheaper = MISTAKE._replace(text="another position", cost=0.1)
    attempts = [
        Attempt("other", DAY, True),
        Attempt(SKIPPED + exercise_of(MISTAKE).key, DAY, False),
    ]
    assert Progress(attempts, DAY).due([MISTAKE, cheaper]) == [cheaper, MISTAKE]


@pytest.mark.parametrize(
    ("times", "trend"), [(range(12), 1), (range(11, -1, -1), -1), ([2] * 12, 0)]
)
def test_a_habit_grows_fades_or_stays(times, trend):
    games = [Judgement(30, (MISTAKE,) * count, ()) for count in times]
    assert habit_trend(MISTAKE.habit, games) == trend


def test_the_next_difficulty_follows_the_latest_puzzle():
    theme = [each for each in puzzles_for(1) if each.theme == "king-first"]
    easy, hardest = (pick(theme, key=lambda each: each.difficulty) for pick in (min, max))
    attempts = [Attempt(hardest.exercise.key, DAY, False), Attempt(easy.exercise.key, DAY, True)]
    records = {each.theme: each for each in Progress(attempts, DAY).themes(NO_PROFILE, 1)}
    assert records["king-first"].difficulty == easy.difficulty < hardest.difficulty


def test_the_worst_habit_leads_to_its_lesson():
    profile = Profile(20, 0.8, (HabitCost(Habit.STOCK_ORDER, 9, 0.1, ()),))
    assert Progress([], DAY).lesson_for_habit(profile, 3) == "stock-order"
    assert Progress([], DAY).lesson_for_habit(NO_PROFILE, 3) is None
