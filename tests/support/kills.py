"""Killing the real program in mid-game. Run as a module, this is the program being killed."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

from kapall_qt.game.position import Rules
from kapall_qt.storage.connections import open_for_reading
from kapall_qt.storage.files import find_paths
from kapall_qt.storage.games import read_stored_game
from kapall_qt.storage.join import last_game_id
from kapall_qt.storage.statistics import tally
from tests.support.games import won_game
from tests.support.keys import keys_for


def kill_repeatedly(folder, kills, seed):
    """Check after each kill that nothing shown was lost, and count where the kills fell."""
    chance, line, fell = random.Random(seed), won_game().line, Counter()
    stored = 0
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.support.kills", "--deal", "1", "--data-dir", folder]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as program:
            shown = int(program.stdout.readline())
            assert shown == stored % len(line), "the game did not open where it was"
            goal = min(shown + chance.randint(1, 60), len(line))
            while shown < goal:
                shown = int(program.stdout.readline())
            time.sleep(chance.uniform(0, 0.3 if shown == len(line) else 0.02))
            program.kill()
            shown = max([shown, *map(int, program.stdout.read().split())])
        with closing(open_for_reading(find_paths(folder).database)) as connection:
            game = read_stored_game(connection, last_game_id(connection))
            standing = tally(connection, Rules())
        stored = game.session.count
        assert game.is_whole
        assert stored >= shown
        assert game.session.as_game().line == line[:stored]
        fell["in the finish" if stored == len(line) else "in play"] += 1
        assert (standing.won, standing.lost) == (fell["in the finish"], 0)
    return fell


def play_until_killed():
    """Run Kapall's own main(), press the winning keys, and print the count as the table gets it."""
    from PySide6.QtCore import QTimer
    from PySide6.QtTest import QTest

    from kapall_qt import app, cli
    from kapall_qt.control.work import WorkQueue

    line = won_game().line

    class Watched(app.Kapall):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            show = self.window.table.scene.move_through
            self.window.table.scene.move_through = lambda steps: (self.report(), show(steps))
            self.report()
            timer = QTimer(self)
            timer.timeout.connect(self.press_keys)
            timer.start(1)

        def report(self):
            print(self.parts.controller.session.count, flush=True)

        def press_keys(self):
            session = self.parts.controller.session
            if not session.is_over:
                keys = keys_for(session.position, line[session.count])
                QTest.keyClicks(self.window.table, keys.replace(" ", ""))

    # No worker may start: Wine leaves it hanging, with our pipe, if its parent dies just then.
    WorkQueue._schedule = lambda _: None
    app.Kapall = Watched
    cli.main()


if __name__ == "__main__":
    play_until_killed()
