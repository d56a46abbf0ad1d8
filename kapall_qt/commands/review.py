"""`kapall review`: what the review shows of a game file."""

import json
from collections.abc import Iterator

from kapall_qt.game.deal import lay_out
from kapall_qt.game.session import Game
from kapall_qt.review.analysis import analyse
from kapall_qt.review.findings import Analysis
from kapall_qt.solver.solve import par_line
from kapall_qt.solver.verdict import Budget, Verdict


def run(game: Game, as_json: bool) -> None:
    *_, analysis = analyse(game)
    par = None
    if analysis.verdict is not Verdict.UNWINNABLE:
        verdict, line = par_line(lay_out(game.deal, game.rules), Budget())
        par = len(line) or None
        if analysis.verdict is Verdict.UNKNOWN:
            analysis = analysis._replace(verdict=verdict)
    print(_as_json(game, analysis, par) if as_json else "\n".join(_as_text(game, analysis, par)))


def _as_json(game: Game, analysis: Analysis, par: int | None) -> str:
    return json.dumps(
        {
            "deal": game.deal,
            "draw": game.rules.draw,
            "odds": analysis.odds,
            "verdict": analysis.verdict,
            "par": par,
            "lost_at": analysis.lost_at,
            "mistakes": [
                {
                    "move": each.move,
                    "played": str(each.played),
                    "better": str(each.better),
                    "cost": each.cost,
                }
                for each in analysis.mistakes
            ],
            "luck": [{"move": number, "change": change} for number, change in analysis.luck],
        }
    )


def _as_text(game: Game, analysis: Analysis, par: int | None) -> Iterator[str]:
    yield f"Deal {game.deal}, draw {game.rules.draw}: {analysis.verdict}" + (
        "" if par is None else f", par {par}"
    )
    yield f"Moves: {len(game.line)}" + ", won" * game.position().is_won
    first, last = analysis.odds[0], analysis.odds[-1]
    if first is not None and last is not None:
        yield f"Chance of winning: {first:.0%} at the deal, {last:.0%} at the end"
    if analysis.lost_at:
        yield f"Lost at move {analysis.lost_at}: {game.line[analysis.lost_at - 1]}"
    for number, played, better, cost, *_ in analysis.mistakes:
        yield f"Mistake at move {number}: {played} cost {100 * cost:.0f} points; better: {better}"
    for number, change in analysis.luck:
        yield f"Luck at move {number}: {100 * change:+.0f} points"
