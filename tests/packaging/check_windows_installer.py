"""dist/kapall-setup.exe under Wine: installing, upgrading and removing."""

import subprocess

import pytest

from kapall_qt import __version__
from tests.packaging.check_windows_bundle import BUNDLE
from tests.packaging.wine import INSTALLER, QUIET
from tests.support.desktop import wait_for

APP_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Kapall"
SHORTCUT = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Kapall.lnk"


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def registry(windows, key):
    export = windows.prefix / "export.reg"
    assert windows.status_of("reg", "export", key, windows.path(export), "/y") == 0
    return export.read_text(encoding="utf-16")


def start_a_game(windows):
    with windows.playing("--deal", "7"):
        wait_for(lambda: windows.ask("show").get("deal") == 7)


def test_the_prefix_had_no_python(wine_prefix):
    assert not [path for path in wine_prefix.files_when_new if "python" in path.name.lower()]
    assert wine_prefix.status_of("cmd", "/c", "python.exe", "--version") != 0


def test_it_installs_the_whole_bundle_for_this_user_alone(windows):
    assert names_in(windows.installed) == names_in(BUNDLE) | {"uninstall.exe"}
    assert all(
        path.is_relative_to(windows.home) for path in windows.files() - windows.files_when_new
    )
    assert f'"DisplayVersion"="{__version__}"' in registry(windows, APP_KEY)
    assert "kapall" not in registry(windows, r"HKLM\Software").lower()


def test_it_starts_in_polish_under_a_polish_locale(windows):
    with windows.in_locale("pl_PL"):
        installer = subprocess.Popen(["wine", INSTALLER], env=windows.env, **QUIET)
    with installer:
        try:
            windows.await_title("Kapall")
            windows.xdotool("key", "Return")  # This takes the language that is offered.
            windows.await_title("Instalacja programu Kapall")
            windows.xdotool("key", "Escape")  # Killed, it would leave its temporary files.
            installer.wait(60)
        finally:
            installer.kill()


def test_the_start_menu_opens_the_window(windows):
    assert windows.status_of("start", windows.path(windows.home / SHORTCUT)) == 0
    windows.await_title("Kapall")
    windows.table()
    windows.xdotool("key", "alt+F4")
    wait_for(lambda: not windows.processes("kapall.exe"))


def test_an_upgrade_replaces_the_old_files_and_keeps_the_games(windows):
    start_a_game(windows)
    (windows.installed / "_internal/kapall_qt/engine/_engine_old.cp311-win_amd64.pyd").touch()
    (windows.installed / "kapall-cli.exe").write_bytes(b"an older version")
    windows.install()
    assert names_in(windows.installed) == names_in(BUNDLE) | {"uninstall.exe"}
    assert windows.ask("show")["deal"] == 7


@pytest.mark.parametrize("action", ["upgrade", "removal"])
def test_an_open_kapall_is_left_whole(action, windows):
    with windows.playing():
        if action == "upgrade":
            assert windows.status_of(INSTALLER, "/S") == 2
        else:
            windows.uninstall()
    assert names_in(windows.installed) == names_in(BUNDLE) | {"uninstall.exe"}


def test_removal_leaves_the_games_and_nothing_else(windows):
    start_a_game(windows)
    games = {path: path.read_bytes() for path in windows.files() if windows.data in path.parents}
    assert windows.data / "games.sqlite3" in games
    windows.uninstall()
    # No program can delete itself: the uninstaller's copy stays among the temporary files.
    left = {
        path for path in windows.files() - windows.files_when_new if not path.match("~nsu*/Un*.exe")
    }
    assert {path: path.read_bytes() for path in left} == games
    assert not windows.installed.exists()
    assert "kapall" not in registry(windows, "HKCU").lower()
