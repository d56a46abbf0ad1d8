"""The executable in dist/, played in a real window with no Python on its path."""

import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from kapall_qt import __version__
from resources.packaging.shipped_resources import ROOT
from tests.packaging.programs import RELEASED_GAMES, games_in, output_of, started, stored_game
from tests.packaging.screen import Screen
from tests.solver.processes import children_of
from tests.support.desktop import wait_for
from tests.support.games import DATA

PROGRAM = ROOT / "dist" / "kapall" / "kapall"


class DesktopWithoutPython(Screen):
    @contextmanager
    def playing(self, *arguments, under=(), program=PROGRAM, locale="C"):
        variables = {
            # Otherwise Qt starts a message bus, which outlives the test.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DISPLAY": self.env["DISPLAY"],
            "HOME": str(self.data),
            "LANG": f"{locale}.UTF-8",
            "PATH": "/nowhere",
        }
        with started(
            *under, program, *arguments, "--data-dir", self.data, env=variables
        ) as process:
            self.await_title("Kapall")
            yield process
        wait_for(lambda: not self.xdotool("search", "--name", "Kapall"))
        assert not (self.data / "errors.log").exists()

    def draw(self, count):
        self.xdotool("key", "d")
        wait_for(lambda: stored_game(PROGRAM, self.data).get("moves") == count)


@pytest.fixture
def desktop(tmp_path):
    with DesktopWithoutPython(tmp_path / "data") as running:
        yield running


def test_it_deals_takes_a_move_and_resumes_after_a_kill(desktop):
    with desktop.playing("--deal", "1"):
        wait_for(lambda: 0.05 < desktop.paper_share() < 0.6)
        desktop.draw(1)
    with desktop.playing():
        desktop.draw(2)
    game = stored_game(PROGRAM, desktop.data)
    assert (game["deal"], game["waste"]) == (1, ["4H", "AC"])


@pytest.mark.parametrize("release", RELEASED_GAMES)
def test_an_earlier_release_s_data_folder_opens_whole(desktop, release):
    shutil.copytree(DATA / release, desktop.data)
    *earlier, (_, moves) = RELEASED_GAMES[release]
    with desktop.playing():
        desktop.xdotool("key", "d")
        wait_for(lambda: stored_game(PROGRAM, desktop.data)["moves"] > moves)
    table = output_of(PROGRAM, "stats", "--csv", "--data-dir", desktop.data)
    assert games_in(table)[:-1] == earlier


def test_a_hint_comes_from_the_compiled_solver_in_its_own_process(desktop):
    with desktop.playing("--deal", "1") as window:
        desktop.draw(1)
        desktop.take_hint()
        # A solver that had failed would be gone, and the hint a guess.
        loaded = "".join(Path(f"/proc/{pid}/maps").read_text() for pid in children_of(window.pid))
        assert "/_engine_" in loaded
        assert "libQt6" not in loaded


@pytest.mark.parametrize(("language", "title"), [("is", "Stillingar"), ("en", "Settings")])
def test_it_speaks_the_language_that_is_asked_for(language, title, desktop):
    with desktop.playing("--lang", language):
        desktop.xdotool("key", "ctrl+comma")
        desktop.await_title(title)


@pytest.mark.parametrize("form", ["bundle", "deb"])
def test_it_starts_in_polish_under_a_polish_locale(form, desktop, tmp_path):
    program = PROGRAM
    if form == "deb":
        (package,) = ROOT.glob(f"dist/kapall_{__version__}_*.deb")
        output_of("dpkg-deb", "--extract", package, tmp_path / "root")
        program = tmp_path / "root/usr/games/kapall"
    with desktop.playing(program=program, locale="pl_PL") as window:
        desktop.xdotool("key", "ctrl+comma")
        desktop.await_title("Ustawienia")
        loaded = Path(f"/proc/{window.pid}/maps").read_text()
    assert set(re.findall(r"\w+\.qm", loaded)) == {"kapall_pl.qm", "qtbase_pl.qm"}


def test_it_opens_no_network_socket_and_finds_shiboken_compiled(desktop, tmp_path):
    trace = tmp_path / "trace"
    calls = "--trace=socket,execve,openat"
    strace = (shutil.which("strace"), "--follow-forks", "--seccomp-bpf", calls, "-o", trace)
    with desktop.playing("--deal", "1", under=strace) as tracer:
        desktop.draw(1)
        desktop.take_hint()
        desktop.xdotool("key", "ctrl+q")
        assert tracer.wait(60) == 0
    assert "--solver-worker" in trace.read_text()
    assert "/shibokensupport/signature/mapping.pyc" in trace.read_text()
    assert set(re.findall(r"socket\((\w+)", trace.read_text())) == {"AF_UNIX"}
