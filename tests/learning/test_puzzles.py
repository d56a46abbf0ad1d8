"""The shipped puzzles, lessons and gains."""

from collections import Counter

import pytest

from kapall_qt.coach.reasons import Line
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.moves import Turn, apply_all, card_of
from kapall_qt.game.position import DRAW_COUNTS
from kapall_qt.game.seen import Seen
from kapall_qt.learning.checking import check_moves
from kapall_qt.learning.puzzles import DIFFICULTIES, all_puzzles, lesson_for, puzzles_for
from kapall_qt.learning.tips import Tip, cures_for, gain_of, lessons_for, tips_for
from kapall_qt.review.habits import Habit
from resources.learning.tricks import (
    TWINS,
    answer_of,
    moves_a_card_twice,
    needed_line,
    trick_in,
    trick_of,
)
from tests.solver.marks import compiled_only
from tests.support.games import position_of

LESSONS = [(tip, draw) for draw in DRAW_COUNTS for tip in tips_for(draw)]


def test_there_are_enough_of_every_kind():
    puzzles = [each for draw in DRAW_COUNTS for each in puzzles_for(draw)]
    kinds = Counter((each.draw, bool(each.trap), each.difficulty) for each in puzzles)
    assert len({each.exercise.key for each in all_puzzles()}) == len(all_puzzles())
    assert len(puzzles) >= 400
    assert len(kinds) == 2 * 2 * len(DIFFICULTIES)
    assert sum(trick_in(each) == TWINS for each in puzzles) <= len(puzzles) / 10


@pytest.mark.parametrize(("tip", "draw"), LESSONS)
def test_no_theme_is_mostly_one_trick_and_each_has_easy_puzzles(tip, draw):
    puzzles = [each for each in puzzles_for(draw) if each.theme is tip]
    assert 2 * max(Counter(map(trick_in, puzzles)).values()) <= len(puzzles)
    assert sum(each.difficulty == 1 for each in puzzles) >= 2


@pytest.mark.parametrize(("tip", "draw"), LESSONS)
def test_a_lessons_positions_are_of_its_draw_and_each_is_another_trick(tip, draw):
    lesson = lesson_for(tip, draw)
    assert {each.draw for each in lesson} == {draw}
    assert len(set(map(trick_in, lesson))) == len(lesson) in (2, 3)


def test_no_answer_moves_a_card_twice():
    assert not [each for each in all_puzzles() if moves_a_card_twice(answer_of(each))]


def test_a_trick_is_made_of_the_moves_that_are_needed():
    position = position_of("KC/8S", "TS", "TC", "5D", waste="9D 4S", stock="9H")
    answer = Line(position, parse_line("4S-4 draw 9H-2 8S-2 turn-1"))
    assert needed_line(answer).moves == tuple(parse_line("draw 9H-2 8S-2"))
    assert trick_of(needed_line(answer), None) == ("stock", "uncover")
    assert moves_a_card_twice(Line(position, parse_line("draw 9H-2 9H-3 8S-3 turn-1")))
    twins = position_of("KC/9H", "TS", waste="9D")
    assert trick_of(Line(twins, parse_line("9H-2")), *parse_line("9D-2")) == TWINS


def test_each_answer_frees_a_card_with_the_seen_cards_alone():
    for puzzle in all_puzzles():
        masked = puzzle.exercise.board().masked()
        *moves, last = parse_line(puzzle.answer)
        assert CARD_BACK not in masked.stock
        assert all(set(down) <= {CARD_BACK} for down, _ in masked.columns)
        assert isinstance(last, Turn)
        assert apply_all(masked, moves).columns[last.column].needs_turn
        assert puzzle.trap or sum(map(bool, map(card_of, moves))) >= 2


@compiled_only
@pytest.mark.parametrize("first", range(4))
def test_the_answer_is_accepted_with_its_reasons_and_the_trap_refused(first):
    for puzzle in all_puzzles()[first::60]:
        seen, goal = Seen(puzzle.exercise.board().masked()), puzzle.goal
        solved = check_moves(seen, parse_line(puzzle.answer)[:-1], goal)
        assert (solved.is_solved, solved.is_coachs, bool(solved.key_moves)) == (True,) * 3
        if goal.trap:
            loss = check_moves(seen, [goal.trap], goal).loss
            least = 0.01 if puzzle.theme is Tip.HOLD_BACK else 0.07
            assert loss.wasted >= 4 or (loss.before - loss.after > least and loss.harm)
            assert (solved.avoided, solved.saved) == (loss.harm, loss.wasted)


@pytest.mark.parametrize(("tip", "draw"), LESSONS)
def test_every_lesson_has_a_rule_that_was_measured_to_help(tip, draw):
    gain = gain_of(tip, draw)
    if tip is Tip.SAVE_PASSES:
        assert gain.after >= gain.before
        assert gain.moves_after <= 0.95 * gain.moves_before
    else:
        assert gain.after - gain.before >= 2 * gain.error


@pytest.mark.parametrize("draw", DRAW_COUNTS)
def test_the_first_lesson_gains_most(draw):
    gains = [gain_of(tip, draw).after - gain_of(tip, draw).before for tip in lessons_for(draw)]
    assert gains[0] == max(gains) >= 0.03


@pytest.mark.parametrize("draw", DRAW_COUNTS)
def test_every_habit_has_a_cure_with_a_lesson(draw):
    for habit in set(Habit) - {Habit.OTHER}:
        assert set() < set(cures_for(habit, draw)) <= set(tips_for(draw))
