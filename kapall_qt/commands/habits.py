"""`kapall habits`: accuracy and the cost of each habit, for each set of rules."""

import json
import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence

from kapall_qt.commands.batch import on_all_cores, usable_cores
from kapall_qt.commands.stored import read_stored
from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.position import Rules
from kapall_qt.game.session import Game
from kapall_qt.learning.profile import FEWEST_GAMES, LATEST_GAMES, Profile, profile_of
from kapall_qt.review.judgement import Judgement, PlayedGame, as_played
from kapall_qt.review.judging import judge
from kapall_qt.storage.files import Paths
from kapall_qt.storage.games import read_stored_game
from kapall_qt.storage.learning import judged_games
from kapall_qt.storage.statistics import played_rules

Judged = tuple[Rules, Judgement]


def of_files(games: Sequence[Game], as_json: bool) -> None:
    _print([], list(map(as_played, games)), as_json)


def of_stored_games(paths: Paths, as_json: bool) -> None:
    """Games that the window has not judged yet are judged here, and not stored."""

    def latest(connection: sqlite3.Connection) -> tuple[list[Judged], list[PlayedGame]]:
        done: list[Judged] = []
        unjudged: list[PlayedGame] = []
        for rules in played_rules(connection):
            for game_id, judgement in judged_games(connection, rules, LATEST_GAMES):
                if judgement:
                    done.append((rules, judgement))
                elif stored := read_stored_game(connection, game_id):
                    unjudged.append(PlayedGame(stored.session.setup, tuple(stored.session.journal)))
        return done, unjudged

    _print(*read_stored(paths, latest), as_json)


def judged(played: PlayedGame) -> Judged:
    return played.setup.rules, judge(played) or Judgement()


def _print(done: list[Judged], unjudged: list[PlayedGame], as_json: bool) -> None:
    by_rules: dict[Rules, list[Judgement]] = defaultdict(list)
    cores = min(len(unjudged), usable_cores())
    for rules, judgement in (*done, *on_all_cores(judged, unjudged, cores)):
        by_rules[rules].append(judgement)
    if not (by_rules or as_json):
        print("There is no finished game to judge.")
    for rules in sorted(by_rules, key=lambda rules: (rules.draw, rules.passes or 0)):
        profile = profile_of(by_rules[rules])
        print(_as_json(rules, profile) if as_json else "\n".join(_as_text(rules, profile)))


def _as_json(rules: Rules, profile: Profile) -> str:
    return json.dumps(
        {
            "draw": rules.draw,
            "passes": rules.passes_label,
            "games": profile.games,
            "accuracy": profile.accuracy and round(profile.accuracy, 4),
            "habits": [
                {"habit": habit, "times": times, "cost": _rounded_down(cost)}
                for habit, times, cost, _ in profile.habits
            ],
        }
    )


def _rounded_down(price: float) -> float:
    """Rounding up could make one game's prices sum to more than one win."""
    return math.floor(round(price * 10_000, 6)) / 10_000


def _as_text(rules: Rules, profile: Profile) -> Iterator[str]:
    games = f"{profile.games} game{'s' * (profile.games != 1)}"
    accuracy = "" if profile.accuracy is None else f", accuracy {whole_percent(profile.accuracy)}%"
    yield f"Draw {rules.draw}, passes {rules.passes_label}: {games}{accuracy}"
    for habit, times, cost, _ in profile.habits:
        yield f"  {habit:<13}{times:>4} x, {100 * cost:4.1f} wins in 100"
    if profile.games < FEWEST_GAMES:
        yield f"  These are too few games to tell a habit; it takes {FEWEST_GAMES}."
