"""The real program in a real X window, driven from outside."""

import os
import re
import shutil
import signal
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import Draw, ToFoundation, Turn, apply
from kapall_qt.game.position import Rules
from kapall_qt.storage.settings import Settings, save_settings
from kapall_qt.table.layout import Layout
from tests.support.desktop import KAPALL, SYSTEM_PYTHON, require, require_in_system_python, wait_for
from tests.support.games import DATA, winning_moves, won_game
from tests.support.keys import keys_for
from tests.support.player import target_of
from tests.window.orca import start_accessibility_bus

NARROW = (600, 740)


def positions_and_moves(draw):
    position = lay_out(1, Rules(draw))
    for move in winning_moves(draw):
        yield position, move
        position = apply(position, move)


def find_table(desktop):
    """The table's top edge and layout, from the green down the window's left edge."""
    picture = desktop.data / "window.png"
    desktop.run("import", "-window", desktop.window, picture)
    image = QImage(str(picture))
    colours = [image.pixelColor(1, y) for y in range(image.height())]
    green = [y for y, colour in enumerate(colours) if colour.green() > colour.red() + 20]
    is_painted = image.width() == NARROW[0] and len(green) > 0.8 * NARROW[1]
    return (green[0], Layout(image.width(), len(green))) if is_painted else None


def assert_won(desktop, draw):
    wait_for(lambda: desktop.ask("show")["won"])
    assert desktop.ask("stats")["rules"][0]["fewest_moves"] == len(won_game(draw).line)


def test_a_game_is_won_with_the_mouse(desktop):
    require("import")
    save_settings(desktop.data / "settings.json", Settings(automation_offered=True))  # no banner
    desktop.open_kapall("--deal", "1")
    desktop.xdotool("windowsize", "--sync", desktop.window, *NARROW)
    top, layout = wait_for(lambda: find_table(desktop))

    def go_to(x, y):
        return "mousemove", "--window", desktop.window, round(x) + 15, round(y) + top + 8

    for position, move in positions_and_moves(1):
        places, target = layout.places(position), target_of(move)
        corners = [(p.x, p.y) for p in places.values() if p.pile == target]
        end = go_to(*(corners[-1] if corners else layout.slot(target)[:2]))
        if isinstance(move, Draw | Turn):
            desktop.xdotool(*end, "click", "--delay", 30, 1)
        else:
            start = go_to(places[move.card].x, places[move.card].y)
            by_double_click = isinstance(move, ToFoundation) and move.card.rank == 1
            double_click = ("sleep", 0.8, "click", "--repeat", 2, "--delay", 10, 1)
            drag = ("mousedown", 1, "sleep", 0.03, *end, "mouseup", 1, "sleep", 0.03)
            desktop.xdotool(*start, *(double_click if by_double_click else drag))
    assert_won(desktop, 1)


def test_a_game_is_won_by_keys_alone(desktop):
    desktop.open_kapall("--deal", "1", "--draw", "3")
    keys = " ".join(keys_for(*each) for each in positions_and_moves(3))
    desktop.xdotool("key", *keys.split())
    assert_won(desktop, 3)
    desktop.xdotool("key", "ctrl+q")
    assert desktop.process.wait(60) == 0


def test_a_second_launch_raises_the_window_and_hands_over_its_game(desktop):
    desktop.open_kapall("--deal", "1")
    desktop.xdotool("windowminimize", "--sync", desktop.window)
    for arguments, deal in (
        (["--deal", str(10**19)], 10**19),
        ([DATA / "released-1" / "game.kapall"], 1),
    ):
        assert desktop.run(*KAPALL, *arguments, "--data-dir", desktop.data).returncode == 0
        wait_for(lambda deal=deal: desktop.ask("show")["deal"] == deal)
    wait_for(lambda: desktop.xdotool("getactivewindow") == desktop.window)
    desktop.process.kill()
    desktop.process.wait()
    desktop.open_kapall("--deal", "4")  # the lock that the crash left blocks nothing
    wait_for(lambda: desktop.ask("show")["deal"] == 4)


