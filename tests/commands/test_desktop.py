import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kapall_qt.cli import main
from kapall_qt.installation import RESOURCES, languages
from tests.support.desktop import require, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a Linux desktop's files")


@pytest.fixture
def share(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "share"


def freeze_as(program, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(program))


def test_the_installed_files_pass_their_validators(share, monkeypatch):
    require("desktop-file-validate", "appstreamcli")
    freeze_as('/opt/my "games"/$5 \\ 100%/kapall', monkeypatch)
    assert main(["desktop", "install"]) == 0
    entry, (metainfo,) = share / "applications/kapall.desktop", (share / "metainfo").iterdir()
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], check=True)


@pytest.mark.parametrize("code", sorted(set(languages()) - {"en"}))
def test_every_text_of_the_desktop_is_in_every_language(code):
    files = "".join(path.read_text("utf-8") for path in (RESOURCES / "desktop").iterdir())
    assert re.findall(rf"(\w+)\[{code}\]=", files) == ["GenericName", "Comment", "Keywords"]
    assert sorted(re.findall(f'<(\\w+) xml:lang="{code}"', files)) == ["comment", "p", "summary"]


@pytest.mark.parametrize("folder", ["plain", "Spilin mín", 'it\'s "$HOME" `a` \\b'])
def test_opening_a_game_file_starts_the_program(folder, share, tmp_path, monkeypatch):
    require("gio", "update-mime-database", "update-desktop-database")
    program, record = tmp_path / folder / "kapall", tmp_path / "arguments"
    program.parent.mkdir()
    program.write_text(f"#!/bin/sh\nprintf '%s\\n' \"$@\" > '{record}'\n")
    program.chmod(0o755)
    game = tmp_path / "a game.kapall"
    game.write_text("kapall 1\ndeal: 1\n")
    freeze_as(program, monkeypatch)
    assert main(["desktop", "install"]) == 0

    # Nothing of the real desktop may answer in its place.
    desktop = {name: os.environ[name] for name in ("PATH", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    subprocess.run(["gio", "open", game], env=desktop | {"XDG_DATA_DIRS": str(share)}, check=True)
    expected = f"play\n--from-desktop\n{game}\n"
    wait_for(lambda: record.exists() and record.read_text() == expected)


def test_without_a_script_the_entry_starts_python(share, tmp_path, monkeypatch):
    monkeypatch.setattr("sysconfig.get_path", lambda _: str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/opt/python")
    main(["desktop", "install"])
    lines = (share / "applications/kapall.desktop").read_text(encoding="utf-8").splitlines()
    assert "Exec=/opt/python -P -m kapall_qt play --from-desktop %f" in lines


def test_remove_leaves_no_trace_and_keeps_the_games(share, capsys):
    games = share / "kapall" / "games.sqlite3"
    games.parent.mkdir(parents=True)
    games.touch()
    main(["desktop", "install"])
    assert main(["desktop", "remove"]) == 0
    files = [path for path in share.rglob("*") if path.is_file()]
    assert games in files
    assert not [path for path in files if "kapall" in path.name or b"kapall" in path.read_bytes()]
    assert main(["desktop", "remove"]) == 0
    assert "nothing to remove" in capsys.readouterr().out


def test_missing_tools_are_named(share, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(share))
    assert main(["desktop", "install"]) == 0
    assert "update-mime-database" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written_is_named(share, capsys):
    share.touch()
    assert main(["desktop", "install"]) == 2
    assert str(share) in capsys.readouterr().err


def test_a_path_that_would_break_the_entry_is_refused(share, monkeypatch):
    freeze_as(Path("/opt/two\nlines"), monkeypatch)
    assert main(["desktop", "install"]) == 2
    assert not share.exists()


def test_other_systems_are_refused(share, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main(["desktop", "install"]) == 2
    assert "for Linux" in capsys.readouterr().err
