"""Motifs from Icelandic weaving and carving, as path data."""

import math

from .geometry import around, both, lozenge, place, polygon, repeat

_TWIST = "M-8 2.2C-3 3 -3 -4.6 4.6 -4.6L8 -2.2C3 -3 3 4.6 -4.6 4.6Z"
LEAF = "M0 0C2 -3.4 7 -3.4 11 0C7 3.4 2 3.4 0 0Z"


def half_rose(radius: float, gap: float = 0.05) -> str:
    """Every other petal of the rose, for printing it in two colours."""
    petal = [(gap, -2.4 * gap), (0.47, -0.47 - 1.4 * gap), (0.47, -1), (gap, -0.53 - gap)]
    return around(polygon((x * radius, y * radius) for x, y in petal), 4)


def rose(radius: float, gap: float = 0.05) -> str:
    """The eight-petal rose (áttablaðarós): four pairs of slanted petals."""
    return both(half_rose(radius, gap))


def rope(curve: str, count: int, scale: float = 1) -> str:
    """Two twisted strands; they join up when the copies are 10 * scale apart."""
    return repeat(place(_TWIST, scale=scale), curve, count)


def lozenges(curve: str, count: int, length: float, width: float) -> str:
    return repeat(lozenge(0, 0, length, width), curve, count)


def vine(curve: str, count: int, scale: float = 1) -> str:
    """Pairs of leaves, as embroidered on a festive jacket."""
    pair = place(LEAF, scale=scale, angle=40) + place(LEAF, scale=scale, angle=-40)
    return repeat(pair, curve, count)


def rope_ring(radius: float, count: int) -> str:
    scale = math.tau * radius / count / 10
    return around(place(_TWIST, 0, -radius, scale), count)
