import os
import sys

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a window on this test's data folder, closing the one before it."""
    from tests.support.player import Player

    players = []

    def open_window(*arguments, **keywords):
        if players:
            players.pop().quit()
        players.append(Player(tmp_path / "data", *arguments, **keywords))
        return players[0]

    yield open_window
    for player in players:
        player.quit()


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def no_solver(monkeypatch):
    """Jobs stay in the queue, for the test to answer with `Player.answer_for_the_solver`."""
    monkeypatch.setattr("kapall_qt.control.work.WorkQueue._schedule", lambda _: None)
