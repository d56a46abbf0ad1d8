"""A bold slab-serif alphabet for the indices: 100 units high from y = 0, centred on x = 0."""

from typing import NamedTuple

from .geometry import oval, place, warp
from .svg import fill, group, line

PEN = 17
# An oval pen makes the uprights heavier than the horizontals, as in printed type.
PEN_STRETCH = 1.32


class Glyph(NamedTuple):
    solid: str = ""
    penned: str = ""


_SIX = (
    "M26 25C23 13 14 8 2 8C-18 8 -28 25 -28 53C-28 79 -18 92 1 92C17 92 28 82 28 67"
    "C28 52 18 43 3 43C-12 43 -26 52 -26 67"
)
_A = "M-12 0H13L39 85H48V100H6V85H15L11 72H-16L-20 85H-10V100H-48V85H-39ZM-2.5 25L-11.5 56H6.5Z"

GLYPHS = {
    "2": Glyph(
        "M-38 82H23V71H39V100H-38Z",
        "M-26 34C-27 16 -15 8 0 8C16 8 26 16 26 30C26 56 -26.8 58 -26.8 90",
    ),
    "3": Glyph(
        penned="M-26 28C-25 14 -14 8 0 8C15 8 25 15 25 27C25 41 13 48 -4 48H-11"
        "M-4 48C15 48 28 55 28 70C28 84 16 92 0 92C-16 92 -27 85 -28 70"
    ),
    "4": Glyph("M3 0H30V59H43V76H30V86H41V100H-4V86H8V76H-43V59ZM8 23L-22 59H8Z"),
    "5": Glyph(
        "M-29 0H33V19H-11L-13 42L-16 57L-35 54Z",
        "M-23 51C-16 44 -8 41 2 41C18 41 28 51 28 66C28 82 16 92 0 92C-15 92 -26 86 -28 72",
    ),
    "6": Glyph(penned=_SIX),
    "7": Glyph("M-37 0H38V16C20 40 11 66 10 100H-17C-15 68 -3 42 14 19H-21V32H-37Z"),
    "8": Glyph(penned=oval(0, 27.5, 24, 19.5) + oval(0, 69.5, 28, 22.5)),
    "9": Glyph(penned=place(_SIX, 0, 100, angle=180)),
    "10": Glyph(
        "M-54 10L-37 0H-21V85H-12V100H-53V85H-43V23L-54 27Z",
        "M25 8C39 8 45 22 45 50C45 78 39 92 25 92C11 92 5 78 5 50C5 22 11 8 25 8Z",
    ),
    "A": Glyph(_A),
    # The letter gives up some height so that its accent stays inside the visible strip.
    "Á": Glyph(warp(_A, lambda x, y: (x, 22 + 0.78 * y)) + "M7 -8H33L7 15H-9Z"),
    "J": Glyph("M-8 0H40V16H-8Z", "M16 10V66C16 84 8 92 -5 92C-19 92 -27 84 -26 63"),
    "Q": Glyph(penned=oval(-1, 48, 32, 40) + "M3 67C15 78 22 95 46 95"),
    "K": Glyph(
        "M-45 0H-4V15H-13V44L14 15H5V0H45V15H37L12 41L39 85H47V100H5V85H13L-4 57L-13 66V85H-4"
        "V100H-45V85H-35V15H-45Z"
    ),
    "G": Glyph(
        "M23 1H39V35H23ZM2 51H47V66H40V99H26L19 85V66H2Z",
        "M28 32C24 16 14 8 -1 8C-22 8 -33 25 -33 50C-33 76 -22 92 -2 92C13 92 27 85 28 66",
    ),
    "B": Glyph(
        "M-43 0H4C26 0 37 9 37 25C37 36 31 44 21 47C35 50 42 59 42 72C42 90 29 100 6 100H-43V85H-33"
        "V15H-43ZM-11 16V40H0C10 40 14 36 14 28C14 20 10 16 0 16ZM-11 56V84H2C13 84 18 79 18 70"
        "C18 61 13 56 2 56Z"
    ),
    "V": Glyph("M-48 0H-6V15H-15L2 71L19 15H10V0H48V15H39L12 100H-12L-39 15H-48Z"),
    "R": Glyph(
        "M-45 0H2C26 0 38 10 38 29C38 42 31 51 19 54L38 85H47V100H20L-4 59H-13V85H-4V100H-45V85"
        "H-35V15H-45ZM-13 16V44H-1C10 44 15 39 15 30C15 21 10 16 -1 16Z"
    ),
    "D": Glyph(
        "M-44 0H-2C28 0 44 18 44 50C44 82 28 100 -2 100H-44V85H-34V15H-44Z"
        "M-12 17V83H-4C13 83 20 73 20 50C20 27 13 17 -4 17Z"
    ),
}


def glyph(text: str, name: str) -> str:
    """The glyph in the current colour, as a group with the given id."""
    solid, penned = GLYPHS[text]
    parts = []
    if solid:
        parts.append(fill(solid, "currentColor", fill_rule="evenodd"))
    if penned:
        narrowed = warp(penned, lambda x, y: (x / PEN_STRETCH, y))
        parts.append(line(narrowed, "currentColor", PEN, transform=f"scale({PEN_STRETCH} 1)"))
    return group(*parts, id=name)
