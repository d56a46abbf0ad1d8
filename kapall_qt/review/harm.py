"""What a bad move took away, as a fact that the player can check on the table."""

from collections.abc import Sequence
from itertools import takewhile

from kapall_qt.coach.reasons import comes_up, is_top
from kapall_qt.game.automatic import is_due
from kapall_qt.game.cards import DECK, KING, Card
from kapall_qt.game.moves import Move, ToColumn, ToFoundation, apply
from kapall_qt.game.position import Position
from kapall_qt.review.findings import Damage, Harm
from kapall_qt.solver.line_builder import CardMove, places


def harm_to_plan(before: Position, played: Move, plan: Sequence[CardMove]) -> Harm | None:
    """Say why `plan`, which could be played in `before`, cannot follow `played`."""
    after, moved = apply(before, played), getattr(played, "card", None)
    plan = list(takewhile(lambda move: move[0] != moved, plan))
    # Only the first, since taking it changes which cards come up after it.
    drawn = next((card for card, _ in plan if card in before.waste + before.stock), None)
    if drawn and _loses_reach(before, after, drawn):
        return Harm(Damage.PUT_OUT_OF_REACH, drawn)
    for card, home in plan:
        if not home and _loses_place(before, after, card):
            if isinstance(played, ToFoundation):
                return Harm(Damage.SENT_PLACE_UP, card)
            return _place_taken(before, card)
    for card, home in plan:
        if home and is_top(before, card) and not is_top(after, card):
            return Harm(Damage.COVERED, card)
        if not home and played == ToFoundation(card._replace(rank=card.rank + 1)):
            return Harm(Damage.BURIED, card)
    return None


def harm_to_line(before: Position, played: Move, line: Sequence[Move]) -> Harm | None:
    moves = (move for move in line if isinstance(move, ToColumn | ToFoundation))
    plan = [(move.card, isinstance(move, ToFoundation)) for move in moves]
    return harm_to_plan(before, played, plan)


def likely_harm(before: Position, played: Move) -> Harm | None:
    """Name the surest thing that a move gives up for later, where it spoils no plan in sight."""
    after = apply(before, played)
    rivals = _rivals(before, after, played.card) if isinstance(played, ToColumn) else []
    if covering := [up[0] for down, up in before.columns if down and up and up[0] in rivals]:
        return Harm(Damage.TOOK_PLACE, covering[0])
    missed = [card for card in after.waste + after.stock if _loses_reach(before, after, card)]
    for card in missed:
        if places(after, card) or is_due(after, card):
            return Harm(Damage.PUT_OUT_OF_REACH, card)
    if missed:
        return Harm(Damage.SHIFTED_STOCK)
    if rivals and rivals[0].rank == KING:
        return Harm(Damage.FILLED_COLUMN)
    return _place_taken(before, rivals[0]) if rivals else None


def _rivals(before: Position, after: Position, moved: Card) -> list[Card]:
    """Return the other cards that need a place, and could have had the one that `moved` took."""
    settled = {card for _, up in before.columns for card in up[1:]}
    settled |= {up[0] for down, up in before.columns if up and not down and up[0].rank == KING}
    return [
        card
        for card in DECK
        if card != moved
        and card not in settled
        and card.rank > before.foundations[card.suit]
        and _loses_place(before, after, card)
    ]


def _place_taken(before: Position, card: Card) -> Harm:
    in_sight = card in before.waste + before.stock or any(card in up for _, up in before.columns)
    is_home = card.rank <= before.foundations[card.suit]
    return Harm(Damage.TOOK_PLACE if in_sight or is_home else Damage.TOOK_HIDDEN_PLACE, card)


def _loses_place(before: Position, after: Position, card: Card) -> bool:
    return bool(places(before, card)) and not places(after, card)


def _loses_reach(before: Position, after: Position, card: Card) -> bool:
    return card in DECK and comes_up(before, card) and not comes_up(after, card)
