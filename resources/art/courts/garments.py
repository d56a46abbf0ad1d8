"""Clothes from the neck to the belt at y = 175, with x = 0 on the card's axis."""

import math
from collections.abc import Sequence

from ..geometry import Point, both, box, oval, place, polygon, polyline, repeat, symmetric
from ..ornament import lozenges, rope, rose, vine
from ..palette import GOLD, IVORY
from .pen import OUTLINE, STEEL, WHITE, Livery, flat, shape, stroke

_SHOULDER = "C38 117 66 116 81 133"
_BODY = symmetric(f"M0 121Q14 121 18 109{_SHOULDER}C89 142 92 158 92 175L0 175")
_SPOT = "M0 -4Q1 0 2.6 3.6L0 2.4L-2.6 3.6Q-1 0 0 -4Z"


def _yoke(across: float, down: float) -> Point:
    """A point on a round yoke: 0 to 1 from shoulder to shoulder, and from neck to hem."""
    t, s = down, 1 - down
    x = 18 * s**3 + 114 * s * s * t + 198 * s * t * t + 81 * t**3
    y = 109 * s**3 + 351 * s * s * t + 348 * s * t * t + 133 * t**3
    angle = math.pi * across
    return -x * math.cos(angle), y + (121 + 43 * down - y) * math.sin(angle)


def _round(down: float, steps: int = 16) -> list[Point]:
    return [_yoke(i / steps, down) for i in range(steps + 1)]


def _band(top: float, bottom: float) -> str:
    middle = (top + bottom) / 2
    return polygon([*_round(top), _yoke(1, middle), *_round(bottom)[::-1], _yoke(0, middle)])


def _knit(motif: Sequence[Point], count: int, top: float, bottom: float) -> str:
    """A motif drawn in the unit square, repeated round the yoke."""
    return "".join(
        polygon(_yoke((i + u) / count, top + v * (bottom - top)) for u, v in motif)
        for i in range(count)
    )


def _scallops(count: int, top: float, bottom: float) -> str:
    def pair(across: float, down: float) -> str:
        return polyline([_yoke(across / count, down)])[1:]

    d = polyline([*_round(0, 6)[::-1], _yoke(0, top / 2), _yoke(0, top)])
    for i in range(count):
        d += f"Q{pair(i, bottom - 0.04)} {pair(i + 0.5, bottom)}"
        d += f"Q{pair(i + 1, bottom - 0.04)} {pair(i + 1, top)}"
    return d + f"L{pair(count, top / 2)}Z"


_DOWN = ((0, 0), (1, 0), (0.5, 1))
_UP = ((0, 1), (1, 1), (0.5, 0))
_DIAMOND = ((0.5, 0), (0.92, 0.5), (0.5, 1), (0.08, 0.5))
_CHEVRON = ((0, 0), (0.5, 0.55), (1, 0), (1, 0.45), (0.5, 1), (0, 0.45))
_RIB = ((0.3, 0), (0.7, 0), (0.7, 1), (0.3, 1))


def _sleeves(colour: str) -> str:
    """Woven stripes over the upper arms."""
    stripes = both("M64 124C73 138 76 156 76 175M73 129C82 142 84 158 84 175")
    return stroke(stripes, colour, 2.6)


def peaked_sweater(livery: Livery) -> str:
    return (
        shape(_BODY, livery.dark)
        + flat(_band(0.1, 0.72) + _knit(_DOWN, 13, 0.71, 1.08), IVORY)
        + flat(_knit(_DIAMOND, 13, 0.36, 0.8), livery.main)
        + flat(_knit(_DOWN, 13, 0.12, 0.4) + _knit(_DIAMOND, 13, 0.5, 0.66), livery.dark)
        + stroke(_BODY, OUTLINE, 1.4)
        + shape(_band(-0.02, 0.13), livery.main)
    )


