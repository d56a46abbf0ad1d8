"""What each release stored must open whole for ever. The files under data/ are never rewritten."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from kapall_qt.cli import main
from kapall_qt.formats.gamefile import load_game, write_game
from kapall_qt.game.deal import OWN_DEALS, lay_out
from kapall_qt.game.position import Rules
from kapall_qt.game.refusals import Refusal
from kapall_qt.learning.progress import FIRST_LESSON
from kapall_qt.storage.drafts import load_draft
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.schema import latest_version, version_of
from kapall_qt.storage.settings import load_settings
from kapall_qt.storage.statistics import tallies, vegas_balance
from kapall_qt.table.look import look_of
from tests.support.games import DATA
from tests.support.store import history

FIRST, SECOND, THIRD, FOURTH = (DATA / f"released-{number}" for number in (1, 2, 3, 4))


def test_settings_of_format_1():
    stored = {"draw": 3, "passes": 3, "scoring": "timed", "deals": "easy", "language": "is"}
    stored |= {"face": "large", "back": "wool", "felt": "ocean", "theme": "dark", "speed": "fast"}
    switched_on = ("auto_turn", "auto_safe", "one_click", "sound", "four_colours", "left_handed")
    stored |= dict.fromkeys(switched_on, True) | {"show_clock": False}
    assert load_settings(FIRST / "settings.json")._asdict().items() >= stored.items()


def test_games_of_format_1(launch, tmp_path):
    shutil.copytree(FIRST, tmp_path / "data")
    player = launch(Launch(), sound=False)
    session, read = player.session, player.parts.database.read
    assert session.as_game() == load_game(FIRST / "game.kapall")
    assert (player.line, session.count, session.score) == ("AS-F turn-7 draw", 7, 11)
    assert (session.can_redo, session.assisted, session.clock.milliseconds()) == (
        True,
        True,
        21_000,
    )
    assert [(game.deal, game.outcome, game.daily) for game in history(player.parts.store)] == [
        (1, "won", None),
        (1, "won", None),
        (10**20 - 1, "lost", None),
        (5, "lost", date(2026, 12, 25)),
        (1, "under way", None),
    ]
    assert [tally.bests and tally.bests.milliseconds for tally in read(tallies)] == [
        95_000,
        181_500,
        None,
    ]
    assert read(vegas_balance) == -52
    assert not player.parts.database.recoveries


def test_a_file_that_release_1_opened_and_never_played_is_no_loss(launch, tmp_path):
    shutil.copytree(FIRST, tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data" / "games.sqlite3")) as old, old:
        old.execute(
            "INSERT INTO games VALUES (7, 0, 0, '9', 1, 0, 'none', NULL, 1, 1, 0, NULL, 0, 0, 0, 0)"
        )
        old.execute("INSERT INTO actions VALUES (7, 0, 'open', 'draw')")
        old.execute("UPDATE games SET sitting = sitting + 1")
    assert 9 not in [game.deal for game in launch(Launch(), sound=False).history]


def test_a_solution_that_release_1_played_out_is_still_no_win(launch, tmp_path, capsys):
    shutil.copytree(FIRST, tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data" / "games.sqlite3")) as old, old:
        (game,) = old.execute("SELECT id FROM games WHERE won").fetchone()
        old.execute(
            "UPDATE games SET solution_shown = 1, won = 0, sitting = 9 WHERE id = ?", [game]
        )
    assert main(["show", "--json", "--data-dir", str(tmp_path / "data")]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (sum(shown["foundations"].values()), shown["won"]) == (52, False)
    player = launch(Launch(), sound=False)
    assert next(each for each in player.history if each.id == game).outcome == "lost"


def test_a_game_whose_solution_release_1_began_to_show_goes_on_as_assisted(launch, tmp_path):
    shutil.copytree(FIRST, tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data" / "games.sqlite3")) as old, old:
        old.execute("UPDATE games SET solution_shown = 1, assisted = 0 WHERE sitting = 5")
    player = launch(Launch(), sound=False, auto_turn=False, auto_safe=False)
    player.keys("Ctrl+Z Ctrl+Z Ctrl+Z")
    player.win(draw=3)
    assert (player.history[-1].outcome, player.history[-1].assisted) == ("won", True)


def test_settings_of_format_2():
    switched_on = dict.fromkeys(("show_odds", "peeking_explained", "automation_offered"), True)
    assert load_settings(SECOND / "settings.json")._asdict().items() >= switched_on.items()


def test_games_of_format_2(launch, tmp_path):
    shutil.copytree(SECOND, tmp_path / "data")
    player = launch(Launch(), show_odds=False)
    session, records = player.session, player.parts.records
    assert session.as_game() == load_game(SECOND / "game.kapall")
    assert (session.start, player.line) == (lay_out(1, Rules(3)), "AS-F draw")
    assert (session.count, session.assisted, session.clock.milliseconds()) == (4, True, 21_000)
    assert [(game.outcome, game.moves, game.par, game.daily) for game in player.history] == [
        ("won", 139, 122, None),
        ("lost", 1, None, None),
        ("lost", 2, None, date(2027, 3, 10)),
        ("under way", 4, None, None),
    ]
    assert records.session(player.history[1].id).setup.kind == "hard"
    # Whether the coach wins the deal was stored too, but it is another coach's result.
    assert records.facts(1, Rules()) == ("winnable", 122, None)
    assert not player.parts.database.recoveries


@pytest.mark.parametrize(("deal", "back"), [(9, "AS-F draw"), (OWN_DEALS[0], "")])
def test_a_slip_made_in_format_2_can_be_taken_back(launch, tmp_path, deal, back):
    """An untouched deal passes the way back on, and a typed one is worth going back to."""
    shutil.copytree(SECOND, tmp_path / "data")
    with closing(sqlite3.connect(tmp_path / "data" / "games.sqlite3")) as old, old:
        old.execute(
            "INSERT INTO games VALUES (7, 99, 0, ?, 1, 0, 'none', NULL, 0, 0, 0, NULL, 0, 0, 0, 0,"
            " 0, '2027-03-10', NULL)",
            [str(deal)],
        )
    player = launch(Launch(), show_odds=False)
    player.keys("Ctrl+N Ctrl+Z")
    assert (player.session.setup.deal == deal, player.line) == (not back, back)
    assert player.session.setup.kind is None


def test_settings_of_format_3(qapp):
    settings = load_settings(THIRD / "settings.json")
    assert (settings.felt, settings.nudge, settings.lesson_offered) == ("own", False, True)
    assert settings.refusals_shown.split() == [Refusal.NOT_KING]
    assert look_of(settings, THIRD / "pictures").felt_picture == str(
        THIRD / "pictures" / settings.felt_picture
    )


def test_games_and_progress_of_format_3(launch, tmp_path):
    shutil.copytree(THIRD, tmp_path / "data")
    player = launch(Launch())
    session, learning = player.session, player.parts.learning
    assert write_game(session.as_game()) == write_game(load_game(THIRD / "game.kapall"))
    assert (player.line, len(session.unknown), session.can_redo) == ("AS-F turn-7", 44, True)
    assert [action.is_hinted for action in session.journal[:2]] == [True, False]
    assert [(game.deal, game.outcome) for game in player.history] == [(1, "won"), (11, "lost")]
    assert learning.attempts() == [(FIRST_LESSON, date(2027, 3, 10), True)]
    assert [game.judgement for game in learning.games(Rules(3), 9)] == [None]  # an older judge's
    assert not player.parts.database.recoveries


def test_games_settings_and_draft_of_format_4(launch, tmp_path):
    shutil.copytree(FOURTH, tmp_path / "data")
    player = launch(Launch())
    session, settings = player.session, player.parts.preferences.current
    assert session.as_game() == load_game(FOURTH / "game.kapall")
    assert (player.controller.is_paused, session.clock.milliseconds()) == (True, 21_000)
    assert [(game.deal, game.outcome, game.moves) for game in player.history] == [
        (1, "won", 139),
        (7, "lost", 3),  # These two parted ways on two machines.
        (7, "lost", 2),
        (10**19 + 3, "under way", 2),
    ]
    assert player.parts.store.is_assisted(7)
    assert (settings.language, settings.deals, settings.safe_offered) == ("pl", "hard", True)
    assert look_of(settings, FOURTH / "pictures").felt_picture
    assert [str(up[0]) for _, up in load_draft(FOURTH / "draft.json").columns if up] == ["QS", "5C"]
    assert not player.parts.database.recoveries


def test_every_format_has_its_fixture():
    versions = []
    for folder in sorted(DATA.glob("released-*")):
        uri = f"{(folder / 'games.sqlite3').as_uri()}?immutable=1"
        with closing(sqlite3.connect(uri, uri=True)) as stored:
            versions.append(version_of(stored))
    assert versions == list(range(1, latest_version() + 1))
