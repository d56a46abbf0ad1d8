"""`kapall solve`: a verdict for each game."""

import json
import time
from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from kapall_qt.commands import deal_number, title_of
from kapall_qt.commands.batch import on_all_cores, print_each, usable_cores
from kapall_qt.formats.notation import format_line
from kapall_qt.game.session import Game
from kapall_qt.solver.solve import PAR_WIDTHS, solve
from kapall_qt.solver.verdict import Budget, Solution, Verdict

BUDGET = Budget(states=8_000_000)  # under 1 GiB for each core


class Result(NamedTuple):
    game: Game
    solution: Solution
    seconds: float


def run(games: Iterable[Game], count: int, seconds: float, as_json: bool) -> None:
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
            "deal": deal_number(game),
            "draw": game.rules.draw,
            "verdict": verdict,
            "line": [str(move) for move in line],
            "seconds": round(seconds, 3),
        }
    )


def _as_text(result: Result, *, with_line: bool) -> str:
    game, (verdict, line), seconds = result
    length = f" in {len(line)} move{'s' * (len(line) != 1)}" if line else ""
    text = f"{title_of(game)}: {verdict}{length} ({seconds:.2f} s)"
    return f"{text}\n{format_line(line)}" if line and with_line else text


def solve_game(game: Game, seconds: float, widths: Sequence[int]) -> Result:
    position = game.position()
    started = time.process_time()
    try:
        solution = solve(position, seconds, BUDGET, widths=widths)
    except MemoryError:
        solution = Solution(Verdict.UNKNOWN)
    return Result(game, solution, time.process_time() - started)


def solve_games(games: Iterable[Game], seconds: float, cores: int) -> Generator[Result, None, None]:
    def unknown(game: Game) -> Result:
        return Result(game, Solution(Verdict.UNKNOWN), 0.0)

    work = partial(solve_game, seconds=seconds, widths=PAR_WIDTHS)
    return on_all_cores(work, games, cores, if_killed=unknown)
