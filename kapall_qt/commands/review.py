"""`kapall review`: what the review shows of a game file, the hidden cards' account included."""

import json
from collections.abc import Iterator

from kapall_qt.commands import deal_number, title_of
from kapall_qt.formats.notation import format_line, whole_percent
from kapall_qt.game.session import Game
from kapall_qt.review.analysis import analyse, look_back
from kapall_qt.review.findings import Hindsight, ReviewedGame
from kapall_qt.solver.solve import par_line
from kapall_qt.solver.verdict import Verdict


def run(game: Game, as_json: bool) -> None:
    reviewed, par = ReviewedGame(game), None
    *_, reviewed.analysis = analyse(game)
    hindsight = Hindsight(Verdict.UNKNOWN) if reviewed.unknown else look_back(game)
    reviewed.hindsight = hindsight
    if hindsight.verdict is not Verdict.UNWINNABLE and not reviewed.unknown:
        verdict, line = par_line(reviewed.positions[0])
        par = len(line) or None
        if hindsight.verdict is Verdict.UNKNOWN:
            reviewed.hindsight = hindsight._replace(verdict=verdict)
    print(_as_json(reviewed, par) if as_json else "\n".join(_as_text(reviewed, par)))


def _as_json(reviewed: ReviewedGame, par: int | None) -> str:
    return json.dumps(
        {
            "deal": deal_number(reviewed.game),
            "draw": reviewed.game.rules.draw,
            "odds": reviewed.analysis.odds,
            "verdict": reviewed.hindsight.verdict,
            "par": par,
            "lost_at": reviewed.hindsight.lost_at,
            "mistakes": [
                {
                    "move": each.move,
                    "played": str(each.played),
                    "better": str(each.better),
                    "cost": each.cost,
                    "habit": each.habit,
                }
                for each in reviewed.analysis.mistakes
            ],
            "luck": [
                {"move": number, "change": change} for number, change in reviewed.analysis.luck
            ],
        }
    )


def _as_text(reviewed: ReviewedGame, par: int | None) -> Iterator[str]:
    game, hindsight = reviewed.game, reviewed.hindsight
    yield f"{title_of(game)}: {hindsight.verdict}" + ("" if par is None else f", par {par}")
    yield f"Moves: {reviewed.length}" + ", won" * reviewed.is_won
    at_deal, at_end = (whole_percent(reviewed.analysis.odds[index]) for index in (0, -1))
    yield f"Chance of winning: {at_deal}% at the deal, {at_end}% at the end"
    for number, played, line, *_ in reviewed.analysis.mistakes:
        cost = -reviewed.points(number)
        yield f"Mistake at move {number}: {played} cost {cost} points; better: {format_line(line)}"
    for number, _ in reviewed.analysis.luck:
        yield f"Luck at move {number}: {reviewed.points(number):+} points"
    if hindsight.lost_at:
        move = reviewed.move(hindsight.lost_at)
        too = ", which the coach would have played too" * hindsight.was_coachs
        yield f"As the hidden cards lay, lost at move {hindsight.lost_at}: {move}{too}"
