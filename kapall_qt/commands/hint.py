"""`kapall hint`: the fair coach's advice for each game."""

import json
import time
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from kapall_qt.coach.plans import best_plan, follow
from kapall_qt.commands import deal_number, title_of
from kapall_qt.commands.batch import on_all_cores, print_each, usable_cores
from kapall_qt.formats.notation import format_line, whole_percent
from kapall_qt.game.moves import Move, apply_all
from kapall_qt.game.session import Game, given_in_stock


class HintedGame(NamedTuple):
    game: Game
    odds: float
    line: list[Move]
    plan: tuple[Move, ...]
    won: bool
    seconds: float


def run(games: Iterable[Game], count: int, follows: bool, as_json: bool) -> None:
    results = on_all_cores(partial(advice_for, follows=follows), games, min(count, usable_cores()))
    describe = _as_json if as_json else partial(_as_text, follows=follows, is_range=count > 1)
    wins = sum(advice.won for advice in print_each(results, count, describe))
    if follows and count > 1 and not as_json:
        print(f"{wins} of {count} won ({whole_percent(wins / count)}%)")


def advice_for(game: Game, follows: bool) -> HintedGame:
    (position, unknown), given = game.boards()[-1], given_in_stock(game.deal)
    started = time.process_time()
    plan = best_plan(game.seens()[-1])
    line = follow(position, given, unknown)[0] if follows else list(plan.moves[:1])
    odds, won = plan.prospects.odds, apply_all(position, line).is_won
    return HintedGame(game, odds, line, plan.moves, won, time.process_time() - started)


def _as_json(advice: HintedGame) -> str:
    return json.dumps(
        {
            "deal": deal_number(advice.game),
            "draw": advice.game.rules.draw,
            "odds": advice.odds,
            "line": [str(move) for move in advice.line],
            "plan": [str(move) for move in advice.plan],
            "won": advice.won,
            "seconds": round(advice.seconds, 3),
        }
    )


def _as_text(advice: HintedGame, *, follows: bool, is_range: bool) -> str:
    game, odds, line, plan, won, _ = advice
    if follows:
        is_asking = game._replace(line=(*game.line, *line)).unknown != game.unknown
        ending = "won" if won else "at an unknown card" if is_asking else "stuck"
        outcome = f"{ending} after {len(line)} move{'s' * (len(line) != 1)}"
    else:
        outcome = format_line(line) or ("already won" if won else "no useful move")
    chance = f"chance of winning {whole_percent(odds)}%"
    text = f"{title_of(game)} ({chance}): {outcome}"
    if is_range or len(line if follows else plan[1:]) == 0:
        return text
    return f"{text}\n{format_line(line)}" if follows else f"{text}\nPlan: {format_line(plan)}"
