"""The executable in dist/, played in a real window with no Python on its path."""

import csv
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from resources.packaging.shipped_resources import ROOT
from tests.packaging.programs import SECONDS, output_of, started, stored_game
from tests.solver.processes import children_of, eventually

PROGRAM = ROOT / "dist" / "kapall" / "kapall"


class Desktop:
    def __init__(self, display, home):
        self.home, self.data = home, home / "data"
        self.variables = {"DISPLAY": display, "HOME": str(home), "LANG": "C.UTF-8"}
        # Otherwise Qt starts a message bus, which outlives the test.
        self.variables["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def xdotool(self, *arguments):
        command = [shutil.which("xdotool"), *arguments]
        result = subprocess.run(command, env=self.variables, capture_output=True, timeout=SECONDS)
        return result.stdout.decode().strip()

    def await_title(self, title):
        assert eventually(lambda: title in self.xdotool("getwindowfocus", "getwindowname"))

    @contextmanager
    def playing(self, *arguments, under=()):
        command = (*under, PROGRAM, *arguments, "--data-dir", self.data)
        with started(*command, env=self.variables | {"PATH": "/nowhere"}, cwd=self.home) as process:
            self.await_title("Kapall")
            yield process
        assert eventually(lambda: not self.xdotool("search", "--name", "Kapall"))
        assert not (self.data / "errors.log").exists()

    def draw(self, count):
        self.xdotool("key", "d")
        assert eventually(lambda: stored_game(PROGRAM, self.data).get("moves") == count)

    def take_hint(self):
        self.xdotool("key", "h")
        assert eventually(lambda: [game["assisted"] for game in self._games()] == ["1"])

    def _games(self):
        table = output_of(PROGRAM, "stats", "--csv", "--data-dir", self.data)
        return csv.DictReader(table.splitlines())


@pytest.fixture
def desktop(tmp_path):
    screen = ("-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset")
    with started("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, text=True) as server:
        desktop = Desktop(f":{server.stdout.readline().strip()}", tmp_path)
        manager = (shutil.which("openbox"), "--startup", f"/usr/bin/touch '{tmp_path}/ready'")
        with started(*manager, env=desktop.variables):
            assert eventually((tmp_path / "ready").exists)
            yield desktop
        server.terminate()  # so that it takes its socket away
        server.wait(SECONDS)


def white_share(desktop):
    """How much of the window, between its bars, is card paper."""
    window = desktop.xdotool("getwindowfocus")
    dump = subprocess.check_output(["xwd", "-display", desktop.variables["DISPLAY"], "-id", window])
    blues = dump[len(dump) // 16 * 4 : len(dump) * 9 // 10 : 4]
    return sum(blue > 230 for blue in blues) / len(blues)


def test_it_deals_takes_a_move_and_resumes_after_a_kill(desktop):
    with desktop.playing("--deal", "1"):
        assert eventually(lambda: 0.05 < white_share(desktop) < 0.6)
        desktop.draw(1)
    with desktop.playing():
        desktop.draw(2)
    game = stored_game(PROGRAM, desktop.data)
    assert (game["deal"], game["waste"]) == (1, ["4H", "AC"])


def test_a_hint_comes_from_the_compiled_solver_in_its_own_process(desktop):
    with desktop.playing("--deal", "1") as window:
        desktop.draw(1)
        desktop.take_hint()
        # A solver that had failed would be gone, and the hint a guess.
        (solver,) = children_of(window.pid)
        loaded = Path(f"/proc/{solver}/maps").read_text()
        assert "/_engine_" in loaded
        assert "libQt6" not in loaded


@pytest.mark.parametrize(("language", "title"), [("is", "Stillingar"), ("en", "Settings")])
def test_it_speaks_both_languages(language, title, desktop):
    with desktop.playing("--lang", language):
        desktop.xdotool("key", "ctrl+comma")
        desktop.await_title(title)


def test_it_opens_no_network_socket(desktop):
    trace = desktop.home / "trace"
    strace = (shutil.which("strace"), "--follow-forks", "--trace=socket,execve", "-o", trace)
    with desktop.playing("--deal", "1", under=strace) as tracer:
        desktop.draw(1)
        desktop.take_hint()
        desktop.xdotool("key", "ctrl+q")
        assert tracer.wait(60) == 0
    assert "--solver-worker" in trace.read_text()
    assert set(re.findall(r"socket\((\w+)", trace.read_text())) == {"AF_UNIX"}
