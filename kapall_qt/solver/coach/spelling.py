"""The move on the table that one of the engine's choices begins with, and its reason."""

from collections.abc import Sequence

from kapall_qt.game.automatic import is_safe
from kapall_qt.game.cards import Card
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, apply, is_legal
from kapall_qt.game.position import COLUMN_COUNT, Position
from kapall_qt.solver.advice import Reason, Why, why
from kapall_qt.solver.coach.prospects import comes_up, is_top, places

CardStep = tuple[Card, bool]  # a card, and whether it goes to its foundation


def first_move(position: Position, steps: Sequence[CardStep], draws_first: bool) -> Move:
    if draws_first:
        return DRAW
    card, home = steps[0]
    if not home:
        return _to_column(position, card)
    for _, up in position.columns:
        if card in up[:-1]:
            return _to_column(position, up[up.index(card) + 1])  # onto the twin of `card`
    return ToFoundation(card)


def reason_for(position: Position, move: Move, steps: Sequence[CardStep]) -> Reason:
    """`steps` are those of the choice that `move` begins."""
    cards = [card for card, _ in steps]
    if not isinstance(move, ToColumn | ToFoundation):
        wanted = next((card for card in cards if card in position.waste + position.stock), None)
        if wanted is None:
            return Reason(Why.DRAWS)
        if aim := _aim(position, cards):
            return Reason(Why.REACHES_FOR_HIDDEN, aim.column, wanted)
        return Reason(Why.REACHES_CARD, card=wanted)
    if cards and move.card != cards[0]:
        return Reason(Why.FREES_FOR_FOUNDATION, card=cards[0])
    plain = why(position, move)
    if plain.why is Why.FREES_HIDDEN:
        return plain
    if isinstance(move, ToFoundation) and is_safe(position, move.card):
        return Reason(Why.IS_SAFE)
    if any(not down and up[:1] == (move.card,) for down, up in position.columns):
        column = next(i for i, (_, up) in enumerate(position.columns) if move.card in up)
        return Reason(Why.EMPTIES_COLUMN, column)
    return _sequel(position, move, steps[1:]) or _aim(position, cards) or _by_itself(position, move)


def _sequel(
    position: Position, move: ToColumn | ToFoundation, later: Sequence[CardStep]
) -> Reason | None:
    """What `move` lets one of the `later` steps do."""
    after = apply(position, move)
    for card, home in later:
        if home and isinstance(move, ToFoundation) and card == (move.card.rank + 1, move.card.suit):
            return Reason(Why.LETS_CARD_FOLLOW, card=card)
        if home and is_top(after, card) and not is_top(position, card):
            if after.foundations[card.suit] + 1 == card.rank:
                return Reason(Why.FREES_FOR_FOUNDATION, card=card)
        elif not home and places(after, card) > places(position, card):
            return Reason(Why.MAKES_PLACE, card=card)
    if move.card in position.waste:
        wanted = next((card for card, _ in later if card in after.waste + after.stock), None)
        if wanted and comes_up(after, wanted) and not comes_up(position, wanted):
            return Reason(Why.OPENS_STOCK, card=wanted)
    return None


def _aim(position: Position, cards: Sequence[Card]) -> Reason | None:
    for index, (down, up) in enumerate(position.columns):
        if down and up and up[0] in cards:
            return Reason(Why.LEADS_TO_HIDDEN, index)
    return None


def _by_itself(position: Position, move: ToColumn | ToFoundation) -> Reason:
    if isinstance(move, ToFoundation):
        return Reason(Why.BUILDS_FOUNDATION)
    return why(position, move)


def _to_column(position: Position, card: Card) -> ToColumn:
    """Of two twins, cover the one that is further from its foundation."""

    def wait(move: ToColumn) -> int:
        up = position.columns[move.column].up
        return up[-1].rank - position.foundations[up[-1].suit] if up else 0

    moves = (ToColumn(card, column) for column in range(COLUMN_COUNT))
    return max((move for move in moves if is_legal(position, move)), key=wait)
