"""`kapall export` and `kapall import`, which work beside an open window and without one."""

import json
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tqdm import tqdm

from kapall_qt.commands import CommandError, check_data_folder
from kapall_qt.commands.stored import open_stored
from kapall_qt.formats.errors import InputError
from kapall_qt.storage import importing
from kapall_qt.storage.archive import Source, write_export
from kapall_qt.storage.database import Database
from kapall_qt.storage.files import Incident, Paths, ProgressCallback, Trouble, reason_of
from kapall_qt.storage.importing import Report
from kapall_qt.storage.instance import Holder, Instance, Launch

_WAIT_SECONDS = 0.02

tqdm.monitor_interval = 0  # The bar needs no thread to redraw it.


def export_records(paths: Paths, file: Path) -> None:
    check_data_folder(paths)
    if not paths.data.exists():
        raise CommandError(f"{paths.data}: there is no such data folder")
    with closing(open_stored(paths)) as source, _progress_bar() as progress:
        try:
            games = write_export(source, paths, file, progress)
        except InputError as error:
            raise CommandError(f"{file} is not written: {error}") from None
        except (OSError, ValueError, sqlite3.Error) as error:
            raise CommandError(f"{file} is not written: {reason_of(error)}") from None
    print(f"Exported {_games(games)} to {file}")


def import_records(paths: Paths, file: Path, as_json: bool) -> None:
    check_data_folder(paths)
    try:
        with closing(Source(file)) as source, importing.workspace(paths):
            with _database_if_free(paths):
                pass  # Opening it upgrades it, and recovers it if need be.
            with closing(open_stored(paths)) as current, _progress_bar() as progress:
                importing.prepare(source, current, paths, progress)
            report = _complete(paths)
    except InputError as error:
        raise CommandError(f"{file}: {error}") from None
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"nothing was imported into {paths.data}: {reason_of(error)}") from None
    counts = {"added": report.added, "continued": report.continued, "known": report.known}
    if as_json:
        print(json.dumps(counts))
        return
    print(f"Added {_games(report.added)}, continued {report.continued}, knew {report.known}")
    if report.took_settings:
        print("The settings came too")
    if report.backup:
        print(f"The games from before are kept in {paths.data / report.backup}")


def _complete(paths: Paths) -> Report:
    """Have the window do it, if one is open, and do it here if that closes first."""
    request: Launch | None = Launch(completes_import=True)
    while not (report := importing.outcome(paths)):
        with _database_if_free(paths, request) as database:
            if database:
                return importing.outcome(paths) or importing.complete(database, paths)
        request = None
        time.sleep(_WAIT_SECONDS)
    if report.failure:
        raise OSError(report.failure)
    return report


@contextmanager
def _database_if_free(paths: Paths, request: Launch | None = None) -> Iterator[Database | None]:
    """Yield None while a window holds the data folder, and hand it the `request`."""
    instance = Instance(paths)
    try:
        holder = instance.claim_or_hand_over(request) if request else instance.claim()
    except TimeoutError:
        raise OSError("it is in use by a window that does not answer") from None
    if holder is Holder.OTHER_VERSION:
        raise OSError("another version of Kapall is open; close its window")
    if holder is Holder.SAME_VERSION:
        yield None
        return
    try:
        with closing(Database(paths.database)) as database:
            if failure := database.failure:
                is_newer = failure.trouble is Trouble.NEWER
                raise OSError("its games are a newer Kapall's" if is_newer else failure.reason)
            for recovery in database.recoveries:
                _tell_of(recovery.incident, recovery.games_from_backup, paths)
            yield database
    finally:
        instance.release()


def _tell_of(incident: Incident, games: int, paths: Paths) -> None:
    print(
        f"kapall: {paths.database} was {incident.name.lower()};"
        f" {_games(games)} came back from the backup",
        file=sys.stderr,
    )


def _games(count: int) -> str:
    return f"{count} game" + "s" * (count != 1)


@contextmanager
def _progress_bar() -> Iterator[ProgressCallback]:
    """The bar shows only on a terminal, and only for a long wait."""
    shape = "{percentage:3.0f}% |{bar}| {elapsed}"
    with tqdm(total=1, bar_format=shape, leave=False, delay=0.5, disable=None) as bar:
        yield lambda share: bar.update(share - bar.n)
