"""The list of played games, for the history view and for CSV."""

import csv
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from enum import Enum, StrEnum
from typing import NamedTuple, TextIO

from kapall_qt.game.position import Rules
from kapall_qt.storage.games import LAST_SITTING


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNDER_WAY = "under way"


class Order(Enum):
    """What the history can be sorted by, as SQL terms."""

    SITTING = ("sitting",)
    STARTED = ("started", "sitting")
    DEAL = ("length(deal)", "deal")  # text, since deal numbers overflow SQLite's integers
    RULES = ("draw", "passes")
    OUTCOME = ("won", "cards_home")
    MOVES = ("moves",)
    TIME = ("milliseconds",)
    SCORE = ("score",)


class Entry(NamedTuple):
    id: int
    started: datetime
    deal: int
    rules: Rules
    outcome: Outcome
    moves: int
    milliseconds: int
    scoring: str
    score: int | None
    cards_home: int
    assisted: bool
    from_file: bool
    daily: str | None


def entries(
    connection: sqlite3.Connection,
    order: Order = Order.SITTING,
    *,
    descending: bool = False,
    offset: int = 0,
    limit: int = -1,
) -> Iterator[Entry]:
    terms = ", ".join(f"{term} {'DESC' if descending else 'ASC'}" for term in (*order.value, "id"))
    rows = connection.execute(
        "SELECT id, started, deal, draw, passes,"
        f" CASE WHEN won THEN 'won' WHEN sitting = {LAST_SITTING} THEN 'under way' ELSE 'lost' END,"
        " moves, milliseconds, scoring, score, cards_home, assisted, from_file, daily"
        f" FROM games WHERE moves > 0 ORDER BY {terms} LIMIT ? OFFSET ?",
        (limit, offset),
    )
    for game_id, started, deal, draw, passes, outcome, *rest in rows:
        when = datetime.fromtimestamp(started, UTC)
        yield Entry(game_id, when, int(deal), Rules(draw, passes or None), Outcome(outcome), *rest)


CSV_FIELDS = (
    *("started", "deal", "draw", "passes", "outcome", "moves", "seconds"),
    *("scoring", "score", "cards_home", "assisted", "from_file", "daily"),
)


def write_csv(games: Iterable[Entry], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(CSV_FIELDS)
    writer.writerows(
        (
            *(game.started.isoformat(), game.deal, game.rules.draw, game.rules.passes_label),
            *(game.outcome, game.moves, game.milliseconds / 1000, game.scoring, game.score),
            *(game.cards_home, int(game.assisted), int(game.from_file), game.daily),
        )
        for game in games
    )
