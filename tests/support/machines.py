"""Data folders that stand for computers, played on without a window."""

import io
import json
from contextlib import closing, contextmanager, redirect_stdout

from kapall_qt.cli import main
from kapall_qt.game.moves import DRAW
from kapall_qt.game.session import Setup
from kapall_qt.storage.connections import open_for_reading
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import find_paths
from kapall_qt.storage.games import GameStore
from kapall_qt.storage.history import entries
from tests.support.store import record


class Machine:
    def __init__(self, folder):
        self.paths = find_paths(folder)

    @contextmanager
    def store(self):
        with closing(Database(self.paths.database)) as database:
            yield GameStore(database)

    def play(self, *deals, draws=1):
        with self.store() as store:
            for deal in deals:
                record(store, [DRAW] * draws, Setup(deal))
        return self

    def read(self, query):
        with closing(open_for_reading(self.paths.database)) as connection:
            return query(connection)

    @property
    def deals(self):
        return [game.deal for game in self.read(entries)]

    def command(self, *arguments):
        with redirect_stdout(io.StringIO()) as output:
            status = main([*map(str, arguments), "--data-dir", str(self.paths.data)])
        assert status == 0
        return output.getvalue()

    def export(self):
        file = self.paths.data.with_suffix(".zip")
        self.command("export", file)
        return file

    def take(self, source):
        """Import a file or folder, or another machine's export. Return the three counts."""
        file = source.export() if isinstance(source, Machine) else source
        return tuple(json.loads(self.command("import", file, "--json")).values())

    def files(self):
        """Return every file but the locks, with its content."""
        found = (each for each in self.paths.data.rglob("*") if each.is_file())
        return {each: each.read_bytes() for each in found if each.suffix != ".lock"}


def contents(connection):
    """Return all that is stored, without what is this machine's alone: ids and the table."""
    games = []
    for game_id, *game in connection.execute(
        "SELECT id, coalesce(fork_of, id), deal, last_move, started, dealt_on, daily, moves,"
        " milliseconds, score, won, assisted FROM games WHERE last_move > 0"
    ).fetchall():
        actions = "SELECT number, kind, moves FROM actions WHERE game = ? ORDER BY number"
        games.append((*game, connection.execute(actions, [game_id]).fetchall()))
    tables = ("assisted_deals", "attempts", "deal_facts")
    return {"games": sorted(games, key=repr)} | {
        table: sorted(connection.execute(f"SELECT * FROM {table}"), key=repr) for table in tables
    }
