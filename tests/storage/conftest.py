import pytest

from kapall_qt.storage.database import Database
from kapall_qt.storage.games import GameStore


@pytest.fixture
def path(tmp_path):
    return tmp_path / "not" / "there yet" / "games.sqlite3"


@pytest.fixture
def reopen(path):
    """Closes the store that it opened last, and opens the file again."""
    databases = []

    def open_store():
        if databases:
            databases.pop().close()
        databases.append(Database(path))
        return GameStore(databases[0])

    yield open_store
    for database in databases:
        database.close()
