"""`kapall show` and `kapall stats`, which read the stored games beside any open window."""

import json
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeVar

from kapall_qt.commands import CommandError, check_data_folder, deal_number, title_of
from kapall_qt.formats.notation import card_text, format_time, whole_percent
from kapall_qt.game.cards import Card, Suit
from kapall_qt.game.session import Game
from kapall_qt.storage.connections import READ_ERRORS, open_for_reading
from kapall_qt.storage.files import Paths
from kapall_qt.storage.games import StoredGame, read_stored_game
from kapall_qt.storage.history import as_csv, entries
from kapall_qt.storage.join import last_game_id
from kapall_qt.storage.schema import NewerDatabaseError
from kapall_qt.storage.statistics import Tally, tallies, vegas_balance

T = TypeVar("T")


def print_last_game(paths: Paths, as_json: bool) -> None:
    def last_game(connection: sqlite3.Connection) -> StoredGame | None:
        game_id = last_game_id(connection)
        return None if game_id is None else read_stored_game(connection, game_id)

    stored = read_stored(paths, last_game)
    if stored is None:
        raise CommandError(f"no game is stored in {paths.data}; give a FILE or --deal")
    session = stored.session
    print_game(session.as_game(), session.count, as_json, may_win=stored.is_won)


def print_game(game: Game, count: int, as_json: bool, *, may_win: bool = True) -> None:
    position = game.boards()[-1].masked()
    by_letter = sorted(Suit, key=lambda suit: suit.letter)
    facts = {
        "deal": deal_number(game),
        "draw": game.rules.draw,
        "passes": game.rules.passes_label,
        **({"pass": position.turnovers + 1} if position.turnovers else {}),
        "stock": _names(position.stock),
        "waste": _names(position.waste),
        "foundations": {suit.letter: position.foundations[suit] for suit in by_letter},
        "tableau": [{"down": _names(down), "up": _names(up)} for down, up in position.columns],
        "moves": count,
        "won": position.is_won and may_win,
    }
    print(json.dumps(facts) if as_json else _position_text(title_of(game), facts))


def _names(cards: Iterable[Card]) -> list[str]:
    return [card_text(card) for card in cards]


def _position_text(title: str, facts: dict[str, Any]) -> str:
    heights = ((suit, facts["foundations"][suit.letter]) for suit in Suit)
    rules = (f"{key} {facts[key]}" for key in ("passes", "pass", "moves") if key in facts)
    lines = [
        ", ".join([title, *rules]) + ", won" * facts["won"],
        f"Stock:       {' '.join(facts['stock']) or '-'}",
        f"Waste:       {' '.join(facts['waste']) or '-'}",
        "Foundations: " + " ".join(str(Card(r, suit)) if r else "--" for suit, r in heights),
    ]
    for number, column in enumerate(facts["tableau"], 1):
        hidden = [f"[{' '.join(column['down'])}]"] if column["down"] else []
        lines.append(f"Column {number}:    {' '.join(hidden + column['up']) or '-'}")
    return "\n".join(lines)


def print_csv(paths: Paths) -> None:
    sys.stdout.write(as_csv(read_stored(paths, entries)))


def print_summary(paths: Paths, as_json: bool) -> None:
    by_rules, balance = read_stored(paths, lambda c: (tallies(c), vegas_balance(c) or 0))
    totals = {
        "played": sum(tally.played for tally in by_rules),
        "won": sum(tally.won for tally in by_rules),
        "lost": sum(tally.lost for tally in by_rules),
    }
    if as_json:
        rules = [_tally_json(tally) for tally in by_rules]
        print(json.dumps(totals | {"vegas_balance": balance, "rules": rules}))
        return
    print("Played {played}, won {won}, lost {lost}".format(**totals))
    for tally in by_rules:
        print(_tally_text(tally))
    if balance:
        print(f"Vegas balance {balance}")


def _tally_json(tally: Tally) -> dict[str, object]:
    return {
        "draw": tally.rules.draw,
        "passes": tally.rules.passes_label,
        "played": tally.played,
        "won": tally.won,
        "lost": tally.lost,
        "rate": tally.rate,
        "streak": tally.streak,
        "longest_streak": tally.longest_streak,
        "fewest_moves": tally.bests and tally.bests.moves,
        "best_seconds": tally.bests and tally.bests.milliseconds / 1000,
    }


def _tally_text(tally: Tally) -> str:
    rate = "" if tally.rate is None else f" ({whole_percent(tally.rate)}%)"
    text = (
        f"Draw {tally.rules.draw}, passes {tally.rules.passes_label}: played {tally.played}, "
        f"won {tally.won}{rate}, streak {tally.streak}, longest {tally.longest_streak}"
    )
    if best := tally.bests:
        text += f", fewest moves {best.moves}, best time {format_time(best.milliseconds)}"
    return text


def read_stored(paths: Paths, query: Callable[[sqlite3.Connection], T]) -> T:
    with _explaining_errors(paths), closing(open_stored(paths)) as connection:
        connection.execute("BEGIN")  # one snapshot, though the window may be writing
        return query(connection)


def open_stored(paths: Paths) -> sqlite3.Connection:
    check_data_folder(paths)
    with _explaining_errors(paths):
        return open_for_reading(paths.database)


@contextmanager
def _explaining_errors(paths: Paths) -> Iterator[None]:
    try:
        yield
    except NewerDatabaseError as error:
        raise CommandError(f"{paths.database}: written by a newer Kapall ({error})") from None
    except (OSError, *READ_ERRORS) as error:
        raise CommandError(
            f"{paths.database}: cannot be read ({error}); if it is damaged, the window recovers it"
        ) from None