def banded_sweater(livery: Livery) -> str:
    return (
        shape(_BODY, livery.main)
        + flat(_band(0.42, 0.76), livery.dark)
        + flat(_knit(_CHEVRON, 12, 0.17, 0.38) + _knit(_CHEVRON, 16, 0.8, 1.04), IVORY)
        + flat(_knit(_DIAMOND, 16, 0.46, 0.72), GOLD)
        + stroke(_BODY, OUTLINE, 1.4)
        + shape(_band(-0.02, 0.13), IVORY)
        + flat(_knit(_RIB, 12, 0, 0.11), livery.main)
    )


def feather_cloak(livery: Livery) -> str:
    rows = ((13, 0.8, 1.1, livery.main), (11, 0.56, 0.84, livery.light), (9, 0.3, 0.6, livery.dark))
    quill = ((0.42, 0), (0.58, 0), (0.5, 0.8))
    return (
        shape(_BODY, livery.dark)
        + "".join(
            shape(_scallops(count, top, bottom), colour)
            + flat(_knit(quill, count, top, bottom), WHITE)
            for count, top, bottom, colour in rows
        )
        + shape(_band(0, 0.28), GOLD)
        + flat(_knit(_DIAMOND, 9, 0.05, 0.24), livery.dark)
    )


def mail_shirt(livery: Livery) -> str:
    rings = "".join(
        repeat("M-2.8 -1.4Q0 4 2.8 -1.4", polyline(_round(down)[1:-1]), count)
        for down, count in ((0.26, 11), (0.39, 14), (0.52, 17), (0.65, 20))
    )
    return (
        shape(_BODY, livery.main)
        + _sleeves(livery.dark)
        + shape(_band(0.7, 0.94), livery.dark)
        + flat(_knit(_UP, 15, 0.76, 0.92), GOLD)
        + shape(_band(0.1, 0.75), STEEL)
        + stroke(rings, "#56677c", 1)
        + shape(_band(-0.02, 0.15), livery.dark)
    )


def dagged_hood(livery: Livery) -> str:
    bells = "".join(oval(*_yoke((i + 0.5) / 9, 0.93), 2.8) for i in range(9))
    return (
        shape(_BODY, livery.main)
        + _sleeves(GOLD)
        + shape(_scallops(9, 0.62, 0.88), livery.dark)
        + shape(bells, GOLD)
        + flat(_knit(_DIAMOND, 9, 0.5, 0.78), livery.light)
        + stroke(polyline(_round(0.42)), GOLD, 2.2)
        + shape(_band(-0.02, 0.24), IVORY)
        + flat(_knit(_UP, 10, 0.06, 0.22), livery.main)
    )


def ermine_cape(livery: Livery) -> str:
    spots = "".join(
        place(_SPOT, *_yoke((i + 0.5) / count, down))
        for down, count in ((0.4, 8), (0.66, 11))
        for i in range(count)
    )
    return (
        shape(_BODY, livery.main)
        + _sleeves(GOLD)
        + shape(_band(0.7, 1), livery.dark)
        + flat(_knit(_DIAMOND, 15, 0.83, 0.98), GOLD)
        + shape(_band(0, 0.81), WHITE)
        + flat(spots, OUTLINE)
    )


def _open_mantle(cloth: str, lapels: str, tunic: str) -> str:
    return (
        shape(_BODY, cloth)
        + shape(symmetric("M0 121Q14 121 18 109L30 114L24 175L0 175"), tunic)
        + shape(
            both("M19 108Q34 112 50 117.4C52 136 48 156 43 175H21C27 152 26 128 19 108Z"), lapels
        )
    )


def fur_mantle(livery: Livery) -> str:
    spots = both(
        "".join(place(_SPOT, x, y) for x, y in ((41, 124), (33, 136), (42, 146), (33, 158)))
    )
    return (
        _open_mantle(livery.dark, WHITE, livery.main)
        + flat(spots, OUTLINE)
        + stroke(both("M55 120C56 138 53 158 49 175"), GOLD, 2.4)
        + flat(both(place(rose(11), 70, 149)), livery.light)
    )


