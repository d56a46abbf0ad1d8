"""The application icon: the ace of spades over a rose-backed card, on felt."""

from .geometry import place
from .ornament import rose
from .palette import BLACK, GOLD, IVORY, PAPER
from .pips import PIPS
from .svg import at, defs, document, element, fill, gradient, group


def _sheet(margin: float, colour: str, **attributes: str | float) -> str:
    x, y = 66 - margin, 90 - margin
    return element(
        "rect", x=-x, y=-y, width=2 * x, height=2 * y, rx=15 - margin, fill=colour, **attributes
    )


def logo() -> str:
    shadow = _sheet(-2, "#000000", fill_opacity=0.25, transform=at(-1, 4))
    return document(
        256,
        256,
        defs(gradient("felt", 8, 248, (0, "#2b9160", 1), (1, "#12573a", 1))),
        element("rect", x=8, y=8, width=240, height=240, rx=52, fill="url(#felt)"),
        group(
            shadow,
            _sheet(0, PAPER),
            _sheet(5, "#b82234"),
            fill("".join(place(rose(16), -36, y) for y in (-57, -16, 25)), IVORY),
            transform=at(101, 133, 0.9, -14),
        ),
        group(
            shadow,
            _sheet(0, PAPER),
            fill(place(PIPS["S"], 0, 0, 1.24), BLACK),
            fill(place(rose(21), 0, 1), GOLD),
            transform=at(152, 130, 1, 8),
        ),
    )
