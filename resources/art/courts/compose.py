"""Puts a figure on the card twice, head to foot, with a woven belt over the join."""

from ..card import HALF_TURN
from ..geometry import box, oval, place, polygon
from ..ornament import lozenges, rope, rose
from ..palette import GOLD, IVORY
from ..svg import at, defs, fill, group, use
from .cast import LIVERIES, figure
from .heads import NECK
from .pen import Livery, flat, inked, shape

_SLANT = "skewY(6)"


def _belt(rank: str, livery: Livery) -> str:
    if rank == "K":
        weave = flat(rope("M-91 0H91", 19), GOLD)
    elif rank == "Q":
        weave = flat("".join(place(rose(5), x) for x in range(-90, 91, 15)), IVORY)
    else:
        weave = flat(lozenges("M-91 0H91", 15, 5.5, 4.2), livery.light)
    band = group(
        shape(box(-100, -9, 200, 18), GOLD),
        flat(box(-99.3, -6.2, 198.6, 12.4), livery.dark),
        weave,
        transform=_SLANT,
    )
    clasp = shape(oval(0, 0, 15), GOLD) + flat(oval(0, 0, 12), livery.main) + flat(rose(9.5), IVORY)
    return inked(band, clasp, transform=at(125, 175))


def court(rank: str, suit: str) -> str:
    person, livery = figure(rank, suit), LIVERIES[suit]
    pose = at(0, 75, 1.05) + (" scale(-1 1)" if person.looks_right else "")
    half = group(
        fill(oval(0, 76, 66), livery.halo),
        inked(
            group(person.behind, NECK, transform=pose),
            group(person.garment, transform=_SLANT),
            group(person.head, transform=pose),
            person.held,
        ),
        id="figure",
        transform=at(125, 0),
    )
    return defs(half) + use("figure") + use("figure", HALF_TURN) + _belt(rank, livery)
