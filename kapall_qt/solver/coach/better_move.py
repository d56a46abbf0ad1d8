"""What to play in place of a move that may be a mistake, and what that move took away."""

from kapall_qt.game.moves import DRAW, Move, ToColumn, apply, is_legal
from kapall_qt.solver.advice import Why, why
from kapall_qt.solver.coach.counsel import counsel_for
from kapall_qt.solver.coach.harm import harm_to_plan, likely_harm
from kapall_qt.solver.coach.hints import options_in, reason_of
from kapall_qt.solver.coach.results import Mistake
from kapall_qt.solver.coach.seen import Seen
from kapall_qt.solver.coach.trial import clearly_leads

RIVAL_GAMES = 128


def as_mistake(number: int, played: Move, before: Seen, after: Seen) -> Mistake | None:
    """All but the cost. None if the coach would have played it too."""
    counsel, position = counsel_for(before), before.position
    options = list(options_in(before, counsel))
    reasoned = [(option, reason_of(option, before, len(options))) for option in options]
    # A safe card would have been no different a choice.
    telling = [pair for pair in reasoned if pair[1].why is not Why.IS_SAFE] or reasoned
    if not options or played in (options[0].move, telling[0][0].move):
        return None
    # Of several good moves, the one that `played` spoiled has the lesson.
    good_enough = (counsel.chance() + counsel_for(after).chance()) // 2
    for option, reason in telling:
        is_better = option.chance >= good_enough and option.move != played
        if is_better and (harm := harm_to_plan(position, played, option.steps)):
            return Mistake(number, played, option.move, 0.0, reason, harm)
    harm = likely_harm(position, played)
    if harm and harm.card and isinstance(played, ToColumn):
        rival = ToColumn(harm.card, played.column)
        if is_legal(position, rival) and clearly_leads(
            Seen(apply(position, rival)), after, RIVAL_GAMES
        ):
            return Mistake(number, played, rival, 0.0, why(position, rival), harm)
    best, reason = telling[0]
    was_early = played != DRAW and is_legal(after.position, best.move)
    return Mistake(number, played, best.move, 0.0, reason, harm, was_early)
