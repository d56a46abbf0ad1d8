"""The review, the habits, the statistics and the exercises give a decision the same cost."""

import json
import random
from collections import Counter
from functools import cache

import pytest

from kapall_qt.cli import main
from kapall_qt.commands import review as review_command
from kapall_qt.formats.gamefile import load_game, write_game
from kapall_qt.game.position import Rules
from kapall_qt.game.session import DealKind, Game, Setup
from kapall_qt.learning.checking import check_moves
from kapall_qt.learning.profile import LATEST_GAMES, exercise_of, prices_in, profile_of
from kapall_qt.review.analysis import analyse
from kapall_qt.review.cost import cost_of
from kapall_qt.review.findings import Hindsight, KeyMoment, ReviewedGame
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import CostlyDecision, Judgement, as_played
from kapall_qt.review.judging import judge
from kapall_qt.solver.verdict import Verdict
from kapall_qt.text.wording import percent
from kapall_qt.ui.review.wording import caption, story
from kapall_qt.ui.statistics.progress import TrendChart
from tests.coach.situations import forget
from tests.solver.casual import casual_game
from tests.solver.marks import compiled_only
from tests.support.games import DATA
from tests.support.player import wait_until
from tests.support.store import record

pytestmark = compiled_only

CASES = ("estimate-fell", "doubt-without-better", "no-harm", "two-costs", "two-verdicts")
CASES += ("gave-up", "five-mistakes")


def case(name):
    return load_game(DATA / "cases" / f"{name}.kapall")


def seeded_game(seed, rules=None):
    """A casual player leaves a game at any point."""
    chance = random.Random(seed)
    rules = rules or Rules(chance.choice((1, 3)), chance.choice((None, None, 3)))
    game = casual_game(chance.randrange(1, 10**6), rules)
    return game._replace(line=game.line[: chance.randrange(30, 120)])


@cache
def reviewed(game):
    found = ReviewedGame(game)
    *_, found.analysis = analyse(game)
    found.answered = set(range(found.last + 1))
    return found


@pytest.fixture
def kapall(capsys, tmp_path, monkeypatch):
    """Run a command on a game's file. The hidden cards' account is slow, and of no concern here."""
    monkeypatch.setattr(review_command, "look_back", lambda _: Hindsight(Verdict.UNWINNABLE))

    def run(command, game, *options):
        (tmp_path / "game.kapall").write_text(write_game(game))
        assert main([command, str(tmp_path / "game.kapall"), *options]) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if options else printed

    return run


@pytest.mark.parametrize(
    "game",
    [*map(seeded_game, range(6)), case("two-costs"), case("two-verdicts")],
    ids=[*range(6), "two-costs", "two-verdicts"],
)
def test_the_review_the_habits_and_the_exercises_agree(kapall, game):
    review, habits = kapall("review", game, "--json"), kapall("habits", game, "--json")
    costly, odds = review["costly"], review["odds"]
    assert review["accuracy"] == habits["accuracy"]
    times = {each["habit"]: each["times"] for each in habits["habits"]}
    assert times == Counter(each["habit"] for each in costly)
    assert sum(each["cost"] for each in habits["habits"]) <= 1

    judgement = judge(as_played(game))
    assert [(each["move"], each["cost"]) for each in costly] == [
        (each.number, each.cost) for each in judgement.costly
    ]
    pairs = zip(costly, judgement.costly, strict=True)
    assert review["mistakes"] == [entry for entry, each in pairs if each.is_clear and each.played]
    for each in review["mistakes"]:
        assert each["cost"] == pytest.approx(odds[each["move"] - 1] - odds[each["move"]])

    # An exercise has only the stored position, and nothing that the pass has left in memory.
    forget()
    for each in reversed(judgement.costly):
        if each.played:
            board = exercise_of(each).board()
            seen = Game(board, board.position.rules).seens()[0]
            loss = check_moves(seen, [each.played]).loss
            assert loss.before - loss.after == pytest.approx(each.cost)


