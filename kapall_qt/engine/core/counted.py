"""A state that knows exactly how many moves it has cost.

To decide a game, a run may move between twins for nothing. Here that is a move like any other, so
the state remembers which twin a loose card lies on. A card that had the choice of both is left
undecided until one of them goes home.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from kapall_qt.engine.core.bits import (
    FIRST_TWINS,
    count,
    due_cards,
    lowest_first,
    next_in_suit,
    with_twins,
)
from kapall_qt.engine.core.layout import (
    Layout,
    State,
    Step,
)

if TYPE_CHECKING:
    from mypy_extensions import i64


class CountedState(State):
    """Its `cost` leaves out what every win needs: the turns, and one move home for each card."""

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
        # The loose cards whose parent is known, by which of the two twins it is.
        self.on_first_twin: i64 = 0
        self.on_second_twin: i64 = 0
        self.cleared: i64 = 0  # went home to make way for `card`

    def continued(self, card: i64, home: bool) -> CountedState:
        """A copy in which `card` is about to move."""
        after = CountedState(self)
        after.previous = self
        after.card = card
        after.went_home = home
        after.cost = self.cost
        after.on_first_twin = self.on_first_twin
        after.on_second_twin = self.on_second_twin
        return after

    def known_cover(self, card: i64) -> i64:
        """The card that is known to lie on `card`, or 0."""
        lying = self.on_first_twin if card & FIRST_TWINS else self.on_second_twin
        return lying & with_twins(card) >> 4

    def send_home(self, layout: Layout, card: i64) -> None:
        if card & (self.anchors | self.loose):
            if self.known_cover(card):
                self.cost += 1  # its cover moves to the twin
            self.lay_on(with_twins(card) >> 4 & self.loose, with_twins(card) ^ card)
        self._lift(layout, card)
        self.home |= card

    def build(self, layout: Layout, card: i64) -> None:
        """Move `card` to the tableau."""
        self.cost += 2 if card & self.home else 1  # a card brought down must go home again
        parents = with_twins(card) << 4 & (self.anchors | self.loose)
        self._lift(layout, card)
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

    def _lift(self, layout: Layout, card: i64) -> None:
        if card & self.anchors:
            self.anchors ^= card
            layout.uncover(self, card)
        elif card & self.unmoved:
            layout.draw_to(self, self, card)
            self.cost += self.draws
        self.unmoved &= ~card
        self.loose &= ~card
        self.home &= ~card
        self.on_first_twin &= ~card
        self.on_second_twin &= ~card


def due_after_loose(state: State) -> i64:
    """The card that each foundation takes next, once its loose cards have gone home."""
    due = due_cards(state.home)
    while due & state.loose:
        due = due & ~state.loose | next_in_suit(due & state.loose)
    return due


def counted_states(layout: Layout, state: CountedState, steps: list[Step]) -> list[CountedState]:
    """The states after each of `steps`, which must be legal."""
    states: list[CountedState] = []
    for card, home in steps:
        state = state.continued(card, home)
        if home:
            state.send_home(layout, card)
        else:
            state.build(layout, card)
        states.append(state)
    return states


def counted_steps_to(last: CountedState) -> list[Step]:
    """The single steps from the start to `last`."""
    steps: list[Step] = []
    state = last
    while isinstance(before := state.previous, CountedState):
        made = [(card, True) for card in lowest_first(state.cleared)]
        made += [(card, False) for card in reversed(lowest_first(state.fetched))]
        made.append((state.card, state.went_home))
        made += [(card, True) for card in lowest_first(state.settled)]
        steps = made + steps
        state = before
    return steps