def test_a_game_is_won_by_a_client_that_knows_only_at_spi(desktop):
    require_in_system_python("pyatspi")
    start_accessibility_bus(desktop)
    desktop.open_kapall("--deal", "1")
    client = desktop.run(
        SYSTEM_PYTHON, Path(__file__).with_name("at_spi_client.py"), *winning_moves()
    )
    assert client.returncode == 0, client.stderr
    assert_won(desktop, 1)
    assert re.search(r"^heard: Ace of spades to its foundation\.$", client.stdout, re.MULTILINE)
    assert "read: You won!" in client.stdout


def test_in_a_read_only_folder_the_game_resumes_and_saving_catches_up(desktop):
    shutil.copytree(DATA / "released-1", desktop.data)
    desktop.data.chmod(0o555)
    if os.geteuid() == 0:  # root would write there regardless
        require("setpriv")
        desktop.program = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-all", *KAPALL)
    desktop.open_kapall()
    desktop.xdotool("key", "d", "d", "sleep", 1)
    assert desktop.ask("show")["moves"] == 7
    desktop.data.chmod(0o755)
    wait_for(lambda: desktop.ask("show")["moves"] == 11)  # with two automatic steps
    assert desktop.run(*KAPALL, "--data-dir", desktop.data).returncode == 0  # handed over


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_closes_cleanly(desktop, name):
    desktop.program = ("env", "--default-signal", *KAPALL)  # `pytest &` and nohup ignore some
    desktop.open_kapall("--deal", "1")
    desktop.xdotool("key", "d", "d")
    wait_for(lambda: desktop.ask("show")["moves"] == 2)
    desktop.process.send_signal(signal.Signals[name])
    assert desktop.process.wait(60) == 0
    assert [path.name for path in desktop.data.glob("games.sqlite3*")] == ["games.sqlite3"]
    assert desktop.ask("show")["moves"] == 2


def test_the_documented_restore_works_after_a_kill(desktop):
    desktop.open_kapall("--deal", "1")
    desktop.xdotool("key", "d", "ctrl+q")
    assert desktop.process.wait(60) == 0
    desktop.open_kapall()
    desktop.xdotool("key", "d", "d")
    wait_for(lambda: desktop.ask("show")["moves"] == 3)
    desktop.process.kill()
    desktop.process.wait()
    shutil.copy(desktop.data / "games.backup.sqlite3", desktop.data / "games.sqlite3")
    desktop.open_kapall()
    desktop.xdotool("key", "d")
    wait_for(lambda: desktop.ask("show")["moves"] == 2)
    assert not list(desktop.data.glob("*damaged*"))


@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_keys_work_on_a_real_layout(desktop, layout):
    require("setxkbmap")
    desktop.xdotool("key", "shift")  # X gives xdotool's keyboard its own layout when first used
    assert desktop.run("setxkbmap", layout).returncode == 0
    desktop.open_kapall("--deal", "1")
    seven, f, d, control, z = 16, 41, 40, 37, 52 if layout == "ru" else 25  # X's key codes
    desktop.xdotool("key", seven, f, d, d, "keydown", control, "key", z, "keyup", control)
    wait_for(lambda: desktop.ask("show")["moves"] == 4)
    assert (desktop.ask("show")["waste"], desktop.ask("show")["foundations"]["S"]) == (["4H"], 1)


def test_a_second_launch_is_heard_in_a_folder_whose_name_is_not_utf_8(desktop):
    desktop.data = desktop.data.with_name(os.fsdecode(b"caf\xe9"))
    desktop.open_kapall("--deal", "1")
    assert desktop.run(*KAPALL, "--deal", "4", "--data-dir", desktop.data).returncode == 0
    wait_for(lambda: desktop.ask("show")["deal"] == 4)


def test_a_second_launch_ends_the_desktops_busy_pointer(desktop):
    require("xev")
    desktop.open_kapall("--deal", "1")
    events = desktop.data / "events"
    with events.open("w") as log:
        desktop.start("stdbuf", "-oL", "xev", "-root", "-event", "property", stdout=log)
    desktop.env["DESKTOP_STARTUP_ID"] = "kapall_TIME1"

    def is_ended():
        assert desktop.run(*KAPALL, "--data-dir", desktop.data).returncode == 0
        return "_NET_STARTUP_INFO_BEGIN" in events.read_text()

    wait_for(is_ended, 20)  # again, should xev not have been listening yet
