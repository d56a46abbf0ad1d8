"""The fair coach's hints."""

from itertools import islice

from kapall_qt.coach.advice import Hint
from kapall_qt.coach.odds import informed
from kapall_qt.coach.plans import best_plan, plans_in
from kapall_qt.coach.reasons import Line, reasons_for
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import DealKind

MOST_HINTS = 4


def advise(seen: Seen, kind: DealKind = DealKind.RANDOM, rank: int = 0) -> Hint:
    """Return the hint of that rank, or the best one again if there are not so many."""
    best = best_plan(seen)
    plan = next(islice(plans_in(seen), rank, MOST_HINTS), best)
    reasons = reasons_for(Line(seen.position, plan.moves)) if plan.moves else ()
    odds, cards_home = plan.prospects
    if plan != best:  # An estimate that says otherwise has erred.
        odds = min(odds, best.prospects.odds)
    return Hint(plan.moves, reasons, informed(odds, seen, kind), cards_home, rank * (plan != best))
