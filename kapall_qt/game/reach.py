"""Which cards of the waste and the stock come to the top of the waste.

Cards are told by their places in `talon`, since all the unseen ones look alike.
"""

from typing import NamedTuple

from kapall_qt.game.cards import Card
from kapall_qt.game.seen import Seen


class Reach(NamedTuple):
    """The reach is the places in the stock that come to the top by drawing alone."""

    top: int | None  # It is there now.
    this_pass: frozenset[int]
    later_passes: frozenset[int]

    @property
    def places(self) -> frozenset[int]:
        return self.this_pass | self.later_passes | ({self.top} if self.top is not None else set())


class Shift(NamedTuple):
    """A shift is what taking the waste's top card does to the reach of the others."""

    reach: Reach  # afterwards
    gained: frozenset[int]
    lost: frozenset[int]


def talon(seen: Seen) -> tuple[Card, ...]:
    """Return the waste from the bottom up and then the stock, as a whole pass draws them."""
    return seen.position.waste + seen.position.stock


def is_out_of_sight(seen: Seen, card: Card) -> bool:
    """Say whether `card` is known to lie in the stock or under the waste's top card."""
    return card in seen.position.stock or card in seen.position.waste[:-1]


def reach(seen: Seen) -> Reach:
    return _reach(seen, list(range(len(seen.position.waste))))


def shift(seen: Seen) -> Shift:
    """The waste must have a card to take."""
    taken = len(seen.position.waste) - 1
    before, after = reach(seen), _reach(seen, list(range(taken)))
    return Shift(after, after.places - before.places, before.places - after.places - {taken})


def _reach(seen: Seen, waste: list[int]) -> Reach:
    position = seen.position
    stock = list(range(len(position.waste), len(talon(seen))))

    def tops(places: list[int]) -> frozenset[int]:
        draw = position.rules.draw
        return frozenset(places[draw - 1 :: draw] + places[-1:])

    later = tops(waste + stock) if position.may_turn_over else frozenset()
    return Reach(waste[-1] if waste else None, tops(stock), later)
