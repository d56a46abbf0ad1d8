"""One-colour signs for empty piles."""

from .geometry import box, oval, place, symmetric
from .pips import PIPS
from .svg import document, fill, line

_INK = "currentColor"


def marks() -> dict[str, str]:
    crown = symmetric("M0 -24Q5 -4 16 2Q29 -1 39 -16L31 24L0 24") + box(-31, 29, 62, 9)
    pearls = oval(0, -32, 6.5) + oval(-42, -23, 6) + oval(42, -23, 6)
    shapes = {suit: fill(place(pip, 50, 50, 0.88), _INK) for suit, pip in PIPS.items()}
    shapes["king"] = fill(place(crown + pearls, 50, 50), _INK)
    # Single outlines: overlapping parts would show when a mark is drawn translucent.
    shapes["recycle"] = fill(
        "M78 52A6 6 0 0 1 90 52A40 40 0 1 1 50 12V2L76 18L50 34V24A28 28 0 1 0 78 52Z", _INK
    )
    shapes["exhausted"] = line(oval(50, 50, 35) + "M26 26L74 74", _INK, 11)
    return {name: document(100, 100, shape, color="#ffffff") for name, shape in shapes.items()}
