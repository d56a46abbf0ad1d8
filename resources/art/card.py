"""The sheet of card that every face and back is printed on."""

from .palette import EDGE, PAPER
from .svg import document, element

WIDTH, HEIGHT = 250, 350
RADIUS = 16
HALF_TURN = "rotate(180 125 175)"


def inset(margin: float, radius: float, **attributes: str | float) -> str:
    width, height = WIDTH - 2 * margin, HEIGHT - 2 * margin
    return element("rect", x=margin, y=margin, width=width, height=height, rx=radius, **attributes)


def card(*children: str, color: str = "") -> str:
    # Two fills are much quicker to draw than one stroked outline.
    sheet = inset(0, RADIUS, fill=EDGE) + inset(1.5, RADIUS - 1.5, fill=PAPER)
    return document(WIDTH, HEIGHT, sheet, *children, color=color)
