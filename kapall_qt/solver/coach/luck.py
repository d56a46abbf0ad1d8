"""The moves that changed the odds most by showing new cards."""

from collections.abc import Sequence

from kapall_qt.solver.budget import Budget
from kapall_qt.solver.coach.results import Analysis, Luck
from kapall_qt.solver.coach.seen import Seen
from kapall_qt.solver.coach.trial import clearly_leads

LEAST_CHANGE = 0.1
MOST_MOMENTS = 4
MOST_GAMES = 224  # for each


def find_luck(analysis: Analysis, seens: Sequence[Seen], budget: Budget) -> tuple[Luck, ...]:
    """`seens` are those at the deal and after each move."""

    def is_real(luck: Luck) -> bool:
        if not analysis.odds[luck.move]:
            return True  # it ended the last hope, however small that was
        return budget.has_time() and clearly_leads(*sides_of(luck, seens), MOST_GAMES)

    return tuple(sorted(filter(is_real, biggest_changes(analysis, seens))))


def biggest_changes(analysis: Analysis, seens: Sequence[Seen]) -> list[Luck]:
    """By the ratings, which may err by as much as a small change."""
    odds = [chance or 0.0 for chance in analysis.odds]
    found = [
        Luck(number, round(odds[number] - odds[number - 1], 4))
        for number in range(1, len(seens))
        if seens[number].unseen < seens[number - 1].unseen
    ]
    telling = [
        each for each in found if abs(each.change) >= LEAST_CHANGE and _counts(each, analysis)
    ]
    return sorted(telling, key=lambda each: -abs(each.change))[:MOST_MOMENTS]


def sides_of(luck: Luck, seens: Sequence[Seen]) -> tuple[Seen, Seen]:
    """The better and the worse."""
    before, after = seens[luck.move - 1 : luck.move + 1]
    return (after, before) if luck.change > 0 else (before, after)


def _counts(luck: Luck, analysis: Analysis) -> bool:
    """In a lost game no card is lucky. A bad one shows why it is lost, unless a mistake did it."""
    if not analysis.is_lost_after(luck.move):
        return True
    return luck.change < 0 and all(each.move != analysis.lost_at for each in analysis.mistakes)
