"""Checking the moves of an exercise. Any that the judge finds no fault with is accepted."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from kapall_qt.coach.plans import best_plan, plan_beginning, shows_card
from kapall_qt.coach.reasons import Line, Uncovers, reasons_for
from kapall_qt.game.automatic import finishing_line, pending_turn
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import DRAW, Move, Turn, card_of
from kapall_qt.game.seen import Seen
from kapall_qt.learning.exercises import Feedback, Goal, KeyMove, Loss
from kapall_qt.review.cost import cost_of, is_coachs_move
from kapall_qt.review.harm import Harm
from kapall_qt.review.mistakes import explained
from kapall_qt.review.wasted import wasted_by

LEAST_WASTE = 3  # moves
NEAR = 5  # An exercise goes on to a card that so few moves would turn.
MOST_KEY_MOVES = 7
LONGEST_REFUTATION = 40  # moves


def check_moves(start: Seen, moves: Sequence[Move], goal: Goal = Goal()) -> Feedback:  # noqa: B008
    """Go through `moves` until one is worse, or the exercise has made its point."""
    seen, is_coachs = start, True
    for count, move in enumerate(moves):
        if not is_coachs_move(seen, move):
            is_coachs = False
            if loss := loss_by(seen, move) or (waste_by(seen, move) if goal.counts_moves else None):
                return Feedback(count, loss)
            if move == DRAW and shows_card(seen, move):
                return Feedback(count, draws_too_soon=True)
        # Only the coach's own draw gets this far, and no exercise can go on past an unseen card.
        if shows_card(seen, move):
            return _solved(start, moves[:count], goal, is_coachs)._replace(good_moves=count + 1)
        seen = seen.after(move)
        if (card := card_of(move)) and (
            _is_freed(seen) or (card in _at_stake(start, goal) and not _is_nearly_freed(seen))
        ):
            return _solved(start, moves[: count + 1], goal, is_coachs)
    return Feedback(len(moves), is_coachs=is_coachs)


@lru_cache(256)  # Each new move of an attempt comes with all those before it.
def loss_by(seen: Seen, move: Move) -> Loss | None:
    if not (cost := cost_of(seen, move)).is_costly:
        return None
    left = plan_beginning(seen, move)
    # A plan that leads to no new card would only send cards home in a lost game.
    refutation = left.moves[:-1][:LONGEST_REFUTATION] if left.shows_card else (move,)
    return Loss(move, cost.odds, cost.odds_after, harm_by(seen, move), refutation, 0, cost.is_clear)


@lru_cache(256)
def waste_by(seen: Seen, move: Move) -> Loss | None:
    detour = wasted_by(seen, move)
    if not detour or detour.saving < LEAST_WASTE:
        return None
    odds = best_plan(seen).prospects.odds
    refutation = tuple(each for each in detour.played if each == DRAW or card_of(each))
    return Loss(move, odds, odds, None, refutation, detour.saving)


@lru_cache(256)
def harm_by(seen: Seen, move: Move) -> Harm | None:
    return explained(0, seen, move, 0).harm


def _is_freed(seen: Seen) -> bool:
    """Whether a card can be turned, or with none left face down the rest plays itself."""
    position = seen.position
    return bool(pending_turn(position)) or (
        seen.knows_stock and finishing_line(position) is not None
    )


def _is_nearly_freed(seen: Seen) -> bool:
    moves = best_plan(seen).moves
    return 0 < len(moves) <= NEAR and isinstance(moves[-1], Turn)


def _at_stake(start: Seen, goal: Goal) -> tuple[Card, ...]:
    """Return the cards that the player's mistake harmed. To play one of them avoids the harm."""
    harm = goal.mistake and harm_by(start, goal.mistake)
    return harm.cards if harm else ()


def _solved(start: Seen, moves: Sequence[Move], goal: Goal, is_coachs: bool) -> Feedback:
    key_moves = tuple(_key_moves(start, moves))[-MOST_KEY_MOVES:]
    solved = Feedback(len(moves), None, True, is_coachs, key_moves=key_moves)
    if goal.counts_moves:
        waste = goal.trap and waste_by(start, goal.trap)
        return solved._replace(saved=waste.wasted if waste else 0)
    wrong = goal.mistake or goal.trap
    return solved._replace(avoided=harm_by(start, wrong) if wrong else None)


def _key_moves(start: Seen, moves: Sequence[Move]) -> Iterator[KeyMove]:
    """Yield the moves that free a card, or that serve a later move, the coach's too."""
    line = (*moves, *best_plan(start.after(*moves)).moves)
    for index, move in enumerate(moves):
        if card_of(move):
            rest = Line(start.after(*moves[:index]).position, line[index:])
            for reason in reasons_for(rest)[:1]:
                if isinstance(reason, Uncovers) or set(reason.cards) & set(rest.cards()):
                    yield KeyMove(rest.before, move, reason)
