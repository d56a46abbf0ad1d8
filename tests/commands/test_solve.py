import json
import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path

import pytest

from kapall_qt.commands import solve as command
from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.commands.solve import run, solve_games
from kapall_qt.formats.notation import parse_line
from kapall_qt.game.moves import apply_all
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.solver import solve as solving
from kapall_qt.solver.solve import solve
from tests.commands.fragile import deal_or_death
from tests.solver.processes import descendants_of, is_running, linux_only
from tests.support.desktop import ROOT, wait_for

Output = pytest.CaptureFixture[str]
Command = subprocess.Popen[bytes]

LOST = Game(7, Rules(3))


@pytest.fixture(autouse=True)
def narrow_beams(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(command, "PAR_WIDTHS", (4,))


def test_with_time_to_spare_the_line_is_par(
    capsys: Output, monkeypatch: pytest.MonkeyPatch
) -> None:
    for module in (command, solving):
        monkeypatch.setattr(module, "PAR_WIDTHS", (4, 150))
    game = Game(2, Rules(3))
    run([game], 1, 600, as_json=True)
    line = tuple(parse_line(" ".join(json.loads(capsys.readouterr().out)["line"])))
    assert line == solving.par_line(game.position()).line
    assert line != solve(game.position(), 600).line


def test_json_has_a_line_from_the_position_to_the_last_card(capsys: Output) -> None:
    game = Game(3, Rules(1), tuple(parse_line("draw")))
    run([game], 1, 60, as_json=True)
    result = json.loads(capsys.readouterr().out)
    assert list(result) == ["deal", "draw", "verdict", "line", "seconds"]
    assert (result["deal"], result["draw"], result["verdict"]) == (3, 1, "winnable")
    assert apply_all(game.position(), parse_line(" ".join(result["line"]))).is_won


@pytest.mark.parametrize(("seconds", "verdict"), [(60, "unwinnable"), (0, "unknown")])
def test_other_verdicts_have_no_line(capsys: Output, seconds: float, verdict: str) -> None:
    run([LOST], 1, seconds, as_json=True)
    result = json.loads(capsys.readouterr().out)
    assert (result["verdict"], result["line"]) == (verdict, [])


def test_text_for_one_game_shows_its_line(capsys: Output) -> None:
    run([Game(3)], 1, 60, as_json=False)
    heading, line = capsys.readouterr().out.splitlines()
    assert heading.startswith(f"Deal 3, draw 1: winnable in {len(line.split())} moves")


def test_a_range_ends_with_totals_and_has_no_bar_off_a_terminal(capsys: Output) -> None:
    run([Game(3), LOST, Game(4)], 3, 60, as_json=False)
    out, err = capsys.readouterr()
    assert out.splitlines()[3:] == ["2 winnable, 1 unwinnable, 0 unknown"]
    assert err == ""


def test_a_terminal_gets_a_bar(capsys: Output, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run([LOST, LOST], 2, 60, as_json=True)
    out, err = capsys.readouterr()
    assert "2/2" in err
    assert [json.loads(line)["deal"] for line in out.splitlines()] == [LOST.deal] * 2


def test_an_endless_range_streams_in_order() -> None:
    results = solve_games(map(Game, count(1)), 0.05, cores=2)
    assert [result.game.deal for result in islice(results, 8)] == list(range(1, 9))
    results.close()
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("deaths", "answer"), [(1, 3), (99, "killed")])
def test_a_killed_worker_costs_at_most_the_game_that_kills_it_again(
    tmp_path: Path, deaths: int, answer: object
) -> None:
    work = partial(deal_or_death, fatal=3, deaths=deaths, folder=tmp_path)
    results = on_all_cores(work, map(Game, range(1, 7)), 2, if_killed=lambda _: "killed")
    assert list(results) == [1, 2, answer, 4, 5, 6]
    assert list(tmp_path.iterdir())


def test_by_default_a_game_that_kills_its_worker_is_done_here(tmp_path: Path) -> None:
    work = partial(deal_or_death, fatal=2, deaths=99, folder=tmp_path)
    assert list(on_all_cores(work, [Game(1), Game(2)], 2)) == [1, 2]
    assert list(tmp_path.iterdir())


@pytest.fixture
def endless() -> Iterator[Command]:
    if usable_cores() < 2:
        pytest.skip("one core needs no workers")
    arguments = ["solve", "--deal", f"2-{10**20 - 1}", "--json", "--seconds", "0.1"]
    with subprocess.Popen(
        [sys.executable, "-m", "kapall_qt", *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell's background job ignores Ctrl+C, and would pass that on.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as command:
        assert command.stdout
        assert json.loads(command.stdout.readline())["deal"] == 2
        yield command
        command.kill()


def press_ctrl_c(command: Command) -> None:
    os.killpg(command.pid, signal.SIGINT)


def close_pipe(command: Command) -> None:
    assert command.stdout
    command.stdout.close()


@linux_only
@pytest.mark.parametrize("stop", [press_ctrl_c, close_pipe, subprocess.Popen.kill])
def test_stopping_leaves_no_traceback_and_no_orphan(
    endless: Command, stop: Callable[[Command], None]
) -> None:
    processes = descendants_of(endless.pid)
    assert len(processes) >= 2
    stop(endless)
    assert wait_for(lambda: not any(map(is_running, [endless.pid, *processes])), seconds=30)
    assert endless.stderr
    assert b"Traceback" not in endless.stderr.read()


@linux_only
def test_a_range_goes_on_when_a_worker_is_killed(endless: Command) -> None:
    assert endless.stdout
    # A resource tracker or a fork server starts before the workers, so the last is a worker.
    os.kill(descendants_of(endless.pid)[-1], signal.SIGKILL)
    assert [json.loads(endless.stdout.readline())["deal"] for _ in range(8)] == list(range(3, 11))
