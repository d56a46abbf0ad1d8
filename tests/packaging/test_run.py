"""The decisions of ./run. `check_first_run.py` tries them with a real pip."""

import io
import os
import subprocess
import sys

import pytest

from kapall_qt.cli import COMMANDS
from resources.packaging.checkout import environment, launch, libraries, stamps, system_packages
from resources.packaging.compile_solver import reason_for_failure
from resources.packaging.shipped_resources import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's libraries and packages")
ABSENT = {"libkapall-absent.so.0": "libkapall-absent0"}
INSTALL = ["apt-get", "install", "-y", "--no-install-recommends", "libkapall-absent0"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def commands(monkeypatch):
    """What would be run on a Debian system."""
    started = []
    monkeypatch.setattr("shutil.which", lambda tool: tool in ("apt-get", "sudo"))
    monkeypatch.setattr(subprocess, "run", lambda command, **_: started.append(command))
    return started


@pytest.mark.parametrize("version", [0x030A0000, 0x031000A1])
def test_a_python_that_is_too_old_or_too_new_is_told_so(version):
    pretend = f"import runpy, sys; sys.hexversion = {version}; runpy.run_path(sys.argv[1])"
    result = subprocess.run([sys.executable, "-c", pretend, ROOT / "run"], capture_output=True)
    assert (result.returncode, result.stdout) == (1, b"")
    assert b"needs Python 3.11 to 3.15" in result.stderr


def test_a_later_launch_imports_nothing_slow():
    code = "import sys, resources.packaging.checkout.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=ROOT, text=True)
    assert {"pathlib", "re", "subprocess", "typing"}.isdisjoint(loaded.split())


@pytest.mark.parametrize(
    ("variables", "arguments", "expected"),
    [
        ({"DISPLAY": ":1"}, [], libraries.OFFSCREEN | libraries.X11),
        ({"DISPLAY": ":1", "WAYLAND_DISPLAY": "w"}, [], libraries.OFFSCREEN | libraries.WAYLAND),
        ({"DISPLAY": ":1", "QT_QPA_PLATFORM": "offscreen"}, ["play"], libraries.OFFSCREEN),
        ({"DISPLAY": ":1"}, ["--data-dir", "here", "stats"], {}),
        ({}, [], {}),
    ],
)
def test_only_the_libraries_in_use_are_needed(variables, arguments, expected, monkeypatch):
    monkeypatch.setattr(os, "environ", variables)
    assert launch.needed_libraries(None, arguments) == expected


def test_no_command_but_play_needs_a_display_s_libraries(monkeypatch):
    monkeypatch.setattr(os, "environ", {"DISPLAY": ":1"})
    assert [name for name in COMMANDS if launch.needed_libraries(None, [name])] == ["play"]


def test_only_what_is_absent_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(libraries, "_FONT_FOLDERS", [str(tmp_path)])
    font = {libraries.FONT: "fonts"}
    assert libraries.missing({"libc.so.6": "libc6"} | ABSENT | font) == ABSENT | font
    (tmp_path / "some.ttf").touch()
    assert libraries.missing(font) == {}


@pytest.mark.parametrize(
    ("user", "answer", "expected"),
    [
        (0, io.StringIO(), [INSTALL]),
        (1000, Terminal("y\n"), [["sudo", *INSTALL]]),
        (1000, Terminal("\n"), []),
        (1000, io.StringIO("y\n"), []),
    ],
)
def test_libraries_are_installed_for_root_or_on_a_yes(
    user, answer, expected, commands, monkeypatch, capsys
):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", answer)
    with pytest.raises(SystemExit, match="install what is missing"):
        system_packages.provide(ABSENT)
    assert commands[1:] == expected
    output = capsys.readouterr()
    assert not output.out
    assert " ".join(INSTALL) in output.err


def test_a_python_without_venv_is_told_its_package(commands, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(stamps, "VENV", str(tmp_path))
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"install python3\.\d+-venv"):
        environment.set_up(None)
    assert "python3-venv" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("given", "processes"),
    [
        ([], "logical"),
        (["-k", "keys", "tests/window"], "logical"),
        (["--ignore", "tests/window/test_orca.py"], "logical"),
        (["-n", "3"], 3),
        (["-n0"], 0),
        (["-s"], None),
        (["tests/window/test_orca.py"], None),
        (["tests/window/test_orca.py::test_one[a]"], None),
        (["tests/window/test_orca.py", "-n2"], 2),
    ],
)
def test_the_tests_use_every_core_unless_told_otherwise(given, processes, pytestconfig):
    options = pytestconfig._parser.parse_known_args(launch.pytest_arguments(given))
    assert options.numprocesses == processes


@pytest.mark.parametrize(
    ("platform", "installed"),
    [
        ("linux", "bin/clang"),
        ("linux", "include/python{}.{}/Python.h".format(*sys.version_info)),
        ("darwin", "CommandLineTools"),
        ("win32", "Microsoft/VisualStudio/Packages/_Instances/1a2b/state.json"),
    ],
)
def test_build_tools_installed_later_make_the_solver_due(
    platform, installed, tmp_path, monkeypatch
):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "cc").touch()  # as on every macOS
    with monkeypatch.context() as patch:
        patch.setattr(stamps, "VENV", str(tmp_path))
        patch.setattr(stamps, "_APPLE_TOOLS", [str(tmp_path / "CommandLineTools")])
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "base_prefix", str(tmp_path))
        patch.setenv("PATH", str(tmp_path / "bin"))
        patch.setenv("PROGRAMDATA", str(tmp_path))
        stamps.solver().write()
        assert stamps.solver().is_current()
        (tmp_path / installed).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / installed).touch()
        assert not stamps.solver().is_current()


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        (
            "gcc -Werror -c a.c\na.c:1:10: fatal error: Python.h: No such file or directory\n"
            "error: Command '['gcc', '-Werror', '-c', 'a.c']' returned non-zero exit status 1.\n",
            "a.c:1:10: fatal error: Python.h: No such file or directory",
        ),
        (
            "error: Command '['gcc', '-Werror', '-c', 'a.c']' returned non-zero exit status 1.\n",
            "error: Command 'gcc' returned non-zero exit status 1.",
        ),
        (
            "a.c(1): fatal error C1083: Cannot open\nerror: failed\n",
            "a.c(1): fatal error C1083: Cannot open",
        ),
        ("python: No module named mypyc\n", "python: No module named mypyc"),
    ],
)
def test_a_failed_build_gives_its_cause_and_not_its_command(output, reason):
    assert reason_for_failure(output) == reason
