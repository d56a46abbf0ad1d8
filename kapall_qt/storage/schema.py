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
    """
    ALTER TABLE games RENAME TO old_games;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        sitting INTEGER NOT NULL CHECK (typeof(sitting) = 'integer'),
        started INTEGER NOT NULL CHECK (started BETWEEN 0 AND 32000000000),
        deal TEXT NOT NULL CHECK (deal GLOB '[1-9]*' AND deal NOT GLOB '*[^0-9]*'
            AND (length(deal) <= 20 OR length(deal) = 69)),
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
        solution_shown INTEGER NOT NULL CHECK (solution_shown IN (0, 1)),
        last_move INTEGER NOT NULL CHECK (typeof(last_move) = 'integer'),
        begun_on TEXT NOT NULL CHECK (begun_on IS date(begun_on)),
        kind TEXT CHECK (kind IN ('random', 'winnable', 'easy', 'medium', 'hard'))
    );
    INSERT INTO games SELECT *,
        sitting * (moves > 0 AND (NOT from_file
            OR EXISTS (SELECT 1 FROM actions WHERE game = old_games.id AND number > 0))),
        coalesce(date(started, 'unixepoch', 'localtime'), date(started, 'unixepoch')),
        NULL
        FROM old_games;
    DROP TABLE old_games;
    CREATE TABLE deal_facts (
        deal TEXT NOT NULL,
        draw INTEGER NOT NULL,
        passes INTEGER NOT NULL,
        verdict TEXT CHECK (verdict IN ('winnable', 'unwinnable', 'unknown')),
        par INTEGER CHECK (typeof(par) IN ('integer', 'null')),
        coach_won INTEGER CHECK (coach_won IN (0, 1)),
        PRIMARY KEY (deal, draw, passes)
    ) WITHOUT ROWID;
    CREATE INDEX games_by_sitting ON games (sitting);
    CREATE INDEX games_in_order ON games (last_move);
    CREATE INDEX games_by_start ON games (started);
    CREATE INDEX games_by_deal ON games (deal);
    CREATE INDEX games_by_rules ON games (draw, passes, last_move, won, sitting);
    CREATE INDEX wins
        ON games (draw, passes, won, assisted, from_file, moves, milliseconds, scoring, score)
        WHERE won = 1;
    CREATE INDEX daily_games ON games (daily) WHERE daily IS NOT NULL;
    CREATE INDEX vegas_games ON games (scoring, last_move, score) WHERE scoring = 'vegas';
    """,
    """
    ALTER TABLE games RENAME COLUMN begun_on TO dealt_on;
    ALTER TABLE games ADD COLUMN named INTEGER NOT NULL DEFAULT 0 CHECK (named IN (0, 1));
    ALTER TABLE games ADD COLUMN way_back INTEGER;
    UPDATE games SET named = from_file OR length(deal) = 69, way_back = (
        SELECT CASE WHEN cards_home < 52 THEN id END FROM games
            WHERE last_move > 0 ORDER BY sitting DESC LIMIT 1)
        WHERE last_move = 0;
    ALTER TABLE deal_facts ADD COLUMN solver_version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE deal_facts ADD COLUMN coach_version INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE games ADD COLUMN board TEXT;
    ALTER TABLE actions ADD COLUMN shown TEXT;
    ALTER TABLE actions ADD COLUMN hinted INTEGER NOT NULL DEFAULT 0;
    DROP INDEX games_by_rules;
    CREATE INDEX games_by_rules ON games (draw, passes, last_move, won, sitting, board);
    CREATE TABLE judgements (
        game INTEGER PRIMARY KEY,
        moves INTEGER NOT NULL,
        version INTEGER NOT NULL,
        decisions INTEGER NOT NULL CHECK (typeof(decisions) = 'integer'),
        costly TEXT NOT NULL CHECK (json_valid(costly))
    );
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        number INTEGER NOT NULL CHECK (typeof(number) = 'integer'),
        exercise TEXT NOT NULL,
        day TEXT NOT NULL CHECK (day IS date(day)),
        is_right INTEGER NOT NULL CHECK (is_right IN (0, 1))
    );
    """,
    # `last_move` becomes a time in microseconds: when the game began, plus its clock, but no
    # earlier than the game before it. A deal was marked by the end of its first assisted game, and
    # after any that was not assisted. An unfinished game whose solution was shown is assisted.
    """
    ALTER TABLE games ADD COLUMN fork_of INTEGER;
    ALTER TABLE games ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET assisted = 1, solution_shown = 0 WHERE solution_shown AND cards_home < 52;
    CREATE INDEX forks ON games (fork_of) WHERE fork_of IS NOT NULL;
    UPDATE games SET last_move = ends.time FROM (
        SELECT id, place + max(time - place) OVER (ORDER BY place) AS time FROM (
            SELECT id, row_number() OVER (ORDER BY last_move) AS place,
                started * 1000000 + milliseconds % 1000000000 * 1000 + id % 1000 + 1 AS time
            FROM games WHERE last_move > 0)
    ) AS ends WHERE games.id = ends.id;
    ALTER TABLE assisted_deals ADD COLUMN marked INTEGER;
    UPDATE assisted_deals SET marked = (
        SELECT max(min(iif(assisted, last_move, NULL)), max(iif(assisted, 0, last_move + 1)))
        FROM games WHERE games.deal = assisted_deals.deal AND last_move > 0);
    CREATE TABLE file_state (token TEXT NOT NULL, previous TEXT);
    INSERT INTO file_state VALUES (hex(randomblob(16)), NULL);
    """,
]


class NewerDatabaseError(Exception):
    """The database was written by a later version of Kapall."""


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    owner = connection.execute("PRAGMA application_id").fetchone()[0]
    if version < 1 or owner != APPLICATION_ID:
        raise sqlite3.DatabaseError("not a Kapall database")
    if version > latest_version():
        raise NewerDatabaseError(f"format version {version}")
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date, wholly or not at all."""
    _run_scripts(connection, version_of(connection), latest_version())


def empty_database(version: int | None = None) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:")
    _run_scripts(connection, 0, version or latest_version())
    return connection


def _run_scripts(connection: sqlite3.Connection, version: int, goal: int) -> None:
    if version < goal:
        with connection:
            connection.executescript(
                f"BEGIN IMMEDIATE; {';'.join(MIGRATIONS[version:goal])};"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {goal};"
            )
