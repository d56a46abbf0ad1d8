"""What a bad move took away: a difference between two plans, or a gamble on unseen cards.

As with the coach's reasons, each harm is a fact that is said only where it `holds`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, takewhile

from kapall_qt.coach.reasons import (
    MOST_NAMED,
    Fact,
    Line,
    coming_up,
    is_playable,
    is_top,
    is_unseen,
    needs_place,
    twin_of,
)
from kapall_qt.game.cards import CARD_BACK, DECK, KING, Card
from kapall_qt.game.moves import ToColumn, ToFoundation, Turn, card_of
from kapall_qt.solver.line_builder import places


@dataclass(frozen=True)
class Harm(Fact):
    def holds(self, played: Line, better: Line) -> bool:
        """`played` is the move, and the coach's plan after it."""
        raise NotImplementedError


@dataclass(frozen=True)
class TakesPlace(Harm):
    """A seen card had a place. It has none now, and does not move in the plan that is left."""

    card: Card

    def holds(self, played: Line, better: Line) -> bool:
        is_taken = isinstance(played.first, ToColumn) and _loses_place(played, self.card)
        return is_taken and not is_unseen(played.before, self.card)


@dataclass(frozen=True)
class SendsPlaceUp(Harm):
    """The better plan puts the card on the one that went home."""

    card: Card

    def holds(self, played: Line, better: Line) -> bool:
        is_gone = isinstance(played.first, ToFoundation) and _loses_place(played, self.card)
        return is_gone and isinstance(better.move_of(self.card), ToColumn)


@dataclass(frozen=True)
class Covers(Harm):
    """The card goes home in the better plan, and not in the one that is left."""

    card: Card

    def holds(self, played: Line, better: Line) -> bool:
        is_covered = is_top(played.before, self.card) and not is_top(played.after, self.card)
        is_sent = better.move_of(self.card) == ToFoundation(self.card)
        return is_covered and is_sent and played.move_of(self.card) is None


@dataclass(frozen=True)
class Buries(Harm):
    """The card comes down from its foundation in the better plan, and not in the other."""

    card: Card

    def holds(self, played: Line, better: Line) -> bool:
        is_buried = played.first == ToFoundation(self.card._replace(rank=self.card.rank + 1))
        is_fetched = isinstance(better.move_of(self.card), ToColumn)
        return is_buried and is_fetched and played.move_of(self.card) is None


@dataclass(frozen=True)
class PutsOutOfReach(Harm):
    """Stock cards that came up no longer do, and the plan that is left takes none of them."""

    lost: tuple[Card, ...]

    def holds(self, played: Line, better: Line) -> bool:
        return bool(self.lost) and set(self.lost) <= _out_of_reach(played)


@dataclass(frozen=True)
class LeavesOutOfReach(Harm):
    """The better plan takes the stock card. The move changes the waste, and it does not come up."""

    card: Card

    def holds(self, played: Line, better: Line) -> bool:
        is_lost = self.card not in coming_up(played.after) and played.move_of(self.card) is None
        is_changed = played.before.waste != played.after.waste
        return is_changed and is_lost and self.card in better.stock_cards()


@dataclass(frozen=True)
class WrongKing(Harm):
    """The queen lies on face-down cards with no place. The other `kings` would take her."""

    queen: Card
    kings: tuple[Card, ...]

    def holds(self, played: Line, better: Line) -> bool:
        is_waiting = self.queen in covering(played) and not places(played.after, self.queen)
        kings = tuple(king for king in rivals(played) if self.queen.goes_on(king))
        is_left = played.move_of(self.queen) is None
        return (
            is_waiting and is_left and bool(kings) and self.kings == kings and kings[0].rank == KING
        )


@dataclass(frozen=True)
class GamblesOn(Harm):
    """The move took the only place that these cards have, before they were seen."""

    unseen: tuple[Card, ...]

    def holds(self, played: Line, better: Line) -> bool:
        unseen = tuple(card for card in rivals(played) if is_unseen(played.before, card))
        return bool(unseen) and self.unseen == unseen


@dataclass(frozen=True)
class ShiftsUnseenStock(Harm):
    """In draw 3 a waste card was taken while `count` cards of the stock were unseen."""

    count: int

    def holds(self, played: Line, better: Line) -> bool:
        before = played.before
        is_taken = before.rules.draw == 3 and before.waste[-1:] == (card_of(played.first),)
        return is_taken and before.may_turn_over and before.stock.count(CARD_BACK) == self.count > 0


@dataclass(frozen=True)
class LeavesNoTurn(Harm):
    """The better plan turns a card. The one that is left shows none, and does not win."""

    def holds(self, played: Line, better: Line) -> bool:
        is_over = not isinstance(played.moves[-1], Turn) and CARD_BACK not in played.before.stock
        return is_over and isinstance(better.moves[-1], Turn) and not played.end.is_won


