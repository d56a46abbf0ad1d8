"""What each release stored must open whole for ever. The files under data/ are never rewritten."""

import shutil

from kapall_qt.game.gamefile import load_game
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.settings import load_settings
from kapall_qt.storage.statistics import tallies, vegas_balance
from tests.support.games import DATA
from tests.support.store import history

FIRST = DATA / "released-1"


def test_settings_of_format_1():
    stored = {"draw": 3, "passes": 3, "scoring": "timed", "deals": "easy", "language": "is"}
    stored |= {"face": "large", "back": "wool", "felt": "ocean", "theme": "dark", "speed": "fast"}
    switched_on = ("auto_turn", "auto_safe", "one_click", "sound", "four_colours", "left_handed")
    stored |= dict.fromkeys(switched_on, True) | {"show_clock": False}
    assert load_settings(FIRST / "settings.json")._asdict().items() >= stored.items()


def test_games_of_format_1(launch, tmp_path):
    shutil.copytree(FIRST, tmp_path / "data")
    player = launch(Launch(), sound=False)
    session, read = player.session, player.app.database.read
    assert session.game_file() == load_game(FIRST / "game.kapall")
    assert (player.line, session.count, session.score) == ("AS-F turn-7 draw", 7, 11)
    assert (session.can_redo, session.assisted, session.clock.milliseconds()) == (
        True,
        True,
        21_000,
    )
    assert [(game.deal, game.outcome, game.daily) for game in history(player.controller.store)] == [
        (1, "won", None),
        (1, "won", None),
        (10**20 - 1, "lost", None),
        (5, "lost", "2026-12-25"),
        (1, "under way", None),
    ]
    assert [tally.bests and tally.bests.milliseconds for tally in read(tallies)] == [
        95_000,
        181_500,
        None,
    ]
    assert read(vegas_balance) == -52
    assert not player.app.database.set_aside
