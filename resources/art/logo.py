"""The application icon."""

from .geometry import place
from .palette import IVORY, WINE
from .pips import PIPS
from .svg import document, element, fill


def logo() -> str:
    tile = element("rect", width=256, height=256, rx=52, fill=WINE)
    return document(256, 256, tile, fill(place(PIPS["S"], 128, 128, 1.7), IVORY))
