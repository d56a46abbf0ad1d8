"""Card backs. All keep their top edge to plain stripes, so that a stack of them looks calm."""

import math
import random

from .card import card, inset
from .geometry import around, box, flip, lozenge, number, oval, place, polygon
from .knotwork import interlace
from .ornament import half_rose, rope_ring, rose
from .palette import GOLD, ICE, IVORY, NAVY
from .svg import at, defs, fill, gradient, group, line

_CENTRE = at(125, 175)


def _back(ground: str, trim: str, *design: str) -> str:
    """The design is centred on the origin and may reach 110 by 160 units each way."""
    return card(
        inset(5, 11.5, fill=ground),
        inset(14, 5, fill="none", stroke=trim, stroke_width=1.6),
        group(*design, transform=_CENTRE),
    )


def _batches(paths: list[str], size: int) -> list[str]:
    """Qt fills several small paths many times faster than one path with as many outlines."""
    return ["".join(paths[i : i + size]) for i in range(0, len(paths), size)]


def _rose() -> str:
    ground, deep, bright = "#a51f30", "#761427", "#d5534f"
    cells = [(x, y) for x in (-75, -25, 25, 75) for y in (-125, -75, -25, 25, 75, 125)]
    shown = [(x, y) for x, y in cells if math.hypot(x, y) > 50]
    clear = [(x, y) for x, y in cells if math.hypot(x, y) > 90]
    joints = [(x, y) for x in (-50, 0, 50) for y in range(-100, 101, 50) if math.hypot(x, y) > 90]
    return _back(
        ground,
        GOLD,
        fill(box(-103, -153, 206, 306), deep),
        fill("".join(lozenge(x, y, 25, 25) for x, y in shown), ground),
        fill("".join(place(rose(14), x, y) for x, y in clear), "#f6d9b8"),
        fill("".join(place(around(lozenge(0, -9, 4, 6), 4), x, y) for x, y in joints), bright),
        fill("".join(lozenge(x, y, 2.6, 2.6) for x, y in joints), GOLD),
        fill(around(polygon([(-5, -71), (0, -79), (5, -71)]), 40), GOLD),
        fill(oval(0, 0, 72), GOLD),
        fill(oval(0, 0, 70), deep),
        fill(rope_ring(62.5, 38), GOLD),
        fill(oval(0, 0, 55), IVORY),
        fill(half_rose(42, 0.025), ground),
        fill(flip(half_rose(42, 0.025)), deep),
        fill(around(lozenge(0, -41, 5, 7), 4) + around(lozenge(0, -44, 4, 5.6), 4, 45), "#c4862a"),
    )


def _knot() -> str:
    # The walls close off a square in the middle, for the rose, and break up the plain plait.
    upright = {(3, 0), (3, 2), (3, 8), (0, 7)}
    level = {(0, 3), (2, 3), (4, 7), (5, 0), (4, 3)}
    ribbons = interlace(7, 11, upright, level, 0.37, (14.8, 14))
    return _back(
        NAVY,
        GOLD,
        *(line(d, "#e3b455", 7.6) for d in _batches(ribbons, 4)),
        line("".join(ribbons), NAVY, 1.4),
        fill(box(-45, -42.5, 90, 85), NAVY),
        fill(half_rose(34, 0.03), IVORY),
        fill(flip(half_rose(34, 0.03)), ICE),
    )


def _curtain(base: float, sway: float, phase: float, reach: float, colours: tuple[str, ...]) -> str:
    """Northern lights as rays that stand on a wave and fade upwards, a colour to each tier."""
    tiers = []
    for tier, colour in enumerate(colours):
        rays = []
        for i in range(43):
            x = 5 * i - 105
            foot = base - 0.28 * x + sway * math.sin(x / 30 + phase)
            length = reach * (1 + 0.3 * math.sin(x / 19 + 2 * phase) + 0.12 * math.sin(i * 2.4))
            share = (1 - tier / len(colours)) ** 1.4
            top = max(foot - length * share, -150)
            rays.append(polygon([(x - 2.3, foot), (x - 1.2, top), (x + 1.2, top), (x + 2.3, foot)]))
        tiers += [fill(d, colour) for d in _batches(rays, 11)]
    return "".join(tiers)


def _aurora() -> str:
    night = "#111a3e"
    chance = random.Random(7)
    stars = ""
    for _ in range(46):
        x, y, size = (chance.random() for _ in range(3))
        stars += lozenge(200 * x - 100, 230 * y - 148, 0.9 + size, 0.9 + size)
    ridge = (
        "M-110.2 106L-84 84L-72 92L-38 56L-26 60L-18 56L14 94"
        "L34 80L46 86L68 68L110.2 104V122H-110.2Z"
    )
    snow = (
        "M-38 56L-26 60L-18 56L4 82L-12 74L-14 86L-26 72L-36 88L-40 74L-58 78Z"
        "M68 68L88 86L74 82L70 92L63 80L50 83Z"
    )
    ripples = ((-10, 128, 120), (24, 135, 84), (-22, 142, 60), (10, 149, 30))
    return _back(
        night,
        "#7fd9c0",
        defs(gradient("glow", -40, 110, (0, night, 1), (1, "#1f6f86", 1))),
        fill(box(-110.2, -40, 220.4, 160), "url(#glow)"),
        fill(stars, "#dfeaff"),
        _curtain(-62, 14, 3.4, 54, ("#33296e", "#6a48a8", "#58b8d0")),
        _curtain(16, 20, 0.6, 78, ("#1d4a6c", "#1f8a85", "#3fd09c", "#c2fbc9")),
        fill(ridge, "#0b1230"),
        fill(snow, "#d7ecf2"),
        fill("".join(lozenge(x, y, length / 2, 1.5) for x, y, length in ripples), "#3fd09c"),
    )


# A knitting chart from the top edge to the middle row, and from the left edge to the middle.
_CHART = (
    "o.o.o.o.o.o.o",
    ".............",
    "#.....#.....#",
    "##...###...##",
    "###.#####.###",
    "#############",
    "##r#####r###r",
    "#############",
    ".............",
    "o...o...o....",
    "........#....",
    ".o......##...",
    "o.o.....###..",
    ".o......####.",
    "....####.###.",
    ".....####.##.",
    "..r...####.#.",
    ".rrr...####..",
    "rr.rr.......r",
)


def _wool() -> str:
    ground = "#33363f"
    stitch = "M-3.8 -5.4L0 -1.8L3.8 -5.4V1.4L0 5.2L-3.8 1.4Z"
    yarns = {"#": "#f5eedd", "o": "#a9a59e", "r": "#e08a3c"}
    rows = [half + half[-2::-1] for half in (*_CHART, *_CHART[-2::-1])]
    stitches = {
        colour: [
            place(stitch, 8.4 * (column - 12), 8.2 * (row - 18))
            for column in range(25)
            for row, marks in enumerate(rows)
            if marks[column] == mark
        ]
        for mark, colour in yarns.items()
    }
    wales = "".join(f"M{number(8.4 * column)} -153V153" for column in range(-12, 13))
    return _back(
        ground,
        "#d9d2c3",
        *(fill(d, colour) for colour, paths in stitches.items() for d in _batches(paths, 30)),
        line(wales, ground, 0.6),
    )


def backs() -> dict[str, str]:
    return {"rose": _rose(), "knot": _knot(), "aurora": _aurora(), "wool": _wool()}
