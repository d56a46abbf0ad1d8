"""When an exercise is solved, and what is said against a worse move."""

from types import SimpleNamespace

import pytest

from kapall_qt.coach.plans import best_plan, plan_beginning
from kapall_qt.coach.reasons import MakesPlace, Uncovers
from kapall_qt.formats.gamefile import load_game
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.cards import CARD_BACK
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import Seen, seen_of
from kapall_qt.learning import checking
from kapall_qt.learning.checking import check_moves, harm_by, loss_by
from kapall_qt.learning.exercises import Exercise, Goal
from kapall_qt.learning.profile import exercise_of
from kapall_qt.learning.puzzles import lesson_for, puzzles_for
from kapall_qt.learning.tips import Tip
from kapall_qt.review.cost import cost_of
from kapall_qt.review.harm import Covers, TakesPlace
from kapall_qt.review.judgement import as_played
from kapall_qt.review.judging import judge
from resources.learning.players import NAIVE, simple_game
from tests.solver.marks import compiled_only
from tests.support.games import DATA, card, position_of

pytestmark = compiled_only

TWO_NINES = """draw: 3
Foundations: H-A C-2 D-2 S-0
Waste: JH 3D
Talon: 5D 9D 2S 8C 3C 7H TS KS TH
: KC QH JS TD
: ? QS JD TC 9H 8S
: ? ? 9S 8D 7C 6D 5S 4H
: ? ? ? 9C
: 6H 5C 4D
: ? ? ? ? 4S 3H
: ? ? ? ? 6S
"""


def seen_in(exercise):
    return Seen(exercise.board().masked())


def all_seen(*columns, **rest):
    position = position_of(*columns, **rest)
    return seen_of(position, set(position.stock))


@pytest.fixture
def nothing_costs(monkeypatch):
    monkeypatch.setattr(checking, "loss_by", lambda *_: None)


@pytest.mark.parametrize("name", ["needs-stock", "on-screen", "sequence"])
def test_a_position_from_a_game_is_solved_by_the_coachs_plan_and_no_sooner(name):
    seen = load_game(DATA / "cases" / f"puzzle-{name}.kapall").seens()[-1]
    *moves, _ = best_plan(seen).moves
    assert check_moves(seen, moves)[:4] == (len(moves), None, True, True)
    assert check_moves(seen, moves[:-1])[:4] == (len(moves) - 1, None, False, True)


def test_another_move_that_is_as_good_is_accepted():
    seen = all_seen("KC/9H", "KS/9D", "TS", "TC", foundations=(8, 8, 8, 8), waste="")
    found = [check_moves(seen, parse_line(move)) for move in ("9H-3", "9D-4")]
    assert [(each.is_solved, each.is_coachs) for each in found] == [(True, False)] * 2


def test_a_solution_says_what_each_move_made_possible(nothing_costs):
    seen = all_seen("KC KD/8S", "TS", "AS", waste="9H")
    feedback = check_moves(seen, parse_line("AS-F 9H-2 8S-2"))
    assert [(str(move), reason) for _, move, reason in feedback.key_moves] == [
        ("9H-2", MakesPlace(card("8S"))),
        ("8S-2", Uncovers(0)),
    ]


@pytest.mark.parametrize("goal", [Goal(), Goal(parse_move("9D-2"))])
def test_a_draw_solves_nothing_while_a_card_can_be_freed(nothing_costs, goal):
    position = position_of("KC KD QC QD/9H", "TS", "JC JD/4S", waste="9D")
    known, unknown = seen_of(position, set(position.stock)), seen_of(position, set())
    assert CARD_BACK in unknown.position.stock
    assert not check_moves(known, [DRAW], goal).is_solved
    early = check_moves(unknown, [DRAW], goal)
    assert (early.good_moves, early.is_solved, early.draws_too_soon) == (0, False, True)
    assert check_moves(unknown, parse_line("9H-2"), goal).is_solved


def test_an_unseen_card_ends_the_exercise_where_the_coach_draws_it_too():
    seen = seen_of(position_of("KC KD/9H", "QC/4S"), set())
    assert check_moves(seen, [DRAW])[:3] == (1, None, True)


def test_a_draw_does_not_solve_a_position_that_would_finish_by_itself():
    seen = all_seen("KS", "KH", foundations=(12, 12, 12, 12))
    assert not check_moves(seen, [DRAW]).is_solved
    assert check_moves(seen, parse_line("KS-F")).is_solved


def test_an_own_mistake_is_solved_once_the_card_that_it_harmed_is_played(
    nothing_costs, monkeypatch
):
    seen, harm = (
        all_seen("KC KD/9H", "3S", "AC", foundations=(2, 0, 0, 0), waste="2H"),
        Covers(card("3S")),
    )
    monkeypatch.setattr(checking, "harm_by", lambda *_: harm)
    mistake, moves = parse_move("2H-2"), parse_line("AC-F draw 3S-F")
    assert not check_moves(seen, moves[:2], Goal(mistake)).is_solved
    feedback = check_moves(seen, moves, Goal(mistake))
    assert (feedback.good_moves, feedback.is_solved, feedback.avoided) == (3, True, harm)
    assert not check_moves(seen, moves, Goal(trap=mistake)).is_solved