def knotted_mantle(livery: Livery) -> str:
    return (
        _open_mantle(livery.main, livery.dark, IVORY)
        + flat(both(rope("M36 121Q39 144 33 168", 5, 1.25)), GOLD)
        + stroke(both("M55 120C56 138 53 158 49 175"), IVORY, 2)
        + _sleeves(livery.dark)
        + flat(both(lozenges("M15 142L14 162", 3, 4.6, 3.6)), livery.main)
    )


def pinned_cloak(livery: Livery) -> str:
    """A cloak thrown over one shoulder and held by a ring brooch."""
    cloak = f"M18 109{_SHOULDER}C89 142 92 158 92 175H-62C-30 162 14 140 18 109Z"
    chevrons = repeat("M-4 -7L3 0L-4 7", "M-69 134Q-77 146 -78 168", 5)
    return (
        shape(_BODY, livery.dark)
        + stroke(chevrons, GOLD, 2.2)
        + stroke("M-56 120Q-64 146 -62 170", livery.light, 3)
        + shape(cloak, livery.main)
        + stroke("M42 134Q36 156 16 172M48 136Q50 156 44 174M54 132Q68 150 70 174", livery.dark, 2)
        + shape("M18 109L33 114C30 142 4 162 -24 175H-62C-30 162 14 140 18 109Z", IVORY)
        + flat(lozenges("M23 124C14 146 -12 162 -36 172", 7, 5.4, 4.4), livery.dark)
        + shape(oval(45, 129, 10), GOLD)
        + flat(place(rose(7), 45, 129), livery.dark)
    )


def embroidered_jacket(livery: Livery) -> str:
    return (
        shape(_BODY, livery.main)
        + shape(symmetric("M0 121Q14 121 18 109Q34 115 52 118Q50 150 36 175L0 175"), livery.dark)
        + shape(symmetric("M0 121Q14 121 18 109Q22 140 6 175L0 175"), WHITE)
        + flat(both(vine("M25 166Q36 148 38 128", 5, 0.95)), GOLD)
        + stroke(both("M56 120.4Q54 150 41 175M21 112Q24 142 9 175"), GOLD, 2)
        + flat(both(place(rose(10), 70, 148)), IVORY)
        + shape(_band(-0.02, 0.12), GOLD)
        + shape(oval(0, 135, 6), GOLD)
        + flat(oval(0, 135, 2.6) + lozenges("M0 146V154", 2, 3.4, 2.4), livery.main)
    )


def laced_bodice(livery: Livery) -> str:
    """The faldbúningur's bodice under its flat, round collar."""
    lacing = "M-10 140L10 148L-10 156L10 164M10 140L-10 148L10 156L-10 164"
    return (
        shape(_BODY, livery.main)
        + _sleeves(livery.light)
        + shape(symmetric("M0 121Q14 121 18 109Q34 115 56 119Q54 150 42 175L0 175"), livery.dark)
        + flat(box(-9, 130, 18, 45), IVORY)
        + stroke(lacing + both("M50 120Q48 150 37 175"), GOLD, 1.8)
        + flat(both(vine("M25 168Q31 154 32 146", 3, 0.85)), livery.light)
        + shape(both(repeat(oval(0, 0, 2.8), "M12 148V164", 3)), GOLD)
        + shape(_band(0, 0.44), GOLD)
        + flat(_band(0.1, 0.35), livery.dark)
        + flat(_knit(_DIAMOND, 11, 0.13, 0.32), IVORY)
    )


def apron_dress(livery: Livery) -> str:
    """A settler's dress: two oval brooches with strings of beads between them."""
    bead = oval(0, 0, 2.7)
    return (
        shape(_BODY, livery.main)
        + _sleeves(IVORY)
        + shape(symmetric("M0 121Q14 121 18 109Q34 115 54 118L54 175L0 175"), IVORY)
        + shape(symmetric("M0 144L40 142L42 115.6L52 117.6L56 175L0 175"), livery.dark)
        + shape(repeat(bead, "M-17 121Q0 140 17 121", 7), livery.main)
        + flat(repeat(bead, "M-38 144Q0 162 38 144", 13), GOLD)
        + shape(both(oval(47, 141, 8, 11.5)), GOLD)
        + flat(both(place(rose(5.5), 47, 141)), livery.dark)
    )
