"""Faces, turned to the left. The origin is on the head's axis, level with the eyes."""

from ..geometry import oval, place, warp
from .pen import OUTLINE, SHADE, SKIN, WHITE, flat, shape, stroke

BLUSH = "#f6b3a0"
LIPS = "#c8323a"

NECK = shape("M-11 18Q-10 30 -17 35V56H18V35Q12 29 15 12Z", SKIN) + flat(
    "M-10 20L-11 34Q2 40 13 27L14 14Z", SHADE
)


def _eyes(places: list[tuple[float, float]], iris: str, lashes: bool) -> str:
    """Eyes at (x, width); a negative width puts the outer corner on the left."""

    def each(d: str) -> str:
        def fitted(x: float, width: float) -> str:
            return warp(d, lambda u, v: (x + u * width, v))

        return "".join(fitted(x, width) for x, width in places)

    def discs(radius: float, dx: float = 0, dy: float = 0) -> str:
        return "".join(oval(x - 0.7 + dx, dy - 0.3, radius) for x, _ in places)

    flick = "L8.6 -2.2Q7.8 .6 6 .6" if lashes else "L7.4 .6L6 .6"
    return (
        flat(each("M-6 1Q-1 -6.5 6 0Q1 5 -6 1Z"), WHITE)
        + flat(discs(2.8), iris)
        + flat(
            each(f"M-6.6 1.6C-4 -5.4 3 -5 6.2 -1.2{flick}C2 -3.4 -3 -3.2 -6.6 1.6Z") + discs(1.5),
            OUTLINE,
        )
        + stroke(each("M-5 1.6Q1 4.6 6 .6"), "#b9826a", 0.7)
    )


def woman(iris: str, brows: str) -> str:
    return (
        shape(
            "M-19 -24C-23 -14 -22 -6 -21.5 0C-23 8 -21 15 -17 22C-13 29 -9 32 -4 32"
            "C6 32 20 22 22 6L23 -24Z",
            SKIN,
        )
        + flat(oval(10, 12, 6, 4.6) + oval(-17, 11.5, 3.4, 4), BLUSH)
        + flat("M-5 -4Q-5 6 -3 12L-9 12Q-6 4 -5 -4Z", SHADE)
        + _eyes([(7, 1), (-14, -0.8)], iris, lashes=True)
        + flat("M-1 -7Q7 -13.4 16 -7Q7 -10.4 -1 -7ZM-8 -7Q-14 -12.6 -20 -8Q-14 -9.8 -8 -7Z", brows)
        + stroke("M-7.4 -3C-7 3 -9 8 -10.4 11Q-8.6 14 -4.4 12.8", "#8a5340", 1)
        + flat(
            "M-11 19.4Q-8 17 -6.4 17.6L-5 18.4L-3.4 17.5Q-1 17.4 3 19"
            "Q-1 24.4 -5 24Q-9 24 -11 19.4Z",
            LIPS,
        )
        + stroke("M-11.4 19.2Q-5 22 3.6 18.7", "#70182a", 0.8)
    )


def man(iris: str, brows: str, *, stern: bool = False) -> str:
    brow = (
        "M-2 -4.6L-1.4 -8.4Q9 -14 17 -7Q8 -8.6 -2 -4.6Z"
        "M-7 -4.6L-7.6 -8.4Q-15 -13 -22 -8Q-14 -8 -7 -4.6Z"
        if stern
        else "M-1.6 -6.4L-1 -9Q8 -13 16 -7Q8 -9.4 -1.6 -6.4Z"
        "M-7.6 -6.4L-8 -9Q-15 -12.4 -21 -8Q-14 -9 -7.6 -6.4Z"
    )
    return (
        shape(
            "M-20 -24C-23 -14 -23 -6 -22 0C-23.5 8 -22 15 -19 22C-16 30 -12 34 -4 34"
            "C6 34 20 26 22 10L23 -24Z",
            SKIN,
        )
        + flat(oval(11, 11, 5.6, 4) + oval(-18, 10.5, 3, 3.6), "#f8c4a8")
        + flat("M-4.6 -5Q-4 6 -1 12.6L-9 13Q-5.6 4 -4.6 -5Z", SHADE)
        + _eyes([(7, 1), (-14.4, -0.8)], iris, lashes=False)
        + flat(brow, brows)
        + stroke("M-7.2 -5C-7 2 -10 8 -12 12Q-9.6 15.6 -5.6 14.2Q-2 15 -1.6 12", "#6d4032", 1.1)
        + flat("M-9 23.4Q-4 24.6 1 22.8Q-3 28.6 -9 23.4Z", "#e08f7c")
        + stroke("M-12 21Q-5 24.4 4.6 20", "#6d3028", 1.2)
    )


def profile(iris: str, brows: str) -> str:
    return (
        shape(
            "M-16 -24C-19 -16 -21 -8 -19.4 -2L-26 10.6Q-26.4 13.4 -20.4 14.6L-21.8 19L-19.6 21"
            "L-20.8 23.4Q-18 25.4 -19 29Q-19.6 34.6 -11 34C0 33 12 27 18 14L22 -24Z",
            SKIN,
        )
        + flat(oval(-4, 12, 6, 4.6), "#f8c4a8")
        + _eyes([(-10, 0.85)], iris, lashes=False)
        + flat("M-18.6 -5.6L-18.4 -8.6Q-9 -12.6 -1 -6.4Q-9 -8.6 -18.6 -5.6Z", brows)
        + stroke("M-21 12.4Q-16 14 -16.4 9.6M-20 21Q-15 22 -11.6 19.2", "#6d3028", 1.1)
    )


def ear(x: float) -> str:
    return shape(place("M-2 -3C1 -9 7 -6 6 0C5 6 1 10 -3 7", x, 4), SKIN) + stroke(
        place("M0 -1Q4 -5 3 1L0 4", x, 4), "#b9826a", 0.9
    )
