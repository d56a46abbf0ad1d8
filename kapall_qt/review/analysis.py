"""The analysis of a game from the seen cards, and apart from it, what the hidden ones say."""

from collections.abc import Iterator, Sequence

from kapall_qt.coach.advice import Seen, seen_of
from kapall_qt.coach.odds import has_odds, odds_of
from kapall_qt.game.moves import Move, ToColumn, ToFoundation
from kapall_qt.game.position import Position
from kapall_qt.game.session import Game
from kapall_qt.review.findings import Analysis, Doubt, Hindsight, Luck, Mistake
from kapall_qt.review.harm import harm_to_line
from kapall_qt.review.mistakes import find_mistakes
from kapall_qt.review.trial import clearly_leads
from kapall_qt.solver.solve import is_dead_end, rewind, solve
from kapall_qt.solver.verdict import Budget, Verdict

FIRST_SNAPSHOT = 32  # moves
VERDICT_SECONDS = 1.0
LINE_SECONDS = 1.5  # more than the search that proved the win had
TRIAL_SECONDS = 15.0  # only plain Python comes near this; compiled, a fixed effort ends it
NEARLY_SURE = 0.999
LEAST_CHANGE = 0.1  # in the odds, to count as luck
MOST_MOMENTS = 4  # of luck
MOST_GAMES = 224  # played out for each of those


def analyse(game: Game, budget: Budget = Budget()) -> Iterator[Analysis]:  # noqa: B008
    """Yield ever fuller snapshots. The last is complete, unless `budget` runs out."""
    positions = game.positions()
    seens: list[Seen] = []
    odds: list[float] = []
    if has_odds(game.rules):
        for seen, chance in _odds_along(positions, game.line):
            if not budget.has_time():
                return
            seens.append(seen)
            odds.append(chance)
            # They come ever further apart, since each snapshot is sent whole.
            if len(odds) >= FIRST_SNAPSHOT and len(odds).bit_count() == 1:
                yield Analysis(tuple(odds))
    is_stuck = seen_of(positions[-1], set()).knows_stock and is_dead_end(positions[-1])
    analysis = Analysis(tuple(odds) or (None,) * len(positions), ends_stuck=is_stuck)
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


def look_back(game: Game, budget: Budget = Budget()) -> Hindsight:  # noqa: B008
    """Find out, with every card in sight, how long the game could be won."""
    positions = game.positions()
    if positions[-1].is_won:
        return Hindsight(Verdict.WINNABLE, winnable_until=len(game.line))
    actions = [(move,) for move in game.line]
    kept, next_is_lost = rewind(positions[0], actions, budget.at_most(VERDICT_SECONDS))
    if kept is None:
        return Hindsight(Verdict.UNWINNABLE if next_is_lost else Verdict.UNKNOWN)
    line = solve(positions[kept], LINE_SECONDS, budget).line
    if not next_is_lost:
        return Hindsight(Verdict.WINNABLE, None, kept, line)
    harm = harm_to_line(positions[kept], game.line[kept], line)
    return Hindsight(Verdict.WINNABLE, kept + 1, kept, line, harm)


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


def with_mistakes(
    analysis: Analysis, mistakes: Sequence[Mistake], seens: Sequence[Seen]
) -> Analysis:
    """A cost that has been played out is surer than the odds, so they are made to fall by it.

    The correction lasts until a new card is seen. Odds of 0 and 1 are proven, and stay.
    """
    odds = [chance or 0.0 for chance in analysis.odds]
    shown = []
    for mistake in sorted(mistakes, key=lambda mistake: mistake.move):
        before, after = odds[mistake.move - 1 : mistake.move + 1]
        if after:
            scale = max(before - mistake.cost, min(after, before / 10)) / after
            for number in range(mistake.move, len(odds)):
                if seens[number].unseen < seens[mistake.move].unseen:
                    break
                if odds[number] < 1:
                    odds[number] = round(min(odds[number] * scale, NEARLY_SURE), 4)
        shown.append(mistake._replace(cost=round(before - odds[mistake.move], 4)))
    return analysis._replace(odds=tuple(odds), mistakes=tuple(shown))


def find_luck(analysis: Analysis, seens: Sequence[Seen], budget: Budget) -> tuple[Luck, ...]:
    """`seens` are those at the deal and after each move."""

    def is_real(luck: Luck) -> bool:
        if not analysis.odds[luck.move]:
            return True  # it ended the last hope, however small that was
        return budget.has_time() and clearly_leads(*sides_of(luck, seens), MOST_GAMES)

    return tuple(sorted(filter(is_real, biggest_changes(analysis, seens))))


def biggest_changes(analysis: Analysis, seens: Sequence[Seen]) -> list[Luck]:
    """These go by the odds, which may err by as much as a small change."""
    odds = [chance or 0.0 for chance in analysis.odds]
    found = [
        Luck(number, round(odds[number] - odds[number - 1], 4))
        for number in range(1, len(seens))
        if seens[number].unseen < seens[number - 1].unseen
    ]
    large = [each for each in found if abs(each.change) >= LEAST_CHANGE]
    return sorted(large, key=lambda each: -abs(each.change))[:MOST_MOMENTS]


def sides_of(luck: Luck, seens: Sequence[Seen]) -> tuple[Seen, Seen]:
    """Return the better position and the worse."""
    before, after = seens[luck.move - 1 : luck.move + 1]
    return (after, before) if luck.change > 0 else (before, after)
