import pytest

from kapall_qt.commands.habits import judged
from kapall_qt.formats.gamefile import load_game
from kapall_qt.formats.notation import parse_line, parse_move
from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Session, Setup
from kapall_qt.learning.profile import prices_in, profile_of
from kapall_qt.learning.trend import has_trend
from kapall_qt.review import judging
from kapall_qt.review.cost import Cost
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision, Judgement, PlayedGame, as_played
from kapall_qt.review.judging import choices_in, judge
from kapall_qt.solver.verdict import Budget
from tests.solver.marks import compiled_only
from tests.support.games import DATA, won_game
from tests.support.habits import coached_game

ALIVE = load_game(DATA / "cases" / "stuck-but-alive.kapall")


def played_by(script, opening=""):
    """A word is a move, a move after a hint ("?"), or an undo."""
    session = Session(Setup(1, opening=tuple(parse_line(opening))))
    for word in script.split():
        if word == "undo":
            session.undo()
        else:
            session.play(parse_line(word.rstrip("?")), Automation(), is_hinted=word.endswith("?"))
    return PlayedGame(session.setup, tuple(session.journal))


def decided(script):
    choices = choices_in(played_by(script), Session(Setup(1)))
    return " ".join(str(each.move) for each in choices if each.is_decision)


@pytest.mark.parametrize(
    ("script", "decisions"),
    [
        ("AS-F turn-7 AH-F", "AS-F AH-F"),
        ("AS-F undo AH-F", "AS-F"),
        ("AS-F? turn-7 AH-F", "AH-F"),
        ("AS-F? undo AH-F", ""),
        ("AS-F turn-7 undo undo draw AH-F turn-6 AS-F turn-7 JS-1", "AS-F JS-1"),
        ("AS-F AH-F turn-7", "AS-F"),
    ],
    ids=[
        "a turn",
        "undone",
        "hinted",
        "hinted and undone",
        "a card known from an undo",
        "unturned",
    ],
)
def test_a_decision_is_the_first_own_choice_in_a_position(script, decisions):
    assert decided(script) == decisions


@compiled_only
@pytest.mark.parametrize("draw", [1, 3])
def test_the_coach_has_no_habit(draw):
    _, judgement = judged(as_played(coached_game(2, Rules(draw))))
    assert (judgement.costly, judgement.accuracy) == ((), 1)


@compiled_only
@pytest.mark.parametrize("habit", [Habit.TOOK_PLACE, Habit.DREW_PAST, Habit.HOME_EARLY])
def test_a_planted_habit_is_the_costliest(habit):
    games = (coached_game(deal, Rules(3), habit) for deal in range(300_001, 300_005))
    profile = profile_of([judged(as_played(game))[1] for game in games])
    assert profile.habits[0].habit is habit


@compiled_only
def test_leaving_a_game_with_a_way_on_costs_its_chance_but_only_once_it_is_left():
    played = as_played(ALIVE)
    *_, leaving = judge(played).costly
    assert (leaving.habit, leaving.cost > 0.9, leaving.is_clear) == ("gave-up", True, True)
    assert Habit.GAVE_UP not in [
        each.habit for each in judge(played._replace(is_left=False)).costly
    ]


def test_leaving_before_the_stock_has_been_seen_is_no_habit():
    played = as_played(ALIVE._replace(line=ALIVE.line[:2]))
    assert judge(played).costly == ()


def test_judging_that_is_cancelled_gives_nothing():
    assert judge(as_played(ALIVE), Budget(is_cancelled=lambda: True)) is None


def judged_with(monkeypatch, script, opening=""):
    """Every choice is costly. Return the numbers of the decisions, and of the other moves."""
    monkeypatch.setattr(judging, "cost_of", lambda *_: Cost(0.5, 0.1, 0.01, True))
    monkeypatch.setattr(judging, "habit_behind", lambda *_: Habit.OTHER)
    judgement = judge(played_by(script, opening))
    assert judgement.decisions == len(judgement.costly)
    return [
        " ".join(f"{each.number}{'u' * each.is_undone}" for each in found)
        for found in (judgement.costly, judgement.uncounted)
    ]


@pytest.mark.parametrize(
    ("opening", "script", "decisions", "others"),
    [
        ("", "AS-F turn-7 AH-F", "1 3", ""),
        ("", "AS-F undo AH-F", "1u", "1"),
        ("", "AS-F undo AS-F", "1", ""),
        ("", "AS-F turn-7 draw AH-F undo undo JS-1", "1 3u 3u 3", ""),
        ("", "AS-F? undo AH-F?", "", "1"),
        ("AS-F turn-7", "AH-F", "3", "1"),
    ],
    ids=["played", "undone", "played again", "a branch", "hinted", "a file's"],
)
def test_a_costly_move_has_its_place_in_the_line(monkeypatch, opening, script, decisions, others):
    assert judged_with(monkeypatch, script, opening) == [decisions, others]


def test_only_the_first_choices_of_an_endless_game_are_judged(monkeypatch):
    monkeypatch.setattr(judging, "MOST_CHOICES", 1)
    assert judged_with(monkeypatch, "AS-F turn-7 AH-F turn-6" + " draw" * 24) == ["1 29", ""]


def test_a_draw_is_a_decision_only_where_a_card_could_move():
    game = load_game(DATA / "cases" / "two-costs.kapall")  # It draws only when it must.
    choices = choices_in(as_played(game), Session(Setup(game.deal)))
    assert DRAW not in [each.move for each in choices]
    assert decided("draw") == "draw"


def test_a_game_that_is_won_was_not_given_up():
    choices = choices_in(as_played(won_game()), Session(Setup(won_game().deal)))
    assert None not in [each.move for each in choices]


def test_with_nothing_to_lose_there_is_no_decision(monkeypatch):
    monkeypatch.setattr(judging, "cost_of", lambda *_: Cost(0.019))
    assert judge(played_by("AS-F turn-7 AH-F")).accuracy is None


def costly(habit, cost, is_clear=True):
    return CostlyDecision(str(cost), parse_move("draw"), cost, habit, is_clear)


def test_a_profile_has_mean_costs_and_names_no_habit_from_few_games():
    bad = Judgement(10, (costly(Habit.IDLE_CARD, 0.1, False), costly(Habit.IDLE_CARD, 0.3)))
    worse = Judgement(10, (costly(Habit.OTHER, 0.9),))
    profile = profile_of([bad, worse, *[Judgement(10)] * 8])
    assert (profile.accuracy, profile.habits[0].habit) == (0.97, "other")
    assert profile.worst_habit == ("idle-card", 2, pytest.approx(0.04), bad.costly[1:])
    assert profile_of([bad] * 9).worst_habit is None


def test_the_habits_of_a_game_share_the_best_chance_that_was_at_stake():
    slips = (
        costly(Habit.IDLE_CARD, 0.4),
        costly(Habit.WRONG_TWIN, 0.6),
        costly(Habit.GAVE_UP, 0.6),
    )
    judgement = Judgement(9, tuple(each._replace(odds=each.cost + 0.2) for each in slips))
    assert list(prices_in(judgement).values()) == pytest.approx([0.2, 0.3, 0.3])
    assert sum(each.cost for each in profile_of([judgement]).habits) == pytest.approx(0.8)


def test_a_trend_must_stand_out_from_chance():
    assert has_trend([0.7 + game / 200 + 0.1 * (game % 3) for game in range(60)])
    assert not has_trend([0.7 + 0.1 * (game % 3) for game in range(60)])
    assert not has_trend([False, False, True, True])
    assert not has_trend([1] * 9)
