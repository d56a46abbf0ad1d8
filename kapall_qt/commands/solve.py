"""`kapall solve`: a verdict for each game."""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import closing

from tqdm import tqdm

from kapall_qt.game.gamefile import GameFile
from kapall_qt.game.notation import format_line
from kapall_qt.solver.batch import Result, solve_games, usable_cores
from kapall_qt.solver.verdict import Verdict

tqdm.monitor_interval = 0  # its thread would be running when the workers are forked


def run(games: Iterable[GameFile], count: int, seconds: float, as_json: bool) -> None:
    is_range = count > 1
    verdicts: Counter[Verdict] = Counter()
    with (
        closing(solve_games(games, seconds, min(count, usable_cores()))) as results,
        tqdm(total=count, unit="deal", miniters=1, disable=None if is_range else True) as bar,
    ):
        for result in results:
            verdicts[result.solution.verdict] += 1
            text = _as_json(result) if as_json else _as_text(result, with_line=not is_range)
            bar.write(text, file=sys.stdout)
            sys.stdout.flush()
            bar.update()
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
