"""The shipped puzzles, lessons and gains, and the check of an answer."""

from collections import Counter

import pytest

from kapall_qt.coach.plans import best_plan
from kapall_qt.coach.reasons import card_of
from kapall_qt.formats.gamefile import load_game
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.moves import Turn, apply_all
from kapall_qt.game.position import DRAW_COUNTS
from kapall_qt.game.seen import seen_of
from kapall_qt.learning.checking import check_moves
from kapall_qt.learning.puzzles import DIFFICULTIES, all_puzzles, lesson_for, puzzles_for
from kapall_qt.learning.tips import cures_for, gain_of, tips_for
from kapall_qt.review.habits import Habit
from tests.solver.marks import compiled_only
from tests.support.games import DATA, position_of

LESSONS = [(tip, draw) for draw in DRAW_COUNTS for tip in tips_for(draw)]


def seen_in_puzzle(puzzle):
    position, unknown = puzzle.exercise.board()
    return seen_of(position, set(position.stock), unknown)


def test_there_are_enough_of_every_kind():
    puzzles = [each for draw in DRAW_COUNTS for each in puzzles_for(draw)]
    kinds = Counter((each.draw, bool(each.trap), each.difficulty) for each in puzzles)
    assert len({each.exercise.key for each in puzzles}) >= 400
    assert len(kinds) == 2 * 2 * len(DIFFICULTIES)


def test_each_answer_frees_a_card_with_the_seen_cards_alone():
    for puzzle in all_puzzles():
        masked = puzzle.exercise.board().masked()
        *moves, last = parse_line(puzzle.answer)
        assert CARD_BACK not in masked.stock
        assert all(set(down) <= {CARD_BACK} for down, _ in masked.columns)
        assert isinstance(last, Turn)
        assert apply_all(masked, moves).columns[last.column].needs_turn
        assert puzzle.trap or sum(map(bool, map(card_of, moves))) >= 3


@compiled_only
@pytest.mark.parametrize("first", range(4))
def test_the_answer_is_accepted_and_the_trap_refused_with_its_cost(first):
    for puzzle in all_puzzles()[first::60]:
        seen = seen_in_puzzle(puzzle)
        assert check_moves(seen, parse_line(puzzle.answer)[:-1]).is_solved
        if puzzle.trap:
            feedback = check_moves(seen, [parse_move(puzzle.trap)])
            assert (feedback.good_moves, feedback.is_solved) == (0, False)
            assert feedback.loss.before - feedback.loss.after >= 0.04


@compiled_only
@pytest.mark.parametrize("name", ["needs-stock", "on-screen", "sequence"])
def test_a_position_from_a_game_is_solved_by_the_coachs_plan_and_no_sooner(name):
    seen = load_game(DATA / "cases" / f"puzzle-{name}.kapall").seens()[-1]
    *moves, _ = best_plan(seen).moves
    assert check_moves(seen, moves) == (len(moves), None, True, True)
    assert not check_moves(seen, moves[:-1]).is_solved


def test_another_move_that_is_as_good_is_accepted():
    position = position_of("KC/9H", "KS/9D", "TS", "TC", foundations=(8, 8, 8, 8), waste="")
    seen = seen_of(position, set(position.stock))
    found = [check_moves(seen, parse_line(move)) for move in ("9H-3", "9D-4")]
    assert [(each.is_solved, each.is_coachs) for each in found] == [(True, False)] * 2


@pytest.mark.parametrize(("tip", "draw"), LESSONS)
def test_every_lesson_has_positions_and_a_rule_that_was_measured_to_help(tip, draw):
    before, after, error = gain_of(tip, draw)
    assert len(lesson_for(tip, draw)) in (2, 3)
    assert after - before >= 2 * error


@pytest.mark.parametrize("draw", DRAW_COUNTS)
def test_every_habit_has_a_cure_with_a_lesson(draw):
    for habit in set(Habit) - {Habit.OTHER}:
        assert set() < set(cures_for(habit, draw)) <= set(tips_for(draw))
