"""`kapall show`: a position as text or JSON."""

import json
import sqlite3
from collections.abc import Iterable
from typing import Any

from kapall_qt.commands.errors import CommandError
from kapall_qt.commands.stored import read_stored
from kapall_qt.game.cards import Card, Suit
from kapall_qt.game.gamefile import GameFile
from kapall_qt.storage.games import StoredGame, last_game_id, read_stored_game
from kapall_qt.storage.paths import Paths


def print_last_game(paths: Paths, as_json: bool) -> None:
    def last_game(connection: sqlite3.Connection) -> StoredGame | None:
        game_id = last_game_id(connection)
        return None if game_id is None else read_stored_game(connection, game_id)

    stored = read_stored(paths, last_game)
    if stored is None:
        raise CommandError(f"no game is stored in {paths.data}; give a FILE or --deal")
    session = stored.session
    print_game(session.game_file(), session.count, as_json, may_win=not session.solution_shown)


def print_game(game: GameFile, count: int, as_json: bool, *, may_win: bool = True) -> None:
    position = game.position()
    by_letter = sorted(Suit, key=lambda suit: suit.letter)
    facts = {
        "deal": game.deal,
        "draw": game.rules.draw,
        "passes": game.rules.passes_label,
        "stock": _names(position.stock),
        "waste": _names(position.waste),
        "foundations": {suit.letter: position.foundations[suit] for suit in by_letter},
        "tableau": [{"down": _names(down), "up": _names(up)} for down, up in position.columns],
        "moves": count,
        "won": position.is_won and may_win,
    }
    print(json.dumps(facts) if as_json else _as_text(facts))


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _as_text(facts: dict[str, Any]) -> str:
    heights = ((suit, facts["foundations"][suit.letter]) for suit in Suit)
    lines = [
        "Deal {deal}, draw {draw}, passes {passes}, moves {moves}".format(**facts)
        + ", won" * facts["won"],
        f"Stock:       {' '.join(facts['stock']) or '-'}",
        f"Waste:       {' '.join(facts['waste']) or '-'}",
        "Foundations: " + " ".join(str(Card(r, suit)) if r else "--" for suit, r in heights),
    ]
    for number, column in enumerate(facts["tableau"], 1):
        hidden = [f"[{' '.join(column['down'])}]"] if column["down"] else []
        lines.append(f"Column {number}:    {' '.join(hidden + column['up']) or '-'}")
    return "\n".join(lines)
