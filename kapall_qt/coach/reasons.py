"""The move that one of the planner's choices begins with, and its reason."""

from collections.abc import Sequence

from kapall_qt.coach.advice import Reason, Why
from kapall_qt.game.automatic import is_safe
from kapall_qt.game.cards import KING, Card
from kapall_qt.game.moves import (
    DRAW,
    WASTE,
    Area,
    Draw,
    Move,
    ToColumn,
    ToFoundation,
    Turn,
    apply,
    is_legal,
    source_of,
)
from kapall_qt.game.position import COLUMN_COUNT, Column, Position

CardMove = tuple[Card, bool]  # a card, and whether it goes to its foundation


def first_move(position: Position, plan: Sequence[CardMove], draws_first: bool) -> Move:
    if draws_first:
        return DRAW
    card, home = plan[0]
    if not home:
        return _to_column(position, card)
    for _, up in position.columns:
        if card in up[:-1]:
            return _to_column(position, up[up.index(card) + 1])  # onto the twin of `card`
    return ToFoundation(card)


def reason_for(position: Position, move: Move, plan: Sequence[CardMove]) -> Reason:
    """`steps` are those of the choice that `move` begins."""
    cards = [card for card, _ in plan]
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
    return _sequel(position, move, plan[1:]) or _aim(position, cards) or _by_itself(position, move)


def _sequel(
    position: Position, move: ToColumn | ToFoundation, later: Sequence[CardMove]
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


def is_top(position: Position, card: Card) -> bool:
    """Of a column."""
    return any(up[-1:] == (card,) for _, up in position.columns)


def places(position: Position, card: Card) -> int:
    """The columns that would take it."""
    return sum(
        card.goes_on(up[-1]) if up else not down and card.rank == KING
        for down, up in position.columns
    )


def comes_up(position: Position, card: Card) -> bool:
    """Whether drawing alone brings it to the top of the waste."""
    for _ in range(2 * len(position.stock + position.waste)):
        if position.waste[-1:] == (card,) or not is_legal(position, DRAW):
            break
        position = apply(position, DRAW)
    return position.waste[-1:] == (card,)


def why(position: Position, move: Move, following: Sequence[Move] = ()) -> Reason:
    """The reason for a legal `move`. `following` is the rest of its line, if it has one."""
    if isinstance(move, Turn):
        return Reason(Why.TURNS_CARD)
    sequel = next((m for m in following if isinstance(m, ToColumn | ToFoundation)), None)
    if isinstance(move, Draw):
        if sequel and sequel.card in position.stock + position.waste[:-1]:
            return Reason(Why.REACHES_CARD, card=sequel.card)
        return Reason(Why.DRAWS)
    source = source_of(position, move.card)
    if source is not None and source.area is Area.COLUMN:
        return _why_from_column(position, move, source.number)
    if isinstance(move, ToFoundation):
        return Reason(Why.BUILDS_FOUNDATION)
    if not following:
        if waiting := _waiting_for(position, move.card):
            return Reason(Why.MAKES_PLACE, card=waiting)
    elif _builds_on(sequel, move) and sequel:
        return Reason(Why.MAKES_PLACE, card=sequel.card)
    if move.card.rank == KING:
        return Reason(Why.FILLS_EMPTY_COLUMN)
    return Reason(Why.TAKES_FROM_WASTE if source == WASTE else Why.PREPARES)


def _why_from_column(position: Position, move: ToColumn | ToFoundation, index: int) -> Reason:
    down, up = position.columns[index]
    split = up.index(move.card)
    if down and not split:
        return Reason(Why.FREES_HIDDEN, index)
    if isinstance(move, ToFoundation):
        return Reason(Why.BUILDS_FOUNDATION)
    if split and _is_due(position, up[split - 1]):
        return Reason(Why.FREES_FOR_FOUNDATION, card=up[split - 1])
    if not split and move.card.rank != KING:
        return Reason(Why.EMPTIES_COLUMN, index)
    return Reason(Why.PREPARES)


def _builds_on(sequel: Move | None, move: ToColumn) -> bool:
    return (
        isinstance(sequel, ToColumn)
        and sequel.column == move.column
        and sequel.card.goes_on(move.card)
    )


def _is_due(position: Position, card: Card) -> bool:
    return position.foundations[card.suit] + 1 == card.rank


def _has_place(position: Position, card: Card) -> bool:
    if card.rank == KING:
        return Column() in position.columns
    return any(up and card.goes_on(up[-1]) for _, up in position.columns)


def _covering_cards(position: Position) -> list[Card]:
    return [up[0] for down, up in position.columns if down and up]


def _waiting_for(position: Position, parent: Card) -> Card | None:
    """A card that lies on a face-down one, and would have a place if `parent` were out."""
    waiting = (card for card in _covering_cards(position) if card.goes_on(parent))
    return next((card for card in waiting if not _has_place(position, card)), None)