@dataclass(frozen=True)
class MustComeBack(Harm):
    """The card went home, and the plan that is left brings it down again."""

    def holds(self, played: Line, better: Line) -> bool:
        return is_fetched_back(played)


@dataclass(frozen=True)
class ComesTooSoon(Harm):
    """The better plan makes the same move, after another card's."""

    def holds(self, played: Line, better: Line) -> bool:
        card = card_of(played.first)
        is_later = card is not None and better.move_of(card) == played.first
        return is_later and next(iter(better.cards())) != card


@dataclass(frozen=True)
class HelpsNothing(Harm):
    """A waste card went to a column, and neither plan has a use for it."""

    def holds(self, played: Line, better: Line) -> bool:
        return is_idle(played) and card_of(played.first) not in better.cards()


def harm_to_plan(played: Line, better: Line) -> Harm | None:
    """Name the first move of `better` that `played` has spoiled."""
    return _first_true(_spoiled(played, better), played, better)


def harm_of(played: Line, better: Line, but: Harm | None = None) -> Harm | None:
    """Name the plainest harm. One that spoils no move of `better` is given up for later."""
    harms = chain([MustComeBack()], _spoiled(played, better), _given_up(played, better))
    return _first_true((harm for harm in harms if harm != but), played, better)


def _spoiled(played: Line, better: Line) -> Iterator[Harm]:
    cards = list(takewhile(lambda card: card != card_of(played.first), better.cards()))
    for card in cards:
        if isinstance(better.move_of(card), ToColumn):
            yield from (TakesPlace(card), SendsPlaceUp(card), Buries(card))
    yield from map(Covers, cards)
    # Only the first counts, since taking it changes which cards come up after it.
    yield PutsOutOfReach(tuple(card for card in cards if card in better.stock_cards())[:1])


def _given_up(played: Line, better: Line) -> Iterator[Harm]:
    # A move is not blamed for taking a place that the better plan gives to the same card.
    robbed = [] if played.first in better.moves else rivals(played)
    lost = sorted(_out_of_reach(played))
    yield from (TakesPlace(card) for card in robbed if card in covering(played))
    for queen in covering(played):
        yield WrongKing(queen, tuple(king for king in robbed if queen.goes_on(king)))
    yield from map(LeavesOutOfReach, better.stock_cards())
    yield PutsOutOfReach(
        tuple(card for card in lost if is_playable(played.after, card))[:MOST_NAMED]
    )
    yield GamblesOn(tuple(card for card in robbed if is_unseen(played.before, card)))
    # A twin that could as well be drawn and played has little claim, unless the plan takes it.
    on_offer = coming_up(played.before) - set(better.cards())
    yield from (TakesPlace(card) for card in robbed if card not in on_offer)
    yield LeavesNoTurn()
    yield PutsOutOfReach(tuple(lost[:MOST_NAMED]))
    yield ShiftsUnseenStock(played.before.stock.count(CARD_BACK))
    yield ComesTooSoon()
    yield HelpsNothing()
    yield from (TakesPlace(card) for card in robbed if card in on_offer)


def _first_true(harms: Iterator[Harm], played: Line, better: Line) -> Harm | None:
    return next((harm for harm in harms if harm.holds(played, better)), None)


def _loses_place(played: Line, card: Card) -> bool:
    is_lost = bool(places(played.before, card)) and not places(played.after, card)
    return is_lost and played.move_of(card) is None


def rivals(played: Line) -> list[Card]:
    """Return the cards that need a place, and could have had the one that the move took."""
    if not isinstance(played.first, ToColumn):
        return []
    moved = played.first.card
    alike = [card for card in DECK if card.rank == KING] if moved.rank == KING else [twin_of(moved)]
    return [
        card for card in alike if needs_place(played.before, card) and _loses_place(played, card)
    ]


def is_fetched_back(played: Line) -> bool:
    """Whether the plan sends a card home, only to bring it down again."""
    first, *later = played.moves
    is_down = any(isinstance(move, ToColumn) and move.card == card_of(first) for move in later)
    return isinstance(first, ToFoundation) and is_down


def is_idle(played: Line) -> bool:
    """Whether a waste card went to a column, and the plan uncovers no card by building on it."""
    move = played.first
    if not (isinstance(move, ToColumn) and played.before.waste[-1:] == (move.card,)):
        return False
    column = played.end.columns[move.column].up
    built = column[column.index(move.card) + 1 :] if move.card in column else ()
    return not set(built) & set(covering(played))


def covering(played: Line) -> list[Card]:
    """Return the cards that lie on face-down ones, the deepest pile's first."""
    columns = sorted(played.before.columns, key=lambda column: -len(column.down))
    return [up[0] for down, up in columns if down and up]


def _out_of_reach(played: Line) -> set[Card]:
    return coming_up(played.before) - coming_up(played.after) - set(played.cards())
