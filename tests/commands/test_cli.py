import json
import subprocess
import sys
from pathlib import Path

import pytest

from kapall_qt.cli import main
from kapall_qt.coach.odds import Prospects
from kapall_qt.review.findings import Analysis
from kapall_qt.solver.verdict import Solution, Verdict
from kapall_qt.text.wording import percent
from tests.solver.processes import linux_only
from tests.support.games import BOARD, DATA
from tests.support.system import permissions_enforced

READERS = ("play", "show", "solve", "hint", "review")


@pytest.fixture
def kapall(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.kapall").write_text("kapall 1\ndeal: 1\ndraw: 3\nmoves: AS-F draw")
    (tmp_path / "bad.kapall").write_text("kapall 1\ndeal: 1\nmoves: AS-F AS-F")
    (tmp_path / "board.txt").write_text(BOARD)
    (tmp_path / "ruled.txt").write_text(f"draw: 3\npasses: 3\n{BOARD}")

    def run(line):
        return main([*line.split(), "--data-dir", "data"]), *capsys.readouterr()

    return run


def test_show_prints_the_documented_json(kapall):
    shown = json.loads(kapall("show a.kapall --json")[1])
    assert (shown.pop("stock")[0], shown.pop("tableau")[1]) == (
        "7S",
        {"down": ["7H"], "up": ["TS"]},
    )
    assert shown == {
        "deal": 1,
        "draw": 3,
        "passes": "unlimited",
        "waste": ["4H", "AC", "4D"],
        "foundations": {"C": 0, "D": 0, "H": 0, "S": 1},
        "moves": 2,
        "won": False,
    }


def test_show_as_text(kapall):
    assert "Column 2:    [7H] TS\n" in kapall("show --deal 1")[1]
    assert ", won\n" in kapall(f"show {DATA / 'won-draw-1.kapall'}")[1]


@pytest.mark.parametrize(
    ("arguments", "draw", "passes"),
    [
        ("ruled.txt", 3, 3),
        ("ruled.txt --passes 3", 3, 3),
        ("board.txt --passes 1", 1, 1),
        ("--deal 1 --draw 3 --passes Unlimited", 3, "unlimited"),
        ("--deal 1 --passes 3", 1, 3),
    ],
)
def test_rules_come_from_the_file_or_the_options(kapall, arguments, draw, passes):
    shown = json.loads(kapall(f"show {arguments} --json")[1])
    assert (shown["draw"], shown["passes"]) == (draw, passes)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("solve --deal 1 --draw 3", "verdict", "unwinnable"),
        ("review board.txt --draw 3", "verdict", "unwinnable"),
        ("hint --deal 1", "odds", pytest.approx(0.08, abs=0.07)),
    ],
)
def test_the_passes_reach_the_solver_and_the_coach(kapall, line, field, value):
    assert json.loads(kapall(f"{line} --passes 1 --json")[1])[field] == value


@pytest.mark.parametrize(("odds", "shown"), [(0.9996, "99%"), (0.0004, "1%"), (1.0, "100%")])
def test_the_terminal_rounds_as_the_window_does(kapall, monkeypatch, odds, shown):
    monkeypatch.setattr("kapall_qt.coach.plans.Plan.prospects", Prospects(odds, None))
    monkeypatch.setattr("kapall_qt.commands.review.analyse", lambda _: [Analysis((odds,) * 3)])
    monkeypatch.setattr("kapall_qt.commands.review.par_line", lambda _: Solution(Verdict.UNKNOWN))
    assert f"winning {shown})" in kapall("hint a.kapall")[1]
    assert f"winning: {shown} at the deal, {shown} at" in kapall("review a.kapall")[1]
    assert percent(odds) == shown


@linux_only
def test_a_folder_that_cannot_be_read_is_named(kapall, tmp_path):
    (tmp_path / "data").mkdir(mode=0)
    with permissions_enforced():
        status, out, err = kapall("stats")
    assert (status, out, "cannot be read" in err) == (2, "", True)


def test_solve_takes_a_range(kapall):
    lines = kapall("solve --deal 2-3 --draw 3 --seconds 0.1 --json")[1].splitlines()
    assert [(row["deal"], row["draw"]) for row in map(json.loads, lines)] == [(2, 3), (3, 3)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bad.kapall", "bad.kapall: line 3: move 2, 'AS-F', is illegal"),
        ("show .", "a folder"),
        ("solve gone.kapall", "no such file"),
        ("--deal 0", "'0' is not a deal number"),
        ("show --deal -3", "'-3' is not a deal number"),
        ("show a.kapall --deal 1", "not both"),
        ("play a.kapall --draw 1", "is draw 3, but --draw 1"),
        *((f"{command} ruled.txt --passes 1", "passes 3, but --passes 1") for command in READERS),
        *((f"{command} ruled.txt --draw 1", "is draw 3, but --draw 1") for command in READERS),
        ("hint a.kapall --passes 3", "passes unlimited, but --passes 3"),
        ("show --deal 1 --draw 2", "--draw"),
        ("show --deal 1 --passes 2", "--passes"),
        ("show --passes 3", "--passes needs --deal"),
        ("--lang xx", "--lang"),
        ("show", "no game is stored"),
        ("solve", "needs a FILE or --deal"),
        ("solve --deal 5-2", "backwards"),
        ("solve --deal 1 --seconds nan", "--seconds"),
        ("stats --json --csv", "not allowed with"),
    ],
)
def test_bad_input_is_one_line_and_status_two(kapall, tmp_path, line, cause):
    status, out, err = kapall(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not (tmp_path / "data").exists()


def test_show_and_stats_work_beside_the_open_window(kapall, player):
    player.win()
    player.keys("Ctrl+R D D Ctrl+Z")
    shown = json.loads(kapall("show --json")[1])
    assert (shown["moves"], shown["waste"]) == (3, ["4H"])
    stats = json.loads(kapall("stats --json")[1])
    assert (stats["played"], stats["won"], stats["rules"][0]["rate"]) == (2, 1, 1)
    assert len(kapall("stats --csv")[1].splitlines()) == 3
    assert "won 1 (100%)" in kapall("stats")[1]


def test_a_damaged_database_is_named_and_left_alone(kapall, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "games.sqlite3").write_text("rubbish" * 99)
    status, _, err = kapall("stats")
    assert (status, "not a database" in err) == (2, True)
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["games.sqlite3"]


@pytest.mark.parametrize(
    "line", ["show --deal 1", "solve --deal 2 --seconds 0.1", "stats", "--version"]
)
def test_these_commands_import_no_qt(line, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "kapall_qt", *line.split()]
    done = subprocess.run(
        [*command, "--data-dir", tmp_path], capture_output=True, text=True, check=True
    )
    assert "kapall_qt.cli" in done.stderr
    assert "PySide6" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "kapall_qt", "show", "--deal", "1"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
