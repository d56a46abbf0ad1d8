"""Making the graph and the mistakes tell the same story."""

from collections.abc import Sequence

from kapall_qt.solver.coach.results import Analysis, Mistake
from kapall_qt.solver.coach.seen import Seen

NEARLY_SURE = 0.999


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
