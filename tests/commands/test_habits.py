import json
import shutil

from kapall_qt.cli import main
from tests.solver.marks import compiled_only
from tests.support.games import DATA

CASES = DATA / "cases"


def habits(capsys, *arguments):
    assert main(["habits", *map(str, arguments), "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@compiled_only
def test_files_are_judged_as_finished_with_a_line_for_each_set_of_rules(capsys):
    one, three = habits(capsys, CASES / "puzzle-on-screen.kapall", CASES / "stuck-but-alive.kapall")
    assert (one["draw"], one["passes"], one["games"], three["draw"]) == (1, "unlimited", 1, 3)
    assert 0 < one["accuracy"] < 1
    assert one["habits"][0].items() >= {"habit": "gave-up", "times": 1}.items()
    costs = [each["cost"] for each in three["habits"]]
    assert costs == sorted(costs, reverse=True)


def test_every_bad_file_among_good_ones_is_named_with_its_cause(capsys, tmp_path):
    (tmp_path / "bad.kapall").write_text("kapall 1\ndeal: 1\nmoves: draw QH-F")
    files = [CASES / "vegas.kapall", tmp_path / "bad.kapall", tmp_path / "none.kapall"]
    assert main(["habits", *map(str, files)]) == 2
    out, err = capsys.readouterr()
    first, second = err.splitlines()
    assert first.endswith("bad.kapall: line 3: move 2, 'QH-F', is illegal there")
    assert (out, second.endswith("none.kapall: there is no such file")) == ("", True)


@compiled_only
def test_with_no_file_the_stored_games_of_any_release_are_judged_and_left_alone(capsys, tmp_path):
    shutil.copytree(DATA / "released-2", tmp_path / "data")
    before = {path: path.read_bytes() for path in (tmp_path / "data").iterdir()}
    assert sum(line["games"] for line in habits(capsys, "--data-dir", tmp_path / "data")) == 3
    assert before == {path: path.read_bytes() for path in (tmp_path / "data").iterdir()}


def test_with_no_games_it_says_so(capsys, tmp_path):
    assert habits(capsys, "--data-dir", tmp_path) == []
    main(["habits", "--data-dir", str(tmp_path)])
    assert "no finished game" in capsys.readouterr().out
