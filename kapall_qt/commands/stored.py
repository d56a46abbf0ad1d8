"""Reading the stored games from the command line, beside an open window or without one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from kapall_qt.commands.errors import CommandError
from kapall_qt.storage.connections import open_for_reading
from kapall_qt.storage.damage import READ_ERRORS
from kapall_qt.storage.paths import Paths
from kapall_qt.storage.schema import NewerDatabaseError

T = TypeVar("T")


def check_data_folder(paths: Paths) -> None:
    try:
        is_file = paths.data.is_file()
    except OSError:
        return  # whoever opens the folder reports why it cannot be reached
    if is_file:
        raise CommandError(f"{paths.data}: the data folder is a file")


def read_stored(paths: Paths, query: Callable[[sqlite3.Connection], T]) -> T:
    check_data_folder(paths)
    try:
        with closing(open_for_reading(paths.database)) as connection:
            connection.execute("BEGIN")  # one snapshot, though the window may be writing
            return query(connection)
    except NewerDatabaseError as error:
        raise CommandError(f"{paths.database}: written by a newer Kapall ({error})") from None
    except (OSError, *READ_ERRORS) as error:
        raise CommandError(
            f"{paths.database}: cannot be read ({error}); if it is damaged, the window recovers it"
        ) from None
