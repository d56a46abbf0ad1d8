"""What the coach may say of a plan. Each sentence is a fact, and is said only where it `holds`.

Importing this does not load the engine.
"""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import accumulate

from kapall_qt.game.automatic import is_due, is_safe
from kapall_qt.game.cards import CARD_BACK, DECK, KING, Card
from kapall_qt.game.moves import (
    DRAW,
    Move,
    ToColumn,
    ToFoundation,
    Turn,
    apply,
    best_moves,
    card_of,
)
from kapall_qt.game.position import COLUMN_COUNT, Position
from kapall_qt.game.reach import reach, talon
from kapall_qt.game.seen import Seen
from kapall_qt.solver.line_builder import places

COLUMN_INDEXES = range(COLUMN_COUNT)
MOST_NAMED = 3  # cards in a list


class Line:
    """A line holds at least one move, with the positions before and after each."""

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self.moves = tuple(moves)
        self.positions = list(accumulate(moves, apply, initial=start))
        self.first, self.before, self.after = self.moves[0], start, self.positions[1]
        self.end = self.positions[-1]

    def starting_at(self, index: int) -> "Line":
        return Line(self.positions[index], self.moves[index:])

    def cards(self) -> list[Card]:
        """Return the cards that it moves, in their order."""
        return list(dict.fromkeys(card for move in self.moves if (card := card_of(move))))

    def stock_cards(self) -> list[Card]:
        """Return those that lie in the stock or the waste at its start."""
        return [card for card in self.cards() if card in self.before.waste + self.before.stock]

    def index_of(self, card: Card) -> int | None:
        """Find the first move of `card`."""
        return next((i for i, move in enumerate(self.moves) if card_of(move) == card), None)

    def move_of(self, card: Card) -> Move | None:
        return next((move for move in self.moves if card_of(move) == card), None)


@dataclass(frozen=True)
class Fact:
    @property
    def cards(self) -> tuple[Card, ...]:
        """Return the cards that the reason's sentence names."""
        return tuple(_cards_in(astuple(self)))


@dataclass(frozen=True)
class Reason(Fact):
    def holds(self, plan: Line) -> bool:
        raise NotImplementedError


# The goal of a plan


@dataclass(frozen=True)
class EndsInTurn(Reason):
    column: int

    def holds(self, plan: Line) -> bool:
        return len(plan.moves) > 1 and plan.moves[-1] == Turn(self.column)


@dataclass(frozen=True)
class Wins(Reason):
    def holds(self, plan: Line) -> bool:
        return plan.end.is_won


@dataclass(frozen=True)
class SendsUpLast(Reason):
    """The plan shows no new card and does not win, but gets `count` more cards home."""

    count: int

    def holds(self, plan: Line) -> bool:
        is_last = card_of(plan.moves[-1]) is not None and not plan.end.is_won
        return is_last and plan.end.cards_home - plan.before.cards_home == self.count > 0


# What a card's move gains


@dataclass(frozen=True)
class Uncovers(Reason):
    column: int

    def holds(self, plan: Line) -> bool:
        before, after = plan.before.columns[self.column], plan.after.columns[self.column]
        return after.needs_turn and not before.needs_turn


@dataclass(frozen=True)
class MakesPlace(Reason):
    """The card had no place, has one now, and goes there in the plan."""

    card: Card

    def holds(self, plan: Line) -> bool:
        return _gets_place(plan, self.card) and card_under(plan.before, self.card) is None


@dataclass(frozen=True)
class LetsMoveOff(Reason):
    """The card is built on `under`. It gets another place, and goes there in the plan."""

    card: Card
    under: Card

    def holds(self, plan: Line) -> bool:
        return _gets_place(plan, self.card) and card_under(plan.before, self.card) == self.under


@dataclass(frozen=True)
class FreesToGoUp(Reason):
    card: Card

    def holds(self, plan: Line) -> bool:
        is_freed = is_top(plan.after, self.card) and not is_top(plan.before, self.card)
        return is_freed and plan.move_of(self.card) == ToFoundation(self.card)


@dataclass(frozen=True)
class LetsFollow(Reason):
    """The card becomes the next for its foundation, and goes there in the plan."""

    card: Card

    def holds(self, plan: Line) -> bool:
        is_next = isinstance(plan.first, ToFoundation) and is_due(plan.after, self.card)
        is_new = not is_due(plan.before, self.card)
        return is_next and is_new and plan.move_of(self.card) == ToFoundation(self.card)


@dataclass(frozen=True)
class FreesToComeDown(Reason):
    """The card comes to the top of its foundation or gets a place, and the plan brings it down."""

    card: Card

    def holds(self, plan: Line) -> bool:
        heights = [each.foundations[self.card.suit] for each in (plan.before, plan.after)]
        is_freed = heights == [self.card.rank + 1, self.card.rank]
        is_placed = heights[0] == self.card.rank and _gets_place(plan, self.card)
        return (is_freed or is_placed) and isinstance(plan.move_of(self.card), ToColumn)


