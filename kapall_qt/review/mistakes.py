"""What there is to say of a costly decision: its better plan, its harm and its habit."""

from itertools import islice

from kapall_qt.coach.hints import MOST_HINTS
from kapall_qt.coach.plans import best_plan, plan_beginning, plans_in
from kapall_qt.coach.reasons import KeepsPlace, Line, reasons_for
from kapall_qt.game.automatic import safe_move
from kapall_qt.game.moves import Move, ToColumn, is_legal
from kapall_qt.game.seen import Seen
from kapall_qt.review.cost import cost_of
from kapall_qt.review.findings import Mistake
from kapall_qt.review.habits import Habit, habit_of
from kapall_qt.review.harm import TakesPlace, harm_of, harm_to_plan


def explained(number: int, before: Seen, move: Move | None, cost: float) -> Mistake:
    """None stands for giving up, against which the better plan is the coach's own."""
    if move is None:
        better = Line(before.position, best_plan(before).moves)
        return Mistake(number, None, better.moves, cost, reasons_for(better), None, Habit.GAVE_UP)
    played, better = _plans(before, move)
    harm, habit = harm_of(played, better), habit_of(played, better)
    if isinstance(harm, TakesPlace) and isinstance(move, ToColumn):
        instead = ToColumn(harm.card, move.column)
        if is_legal(before.position, instead) and cost_of(before, instead).is_costly:
            harm = harm_of(played, better, but=harm)  # That card was no better for the place.
        elif is_legal(before.position, instead):
            better = Line(before.position, plan_beginning(before, instead).moves)
    # Why the better plan leaves the card alone would only say the harm again.
    reasons = tuple(r for r in reasons_for(better) if not (harm and isinstance(r, KeepsPlace)))
    return Mistake(number, move, better.moves, cost, reasons, harm, habit)


def habit_behind(before: Seen, move: Move | None) -> Habit:
    return habit_of(*_plans(before, move)) if move else Habit.GAVE_UP


def _plans(before: Seen, move: Move) -> tuple[Line, Line]:
    """Return the plan that `move` begins, and of several good ones the one that it spoiled."""
    left = plan_beginning(before, move)
    played = Line(before.position, left.moves)
    plans = list(islice(plans_in(before), MOST_HINTS))
    good_enough = (plans[0].prospects.odds + left.prospects.odds) / 2

    def lesson(line: Line) -> tuple[bool, bool]:
        return bool(harm_to_plan(played, line)), line.first != safe_move(before.position)

    good = [p for p in plans if p.prospects.odds >= good_enough and p.moves[0] != move]
    lines = sorted((Line(before.position, p.moves) for p in good), key=lesson, reverse=True)
    sound = (line for line in lines if not cost_of(before, line.first).is_costly)
    return played, next(sound, Line(before.position, plans[0].moves))
