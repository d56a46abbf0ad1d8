"""Importing records, whole or not at all.

The joined database is *prepared* beside the real one, which takes time and stops no game. Whoever
holds the data folder then *completes* the import, by putting it in the real one's place.
"""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from kapall_qt.formats.errors import Cause, InputError
from kapall_qt.storage.archive import DATABASE, PICTURES, SETTINGS, Source
from kapall_qt.storage.connections import (
    NEW_TOKEN,
    READ_ERRORS,
    checkpoint,
    connect_to_draft,
    copy_to_draft,
    file_uri,
    is_damaged,
    is_disk_trouble,
    open_for_writing,
)
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import (
    Paths,
    ProgressCallback,
    dated_sibling,
    stage,
    sync,
    write_atomically,
)
from kapall_qt.storage.games import PLAYED, read_stored_game
from kapall_qt.storage.instance import Lock
from kapall_qt.storage.join import SOURCE, Joined, join, join_changes, last_game_id
from kapall_qt.storage.schema import NewerDatabaseError, migrate
from kapall_qt.storage.settings import load_settings, save_settings

_JOINED, _PREPARED, _OUTCOME = "joined.sqlite3", "prepared.json", "outcome.json"
_CACHE_KIB = 64 * 1024
_PUT_ON_TABLE = """
    UPDATE games SET sitting = (SELECT max(sitting) + 1 FROM games) WHERE id = :id
    AND EXISTS (SELECT 1 FROM games AS other WHERE sitting >= games.sitting AND id != :id)
"""


class Report(NamedTuple):
    """An import did this. The counts are of played games."""

    added: int
    continued: int
    known: int
    backup: str | None  # its name; None if no game here could have been touched
    under_way: int | None  # the game that was under way there, if it is new here
    took_settings: bool = False
    failure: str | None = None  # why a window could not complete it


@contextmanager
def workspace(paths: Paths) -> Iterator[None]:
    """Hold an empty folder for one import at a time. What a killed import left there goes."""
    paths.data.mkdir(parents=True, exist_ok=True)
    lock = Lock(paths.importing.with_suffix(".lock"))
    if not lock.take():
        raise InputError(Cause.ALREADY_IMPORTING)
    try:
        shutil.rmtree(paths.importing, ignore_errors=True)
        paths.importing.mkdir()
        yield
    finally:
        shutil.rmtree(paths.importing, ignore_errors=True)
        lock.release()


def clear_workspace(paths: Paths) -> None:
    with suppress(InputError, OSError), workspace(paths):
        pass


def prepare(
    source: Source, current: sqlite3.Connection, paths: Paths, progress: ProgressCallback
) -> None:
    """Raise InputError for a fault of the source, and OSError or sqlite3.Error for one here."""
    folder = paths.importing
    source.unpack(folder, stage(progress, 0, 0.1))
    with closing(_open_unpacked(folder / DATABASE)) as theirs:
        copy_to_draft(current, folder / _JOINED, stage(progress, 0.2, 0.25))
        with closing(connect_to_draft(folder / _JOINED)) as joined:
            joined.execute("PRAGMA journal_mode = OFF")
            joined.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
            joined.execute("PRAGMA ignore_check_constraints = ON")  # They have been checked.
            joined.execute(f"ATTACH ? AS {SOURCE}", [f"{file_uri(folder / DATABASE)}?immutable=1"])
            had_games = _has_played_games(joined)
            result = join(theirs, joined, progress=stage(progress, 0.25, 0.95))
            is_changed = joined.total_changes > 0
            under_way = _new_game_under_way(joined, result)
    (folder / DATABASE).unlink()
    backup = None
    if not is_changed:
        (folder / _JOINED).unlink()
    else:
        sync(folder / _JOINED)
        progress(0.97)
        if had_games:
            backup = dated_sibling(paths.database, "backup").name
            copy_to_draft(current, folder / backup)
            sync(folder / backup)
    progress(1)
    report = Report(*result[:3], backup, under_way)
    write_atomically(folder / _PREPARED, json.dumps(report).encode())


def complete(database: Database, paths: Paths) -> Report:
    """Raise OSError or sqlite3.Error, with no game changed, if the data folder refuses."""
    folder = paths.importing
    report = Report(*json.loads((folder / _PREPARED).read_bytes()))
    database.catch_up()
    if database.failure:
        raise OSError(database.failure.reason)
    is_changed = (folder / _JOINED).exists()
    if is_changed:
        with closing(sqlite3.connect(folder / _JOINED)) as joined:
            database.read(lambda current: _catch_up(current, joined, report.under_way))
    # The games come last: were this cut short after them, a second try would not take the settings.
    for picture in (folder / PICTURES).iterdir():
        if not (paths.pictures / picture.name).exists():
            paths.pictures.mkdir(exist_ok=True)
            sync(picture)
            picture.replace(paths.pictures / picture.name)
    if (folder / SETTINGS).exists() and not database.read(_has_played_games):
        geometry = load_settings(paths.settings).geometry  # The screen here is another.
        save_settings(paths.settings, load_settings(folder / SETTINGS)._replace(geometry=geometry))
        report = report._replace(took_settings=True)
    if report.backup and (folder / report.backup).exists():  # A killed window may have moved it.
        (folder / report.backup).replace(paths.data / report.backup)
    if is_changed:
        database.replace_with(folder / _JOINED)
    return report


def leave_outcome(paths: Paths, report: Report) -> None:
    """A window answers `kapall import` so."""
    with suppress(OSError):
        write_atomically(paths.importing / _OUTCOME, json.dumps(report).encode())


def outcome(paths: Paths) -> Report | None:
    path = paths.importing / _OUTCOME
    return Report(*json.loads(path.read_bytes())) if path.exists() else None


def _open_unpacked(path: Path) -> sqlite3.Connection:
    connection = None
    try:
        connection = open_for_writing(path)
        if is_damaged(connection):
            raise InputError(Cause.DAMAGED_RECORDS)
        migrate(connection)
        checkpoint(connection)
        return connection
    except Exception as error:
        if connection:
            connection.close()
        if isinstance(error, NewerDatabaseError):
            raise InputError(Cause.NEWER_RECORDS) from None
        if isinstance(error, READ_ERRORS) and not is_disk_trouble(error):
            raise InputError(Cause.DAMAGED_RECORDS) from None
        raise


def _new_game_under_way(joined: sqlite3.Connection, result: Joined) -> int | None:
    game_id = result.table_game
    if game_id is None or not result.is_table_game_new or not _is_begun(joined, game_id):
        return None
    with suppress(ValueError):  # A game that cannot be read must not come to the table.
        read_stored_game(joined, game_id)
        return game_id
    return None


def _catch_up(current: sqlite3.Connection, joined: sqlite3.Connection, theirs: int | None) -> None:
    """Add what was played while the import was prepared, and choose the game for the table."""
    ours = join_changes(current, joined).table_game
    is_kept = theirs is None or _is_begun(current, last_game_id(current))
    with joined:
        joined.execute(_PUT_ON_TABLE, {"id": ours if is_kept else theirs})
        joined.execute(NEW_TOKEN)


def _is_begun(connection: sqlite3.Connection, game_id: int | None) -> bool:
    sql = f"SELECT 1 FROM games WHERE id = ? AND cards_home < 52 AND ({PLAYED} OR named)"
    return connection.execute(sql, (game_id,)).fetchone() is not None


def _has_played_games(connection: sqlite3.Connection) -> bool:
    return connection.execute(f"SELECT 1 FROM games WHERE {PLAYED}").fetchone() is not None