def test_the_pages_show_the_same_figures_as_the_commands(player, capsys):
    games = [seeded_game(seed, Rules(1)) for seed in range(10, 20)]
    for game in games:
        record(player.parts.store, game.line, Setup(game.deal, kind=DealKind.WINNABLE))
    last_id = player.parts.store.game_id
    player.controller.new_game()
    player.keys("Ctrl+I")
    statistics = player.page()
    wait_until(lambda: not player.parts.judge.waiting(Rules(), 20), 200)
    assert main(["habits", "--json", "--data-dir", str(player.paths.data)]) == 0
    accuracy = percent(json.loads(capsys.readouterr().out)["accuracy"])
    assert statistics.progress.accuracy_trend.summary == f"Steady at {accuracy}"

    statistics.progress.game_chosen.emit(last_id)
    review = player.page()
    wait_until(lambda: review.is_complete)
    as_file = reviewed(games[-1])
    assert review.review.played.analysis.mistakes == as_file.analysis.mistakes != ()
    assert f"Accuracy {percent(as_file.accuracy)}" in review.heading.facts.text()

    player.keys("Esc Esc")
    player.back_at_table()
    player.keys("Ctrl+J")
    labels = player.page().findChildren(type(review.heading.facts))
    assert any(f"accuracy: {accuracy}" in label.text() for label in labels)


@pytest.mark.parametrize("count", [15, 60])
def test_a_trend_in_accuracy_ends_at_the_figure_of_the_latest_games(qapp, count):
    slip = CostlyDecision("", None, 0.1, Habit.OTHER, False)
    games = [Judgement(70 + 40 * (n % 2), (slip,) * (count - n)) for n in range(count)]
    chart = TrendChart("Accuracy", percent)
    shares, weights = [each.accuracy for each in games], [each.decisions for each in games]
    chart.plot(shares, "", weights, LATEST_GAMES)
    assert chart.summary.endswith(f" to {percent(profile_of(games[-LATEST_GAMES:]).accuracy)}")


@pytest.mark.parametrize("name", ["estimate-fell", "doubt-without-better", "no-harm"])
def test_every_fall_is_marked_and_has_its_harm_and_its_better_move(qapp, name):
    game = reviewed(case(name))
    seens, moments = game.game.seens(), game.key_moments()
    for number in range(1, game.length + 1):
        if game.points(number) < 0 and seens[number].unseen == seens[number - 1].unseen:
            mistake = game.mistake(number)
            assert moments[number] in (KeyMoment.MISTAKE, KeyMoment.DOUBTFUL)
            assert mistake.harm
            assert "Better: " in caption(game, number)
            assert caption(game, number).count("the only place") <= 1
            assert not cost_of(seens[number - 1], mistake.better).is_costly
    assert {KeyMoment.MISTAKE, KeyMoment.DOUBTFUL} <= set(moments.values())


def test_giving_up_is_a_decision_like_any_other(qapp, kapall):
    game = reviewed(case("gave-up"))
    review = kapall("review", game.game, "--json")
    *_, leaving = review["costly"]
    assert leaving.items() >= {"move": game.length + 1, "played": None, "habit": "gave-up"}.items()
    assert leaving["cost"] == pytest.approx(review["odds"][-1], abs=0.01)
    assert leaving["cost"] > 0.4
    assert (leaving["better"], leaving in review["mistakes"]) == (
        str(game.mistake(game.last).better),
        False,
    )
    assert story(game) == f"You gave up with a {percent(leaving['cost'])} chance still to win."
    assert "Giving up cost " in kapall("review", game.game)


def test_one_games_habits_cost_no_more_than_its_best_chance():
    judgement = judge(as_played(case("five-mistakes")))
    best_chance = max(each.odds for each in judgement.costly)
    assert 0 < sum(prices_in(judgement).values()) <= best_chance + 1e-9


def test_a_game_with_no_decision_has_no_accuracy(kapall):
    review, habits = kapall("review", Game(1), "--json"), kapall("habits", Game(1), "--json")
    assert (review["accuracy"], review["costly"], habits["accuracy"]) == (None, [], None)
    assert "ccuracy" not in kapall("review", Game(1)) + kapall("habits", Game(1))
