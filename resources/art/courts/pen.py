"""The courts' inked style. Shapes inherit their outline from the group that `inked` makes."""

from typing import NamedTuple

from ..svg import element, fill, group

OUTLINE = "#221a24"
SKIN = "#fbdcbc"
SHADE = "#eebb96"
STEEL = "#dde5ec"
PEWTER = "#97a7b8"
WOOD = "#a06a38"
WHITE = "#ffffff"


class Livery(NamedTuple):
    """The colours that the three figures of a suit wear."""

    dark: str
    main: str
    light: str


def inked(*children: str, **attributes: str | float) -> str:
    return group(*children, stroke=OUTLINE, stroke_width=1.4, stroke_linejoin="bevel", **attributes)


def shape(d: str, colour: str) -> str:
    return fill(d, colour)


def flat(d: str, colour: str) -> str:
    return fill(d, colour, stroke="none")


def stroke(d: str, colour: str = OUTLINE, width: float = 1.1) -> str:
    return element("path", d=d, fill="none", stroke=colour, stroke_width=width)


def mirrored(*children: str) -> str:
    return group(*children, transform="scale(-1 1)")
