"""What a quiz lets the player do while a move is checked, and after. The answers are made up."""

from types import SimpleNamespace

import pytest

from kapall_qt.control.advice import Advice, Topic
from kapall_qt.control.quiz import Quiz, Stage
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.board import Board
from kapall_qt.game.moves import DRAW, apply_all
from kapall_qt.game.seen import seen_of
from kapall_qt.learning.exercises import Feedback, Goal, Loss
from tests.support.games import position_of

POSITION = position_of("KC KD/9H", "TS", "AC", waste="9D")
WRONG = parse_move("9D-2")
HINT = Advice(Topic.HINT, DRAW)


class HeldWork:
    """A queue that answers only when a test tells it to."""

    job = None

    def submit(self, job):
        self.job = job
        return job

    def cancel(self, *jobs):
        if self.job in jobs:
            self.job = None

    def answer(self, *feedback, **fields):
        self.job.on_answer(Feedback(*feedback, **fields))


@pytest.fixture
def work():
    return HeldWork()


@pytest.fixture
def quiz(player, work):
    parts = SimpleNamespace(preferences=player.parts.preferences, work=work)
    quiz = Quiz(player.window, parts)
    quiz.results = []
    quiz.decided.connect(quiz.results.append)
    quiz.ask(Board.of(seen_of(POSITION, set()).position), Goal())
    return quiz


def test_play_goes_on_while_a_move_that_frees_nothing_is_checked(quiz, work):
    assert quiz.controller.play(parse_move("AC-F"))
    assert quiz.controller.play(WRONG)
    assert work.job.question.moves == tuple(parse_line("AC-F 9D-2"))


@pytest.mark.parametrize("move", ["9H-2", "draw"])
def test_the_table_is_locked_while_a_move_that_leads_to_a_new_card_is_checked(quiz, move):
    quiz.controller.play(parse_move(move))
    assert not quiz.controller.is_playable


def test_a_solved_table_stays_locked_until_the_next_question(quiz, work):
    quiz.controller.play(parse_move("AC-F"))
    work.answer(1, is_solved=True)
    assert (quiz.stage, quiz.controller.is_playable, quiz.results) == (Stage.SOLVED, False, [True])
    quiz.ask(Board(POSITION), Goal())
    assert quiz.controller.is_playable


def test_a_worse_move_is_played_out_on_a_locked_table_and_then_taken_back(quiz, work):
    start, good = quiz.controller.position, parse_move("AC-F")
    refutation = (WRONG,)
    for move in (good, WRONG):
        quiz.controller.play(move)
    work.answer(1, Loss(WRONG, 0.6, 0.3, None, refutation))
    assert (quiz.stage, quiz.controller.is_playable, quiz.results) == (
        Stage.REFUTED,
        False,
        [False],
    )
    assert quiz.controller.position == apply_all(start, [good, *refutation])
    quiz.try_again()
    assert (quiz.stage, quiz.controller.is_playable, quiz.crossed_move) == (
        Stage.WORSE,
        True,
        WRONG,
    )
    assert quiz.controller.position == apply_all(start, [good])


def test_a_draw_that_comes_too_soon_unlocks_the_table_and_is_no_miss(quiz, work):
    quiz.controller.play(DRAW)
    work.answer(0, draws_too_soon=True)
    assert (quiz.stage, quiz.controller.is_playable, quiz.results) == (
        Stage.DREW_TOO_SOON,
        True,
        [],
    )


def test_a_check_that_fails_unlocks_the_table(quiz, work):
    quiz.controller.play(parse_move("9H-2"))
    work.job.on_error(None)
    assert (quiz.stage, quiz.controller.is_playable, quiz.results) == (Stage.UNCHECKED, True, [])


@pytest.mark.parametrize(
    ("advice", "results"), [(None, []), (Advice(Topic.THINKING), []), (HINT, [False])]
)
def test_only_a_hinted_move_makes_the_answer_a_miss(quiz, advice, results):
    quiz.adviser.advised.emit(advice)
    assert quiz.results == results


def test_the_games_mistake_is_marked_until_the_player_moves(quiz):
    quiz.ask(Board(POSITION), Goal(WRONG))
    assert (quiz.start, quiz.crossed_move) == (POSITION, WRONG)
    quiz.controller.play(parse_move("AC-F"))
    assert quiz.crossed_move is None
    quiz.ask(Board(POSITION), Goal(WRONG))
    quiz.close()
    assert (quiz.crossed_move, quiz.controller.is_lesson) == (None, False)


def test_good_moves_go_on_until_they_are_all_taken_back(quiz, work):
    quiz.controller.play(parse_move("AC-F"))
    work.answer(1)
    quiz.controller.play(WRONG)
    assert quiz.stage is Stage.GOING_ON  # The caption does not blink while a move is checked.
    quiz.controller.take_back(2)
    work.answer(0)
    assert quiz.stage is Stage.ASKING
