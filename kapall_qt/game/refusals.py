"""Why a move is not allowed."""

from enum import StrEnum

from kapall_qt.game.cards import ACE, Card
from kapall_qt.game.moves import DRAW, Area, Pile, cards_in, is_legal, move_to, run_from
from kapall_qt.game.position import Position


class Refusal(StrEnum):
    NOT_KING = "king"
    WRONG_RANK = "rank"
    SAME_COLOUR = "colour"
    ON_FACE_DOWN = "unturned"
    NOT_ACE = "ace"
    NOT_NEXT = "next"
    COVERED = "covered"
    ON_STOCK = "stock"
    NO_PLACE = "place"
    NO_CARD = "nothing"
    NO_PASS = "pass"
    STOCK_USED_UP = "used"
    NOT_ASKED_FOR = "lesson"  # The move is legal, but a lesson wants another.


def why_not_move(position: Position, card: Card, target: Pile) -> Refusal | None:
    """Any foundation stands for the card's own. Return None if the move is legal."""
    if move_to(position, card, target):
        return None
    if not (run := run_from(position, card)):
        return Refusal.COVERED
    if target.area is Area.FOUNDATION:
        height = position.foundations[card.suit]
        if card.rank == height + 1 and len(run) > 1:
            return Refusal.COVERED
        return Refusal.NOT_NEXT if height >= ACE else Refusal.NOT_ACE
    if target.area is not Area.COLUMN:
        return Refusal.ON_STOCK
    if not (cards := cards_in(position, target)):
        return Refusal.NOT_KING
    if position.columns[target.number].needs_turn:
        return Refusal.ON_FACE_DOWN
    return Refusal.SAME_COLOUR if card.rank + 1 == cards[-1].rank else Refusal.WRONG_RANK


def why_not_draw(position: Position) -> Refusal | None:
    if is_legal(position, DRAW):
        return None
    return Refusal.NO_PASS if position.waste else Refusal.STOCK_USED_UP
