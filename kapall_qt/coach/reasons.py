"""The move that a plan begins with, and the reason for a move."""

from collections.abc import Sequence

from kapall_qt.coach.advice import Reason, Why
from kapall_qt.game.automatic import is_due, is_safe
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
from kapall_qt.game.position import Position
from kapall_qt.solver.line_builder import CardMove, cover_of, places


def first_move(position: Position, plan: Sequence[CardMove], draws_first: bool) -> Move:
    if draws_first:
        return DRAW
    card, home = plan[0]
    if not home:
        return _to_column(position, card)
    cover = cover_of(position, card)
    return _to_column(position, cover) if cover else ToFoundation(card)


def reason_for(position: Position, move: Move, plan: Sequence[CardMove]) -> Reason:
    """Explain a hint by the `plan` that its `move` begins."""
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
    plain = explain(position, move)
    if plain.why is Why.FREES_HIDDEN:
        return plain
    if isinstance(move, ToFoundation) and is_safe(position, move.card):
        return Reason(Why.IS_SAFE)
    for index, (down, up) in enumerate(position.columns):
        if not down and up[:1] == (move.card,):
            return Reason(Why.EMPTIES_COLUMN, index)
    return _sequel(position, move, plan[1:]) or _aim(position, cards) or plain


def _sequel(
    position: Position, move: ToColumn | ToFoundation, later: Sequence[CardMove]
) -> Reason | None:
    """Explain `move` by what it lets one of the `later` moves do."""
    after = apply(position, move)
    for card, home in later:
        if home and isinstance(move, ToFoundation) and card == (move.card.rank + 1, move.card.suit):
            return Reason(Why.LETS_CARD_FOLLOW, card=card)
        if home and is_top(after, card) and not is_top(position, card):
            if is_due(after, card):
                return Reason(Why.FREES_FOR_FOUNDATION, card=card)
        elif not home and len(places(after, card)) > len(places(position, card)):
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


def _to_column(position: Position, card: Card) -> ToColumn:
    """Of two twins, cover the one that is further from its foundation."""

    def wait(column: int) -> int:
        up = position.columns[column].up
        return up[-1].rank - position.foundations[up[-1].suit] if up else 0

    return ToColumn(card, max(places(position, card), key=wait))


def is_top(position: Position, card: Card) -> bool:
    """Say whether `card` is the top card of a column."""
    return any(up[-1:] == (card,) for _, up in position.columns)


def comes_up(position: Position, card: Card) -> bool:
    """Say whether drawing alone brings `card` to the top of the waste."""
    for _ in range(2 * len(position.stock + position.waste)):
        if position.waste[-1:] == (card,) or not is_legal(position, DRAW):
            break
        position = apply(position, DRAW)
    return position.waste[-1:] == (card,)


def explain(position: Position, move: Move, following: Sequence[Move] = ()) -> Reason:
    """Explain a legal `move`. `following` is the rest of its line, if it has one."""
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
    elif sequel and sequel == ToColumn(sequel.card, move.column) and sequel.card.goes_on(move.card):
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
    if split and is_due(position, up[split - 1]):
        return Reason(Why.FREES_FOR_FOUNDATION, card=up[split - 1])
    if not split and move.card.rank != KING:
        return Reason(Why.EMPTIES_COLUMN, index)
    return Reason(Why.PREPARES)


def _waiting_for(position: Position, parent: Card) -> Card | None:
    """Find a card that lies on a face-down one, and would have a place if `parent` were out."""
    waiting = (up[0] for down, up in position.columns if down and up and up[0].goes_on(parent))
    return next((card for card in waiting if not places(position, card)), None)
