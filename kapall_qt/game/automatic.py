"""The steps that the game makes for the player."""

from typing import NamedTuple

from kapall_qt.game.cards import Card
from kapall_qt.game.moves import DRAW, Move, ToColumn, ToFoundation, Turn, apply, is_legal
from kapall_qt.game.position import Position

BroughtDown = frozenset[Card]  # cards that the player took back from a foundation


class Automation(NamedTuple):
    turn: bool = False
    safe: bool = False


def brought_down_after(brought_down: BroughtDown, before: Position, move: Move) -> BroughtDown:
    """Track the cards brought down from a foundation, which automatic play leaves alone."""
    if isinstance(move, ToColumn) and before.foundations[move.card.suit] == move.card.rank:
        return brought_down | {move.card}
    if isinstance(move, ToFoundation) and move.card in brought_down:
        return brought_down - {move.card}
    return brought_down


def is_due(position: Position, card: Card) -> bool:
    """A card is due when its foundation takes it next, wherever it lies."""
    return position.foundations[card.suit] + 1 == card.rank


def is_safe(position: Position, card: Card) -> bool:
    """A card is safe when no other can still need it to build on."""
    heights, suit = position.foundations, card.suit
    other_colour = min(heights[suit ^ 1], heights[suit ^ 3])
    return other_colour >= card.rank - 2 and heights[suit ^ 2] >= card.rank - 3


def safe_move(position: Position, brought_down: BroughtDown = frozenset()) -> ToFoundation | None:
    # In draw 3, taking a waste card shifts which cards later passes bring up.
    ready = _ready_cards(position, from_waste=position.rules.draw == 1)
    safe = [card for card in ready if card not in brought_down and is_safe(position, card)]
    return ToFoundation(min(safe)) if safe else None


def all_safe_moves(
    position: Position, automation: Automation, but: frozenset[Card] = frozenset()
) -> list[Move]:
    """Send up every safe card, as the player may ask to, those brought down too."""
    if safe_move(position, but) is None:
        return []
    return automatic_steps(position, automation._replace(safe=True), but)


def automatic_steps(
    position: Position, automation: Automation, brought_down: BroughtDown
) -> list[Move]:
    """Return all that follows by itself once the player has moved into `position`."""
    steps: list[Move] = []
    while not finishes_itself(position):
        move: Move | None = pending_turn(position) if automation.turn else None
        if move is None and automation.safe:
            move = safe_move(position, brought_down)
        if move is None:
            return steps
        steps.append(move)
        position = apply(position, move)
    return steps + (finishing_line(position) or [])


def finishes_itself(position: Position) -> bool:
    return not position.stock and not position.waste and position.all_face_up


def finishing_line(position: Position) -> list[Move] | None:
    """Send up the lowest card that can go, else draw. Return None where that does not win."""
    if not position.all_face_up:
        return None
    line: list[Move] = []
    idle_turnovers = 0
    while not position.is_won:
        move: Move = DRAW
        if ready := _ready_cards(position, from_waste=True):
            move, idle_turnovers = ToFoundation(min(ready)), 0
        else:
            idle_turnovers += not position.stock
            # A second turnover with nothing sent up would repeat the pass before it.
            if idle_turnovers == 2 or not is_legal(position, DRAW):
                return None
        line.append(move)
        position = apply(position, move)
    return line


def _ready_cards(position: Position, *, from_waste: bool) -> list[Card]:
    tops = [column.up[-1] for column in position.columns if column.up]
    if from_waste:
        tops += position.waste[-1:]
    return [card for card in tops if is_due(position, card)]


def pending_turn(position: Position) -> Turn | None:
    return next((Turn(i) for i, column in enumerate(position.columns) if column.needs_turn), None)
