"""pip installs Kapall in a new environment, from its wheel and from a git URL."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from resources.packaging.shipped_resources import shipped_resources
from tests.packaging.programs import (
    clone,
    output_of,
    started,
    stored_game,
    verdicts,
    without_compiler,
)
from tests.support.desktop import wait_for


def build_wheel(checkout, environment):
    """`build` makes it from the sdist, which must then be whole too."""
    output_of(sys.executable, "-m", "build", "--no-isolation", checkout, env=environment)
    (wheel,) = checkout.glob("dist/*.whl")
    return wheel


# One hook builds the wheel by either way, so each way tries one of its two outcomes.
@pytest.mark.parametrize(("source", "has_compiler"), [("wheel", False), ("git", True)])
@pytest.mark.usefixtures("quick_compiler")
def test_pip_gives_a_working_kapall(source, has_compiler, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    checkout, venv = clone(tmp_path / "checkout"), tmp_path / "new venv"
    environment = os.environ if has_compiler else without_compiler()
    if source == "wheel":
        requirement = build_wheel(checkout, environment)
    else:
        requirement = f"git+{checkout.as_uri()}"
    output_of(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin/python")
    output_of(*pip, "install", "--quiet", "--no-compile", requirement, env=environment)
    shutil.rmtree(checkout)

    kapall = venv / "bin/kapall"
    assert ("solver: compiled" in output_of(kapall, "--version")) == has_compiler
    assert verdicts(kapall) == ["winnable", "winnable"]
    (packages,) = venv.glob("lib/*/site-packages")
    (description,) = packages.glob("kapall-*.dist-info/WHEEL")
    assert ("Tag: py3-none-any" in description.read_text()) != has_compiler
    resources = packages.glob("kapall_qt/resources/**/*.*")
    assert {path.relative_to(packages) for path in resources} == set(shipped_resources().values())
    with started(kapall, "--deal", "7", "--data-dir", "data"):
        wait_for(lambda: stored_game(kapall, "data").get("deal") == 7)
    output_of(kapall, "desktop", "install")
    entry = Path("share/applications/kapall.desktop").read_text(encoding="utf-8")
    assert f'\nExec="{kapall}" play' in entry
    shutil.rmtree(venv)  # pytest would keep its 250 MiB
