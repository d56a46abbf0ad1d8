"""`kapall stats`: the statistics as text, JSON or CSV."""

import json
import sys

from kapall_qt.commands.stored import read_stored
from kapall_qt.game.clock import format_time
from kapall_qt.storage.history import as_csv, entries
from kapall_qt.storage.paths import Paths
from kapall_qt.storage.statistics import Tally, tallies, vegas_balance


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
        rules = [_as_json(tally) for tally in by_rules]
        print(json.dumps(totals | {"vegas_balance": balance, "rules": rules}))
        return
    print("Played {played}, won {won}, lost {lost}".format(**totals))
    for tally in by_rules:
        print(_as_text(tally))
    if balance:
        print(f"Vegas balance {balance}")


def _as_json(tally: Tally) -> dict[str, object]:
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


def _as_text(tally: Tally) -> str:
    rate = "" if tally.rate is None else f" ({tally.rate:.0%})"
    text = (
        f"Draw {tally.rules.draw}, passes {tally.rules.passes_label}: played {tally.played}, "
        f"won {tally.won}{rate}, streak {tally.streak}, longest {tally.longest_streak}"
    )
    if best := tally.bests:
        text += f", fewest moves {best.moves}, best time {format_time(best.milliseconds)}"
    return text
