"""Which engine runs. No test here waits for a C compiler."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from kapall_qt.engine import loader
from kapall_qt.engine.loader import EXTENSION_SUFFIX, compiled_file, compiled_name
from resources.packaging import compile_solver as compiling


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    """A copy of the solver's folder, with a worthless file in the place of its compiled engine."""
    copy = tmp_path / "kapall_qt" / "engine"
    shutil.copytree(loader.ENGINE_FOLDER, copy, ignore=shutil.ignore_patterns("_engine_*"))
    (copy.parent / "__init__.py").touch()
    (copy / (compiled_name(copy) + EXTENSION_SUFFIX)).write_bytes(b"not machine code")
    return copy


def is_compiled_in(folder: Path, choice: str = "") -> bool:
    code = "from kapall_qt.engine.loader import is_compiled; print(is_compiled())"
    environment = os.environ | {"KAPALL_SOLVER": choice}
    command = [sys.executable, "-c", code]
    return b"True" in subprocess.check_output(command, cwd=folder.parents[1], env=environment)


def test_a_build_of_older_source_is_not_found(folder: Path) -> None:
    assert compiled_file(folder)
    with (folder / "core" / "bits.py").open("a") as source:
        source.write("# changed\n")
    assert compiled_file(folder) is None


def test_a_bundle_without_source_uses_the_build_it_has(folder: Path) -> None:
    built = compiled_file(folder)
    shutil.rmtree(folder / "core")
    assert compiled_file(folder) == built


def test_a_damaged_build_gives_way_to_the_source(folder: Path) -> None:
    assert not is_compiled_in(folder)


@pytest.mark.skipif(compiled_file() is None, reason="the engine is not compiled")
def test_the_build_runs_unless_plain_is_asked_for() -> None:
    assert is_compiled_in(loader.ENGINE_FOLDER)
    assert not is_compiled_in(loader.ENGINE_FOLDER, "plain")


def test_an_up_to_date_build_is_left_alone(folder: Path) -> None:
    (built,) = compiling.compile_solver(folder)
    assert built.read_bytes() == b"not machine code"


def test_a_failed_build_says_why_and_leaves_nothing(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    failure = subprocess.CompletedProcess([], 1, "building\nerror: command 'gcc' failed\n")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failure)
    assert compiling.compile_solver(tmp_path) == []
    assert capsys.readouterr().err.endswith("plain Python: error: command 'gcc' failed\n")
    assert not list(tmp_path.iterdir())
