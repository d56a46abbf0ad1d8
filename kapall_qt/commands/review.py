"""`kapall review`: what the review shows of a game file, the hidden cards' account included."""

import json
from collections.abc import Iterator

from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.session import Game
from kapall_qt.review.analysis import analyse, look_back
from kapall_qt.review.findings import ReviewedGame
from kapall_qt.solver.solve import par_line
from kapall_qt.solver.verdict import Verdict


def run(game: Game, as_json: bool) -> None:
    reviewed, par = ReviewedGame(game), None
    *_, reviewed.analysis = analyse(game)
    reviewed.hindsight = hindsight = look_back(game)
    if hindsight.verdict is not Verdict.UNWINNABLE:
        verdict, line = par_line(reviewed.positions[0])
        par = len(line) or None
        if hindsight.verdict is Verdict.UNKNOWN:
            reviewed.hindsight = hindsight._replace(verdict=verdict)
    print(_as_json(reviewed, par) if as_json else "\n".join(_as_text(reviewed, par)))


def _as_json(reviewed: ReviewedGame, par: int | None) -> str:
    return json.dumps(
        {
            "deal": reviewed.game.deal,
            "draw": reviewed.game.rules.draw,
            "odds": reviewed.analysis.odds,
            "verdict": reviewed.hindsight.verdict,
            "par": par,
            "lost_at": reviewed.hindsight.lost_at,
            "mistakes": [
                {"move": number, "played": str(played), "better": str(better), "cost": cost}
                for number, played, better, cost, *_ in reviewed.analysis.mistakes
            ],
            "luck": [{"move": number, "change": change} for number, change in reviewed.all_luck()],
        }
    )


def _as_text(reviewed: ReviewedGame, par: int | None) -> Iterator[str]:
    game, hindsight = reviewed.game, reviewed.hindsight
    yield f"Deal {game.deal}, draw {game.rules.draw}: {hindsight.verdict}" + (
        "" if par is None else f", par {par}"
    )
    yield f"Moves: {reviewed.length}" + ", won" * reviewed.is_won
    first, last = reviewed.odds(0), reviewed.odds(reviewed.length)
    if first is not None and last is not None:
        at_deal, at_end = whole_percent(first), whole_percent(last)
        yield f"Chance of winning: {at_deal}% at the deal, {at_end}% at the end"
    if hindsight.lost_at:
        yield f"Lost at move {hindsight.lost_at}: {reviewed.move(hindsight.lost_at)}"
    for number, played, better, *_ in reviewed.analysis.mistakes:
        cost = -reviewed.points(number)
        yield f"Mistake at move {number}: {played} cost {cost} points; better: {better}"
    for number, _ in reviewed.all_luck():
        yield f"Luck at move {number}: {reviewed.points(number):+} points"
