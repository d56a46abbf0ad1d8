"""States and moves for a search in which every move counts.

To decide a game, a run may move between twins for nothing. Here that is a move like any other, so
the state remembers which twin a loose card lies on. A card that had the choice of both is left
undecided until one of them goes home.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import (
    FIRST_TWINS,
    KINGS,
    count,
    due_cards,
    lowest_first,
    previous_in_suit,
    safe_cards,
    with_places_on,
    with_twins,
)
from kapall_qt.engine.core.search import ways_to_place, within_reach
from kapall_qt.engine.core.state import (
    OUT_OF_REACH,
    BitMove,
    State,
    StateSpace,
    cards_with_place,
    uncovered_pairs,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


class CountedState(State):
    """A state whose `cost` leaves out what every win needs: the turns and the moves home."""

    def __init__(self, source: State) -> None:
        super().__init__(
            source.unmoved,
            source.anchors,
            source.loose,
            source.home,
            source.king_columns,
            source.waste,
            source.turnovers_left,
            0,
            None,
        )
        # A loose card whose parent is known is in the set for that twin.
        self.on_first_twin: i64 = 0
        self.on_second_twin: i64 = 0

    def continued(self, card: i64, home: bool) -> CountedState:
        """Return a copy in which `card` is about to move."""
        after = CountedState(self)
        after.previous = self
        after.card = card
        after.went_home = home
        after.cost = self.cost
        after.on_first_twin = self.on_first_twin
        after.on_second_twin = self.on_second_twin
        return after

    def known_cover(self, card: i64) -> i64:
        """Return the card that is known to lie on `card`, or 0."""
        lying = self.on_first_twin if card & FIRST_TWINS else self.on_second_twin
        return lying & with_twins(card) >> 4

    def send_home(self, space: StateSpace, card: i64) -> None:
        if card & (self.anchors | self.loose):
            if self.known_cover(card):
                self.cost += 1  # its cover moves to the twin
            self.lay_on(with_twins(card) >> 4 & self.loose, with_twins(card) ^ card)
        self._lift(space, card)
        self.home |= card

    def build(self, space: StateSpace, card: i64) -> None:
        """Move `card` to the tableau."""
        self.cost += 2 if card & self.home else 1  # a card brought down must go home again
        parents = with_twins(card) << 4 & (self.anchors | self.loose)
        self._lift(space, card)
        self.loose |= card
        if count(parents) == 1:
            self.lay_on(card, parents)
        elif self.known_cover(parents & FIRST_TWINS):
            self.lay_on(card, parents & ~FIRST_TWINS)
        elif self.known_cover(parents & ~FIRST_TWINS):
            self.lay_on(card, parents & FIRST_TWINS)

    def lay_on(self, cards: i64, parent: i64) -> None:
        if parent & FIRST_TWINS:
            self.on_first_twin |= cards
            self.on_second_twin &= ~cards
        else:
            self.on_second_twin |= cards
            self.on_first_twin &= ~cards

    def _lift(self, space: StateSpace, card: i64) -> None:
        if card & self.anchors:
            self.anchors ^= card
            space.uncover(self, card)
        elif card & self.unmoved:
            space.draw_to(self, self, card)
            self.cost += self.draws
        self.unmoved &= ~card
        self.loose &= ~card
        self.home &= ~card
        self.on_first_twin &= ~card
        self.on_second_twin &= ~card


def counted_start(space: StateSpace, parents: dict[int, int]) -> CountedState:
    """`parents` gives the face-up card that each loose card lies on."""
    start = CountedState(space.start)
    for card, parent in parents.items():
        start.lay_on(card, parent)
    return start


def counted_states(
    space: StateSpace, state: CountedState, moves: list[BitMove]
) -> list[CountedState]:
    """Return the state after each of `moves`, which must be legal."""
    states: list[CountedState] = []
    for card, home in moves:
        state = state.continued(card, home)
        if home:
            state.send_home(space, card)
        else:
            state.build(space, card)
        states.append(state)
    return states


def counted_successors(space: StateSpace, state: CountedState) -> list[CountedState]:
    """Return the states worth trying. In each, exactly one unmoved card has moved.

    A loose card goes home only when it is safe or in the way: until then it may be built on, and
    fetching it back would cost two moves.
    """
    anchors, loose, home = state.anchors, state.loose, state.home
    safe = safe_cards(home)
    forced = _lowest_bare(state, safe & anchors)
    if forced:
        return [_counted_successor(space, state, forced, True, 0, 0)]

    may_rise: i64 = 0  # the loose cards with nothing unmoved before them in their suit
    while due_cards(home | may_rise) & loose:
        may_rise |= due_cards(home | may_rise) & loose
    rising = due_cards(home | may_rise)
    # A card with no place may get one: its twin goes home, or a parent comes back from there.
    fitting = cards_with_place(anchors, loose, state.king_columns)
    may_fit = with_places_on(fitting | with_twins(may_rise) & ~KINGS, home)
    stock = _worth_drawing(space, state, state.unmoved & space.stock & (rising | may_fit), safe)

    found: list[CountedState] = []
    cards = rising & (anchors | stock)
    while cards:
        card = cards & -cards
        cards ^= card
        raised = _way_home(state, card, 0)
        if raised:
            found.append(_counted_successor(space, state, card, True, raised ^ card, 0))

    cards = may_fit & (anchors | stock & ~safe)
    if state.king_columns >= count(KINGS & (loose | anchors | state.unmoved & space.stock)):
        cards &= ~space.bottoms  # no king is waiting for the column
    while cards:
        card = cards & -cards
        cards ^= card
        if card & fitting:
            found.append(_counted_successor(space, state, card, False, 0, 0))
            continue
        twin = with_twins(card) & may_rise & ~KINGS
        cleared = _way_home(state, twin, 0) if twin else 0
        if cleared:
            found.append(_counted_successor(space, state, card, False, cleared, 0))
        elif with_twins(card) << 4 & home:
            for fetched in ways_to_place(space, state, 0, card):
                found.append(_counted_successor(space, state, card, False, 0, fetched))
    return found


def _lowest_bare(state: CountedState, cards: i64) -> i64:
    """Return the lowest of the face-up `cards` that can leave with no run moved off it, or 0."""
    if cards:
        cards &= uncovered_pairs(state.anchors, state.loose)
    while cards and state.known_cover(cards & -cards):
        cards &= cards - 1
    return cards & -cards


def _worth_drawing(space: StateSpace, state: CountedState, cards: i64, safe: i64) -> i64:
    """Return those of the stock's `cards` that come up, in draw 1 without passing a safe card."""
    if space.draw > 1 or not cards & safe:
        return within_reach(space, state, cards)
    size = count(state.unmoved & space.stock)
    most: i64 = size + 1
    rest = cards & safe
    while rest:
        draws = space.draws_to(state, space.stock_place(state, rest & -rest), size)
        rest &= rest - 1
        if draws != OUT_OF_REACH and draws < most:
            most = draws
    rest = cards
    while rest:
        card = rest & -rest
        rest ^= card
        draws = space.draws_to(state, space.stock_place(state, card), size)
        if draws == OUT_OF_REACH or draws > most:
            cards ^= card
    return cards


