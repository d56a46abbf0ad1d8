"""Puts a figure on the card twice, head to foot, with a woven belt over the join."""

from ..card import HALF_TURN
from ..geometry import box, oval, place
from ..ornament import lozenges, rope, rose
from ..palette import GOLD, HALOS, IVORY
from ..svg import at, defs, fill, group, use
from .cast import LIVERIES, figure
from .heads import NECK
from .pen import Livery, flat, inked, shape

_SLANT = "skewY(6)"


def _belt(rank: str, livery: Livery) -> str:
    if rank == "K":
        weave = flat(rope("M-85 0H85", 18), GOLD)
    elif rank == "Q":
        weave = flat(
            "".join(place(rose(5.2), x) for x in (-83, -64, -45, -26, 26, 45, 64, 83)), IVORY
        )
    else:
        weave = flat(lozenges("M-85 0H85", 14, 5.5, 4.2), livery.light)
    band = group(
        shape(box(-94, -9, 188, 18), GOLD),
        flat(box(-93.3, -6.2, 186.6, 12.4), livery.dark),
        weave,
        transform=_SLANT,
    )
    clasp = shape(oval(0, 0, 15), GOLD) + flat(oval(0, 0, 12), livery.main) + flat(rose(9.5), IVORY)
    return inked(band, clasp, transform=at(125, 175))


def court(rank: str, suit: str) -> str:
    person, livery = figure(rank, suit), LIVERIES[suit]
    pose = at(0, 75, 1.05) + (" scale(-1 1)" if person.looks_right else "")
    half = group(
        fill(oval(0, 76, 66), HALOS[suit]),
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
