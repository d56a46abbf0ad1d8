"""The fair coach's hints."""

from itertools import islice

from kapall_qt.coach.advice import Hint, Standstill
from kapall_qt.coach.departures import (
    CanWait,
    Departure,
    RatesLower,
    WouldLowerOdds,
    departure_on_table,
    passed_over,
)
from kapall_qt.coach.odds import Prospects, informed
from kapall_qt.coach.plans import Plan, best_plan, plan_beginning, plans_in
from kapall_qt.coach.reasons import GoesFor, Line, reasons_for
from kapall_qt.engine.encoding import encode_view, engine
from kapall_qt.game.cards import DECK
from kapall_qt.game.moves import DRAW, best_moves
from kapall_qt.game.seen import Seen
from kapall_qt.game.session import DealKind
from kapall_qt.solver.solve import decide
from kapall_qt.solver.verdict import Budget, Verdict

MOST_HINTS = 4
PROOF_STATES = 3000


def advise(seen: Seen, kind: DealKind = DealKind.RANDOM, rank: int = 0) -> Hint:
    """Return the hint of that rank, or the best one again if there are not so many."""
    best = best_plan(seen)
    if not (_gets_on(best) or seen.position.is_won):
        standstill = Standstill.LOST if is_proven_lost(seen) else Standstill.UNPROVEN
        return Hint(best.moves, (), *best.prospects, standstill=standstill)
    worth_a_hint = (plan for plan in plans_in(seen) if plan == best or _is_sensible(seen, plan))
    plan = next(islice(worth_a_hint, rank, MOST_HINTS), best)
    odds, cards_home = plan.prospects
    if plan != best:  # An estimate that says otherwise has erred.
        odds = min(odds, best.prospects.odds)
    odds = informed(odds, seen, kind)
    if not plan.moves:
        return Hint((), (), odds, cards_home)
    departure = _departure(seen, kind, plan, odds) if plan == best else None
    reasons = (*reasons_for(Line(seen.position, plan.moves)), *filter(None, [departure]))
    return Hint(plan.moves, reasons, odds, cards_home, rank * (plan != best))


def is_proven_lost(seen: Seen) -> bool:
    """Say whether a search shows that no face-down card can be freed, or with none, no win."""
    position = seen.position
    if not seen.knows_stock or any(column.needs_turn for column in position.columns):
        return False
    if position.all_face_up:
        return decide(position, Budget(states=PROOF_STATES)).verdict is Verdict.UNWINNABLE
    view = encode_view(position)
    covering, waiting = view.start.anchors & ~view.bottoms, [view.start]
    met = {(view.key_of(view.start), view.slack(view.start))}
    while waiting and len(met) <= PROOF_STATES:
        for child in engine.successors(view, waiting.pop()):
            if child.card & covering:
                return False
            if (key := (view.key_of(child), view.slack(child))) not in met:
                met.add(key)
                waiting.append(child)
    return not waiting


def _gets_on(plan: Plan) -> bool:
    return plan.shows_card or plan.end.position.is_won


def _is_sensible(seen: Seen, plan: Plan) -> bool:
    """A plan is no alternative if it gives up, or draws known cards and takes none of them."""
    line = Line(seen.position, plan.moves)
    is_idle = line.first == DRAW and line.cards() and not GoesFor(line.cards()[0]).holds(line)
    return _gets_on(plan) and not is_idle


def _departure(seen: Seen, kind: DealKind, plan: Plan, odds: float) -> Departure | None:
    """Weigh the plan against the move that it passes over, and return the plainest true cost."""
    line = Line(seen.position, plan.moves)
    if not (mover := passed_over(line)):
        return None
    moves, cause = best_moves(seen.position, mover), departure_on_table(line)
    other = max((plan_beginning(seen, move).prospects for move in moves), key=_worth)
    found = [WouldLowerOdds(mover, odds, informed(other.odds, seen, kind), cause), cause]
    found += [RatesLower(mover, round(_worth(plan.prospects) - _worth(other), 4)), CanWait(mover)]
    return next((each for each in found if each and each.holds(line)), None)


def _worth(prospects: Prospects) -> float:
    """With limited passes the coach plays for the mean of its odds and its share of cards home."""
    odds, cards_home = prospects
    return odds if cards_home is None else (odds + cards_home / len(DECK)) / 2
