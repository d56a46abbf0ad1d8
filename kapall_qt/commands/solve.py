"""`kapall solve`: a verdict for each game."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import partial

from kapall_qt.commands.streaming import print_each
from kapall_qt.game.gamefile import GameFile
from kapall_qt.game.notation import format_line
from kapall_qt.solver.batch import Result, solve_games, usable_cores
from kapall_qt.solver.verdict import Verdict


def run(games: Iterable[GameFile], count: int, seconds: float, as_json: bool) -> None:
    is_range = count > 1
    results = solve_games(games, seconds, min(count, usable_cores()))
    describe = _as_json if as_json else partial(_as_text, with_line=not is_range)
    verdicts = Counter(result.solution.verdict for result in print_each(results, count, describe))
    if is_range and not as_json:
        print(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict))


def _as_json(result: Result) -> str:
    game, (verdict, line), seconds = result
    return json.dumps(
        {
            "deal": game.deal,
            "draw": game.rules.draw,
            "verdict": verdict,
            "line": [str(move) for move in line],
            "seconds": round(seconds, 3),
        }
    )


def _as_text(result: Result, *, with_line: bool) -> str:
    game, (verdict, line), seconds = result
    length = f" in {len(line)} move{'s' * (len(line) != 1)}" if line else ""
    text = f"Deal {game.deal}, draw {game.rules.draw}: {verdict}{length} ({seconds:.2f} s)"
    return f"{text}\n{format_line(line)}" if line and with_line else text
