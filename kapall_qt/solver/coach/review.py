"""The analysis of a game: its odds, its verdicts, its luck and its mistakes."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from kapall_qt.game.deal import lay_out
from kapall_qt.game.gamefile import GameFile
from kapall_qt.game.moves import Move, ToColumn, ToFoundation, apply
from kapall_qt.game.position import Position
from kapall_qt.solver.budget import Budget
from kapall_qt.solver.coach.harm import harm_to_line
from kapall_qt.solver.coach.luck import find_luck
from kapall_qt.solver.coach.mistakes import find_mistakes
from kapall_qt.solver.coach.odds import has_odds, odds_of
from kapall_qt.solver.coach.reconcile import with_mistakes
from kapall_qt.solver.coach.results import Analysis, Doubt
from kapall_qt.solver.coach.seen import Seen, seen_of
from kapall_qt.solver.dead_end import is_dead_end
from kapall_qt.solver.questions import Rewind
from kapall_qt.solver.rewind import rewind
from kapall_qt.solver.solve import solve
from kapall_qt.solver.verdict import Verdict

FIRST_SNAPSHOT = 32  # moves
VERDICT_SECONDS = 1.0
LINE_SECONDS = 1.5  # more than the search that proved the win had
TRIAL_SECONDS = 15.0  # only plain Python comes near this; compiled, a fixed effort ends it


def analyse(game: GameFile, budget: Budget = Budget()) -> Iterator[Analysis]:  # noqa: B008
    """Ever fuller snapshots. The last is complete, unless `budget` runs out."""
    positions = list(accumulate(game.line, apply, initial=lay_out(game.deal, game.rules)))
    seens: list[Seen] = []
    odds: list[float] = []
    if has_odds(game.rules):
        for seen, chance in _odds_along(positions, game.line):
            if not budget.has_time():
                return
            seens.append(seen)
            odds.append(chance)
            # Further and further apart, since each snapshot is sent whole.
            if len(odds) >= FIRST_SNAPSHOT and len(odds).bit_count() == 1:
                yield Analysis(tuple(odds))
    analysis = Analysis(tuple(odds) or (None,) * len(positions))
    yield analysis

    analysis = _with_verdicts(analysis, game, positions, budget)
    if not budget.has_time():
        return
    yield analysis

    mistakes, doubts = [], []
    fullest = analysis
    for found in find_mistakes(game.line, seens, odds, budget.at_most(TRIAL_SECONDS)):
        if isinstance(found, Doubt):
            doubts.append(found)
        else:
            mistakes.append(found)
            fullest = with_mistakes(analysis, mistakes, seens)
            yield fullest
    # Luck comes last, since the mistakes correct the odds.
    luck = find_luck(fullest, seens, budget.at_most(TRIAL_SECONDS))
    if budget.has_time():
        yield fullest._replace(luck=luck, doubts=tuple(doubts), is_complete=True)


def _odds_along(
    positions: Sequence[Position], line: Sequence[Move]
) -> Iterator[tuple[Seen, float]]:
    known: dict[Seen, tuple[Seen, float]] = {}  # long games go round in circles
    odds = 0.0
    for number, position in enumerate(positions):
        # A line has no undo, so it shows no card of the stock without drawing it.
        seen = seen_of(position, set())
        if seen not in known:
            if not number or not _only_rearranges(positions[number - 1], line[number - 1]):
                odds = odds_of(seen) or 0.0
            known[seen] = seen, odds
        seen, odds = known[seen]
        yield seen, odds


def _only_rearranges(position: Position, move: Move) -> bool:
    """Whether another move can take `move` back, so that it leaves the odds as they are."""
    if not isinstance(move, ToColumn | ToFoundation) or move.card in position.waste:
        return False
    return all(up[:1] != (move.card,) for _, up in position.columns)


def _with_verdicts(
    analysis: Analysis, game: GameFile, positions: Sequence[Position], budget: Budget
) -> Analysis:
    if positions[-1].is_won:
        return analysis._replace(verdict=Verdict.WINNABLE, winnable_until=len(game.line))
    actions: list[tuple[Move, ...]] = [(move,) for move in game.line]
    analysis = analysis._replace(ends_stuck=is_dead_end(positions[-1]))
    kept, next_is_lost = rewind(Rewind(positions[0], actions, VERDICT_SECONDS), budget)
    if kept is None:
        return analysis._replace(verdict=Verdict.UNWINNABLE if next_is_lost else Verdict.UNKNOWN)
    line = solve(positions[kept], LINE_SECONDS, budget).line
    return analysis._replace(
        verdict=Verdict.WINNABLE,
        lost_at=kept + 1 if next_is_lost else None,
        winnable_until=kept,
        line=line,
        losing_harm=harm_to_line(positions[kept], game.line[kept], line) if next_is_lost else None,
    )
