"""`kapall hint` and `kapall review`."""

import itertools
import json
import time

import pytest

from kapall_qt.cli import main
from kapall_qt.commands import hint
from kapall_qt.formats.gamefile import write_game
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import DRAW, apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.solver import solve as solving
from tests.solver.casual import casual_game
from tests.support.games import DATA, won_game


@pytest.fixture
def output(capsys):
    def run(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        return capsys.readouterr().out

    return run


@pytest.fixture
def saved(tmp_path):
    def save(game):
        file = tmp_path / "game.kapall"
        file.write_text(write_game(game))
        return file

    return save


def test_hint_prints_the_documented_json(output):
    advice = json.loads(output("hint", "--deal", 1, "--draw", 3, "--json"))
    assert list(advice) == ["deal", "draw", "odds", "line", "plan", "won", "seconds"]
    assert advice["plan"] == ["AS-F", "turn-7"]
    assert (advice["deal"], advice["draw"], advice["line"], advice["won"]) == (
        1,
        3,
        ["AS-F"],
        False,
    )
    assert 0 < advice["odds"] < 1


def test_a_range_gives_on_two_cores_what_it_gives_on_one(output, monkeypatch):
    def lines(cores):
        monkeypatch.setattr(hint, "usable_cores", lambda: cores)
        return output("hint", "--deal", "1-3").splitlines()

    assert lines(2) == lines(1)
    assert [line.partition(",")[0] for line in lines(1)] == ["Deal 1", "Deal 2", "Deal 3"]


def test_following_goes_on_from_the_end_of_a_file(output, saved):
    game = casual_game(1, Rules(1))
    game = game._replace(line=game.line[:100])
    advice = json.loads(output("hint", saved(game), "--follow", "--json"))
    assert advice["won"]
    assert apply_all(game.position(), parse_line(" ".join(advice["line"]))).is_won


def test_there_is_no_hint_after_a_win(output):
    assert json.loads(output("hint", DATA / "won-draw-1.kapall", "--json"))["plan"] == []
    assert "already won" in output("hint", DATA / "won-draw-1.kapall")


def test_review_prints_the_documented_json(output, saved, monkeypatch):
    monkeypatch.setattr(solving, "PAR_WIDTHS", (4,))
    game = casual_game(4, Rules(1))
    shown = json.loads(output("review", saved(game._replace(line=game.line[:40])), "--json"))
    assert list(shown) == [
        *("deal", "draw", "odds", "verdict", "par", "lost_at", "accuracy", "costly", "mistakes"),
        *("luck", "coach_moves", "wasted"),
    ]
    assert (len(shown["odds"]), shown["verdict"], shown["lost_at"]) == (41, "winnable", 39)
    assert shown["par"] == len(solving.par_line(Game(4).position()).line)
    assert shown["mistakes"] == [
        {
            "move": 39,
            "played": "QD-1",
            "better": "QH-1",
            "cost": pytest.approx(0.25, abs=0.1),
            "habit": "took-place",
        }
    ]


def test_review_says_where_a_wins_moves_went(output, saved, monkeypatch):
    monkeypatch.setattr(solving, "PAR_WIDTHS", (4,))
    game = won_game()
    at = game.line.index(*parse_line("6H-F"))
    file = saved(game._replace(line=(*game.line[:at], *[DRAW] * 4, *game.line[at:])))
    shown = json.loads(output("review", file, "--json"))
    assert shown["wasted"] == [{"move": at + 1, "played": "draw", "better": "6H-F", "moves": 4}]
    coach = json.loads(output("hint", "--deal", 1, "--follow", "--json"))
    assert shown["coach_moves"] == (len(coach["line"]) if coach["won"] else None)
    detour = f"Detour at moves {at + 1} to {at + 5} cost 4 moves; shorter: 6H-F"
    assert detour in output("review", file)


@pytest.mark.parametrize("command", ["review", "habits"])
def test_a_slow_machine_gives_the_same_result(output, saved, monkeypatch, command):
    monkeypatch.setattr(solving, "PAR_WIDTHS", (4,))
    game = casual_game(4, Rules(1))
    file = saved(game._replace(line=game.line[:40]))
    with monkeypatch.context() as slow:
        slow.setattr(time, "process_time", itertools.count(step=3600.0).__next__)
        slowly = output(command, file, "--json")
    assert "took-place" in slowly
    assert slowly == output(command, file, "--json")


def test_a_deal_that_cannot_be_won_has_no_par(output, saved):
    assert output("review", saved(Game(7, Rules(3)))).startswith("Deal 7, draw 3: unwinnable\n")


@pytest.mark.parametrize("arguments", [["hint"], ["review"], ["review", "missing.kapall"]])
def test_bad_input_gets_one_line(arguments, capsys):
    assert main(arguments) == 2
    assert capsys.readouterr().err.count("\n") == 1