def _way_home(state: CountedState, card: i64, gone: i64) -> i64:
    """Return `gone`, `card` and the loose cards that must go home before it; 0 if they cannot."""
    before = previous_in_suit(card) & ~(state.home | gone)
    if before:
        gone = _way_home(state, before, gone) if before & state.loose else 0
        if not gone:
            return 0
    loose = state.loose & ~gone
    covers = with_twins(card) >> 4 & loose
    if not covers or not card & (state.anchors | loose):
        return gone | card
    known = state.known_cover(card) & loose
    twin_has_room = card & uncovered_pairs(state.anchors, loose)
    if twin_has_room and not known:
        return gone | card
    cover = known if known else covers & -covers
    way = _way_home(state, cover, gone)
    if not way and covers != cover:
        way = _way_home(state, covers ^ cover, gone)
    if way:
        return way | card
    return gone | card if twin_has_room else 0


def _counted_successor(
    space: StateSpace, state: CountedState, card: i64, home: bool, cleared: i64, fetched: i64
) -> CountedState:
    """Send `cleared` home, bring `fetched` down, move `card`, then send safe loose cards home."""
    after = state.continued(card, home)
    while cleared:
        after.send_home(space, cleared & -cleared)
        cleared &= cleared - 1
    if fetched:
        after.fetched = fetched
        for parent in reversed(lowest_first(fetched)):
            after.build(space, parent)
    if home:
        after.send_home(space, card)
    else:
        after.build(space, card)
    while due_cards(after.home) & after.loose:
        safe = _lowest_bare(after, safe_cards(after.home) & after.loose)
        if not safe:
            break
        after.send_home(space, safe)
        after.settled |= safe
    return after