@dataclass(frozen=True)
class FreesInWaste(Reason):
    """The card lay under the one that moves, and the plan takes it without drawing."""

    card: Card

    def holds(self, plan: Line) -> bool:
        index = plan.index_of(self.card)
        is_freed = plan.before.waste[-2:] == (self.card, card_of(plan.first))
        return is_freed and index is not None and DRAW not in plan.moves[:index]


@dataclass(frozen=True)
class BringsWithinReach(Reason):
    """The card did not come up and now does. The plan takes it, or it could be played at once."""

    card: Card

    def holds(self, plan: Line) -> bool:
        is_wanted = plan.move_of(self.card) is not None or is_playable(plan.after, self.card)
        return is_wanted and self.card in coming_up(plan.after) - coming_up(plan.before)


@dataclass(frozen=True)
class Empties(Reason):
    column: int

    def holds(self, plan: Line) -> bool:
        return any(plan.before.columns[self.column]) and not any(plan.after.columns[self.column])


@dataclass(frozen=True)
class EmptiesFor(Reason):
    """A column becomes empty, and a king that has been seen had none to go to."""

    king: Card

    def holds(self, plan: Line) -> bool:
        before, king = plan.before, self.king
        is_waiting = needs_place(before, king) and not is_unseen(before, king)
        return is_waiting and not places(before, king) and bool(places(plan.after, king))


@dataclass(frozen=True)
class IsSafe(Reason):
    def holds(self, plan: Line) -> bool:
        return isinstance(plan.first, ToFoundation) and is_safe(plan.before, plan.first.card)


@dataclass(frozen=True)
class LastChance(Reason):
    """The waste's top card is taken in the last pass, with more cards to draw over it."""

    def holds(self, plan: Line) -> bool:
        before = plan.before
        is_from_waste = before.waste[-1:] == (card_of(plan.first),)
        return is_from_waste and bool(before.stock) and not before.may_turn_over


@dataclass(frozen=True)
class SavesRound(Reason):
    """The waste's top card is taken. Once covered, it might come up only in a later pass."""

    def holds(self, plan: Line) -> bool:
        before = plan.before
        is_from_waste = before.waste[-1:] == (card_of(plan.first),)
        return is_from_waste and bool(before.stock or before.waste[1:]) and before.may_turn_over


@dataclass(frozen=True)
class TurnIsFree(Reason):
    def holds(self, plan: Line) -> bool:
        return isinstance(plan.first, Turn)


# Why a plan begins with a draw


@dataclass(frozen=True)
class GoesFor(Reason):
    """The plan first draws to the card and takes it, which has the `gain`."""

    card: Card
    gain: Reason | None = None

    def holds(self, plan: Line) -> bool:
        if plan.first != DRAW or plan.cards()[:1] != [self.card]:
            return False
        taking = plan.starting_at(plan.index_of(self.card) or 0)
        is_drawn = taking.before.waste[-1:] == (self.card,)
        return is_drawn and (self.gain is None or self.gain.holds(taking))


@dataclass(frozen=True)
class NothingToFree(Reason):
    """The plan only draws, no move frees a face-down card, and `count` stock cards are unseen."""

    count: int

    def holds(self, plan: Line) -> bool:
        is_look = set(plan.moves) == {DRAW} and not uncoverings(plan.before)
        return is_look and plan.before.stock.count(CARD_BACK) == self.count > 0


@dataclass(frozen=True)
class LookIsFree(Reason):
    """A card could be moved, but passes are unlimited and `count` stock cards are unseen."""

    count: int

    def holds(self, plan: Line) -> bool:
        before = plan.before
        is_look = (
            set(plan.moves) == {DRAW} and before.rules.passes is None and has_card_move(before)
        )
        return is_look and before.stock.count(CARD_BACK) == self.count > 0


@dataclass(frozen=True)
class KeepsPlace(Reason):
    """The plan draws past `top`, which would take the only place that its twin `card` has."""

    top: Card
    card: Card

    def holds(self, plan: Line) -> bool:
        before = plan.before
        is_passed = plan.first == DRAW and before.waste[-1:] == (self.top,)
        is_only_place = len(places(before, self.top)) == 1 and not is_due(before, self.top)
        is_rival = self.card == twin_of(self.top) and needs_place(before, self.card)
        is_kept = plan.move_of(self.top) is None and self.card not in uncoverings(before)
        return is_passed and is_only_place and is_rival and is_kept


@dataclass(frozen=True)
class KeepsInReach(Reason):
    """The plan draws past `top`, which could go up, since its `card` would then not come up."""

    top: Card
    card: Card

    def holds(self, plan: Line) -> bool:
        before = plan.before
        if plan.first != DRAW or before.waste[-1:] != (self.top,) or not is_due(before, self.top):
            return False
        lost = coming_up(before) - coming_up(apply(before, ToFoundation(self.top)))
        return self.card in lost - {self.top} and self.card in plan.cards()


