"""Later launches, of this version and of others."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from kapall_qt.game.position import Rules
from kapall_qt.storage.files import find_paths
from kapall_qt.storage.instance import Holder, Instance, Launch
from kapall_qt.storage.settings import load_settings
from kapall_qt.ui.window.dialogs import wait_for_other_version
from tests.solver.processes import linux_only
from tests.support.player import wait_until

# What versions 1 and 2 do to hold a data folder.
EARLIER_WINDOW = """
import sys
file = open(sys.argv[1], "ab")
if sys.platform == "win32":
    import msvcrt
    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
else:
    import fcntl
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
print(flush=True)
sys.stdin.read()
"""


@contextmanager
def earlier_window(paths):
    command, pipe = [sys.executable, "-c", EARLIER_WINDOW, paths.lock], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as window:
        assert window.stdout.readline()
        yield window


@pytest.mark.parametrize(("gives_up", "holder"), [(0, "THIS_PROCESS"), (1, "OTHER_VERSION")])
def test_a_launch_tells_of_an_earlier_versions_window_and_waits(qapp, tmp_path, gives_up, holder):
    paths, told = find_paths(tmp_path), []
    instance = Instance(paths)

    def act():
        box = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
        told.append(box.text())
        box.reject() if gives_up else window.stdin.close()

    with earlier_window(paths) as window:
        assert instance.claim_or_hand_over(Launch(deal=5)) is Holder.OTHER_VERSION
        assert list(paths.inbox.iterdir()) == []
        QTimer.singleShot(0, act)
        assert wait_for_other_version(Launch(deal=5, language="en"), paths, instance).name == holder
    assert "Close its window" in told[0]
    instance.release()


@linux_only
def test_a_folder_whose_name_is_not_unicode_is_locked_too(tmp_path):
    paths = find_paths(tmp_path / os.fsdecode(b"caf\xe9"))
    first = Instance(paths)
    assert (first.claim(), Instance(paths).claim()) == (Holder.THIS_PROCESS, Holder.SAME_VERSION)
    first.release()
    assert Instance(paths).claim() is Holder.THIS_PROCESS


def test_the_window_of_a_later_version_is_not_handed_a_request(player, monkeypatch):
    monkeypatch.setattr("kapall_qt.storage.instance.__version__", "99.0.0")
    assert Instance(player.paths).claim_or_hand_over(Launch(deal=5)) is Holder.OTHER_VERSION


def test_a_second_launch_hands_over_its_rules(player):
    command = [sys.executable, "-m", "kapall_qt", "--data-dir", player.paths.data]
    with subprocess.Popen([*command, "--deal", "1", "--passes", "3"]) as second:
        wait_until(lambda: second.poll() is not None)
    assert (player.session.setup[:2], load_settings(player.paths.settings).passes) == (
        (1, Rules(1, 3)),
        None,
    )