def test_a_worse_move_has_the_judges_cost_and_a_refutation_that_shows_no_new_card():
    puzzle = next(each for each in lesson_for(Tip.UNCOVER_FIRST, 1) if each.trap)
    seen, trap = seen_in(puzzle.exercise), puzzle.goal.trap
    feedback, cost = check_moves(seen, [trap, DRAW]), cost_of(seen, trap)
    loss = feedback.loss
    assert (feedback.good_moves, loss.before, loss.after) == (0, cost.odds, cost.odds_after)
    assert (loss.refutation[0], loss.wasted) == (trap, 0)
    assert seen.after(*loss.refutation).unseen == seen.unseen
    assert all(CARD_BACK not in up for _, up in seen.after(*loss.refutation).position.columns)


def test_two_moves_are_not_refused_for_each_others_sake():
    seen = seen_in(Exercise(TWO_NINES))
    for move, other in (("9S-1", "9C-1"), ("9C-1", "9S-1")):
        is_blamed = harm_by(seen, parse_move(move)) == TakesPlace(parse_move(other).card)
        assert not (is_blamed and loss_by(seen, parse_move(other)))


@pytest.mark.parametrize("draw", [1, 3])
def test_the_long_way_round_is_wrong_only_where_moves_count(draw):
    puzzle = lesson_for(Tip.SAVE_PASSES, draw)[0]
    seen = seen_in(puzzle.exercise)
    assert check_moves(seen, [DRAW]).loss is None
    loss = check_moves(seen, [DRAW], puzzle.goal).loss
    solved = check_moves(seen, parse_line(puzzle.answer)[:-1], puzzle.goal)
    assert solved.is_solved
    assert solved.saved == loss.wasted >= checking.LEAST_WASTE
    assert loss.refutation.count(DRAW) >= loss.wasted


def test_a_bare_draw_solves_none_of_the_mistakes_that_are_offered_for_practice():
    games = (simple_game(deal, Rules(3), NAIVE) for deal in range(2, 6))
    clear = [each for game in games for each in judge(as_played(game)).costly if each.is_clear]
    assert {each.is_fit_to_practise for each in clear} == {True, False}
    for each in clear:
        feedback = check_moves(seen_in(exercise_of(each)), [DRAW], Goal(each.played))
        assert feedback.is_solved is not each.is_fit_to_practise


def test_an_own_mistake_goes_on_to_a_card_that_is_nearly_freed(nothing_costs, monkeypatch):
    seen = all_seen("KC KD/8S", "TS", waste="9H")
    monkeypatch.setattr(checking, "harm_by", lambda *_: TakesPlace(card("9H")))
    moves, goal = parse_line("9H-2 8S-2"), Goal(DRAW)
    assert [check_moves(seen, moves[:count], goal).is_solved for count in (1, 2)] == [False, True]


def test_unseen_stock_cards_prove_no_finish(nothing_costs, monkeypatch):
    monkeypatch.setattr(checking, "finishing_line", lambda _: [])
    position = position_of("QS", foundations=(11, 12, 12, 12), draw=3)
    for known, is_solved in ((set(), False), (set(position.stock), True)):
        assert check_moves(seen_of(position, known), parse_line("QS-F")).is_solved is is_solved


def test_a_doubtful_move_is_refused_too():
    traps = [(seen_in(p.exercise), p.goal.trap) for p in puzzles_for(1) if p.theme is Tip.HOLD_BACK]
    seen, trap = next(each for each in traps if not cost_of(*each).is_clear)
    assert not check_moves(seen, [trap]).loss.is_clear


def test_a_move_that_loses_the_game_is_shown_without_the_errands_after_it():
    traps = [(seen_in(p.exercise), p.goal.trap) for p in puzzles_for(1) if p.trap]
    left = ((seen, plan_beginning(seen, trap)) for seen, trap in traps)
    seen, plan = next(each for each in left if not each[1].shows_card and len(each[1].moves) > 3)
    assert loss_by(seen, plan.moves[0]).refutation == plan.moves[:1]


@pytest.mark.parametrize(("draws", "is_wrong"), [(2, False), (3, True)])
def test_a_move_or_two_may_be_wasted(monkeypatch, draws, is_wrong):
    detour = SimpleNamespace(played=(DRAW,) * draws, saving=draws)
    monkeypatch.setattr(checking, "wasted_by", lambda *_: detour)
    loss = checking.waste_by.__wrapped__(all_seen("KC KD/8S", "TS", waste="9H"), DRAW)
    assert bool(loss) is is_wrong


def test_a_solution_ends_at_the_move_that_frees_the_card(nothing_costs):
    seen = all_seen("KC KD/8S", "TS", "AS", waste="9H")
    assert check_moves(seen, parse_line("9H-2 8S-2 AS-F")).good_moves == 2


@pytest.mark.parametrize(("draws", "is_solved"), [(3, False), (4, True)])
def test_a_card_is_nearly_freed_within_five_moves(nothing_costs, monkeypatch, draws, is_solved):
    seen, plan = all_seen("KC KD/8S", "TS", waste="9H"), parse_line("draw " * draws + "8S-2 turn-1")
    monkeypatch.setattr(checking, "harm_by", lambda *_: TakesPlace(card("9H")))
    monkeypatch.setattr(checking, "best_plan", lambda _: SimpleNamespace(moves=plan))
    assert check_moves(seen, parse_line("9H-2"), Goal(DRAW)).is_solved is is_solved
