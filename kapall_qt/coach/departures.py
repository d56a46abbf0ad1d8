"""Why a plan departs from the lessons "Uncover first" and "The deepest pile first".

Importing this does not load the engine.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from kapall_qt.coach.reasons import IsSafe, Line, Reason, is_top, is_unseen, uncoverings
from kapall_qt.formats.notation import whole_percent
from kapall_qt.game.automatic import is_due
from kapall_qt.game.board import cards_left_over
from kapall_qt.game.cards import CARD_BACK, DECK, Card
from kapall_qt.game.moves import (
    Move,
    ToColumn,
    ToFoundation,
    Turn,
    apply,
    best_moves,
    card_of,
    is_legal,
    source_of,
)
from kapall_qt.game.position import Position
from kapall_qt.solver.line_builder import places


def passed_over(plan: Line) -> Card | None:
    """Return the card that the lessons would move in place of the plan's first move.

    Turning a card, or sending a safe one up, can spoil nothing, and so passes over none.
    """
    depths = uncoverings(plan.before)
    if not depths or isinstance(plan.first, Turn) or IsSafe().holds(plan):
        return None
    deepest = max(depths, key=depths.__getitem__)
    return deepest if depths[deepest] > depths.get(card_of(plan.first) or CARD_BACK, 0) else None


@dataclass(frozen=True)
class Departure(Reason):
    """The plan leaves `mover` where it is for now, though moving it would free a card."""

    mover: Card

    def holds(self, plan: Line) -> bool:
        return passed_over(plan) == self.mover and all(
            self.follows(plan, apply(plan.before, move))
            for move in best_moves(plan.before, self.mover)
        )

    def follows(self, plan: Line, moved: Position) -> bool:
        """Say whether the fact is so once the mover has gone to one of its places."""
        raise NotImplementedError


@dataclass(frozen=True)
class WouldTakePlace(Departure):
    """The plan moves `card` to a column, and would then find no place for it."""

    card: Card

    def follows(self, plan: Line, moved: Position) -> bool:
        move, position = _first_failure(plan, self.mover, moved)
        is_for_card = isinstance(move, ToColumn) and move.card == self.card
        is_free = source_of(position, self.card) is not None
        return is_for_card and is_free and not places(position, self.card)


@dataclass(frozen=True)
class WouldCover(Departure):
    """The plan sends `card` up, and would then find the mover on it."""

    card: Card

    def follows(self, plan: Line, moved: Position) -> bool:
        move, _ = _first_failure(plan, self.mover, moved)
        is_covered = is_top(plan.before, self.card) and not is_top(moved, self.card)
        return move == ToFoundation(self.card) and is_covered


@dataclass(frozen=True)
class WouldRiskPlace(Departure):
    """The stock is partly unseen. It may have `card`, whose only place the plan leaves open."""

    card: Card

    def follows(self, plan: Line, moved: Position) -> bool:
        before = plan.before
        may_be_drawn = is_unseen(before, self.card) or self.card in before.waste + before.stock
        keeps_place = all(places(each, self.card) for each in (before, plan.end))
        is_needed = CARD_BACK in before.stock and not is_due(before, self.card)
        return may_be_drawn and is_needed and keeps_place and not places(moved, self.card)


@dataclass(frozen=True)
class WouldLowerOdds(Departure):
    """The coach's odds with its plan, and with the mover's best move, differ as they are shown."""

    odds: float
    lowered: float
    cause: Departure | None = None

    def follows(self, plan: Line, moved: Position) -> bool:
        is_lower = whole_percent(self.lowered) < whole_percent(self.odds)
        return is_lower and (self.cause is None or self.cause.holds(plan))


@dataclass(frozen=True)
class RatesLower(Departure):
    """The mover's best move has lower odds, or gets fewer cards home, by `margin` of a win."""

    margin: float

    def follows(self, plan: Line, moved: Position) -> bool:
        return self.margin > 0


@dataclass(frozen=True)
class LastIsKnown(Departure):
    """Only `card` is unseen, so turning it shows nothing new."""

    card: Card

    def follows(self, plan: Line, moved: Position) -> bool:
        return cards_left_over(plan.before) == [self.card]


@dataclass(frozen=True)
class CanWait(Departure):
    """The mover can still free its card after the plan's first step. This tells of no gain."""

    def follows(self, plan: Line, moved: Position) -> bool:
        taken = next((plan.index_of(card) or 0 for card in plan.cards()), 0)
        return self.mover in uncoverings(plan.positions[taken + 1])


def departure_on_table(plan: Line) -> Departure | None:
    """Return what the move that the plan passes over would cost, if the cards alone show it."""
    mover = passed_over(plan)
    found = (each for each in _candidates(plan, mover) if each.holds(plan)) if mover else iter(())
    return next(found, None)


def _candidates(plan: Line, mover: Card) -> Iterator[Departure]:
    yield from (LastIsKnown(mover, card) for card in cards_left_over(plan.before)[:1])
    for card in plan.cards():
        yield from (WouldTakePlace(mover, card), WouldCover(mover, card))
    yield from (WouldRiskPlace(mover, card) for card in DECK if 0 <= mover.rank - card.rank <= 1)


def _first_failure(plan: Line, mover: Card, position: Position) -> tuple[Move | None, Position]:
    """Follow `plan` from `position`, giving each card any place, up to a move that cannot be."""
    for move in plan.moves:
        if isinstance(move, ToColumn) and not is_legal(position, move):
            others = (ToColumn(move.card, column) for column in places(position, move.card))
            move = next(others, move)
        if is_legal(position, move):
            position = apply(position, move)
        elif card_of(move) != mover:
            return move, position
    return None, position
