"""The list of played games, for the history, the calendar and CSV."""

import io
import sqlite3
from collections.abc import Iterable
from datetime import UTC, date, datetime
from enum import Enum, StrEnum
from typing import Any, NamedTuple

from kapall_qt.coach import COACH_VERSION
from kapall_qt.game.position import Rules
from kapall_qt.game.scoring import Scoring
from kapall_qt.solver import SOLVER_VERSION
from kapall_qt.storage.games import LAST_OPENED, NO_DEAL, PLAYED


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNDER_WAY = "under way"


# The one place where a played game's outcome is worked out.
OUTCOME = (
    f"CASE WHEN won THEN '{Outcome.WON}' WHEN sitting = {LAST_OPENED}"
    f" THEN '{Outcome.UNDER_WAY}' ELSE '{Outcome.LOST}' END"
)


# What an earlier solver or coach worked out counts as not known. A proven verdict holds for good.
CURRENT_FACTS = (
    f"SELECT deal, draw, passes, verdict, CASE solver_version WHEN {SOLVER_VERSION} THEN par END"
    f" AS par, CASE coach_version WHEN {COACH_VERSION} THEN coach_won END AS coach_won"
    " FROM deal_facts"
)


class Order(Enum):
    """The history can be sorted by these SQL terms. Ties go by the last move."""

    LAST_MOVE = ()
    STARTED = ("started",)
    DEAL = ("length(deal)", "deal")  # text, since deal numbers overflow SQLite's integers
    RULES = ("draw", "passes")
    OUTCOME = ("won", "cards_home")
    MOVES = ("moves",)
    PAR = ("won * par",)
    TIME = ("milliseconds",)
    SCORE = ("score",)


class Listing(NamedTuple):
    """A listing says which games to list, and in what order."""

    outcome: Outcome | None = None
    rules: Rules | None = None
    month: date | None = None  # only the daily deals of the month that this day lies in
    game_id: int | None = None
    has_positions: bool = False  # Games from a position are listed too.
    order: Order = Order.LAST_MOVE
    descending: bool = False
    offset: int = 0
    limit: int = -1


class PastGame(NamedTuple):
    id: int
    started: datetime
    deal: int | None  # None for a game from a position
    rules: Rules
    outcome: Outcome
    moves: int
    milliseconds: int
    scoring: Scoring
    score: int | None
    cards_home: int
    assisted: bool
    from_file: bool
    daily: date | None
    par: int | None  # only of a won game: for any other it would tell that it can be won

    @property
    def lacks_par(self) -> bool:
        return self.outcome is Outcome.WON and not self.par


def entries(connection: sqlite3.Connection, listing: Listing = Listing()) -> list[PastGame]:  # noqa: B008
    rules, month = listing.rules, listing.month
    conditions = {
        # The + keeps SQLite to the daily deals' own index.
        "+" * bool(month) + PLAYED: True,
        f"{OUTCOME} = :outcome": listing.outcome,
        "draw = :draw AND passes = :passes": rules,
        "daily BETWEEN :month || '-01' AND :month || '-31'": month,
        "board IS NULL": not listing.has_positions,
        "id = :game_id": listing.game_id is not None,
    }
    direction = "DESC" if listing.descending else "ASC"
    rows = connection.execute(
        f"SELECT id, started, deal, draw, passes, {OUTCOME}, moves, milliseconds, scoring, score,"
        " cards_home, assisted, from_file, daily, CASE WHEN won THEN par END"
        f" FROM games LEFT JOIN ({CURRENT_FACTS}) USING (deal, draw, passes)"
        f" WHERE {' AND '.join(sql for sql, applies in conditions.items() if applies)}"
        f" ORDER BY {', '.join(f'{t} {direction}' for t in (*listing.order.value, 'last_move'))}"
        " LIMIT :limit OFFSET :offset",
        listing._asdict()
        | {"month": month and month.isoformat()[:7]}
        | ({"draw": rules.draw, "passes": rules.passes or 0} if rules else {}),
    )
    return [_entry(*row) for row in rows]


def _entry(game_id: int, started: int, deal: str, draw: int, passes: int, *rest: Any) -> PastGame:
    """Every value is converted here, so that a damaged one fails while it is being read."""
    outcome, moves, milliseconds, scoring, score, cards_home, assisted, from_file, daily, par = rest
    return PastGame(
        game_id,
        datetime.fromtimestamp(started, UTC),
        None if deal == NO_DEAL else int(deal),
        Rules(int(draw), int(passes) or None),
        Outcome(outcome),
        int(moves),
        int(milliseconds),
        Scoring(scoring),
        _optional(score),
        int(cards_home),
        bool(int(assisted)),
        bool(int(from_file)),
        None if daily is None else date.fromisoformat(daily),
        _optional(par) or None,
    )


def _optional(value: Any) -> int | None:
    return None if value is None else int(value)


SPREADSHEET_DIGITS = 15
CSV_FIELDS = (
    *("started", "deal", "draw", "passes", "outcome", "moves", "seconds"),
    *("scoring", "score", "cards_home", "assisted", "from_file", "daily"),
)


def _csv_deal(deal: int | None) -> str | int | None:
    """A spreadsheet would round a longer number to another deal. After "#" it stays text."""
    return f"#{deal}" if len(str(deal)) > SPREADSHEET_DIGITS else deal


def as_csv(games: Iterable[PastGame]) -> str:
    import csv

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(CSV_FIELDS)
    writer.writerows(
        (
            *(
                game.started.isoformat(),
                _csv_deal(game.deal),
                game.rules.draw,
                game.rules.passes_label,
            ),
            *(game.outcome, game.moves, game.milliseconds / 1000, game.scoring, game.score),
            *(game.cards_home, int(game.assisted), int(game.from_file), game.daily),
        )
        for game in games
    )
    return text.getvalue()
