"""The analysis of a game from the seen cards, and apart from it, what the hidden ones say."""

import math
from collections.abc import Iterator, Sequence

from kapall_qt.coach.odds import informed
from kapall_qt.coach.plans import best_plan
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import DealKind, Game
from kapall_qt.review.cost import is_coachs_move
from kapall_qt.review.findings import Analysis, Doubt, Hindsight, Luck, Mistake
from kapall_qt.review.mistakes import find_mistakes
from kapall_qt.review.trial import clearly_leads, least_lead
from kapall_qt.solver.solve import is_dead_end, rewind, solve
from kapall_qt.solver.verdict import Budget, Verdict

FIRST_SNAPSHOT = 32  # moves
# Every limit is an effort and none is a time, so that any machine and engine find the same.
HINDSIGHT_STATES = 500_000  # about a second, compiled
LINE_WIDTHS = (48,)
NEARLY_SURE = 0.999
MOST_MOMENTS = 4  # of luck
MOST_GAMES = 960  # played out for each of those, if they are quick


def analyse(
    game: Game,
    kind: DealKind = DealKind.RANDOM,
    budget: Budget = Budget(),  # noqa: B008 (immutable)
) -> Iterator[Analysis]:
    """Yield ever fuller snapshots. The last is complete, unless `budget` runs out."""
    seens = game.seens()
    for analysis in _analyse(game, seens, budget):
        yield _for_kind(analysis, seens, kind)


def _analyse(game: Game, seens: Sequence[Seen], budget: Budget) -> Iterator[Analysis]:
    known: dict[Seen, float] = {}  # Long games go round in circles.
    odds: list[float] = []
    for seen in seens:
        if not budget.has_time():
            return
        if seen not in known:
            known[seen] = best_plan(seen).prospects.odds
        odds.append(known[seen])
        # They come ever further apart, since each snapshot is sent whole.
        if len(odds) >= FIRST_SNAPSHOT and len(odds).bit_count() == 1:
            yield Analysis(tuple(odds))
    analysis = Analysis(
        tuple(odds), ends_stuck=seens[-1].knows_stock and is_dead_end(game.position())
    )
    yield analysis

    mistakes, doubts = [], []
    fullest = analysis
    for found in find_mistakes(game.line, seens, odds, budget):
        if isinstance(found, Doubt):
            doubts.append(found)
        else:
            mistakes.append(found)
            fullest = with_mistakes(analysis, mistakes, seens)
            yield fullest
    # Luck comes last, since the mistakes correct the odds.
    luck = find_luck(fullest, seens, budget)
    if budget.has_time():
        yield fullest._replace(luck=luck, doubts=tuple(doubts), is_complete=True)


def _for_kind(analysis: Analysis, seens: Sequence[Seen], kind: DealKind) -> Analysis:
    """Games are played out on random cards, so the kind of deal is allowed for last."""
    odds = tuple(
        informed(each, seen, kind) for each, seen in zip(analysis.odds, seens, strict=False)
    )

    def change(number: int) -> float:
        return round(odds[number] - odds[number - 1], 4)

    mistakes = tuple(each._replace(cost=-change(each.move)) for each in analysis.mistakes)
    # What is luck in a random deal may matter little in an easy or a hard one.
    luck = tuple(
        Luck(number, change(number))
        for number, random_change in analysis.luck
        if change(number) / random_change >= 0.5
    )
    return analysis._replace(odds=odds, mistakes=mistakes, luck=luck)


def look_back(game: Game, budget: Budget = Budget()) -> Hindsight:  # noqa: B008
    """Find out, with every card in sight, how long the game could be won."""
    positions = game.positions()
    if positions[-1].is_won:
        return Hindsight(Verdict.WINNABLE, winnable_until=len(game.line))
    actions = [(move,) for move in game.line]
    kept, next_is_lost = rewind(positions[0], actions, budget, HINDSIGHT_STATES)
    if kept is None:
        return Hindsight(Verdict.UNWINNABLE if next_is_lost else Verdict.UNKNOWN)
    line = solve(positions[kept], math.inf, budget, widths=LINE_WIDTHS).line
    if not next_is_lost:
        return Hindsight(Verdict.WINNABLE, None, kept, line)
    was_coachs = is_coachs_move(game.seens()[kept], game.line[kept])
    return Hindsight(Verdict.WINNABLE, kept + 1, kept, line, was_coachs)


def with_mistakes(
    analysis: Analysis, mistakes: Sequence[Mistake], seens: Sequence[Seen]
) -> Analysis:
    """A cost that has been played out is surer than the odds, so they are made to fall by it.

    The correction lasts until a new card is seen. Odds of 0 and 1 are proven, and stay.
    """
    odds = list(analysis.odds)
    in_order = sorted(mistakes, key=lambda mistake: mistake.move)
    for mistake in in_order:
        before, after = odds[mistake.move - 1 : mistake.move + 1]
        if after:
            scale = max(before - mistake.cost, min(after, before / 10)) / after
            for number in range(mistake.move, len(odds)):
                if seens[number].unseen < seens[mistake.move].unseen:
                    break
                if odds[number] < 1:
                    odds[number] = round(min(odds[number] * scale, NEARLY_SURE), 4)
    return analysis._replace(odds=tuple(odds), mistakes=tuple(in_order))


def find_luck(analysis: Analysis, seens: Sequence[Seen], budget: Budget) -> tuple[Luck, ...]:
    """`seens` are those at the deal and after each move."""

    def is_real(luck: Luck) -> bool:
        if not analysis.odds[luck.move]:
            return True  # it ended the last hope, however small that was
        least = least_lead(max(analysis.odds[luck.move - 1 : luck.move + 1]))
        return budget.has_time() and clearly_leads(*sides_of(luck, seens), least, MOST_GAMES)

    return tuple(sorted(filter(is_real, biggest_changes(analysis, seens))))


def biggest_changes(analysis: Analysis, seens: Sequence[Seen]) -> list[Luck]:
    """These go by the odds, which may err by as much. The end of the last hope comes first."""
    odds = analysis.odds
    found = [
        Luck(number, round(odds[number] - odds[number - 1], 4))
        for number in range(1, len(seens))
        if seens[number].unseen < seens[number - 1].unseen
    ]
    large = [
        each
        for each in found
        if abs(each.change) >= 2 * least_lead(max(odds[each.move - 1 : each.move + 1]))
    ]
    return sorted(large, key=lambda each: (odds[each.move] > 0, -abs(each.change)))[:MOST_MOMENTS]


def sides_of(luck: Luck, seens: Sequence[Seen]) -> tuple[Seen, Seen]:
    """Return the better position and the worse."""
    before, after = seens[luck.move - 1 : luck.move + 1]
    return (after, before) if luck.change > 0 else (before, after)
