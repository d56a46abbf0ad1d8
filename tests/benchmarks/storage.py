"""Commits, long games and a long history: python -m tests.benchmarks.storage"""

import random
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, timedelta

from PySide6.QtWidgets import QApplication

from kapall_qt.formats.gamefile import SIZE_LIMIT, read_game
from kapall_qt.game.automatic import Automation
from kapall_qt.game.moves import DRAW, STOCK, legal_moves
from kapall_qt.learning.puzzles import all_puzzles
from kapall_qt.review.habits import Habit
from kapall_qt.review.judgement import JUDGING_VERSION, CostlyDecision, Judgement
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import find_paths
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.instance import Launch
from kapall_qt.storage.learning import costly_text
from kapall_qt.ui.pane.commands import PAGES, Command
from tests.benchmarks.common import report, timed
from tests.support.desktop import application_on_x
from tests.support.player import Player
from tests.support.store import record

GAMES, ACTIONS_EACH, LONG_GAME = 100_000, 100, 10_000
UNTIL_FIRST_FRAME = """
import os
from kapall_qt.commands import play
play.load_qt()
from kapall_qt import app, cli
app.Kapall._finish_starting = lambda self: os._exit(0)
cli.main()
"""


def fill(folder, games=GAMES, seed=1):
    """A history of made-up results, with as many action rows as real games would have."""
    path, chance = find_paths(folder).database, random.Random(seed)
    Database(path).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        for sitting in range(1, games + 1):
            won = chance.random() < 0.4
            day = date.today() - timedelta(days=(games - sitting) // 30)
            row = {
                "id": chance.getrandbits(62),
                **dict.fromkeys(("sitting", "last_move"), sitting),
                "started": 1_700_000_000 + sitting * 300,
                "dealt_on": str(day),
                "daily": None if sitting % 30 else str(day),
                "deal": str(chance.randint(1, 10**9)),
                "draw": chance.choice([1, 3]),
                "scoring": "none",
                "moves": ACTIONS_EACH,
                "milliseconds": chance.randint(90_000, 600_000),
                "cards_home": 52 * won,
                "won": won,
                **dict.fromkeys(("passes", "from_file", "assisted", "solution_shown"), 0),
            }
            sql = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
            connection.execute(sql, row)
        connection.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
            " INSERT INTO actions (game, number, kind, moves)"
            " SELECT id, i, 'play', 'draw' FROM games CROSS JOIN n",
            (ACTIONS_EACH,),
        )
        costly = [
            CostlyDecision(each.text, None, 0.1, Habit.GAVE_UP, True) for each in all_puzzles()
        ]
        connection.execute(
            "INSERT INTO judgements SELECT id, moves, ?, 30, ? FROM games",
            (JUDGING_VERSION, costly_text(Judgement(30, tuple(costly[:4])))),
        )
        connection.executemany(
            "INSERT INTO attempts VALUES (?, ?, ?, '2027-01-01', 1)",
            (
                (chance.getrandbits(62), n, each.exercise.key)
                for n, each in enumerate(all_puzzles())
            ),
        )


def launches(folders):
    samples = {name: [] for name in folders}
    for _ in range(31):
        for name, folder in folders.items():
            command = [sys.executable, "-c", UNTIL_FIRST_FRAME, "--data-dir", folder, "--deal", "1"]
            samples[name].append(timed(lambda c=command: subprocess.run(c, check=True)))
    for name, times in samples.items():
        report(f"launch to the first frame, {name}", times)
    ratios = [full / empty for empty, full in zip(*samples.values(), strict=True)]
    print(f"median ratio of neighbouring launches: {statistics.median(ratios):.3f}")


def long_game(folder):
    store, chance = GameStore(Database(find_paths(folder).database)), random.Random(1)
    session, commits = record(store, []), []
    while len(session.journal) < LONG_GAME:
        left_to_draw = len(session.position.stock + session.position.waste)
        if session.can_undo and (chance.random() < 0.1 or left_to_draw < 9):
            session.undo()
        else:
            session.play([chance.choice([DRAW, *legal_moves(session.position)])], Automation())
        commits.append(timed(lambda: store.save(session)))
        time.sleep(0.001)
    report("a commit", commits)
    report(
        f"resuming {LONG_GAME} actions",
        [timed(lambda: store.take_up(store.load_last())) for _ in range(9)],
    )
    store.database.close()


def in_the_window(folder):
    player = Player(folder, Launch(), speed="off")
    player.parts.database.backup.wait()
    assert len(player.session.journal) == LONG_GAME
    long_id = player.parts.store.game_id
    samples = {f"a move after {LONG_GAME} actions": [], "a move in a new attempt": []}
    for _ in range(20):  # in turns, since the machine's speed wanders
        player.controller.continue_game(long_id)
        for times in samples.values():
            times += [timed(lambda: player.click(STOCK)) for _ in range(10)]
            player.keys("Ctrl+R")
    for name, times in samples.items():
        report(name, times)
    samples = {name: [] for name in ("history", "year", *(page.name.lower() for page in PAGES))}

    def painted(act):
        act()
        QApplication.processEvents()

    for _ in range(9):
        for command in PAGES:
            samples[command.name.lower()].append(
                timed(lambda c=command: painted(lambda: player.command(c)))
            )
            if command is Command.STATISTICS:
                samples["history"].append(
                    timed(lambda: painted(lambda: player.page().tabs.setCurrentIndex(1)))
                )
            if command is Command.CALENDAR:
                samples["year"].append(timed(lambda: painted(player.page().year_button.click)))
            player.command(Command.BACK)
            QApplication.processEvents()
    for name, times in samples.items():
        report(f"opening the {name} of {GAMES} games", times)
    player.quit()


def game_files():
    for share in (4, 2, 1):
        data = b"kapall 1\ndeal: 1\nmoves:" + b" draw" * (SIZE_LIMIT // 5 // share - 10)
        report(
            f"reading a game file of {len(data) // 1024} KiB",
            [timed(lambda d=data: read_game(d)) for _ in range(3)],
        )


def main():
    with application_on_x("1920x1080") as folder:
        fill(folder / "full")
        launches({"no games": folder / "empty", f"{GAMES} games": folder / "full"})
        long_game(folder / "full")
        in_the_window(folder / "full")
        game_files()


if __name__ == "__main__":
    main()
