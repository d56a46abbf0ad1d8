"""The centres of the aces: each suit's sign in a ring, and the ornate ace of spades."""

from .geometry import around, both, flip, lozenge, oval, place, symmetric
from .ornament import LEAF, half_rose, rope_ring, rose, vine
from .palette import GOLD, HALOS, OCHRE, PAPER
from .svg import at, fill, group, line, use


def _spade() -> str:
    inline = symmetric(
        "M0 -70C19 -44 66 -22 66 16C66 35 53 46 38 46C24 46 14 38 10 29Q8 26 0 26",
    )
    scroll = "M19 24C22 32 28 38 38 38C52 38 59 27 58 15C57 4 48 0 42 3C35 7 37 18 44 17"
    leaves = (
        vine("M45 -6Q36 -20 20 -33", 4, 0.78)
        + place(LEAF, 36, 37, 1.3, -118)
        + place(LEAF, 42, 37, 1.1, -62)
        + oval(44.6, 15.4, 3.2)
    )
    crown = symmetric("M0 -22Q3 -10 9 -8Q15 -9 20 -17L16 0L0 0") + oval(0, -26, 3)
    finial = lozenge(0, 12, 5, 12) + both(place(LEAF, 5, 8, 1.8, 22) + place(LEAF, 6, 4, 2.4, -6))
    return (
        fill(oval(0, 0, 88), HALOS["S"])
        + fill(rope_ring(95, 56), OCHRE)
        + fill(place(crown + both(oval(22, -20, 2.6)), 0, -104) + place(finial, 0, 104), OCHRE)
        + use("pip", at(0, -5, 1.64))
        + group(
            line(inline, GOLD, 1.6),
            line(both(scroll), PAPER, 1.8),
            fill(both(leaves) + lozenge(0, -46, 5, 10), PAPER),
            fill(place(half_rose(23), 0, -4), PAPER),
            fill(place(flip(half_rose(23)), 0, -4), GOLD),
            transform=at(0, -3),
        )
    )


def _plain(suit: str) -> str:
    return (
        fill(oval(0, 0, 78), HALOS[suit])
        + fill(around(lozenge(0, -86, 2.4, 3.6), 32), OCHRE)
        + use("pip", at(0, {"H": 6, "C": -4, "D": 0}[suit], 1.2))
        + fill(rose(17), PAPER)
    )


def ace(suit: str) -> str:
    return group(_spade() if suit == "S" else _plain(suit), transform=at(125, 175))
