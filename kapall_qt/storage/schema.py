"""The database's tables, and the steps from each released version to the next."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"Kapl")

# Script n takes version n to n + 1. A released script is never edited: add another.
MIGRATIONS = [
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        sitting INTEGER NOT NULL CHECK (typeof(sitting) = 'integer'),
        started INTEGER NOT NULL CHECK (started BETWEEN 0 AND 32000000000),
        deal TEXT NOT NULL
            CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*' AND length(deal) <= 20),
        draw INTEGER NOT NULL CHECK (draw IN (1, 3)),
        passes INTEGER NOT NULL CHECK (passes IN (0, 1, 3)),
        scoring TEXT NOT NULL CHECK (scoring IN ('none', 'standard', 'timed', 'vegas')),
        daily TEXT CHECK (daily IS date(daily)),
        from_file INTEGER NOT NULL CHECK (from_file IN (0, 1)),
        moves INTEGER NOT NULL CHECK (typeof(moves) = 'integer'),
        milliseconds INTEGER NOT NULL CHECK (typeof(milliseconds) = 'integer'),
        score INTEGER CHECK (typeof(score) IN ('integer', 'null')),
        cards_home INTEGER NOT NULL CHECK (cards_home BETWEEN 0 AND 52),
        won INTEGER NOT NULL CHECK (won IN (0, 1)),
        assisted INTEGER NOT NULL CHECK (assisted IN (0, 1)),
        solution_shown INTEGER NOT NULL CHECK (solution_shown IN (0, 1))
    );
    CREATE TABLE actions (
        game INTEGER NOT NULL,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('open', 'play', 'undo', 'redo')),
        moves TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE assisted_deals (deal TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE INDEX games_in_order ON games (sitting);
    CREATE INDEX games_by_deal ON games (deal);
    CREATE INDEX games_by_rules
        ON games (draw, passes, sitting, won, moves, milliseconds, assisted, from_file);
    CREATE INDEX vegas_games ON games (scoring, moves, score) WHERE scoring = 'vegas';
    """,
]


class NewerDatabaseError(Exception):
    """The database was written by a later version of Kapall."""


def is_current(connection: sqlite3.Connection) -> bool:
    return _version(connection) == len(MIGRATIONS)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date; each step happens whole or not at all."""
    for version in range(_version(connection), len(MIGRATIONS)):
        with connection:
            connection.executescript(
                f"BEGIN IMMEDIATE; {MIGRATIONS[version]};"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version + 1};"
            )


def empty_database() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    migrate(connection)
    return connection


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    owner = connection.execute("PRAGMA application_id").fetchone()[0]
    if version < 0 or (version and owner != APPLICATION_ID):
        raise sqlite3.DatabaseError("not a Kapall database")
    if version > len(MIGRATIONS):
        raise NewerDatabaseError(f"format version {version}")
    return version
