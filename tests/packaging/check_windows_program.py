"""The installed Kapall under Wine, played in a real window and asked from its command line."""

import json
import shutil

import pytest

from kapall_qt.formats.notation import parse_move
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import FOUNDATIONS
from kapall_qt.game.position import Rules
from tests.packaging.programs import RELEASED_GAMES, games_in
from tests.support.desktop import wait_for
from tests.support.games import DATA


def pointing_at_card(windows, name):
    """Where it lies when deal 1 begins."""
    card, position = parse_move(f"{name}-F").card, lay_out(1, Rules())
    return windows.pointing_at(lambda layout: layout.box_of(position, card))


def await_home(windows, suit):
    wait_for(lambda: windows.ask("show")["foundations"][suit] == 1)


def test_it_deals_takes_a_drag_and_a_double_click_and_resumes_after_a_kill(windows):
    with windows.playing("--deal", "1"):
        wait_for(lambda: 0.05 < windows.paper_share() < 0.6)
        start = pointing_at_card(windows, "AS")
        end = windows.pointing_at(lambda layout: layout.slot(FOUNDATIONS[0]))
        pause = ("sleep", 0.2)
        windows.xdotool(*start, *pause, "mousedown", 1, *pause, *end, *pause, "mouseup", 1)
        await_home(windows, "S")
        windows.xdotool(*pointing_at_card(windows, "AH"), "click", "--repeat", 2, "--delay", 30, 1)
        await_home(windows, "H")
    with windows.playing():
        windows.xdotool("key", "d")
        wait_for(lambda: windows.ask("show")["waste"] == ["4H"])
    assert windows.ask("show")["foundations"] == {"C": 0, "D": 0, "H": 1, "S": 1}


def test_a_hint_comes_from_the_compiled_solver_with_no_console(windows):
    with windows.playing("--deal", "1"):
        windows.take_hint()
        solvers = wait_for(lambda: windows.processes("--solver-worker"))
        wait_for(lambda: any("/_engine_" in (each / "maps").read_text() for each in solvers))
        assert not windows.processes("conhost.exe")


def test_it_starts_in_polish_under_a_polish_locale(windows):
    with windows.in_locale("pl_PL"), windows.playing():
        windows.xdotool("key", "ctrl+comma")
        windows.await_title("Ustawienia")


@pytest.fixture
def file_type(windows):
    """Wine 8 looks for file types only among the machine's, where Windows adds the user's."""
    keys = [rf"Software\Classes\{name}" for name in (".kapall", "Kapall.Game")]
    for key in keys:
        assert windows.status_of("reg", "copy", f"HKCU\\{key}", f"HKLM\\{key}", "/s", "/f") == 0
    yield
    for key in keys:
        windows.status_of("reg", "delete", f"HKLM\\{key}", "/f")


@pytest.mark.usefixtures("file_type")
def test_opening_a_game_file_brings_the_open_window_back_with_that_game(windows):
    game = windows.drive / "Leikur Þóru.kapall"
    game.write_text("kapall 1\ndeal: 7\n")
    with windows.playing("--deal", "1"):
        window = windows.xdotool("getactivewindow")
        windows.xdotool("windowminimize", "--sync", window)
        assert windows.status_of("start", "/wait", windows.path(game)) == 0
        wait_for(lambda: windows.ask("show")["deal"] == 7)
        wait_for(lambda: windows.xdotool("getactivewindow") == window)
    game.unlink()


@pytest.mark.parametrize(
    ("release", "title"), [("released-1", "Stillingar"), ("released-2", "Settings")]
)
def test_an_earlier_release_s_data_folder_opens_whole(windows, release, title):
    shutil.copytree(DATA / release, windows.data)
    *earlier, (_, moves) = RELEASED_GAMES[release]
    with windows.playing():
        windows.xdotool("key", "d")
        wait_for(lambda: windows.ask("show")["moves"] > moves)
        windows.xdotool("key", "ctrl+comma")
        windows.await_title(title)  # in the language of its settings
    assert games_in(windows.command_line("stats", "--csv").stdout.decode())[:-1] == earlier


def test_a_data_folder_on_a_network_share_keeps_its_game(windows):
    share = windows.prefix / "dosdevices/unc/server/share"  # how Wine is told of one
    share.mkdir(parents=True)
    folder = ("--data-dir", r"\\server\share\Spilin mín")
    for count in (1, 2):
        with windows.playing("--deal", "1", *folder):
            windows.xdotool("key", "d")
            wait_for(lambda n=count: windows.ask("show", *folder).get("moves") == n)
    assert (share / "Spilin mín" / "games.sqlite3").exists()


def test_the_command_line_solves_in_several_processes(windows):
    assert b"solver: compiled" in windows.command_line("--version").stdout
    lines = windows.command_line("solve", "--deal", "1-2", "--seconds", "2", "--json").stdout
    assert [json.loads(line)["verdict"] for line in lines.splitlines()] == ["winnable"] * 2


def test_output_sent_to_a_file_has_windows_line_ends(windows):
    shutil.copytree(DATA / "released-1", windows.data)
    program, output = windows.installed / "kapall-cli.exe", windows.drive / "games.csv"
    command = (windows.path(program), "stats", "--csv", ">", windows.path(output))
    assert windows.status_of("cmd", "/c", "call", *command) == 0
    table = output.read_bytes()
    assert table.count(b"\r\n") == table.count(b"\r") == table.count(b"\n") == 6
    output.unlink()


def test_output_sent_elsewhere_than_a_console_is_utf_8(windows):
    assert "Þrír♠.kapall".encode() in windows.command_line("show", "Þrír♠.kapall").stderr
