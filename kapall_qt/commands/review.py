"""`kapall review`: what the review shows of a game file, the hidden cards' account included."""

import json
from collections.abc import Iterator

from kapall_qt.commands import deal_number, title_of
from kapall_qt.formats.notation import format_line, whole_percent
from kapall_qt.game.session import Game
from kapall_qt.review.analysis import analyse, look_back
from kapall_qt.review.findings import Hindsight, Mistake, ReviewedGame
from kapall_qt.review.wasted import count_moves
from kapall_qt.solver.solve import par_line
from kapall_qt.solver.verdict import Verdict


def run(game: Game, as_json: bool) -> None:
    reviewed, par = ReviewedGame(game), None
    *_, reviewed.analysis = analyse(game)
    hindsight = Hindsight(Verdict.UNKNOWN) if reviewed.unknown else look_back(game)
    reviewed.hindsight, reviewed.move_count = hindsight, count_moves(game)
    if hindsight.verdict is not Verdict.UNWINNABLE and not reviewed.unknown:
        verdict, line = par_line(reviewed.positions[0])
        par = len(line) or None
        if hindsight.verdict is Verdict.UNKNOWN:
            reviewed.hindsight = hindsight._replace(verdict=verdict)
    print(_as_json(reviewed, par) if as_json else "\n".join(_as_text(reviewed, par)))


def _as_json(reviewed: ReviewedGame, par: int | None) -> str:
    costly, accuracy = reviewed.analysis.mistakes, reviewed.accuracy
    return json.dumps(
        {
            "deal": deal_number(reviewed.game),
            "draw": reviewed.game.rules.draw,
            "odds": reviewed.analysis.odds,
            "verdict": reviewed.hindsight.verdict,
            "par": par,
            "lost_at": reviewed.hindsight.lost_at,
            "accuracy": accuracy and round(accuracy, 4),
            "costly": list(map(_entry, costly)),
            "mistakes": [_entry(each) for each in costly if each.is_clear and each.played],
            "luck": [
                {"move": number, "change": change} for number, change in reviewed.analysis.luck
            ],
            "coach_moves": reviewed.coach_moves,
            "wasted": [
                {
                    "move": each.move,
                    "played": str(each.played[0]),
                    "better": str(each.better),
                    "moves": each.saving,
                }
                for each in reviewed.detours
            ],
        }
    )


def _entry(costly: Mistake) -> dict[str, object]:
    return {
        "move": costly.move,
        "played": costly.played and str(costly.played),
        "better": str(costly.better),
        "cost": costly.cost,
        "habit": costly.habit,
    }


def _as_text(reviewed: ReviewedGame, par: int | None) -> Iterator[str]:
    game, hindsight = reviewed.game, reviewed.hindsight
    yield f"{title_of(game)}: {hindsight.verdict}" + ("" if par is None else f", par {par}")
    yield f"Moves: {reviewed.length}" + ", won" * reviewed.is_won
    if reviewed.coach_moves:
        yield f"The coach wins it in {reviewed.coach_moves} moves"
    at_deal, at_end = (whole_percent(reviewed.analysis.odds[index]) for index in (0, -1))
    yield f"Chance of winning: {at_deal}% at the deal, {at_end}% at the end"
    if reviewed.accuracy is not None:
        yield f"Accuracy: {whole_percent(reviewed.accuracy)}%"
    for each in reviewed.analysis.mistakes:
        verdict = "Mistake" if each.is_clear else "Doubtful"
        what = f"{verdict} at move {each.move}: {each.played}" if each.played else "Giving up"
        yield f"{what} cost {whole_percent(each.cost)} points; better: {format_line(each.line)}"
    for number, _ in reviewed.analysis.luck:
        yield f"Luck at move {number}: {reviewed.points(number):+} points"
    for detour in reviewed.detours:
        where = f"Detour at moves {detour.move} to {detour.last_move}"
        yield f"{where} cost {detour.saving} moves; shorter: {format_line(detour.line)}"
    if hindsight.lost_at:
        move = reviewed.move(hindsight.lost_at)
        too = ", which the coach would have played too" * hindsight.was_coachs
        yield f"As the hidden cards lay, lost at move {hindsight.lost_at}: {move}{too}"