def reasons_for(plan: Line) -> tuple[Reason, ...]:
    """Return what the first step gains and what the plan is for, as far as facts tell."""
    gain = _reason_to_draw(plan) if plan.first == DRAW else _gain(plan)
    gained = plan.end.cards_home - plan.before.cards_home
    goals = [*map(EndsInTurn, COLUMN_INDEXES), Wins(), SendsUpLast(gained)]
    goal = None if isinstance(gain, Uncovers) else _first_true(goals, plan)
    kept = [KeepsInReach(top, card) for top in plan.before.waste[-1:] for card in plan.cards()]
    return tuple(filter(None, (gain, _first_true(kept, plan), goal)))


def _gain(plan: Line, wanted: Sequence[Card] = DECK) -> Reason | None:
    """Of the cards that the plan does not take, only `wanted` ones are named."""
    gains: list[Reason] = [TurnIsFree(), *map(Uncovers, COLUMN_INDEXES)]
    for card in plan.cards()[1:]:
        under = card_under(plan.before, card)
        gains += [FreesToComeDown(card), LetsMoveOff(card, under) if under else MakesPlace(card)]
        gains += [FreesToGoUp(card), LetsFollow(card), FreesInWaste(card)]
    if plan.before.waste[-1:] == (card_of(plan.first),):
        gained = coming_up(plan.after) - coming_up(plan.before)
        gains += [BringsWithinReach(card) for card in (*plan.cards(), *wanted) if card in gained]
    gains += [IsSafe(), *map(EmptiesFor, DECK[KING - 1 :: KING]), *map(Empties, COLUMN_INDEXES)]
    return _first_true([*gains, LastChance(), SavesRound()], plan)


def _reason_to_draw(plan: Line) -> Reason | None:
    unseen = plan.before.stock.count(CARD_BACK)
    reasons: list[Reason] = [
        GoesFor(card, _gain(plan.starting_at(plan.index_of(card) or 0), wanted=()))
        for card in plan.cards()[:1]
    ]
    reasons += [KeepsPlace(top, twin_of(top)) for top in plan.before.waste[-1:]]
    return _first_true([*reasons, LookIsFree(unseen), NothingToFree(unseen)], plan)


def _first_true(reasons: Sequence[Reason], plan: Line) -> Reason | None:
    return next((reason for reason in reasons if reason.holds(plan)), None)


def _gets_place(plan: Line, card: Card) -> bool:
    move, index = plan.move_of(card), plan.index_of(card)
    if not index or not isinstance(move, ToColumn) or places(plan.before, card):
        return False
    then, now = (each.columns[move.column].up[-1:] for each in (plan.positions[index], plan.after))
    return move.column in places(plan.after, card) and then == now


def _cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _cards_in(each)


# Questions about the table


def twin_of(card: Card) -> Card:
    """Return the other card of its rank and colour."""
    return DECK[(card.suit ^ 2) * KING + card.rank - 1]


def is_top(position: Position, card: Card) -> bool:
    """Say whether `card` is the top card of a column."""
    return any(up[-1:] == (card,) for _, up in position.columns)


def card_under(position: Position, card: Card) -> Card | None:
    """Return the face-up card that `card` is built on."""
    return next((up[up.index(card) - 1] for _, up in position.columns if card in up[1:]), None)


def is_playable(position: Position, card: Card) -> bool:
    """Say whether a column or its foundation would take `card`, wherever it lies."""
    return is_due(position, card) or bool(places(position, card))


def needs_place(position: Position, card: Card) -> bool:
    """A card needs none once it is home, built on another, or a king at the foot of a column."""
    is_settled = card.rank == KING and any(
        not down and up[:1] == (card,) for down, up in position.columns
    )
    is_home = card.rank <= position.foundations[card.suit]
    return not (is_settled or is_home or card_under(position, card))


def is_unseen(position: Position, card: Card) -> bool:
    in_sight = card in position.waste + position.stock or any(
        card in up for _, up in position.columns
    )
    return not in_sight and card.rank > position.foundations[card.suit]


def uncoverings(position: Position) -> dict[Card, int]:
    """Return each card whose move would free a face-down one, with the number of those under it."""
    depths = {up[0]: len(down) for down, up in position.columns if down and up}
    return {card: depth for card, depth in depths.items() if best_moves(position, card)}


def has_card_move(position: Position) -> bool:
    """Say whether the waste's top card can be played, or a face-down one uncovered."""
    is_top_playable = any(is_playable(position, top) for top in position.waste[-1:])
    return is_top_playable or bool(uncoverings(position))


def coming_up(position: Position) -> set[Card]:
    """Return the seen cards that drawing alone brings to the top of the waste."""
    cards = talon(seen := Seen(position))
    return {cards[place] for place in reach(seen).places} - {CARD_BACK}
