"""Checking the moves of an exercise. Any that is about as good as the coach's is accepted."""

from collections.abc import Sequence
from functools import lru_cache

from kapall_qt.coach.plans import best_plan, plan_beginning, shows_card
from kapall_qt.coach.reasons import card_of
from kapall_qt.game.automatic import finishing_line, is_safe, pending_turn
from kapall_qt.game.moves import DRAW, Move, ToFoundation, is_legal
from kapall_qt.game.seen import Seen
from kapall_qt.learning.exercises import Feedback, Loss
from kapall_qt.review.cost import is_coachs_move
from kapall_qt.review.mistakes import explained
from kapall_qt.review.trial import least_lead, quick_trial

MOST_GAMES = 960
IDLE_FALL = 0.005  # A draw that moves the odds by less needs no rollouts.


def check_moves(seen: Seen, moves: Sequence[Move], mistake: Move | None = None) -> Feedback:
    """Go through `moves` until one is worse, or the exercise is solved."""
    is_coachs = True
    for count, move in enumerate(moves):
        if not is_coachs_move(seen, move):
            is_coachs = False
            if loss := loss_by(seen, move):
                return Feedback(count, loss)
        if shows_card(seen, move):
            return Feedback(count + 1, None, True, is_coachs)
        before, seen = seen, seen.after(move)
        if _is_at_goal(seen) or (mistake and _settles(before, move, mistake)):
            return Feedback(count + 1, None, True, is_coachs)
    return Feedback(len(moves), None, False, is_coachs)


@lru_cache(256)  # Each new move of an attempt comes with all those before it.
def loss_by(seen: Seen, move: Move) -> Loss | None:
    before = best_plan(seen).prospects.odds
    after, least = plan_beginning(seen, move).prospects.odds, least_lead(before)
    if shows_card(seen, move) or after == 0:
        is_worse = before - after >= least
    elif move == DRAW and before - after < IDLE_FALL:
        is_worse = False
    else:
        trial = quick_trial(seen, seen.after(move), least, MOST_GAMES)
        is_worse = trial.is_clear_lead
        after = max(before - trial.lead, min(after, before / 10))
    if not is_worse:
        return None
    return Loss(move, before, after, explained(0, seen, move, before - after).harm)


def _is_at_goal(seen: Seen) -> bool:
    position = seen.position
    return bool(pending_turn(position)) or (
        seen.knows_stock and finishing_line(position) is not None
    )


def _settles(before: Seen, move: Move, mistake: Move) -> bool:
    """Whether `move` is a choice that cannot be taken back, or puts the mistake behind it."""
    position, card = before.position, card_of(move)
    if isinstance(move, ToFoundation) and is_safe(position, move.card):
        return not is_legal(before.after(move).position, mistake)
    unmoved = [*position.waste[-1:], *(up[0] for _, up in position.columns if up)]
    return card in unmoved or not is_legal(before.after(move).position, mistake)
