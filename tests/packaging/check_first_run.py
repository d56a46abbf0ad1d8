"""./run in a fresh clone, through what can befall one. Each step builds on the one before."""

import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.packaging.programs import SECONDS, clone, started, without_compiler


def run(checkout, *arguments, **options):
    command = [checkout / "run", *(arguments or ["--version"])]
    result = subprocess.run(command, capture_output=True, text=True, timeout=SECONDS, **options)
    assert result.returncode == 0, result.stderr
    return result


@pytest.mark.usefixtures("quick_compiler")
def test_the_life_of_a_checkout(tmp_path):
    checkout, plain = clone(tmp_path / "my games"), without_compiler()

    # Killed while installing, then started twice at once, with no compiler.
    with started(checkout / "run", "--version", stderr=subprocess.PIPE, text=True) as first:
        assert any("Installing" in line for line in first.stderr)
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(lambda _: run(checkout, env=plain), range(2)))
    for result in both:
        (line,) = result.stdout.splitlines()
        assert "solver: plain Python" in line
    (reason,) = re.findall("runs as plain Python: (.*)", "".join(each.stderr for each in both))
    assert "no-such-compiler" in reason
    assert " -c " not in reason
    assert sum("Installing" in result.stderr for result in both) == 1

    # From then on it is silent, and stays in the caller's folder without importing from it.
    (tmp_path / "a.kapall").write_text("kapall 1\ndeal: 7\n")
    (tmp_path / "json.py").write_text("raise SystemExit('imported')")
    shown = run(checkout, "show", "a.kapall", cwd=tmp_path, env=plain)
    assert shown.stdout.startswith("Deal 7,")
    assert not shown.stderr

    assert "solver: compiled" in run(checkout).stdout
    (checkout / "kapall_qt/engine/core/added.py").write_text("ADDED = 1\n")
    assert "solver: compiled" in run(checkout).stdout

    project = checkout / "pyproject.toml"
    project.write_text(project.read_text().replace('"tqdm', '"iniconfig", "tqdm', 1))
    run(checkout)
    assert list(checkout.glob(".venv/lib/*/site-packages/iniconfig"))

    moved = checkout.rename(tmp_path / "elsewhere")
    assert "solver: compiled" in run(moved).stdout
    shutil.rmtree(moved)
