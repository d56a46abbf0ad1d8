"""Lays out the indices and pips of the classic and the large-print face."""

from .aces import ace
from .card import HALF_TURN, card
from .courts.compose import court
from .geometry import Point
from .glyphs import glyph
from .palette import INKS
from .pips import PIPS
from .svg import at, defs, fill, group, use

RANKS = "A23456789TJQK"
SUITS = "SHCD"
LETTERED = "AJQK"
CORNER_LETTERS = {"en": LETTERED, "is": "ÁGDK", "de": "ABDK", "fr": "AVDR"}


def _sides(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (78, 172)]


def _middle(*rows: float) -> list[Point]:
    return [(125, y) for y in rows]


LAYOUTS = {
    "2": _middle(92, 258),
    "3": _middle(92, 175, 258),
    "4": _sides(92, 258),
    "5": _sides(92, 258) + _middle(175),
    "6": _sides(92, 175, 258),
    "7": _sides(92, 175, 258) + _middle(133.5),
    "8": _sides(92, 175, 258) + _middle(133.5, 216.5),
    "9": _sides(88, 146, 204, 262) + _middle(175),
    "T": _sides(88, 146, 204, 262) + _middle(117, 233),
}


def _definitions(rank: str, suit: str) -> str:
    pip = fill(PIPS[suit], "currentColor", id="pip")
    if rank in LETTERED:
        letters = {code: each[LETTERED.index(rank)] for code, each in CORNER_LETTERS.items()}
        own = {code: letter for code, letter in letters.items() if code == "en" or letter != rank}
        return defs(pip, *(glyph(letter, f"rank-{code}") for code, letter in own.items()))
    return defs(pip, glyph("10" if rank == "T" else rank, "rank"))


def _rank(rank: str, transform: str) -> str:
    return use("rank-en" if rank in LETTERED else "rank", transform)


def _centre(rank: str, suit: str) -> str:
    if rank in "JQK":
        return court(rank, suit)
    if rank == "A":
        return ace(suit)
    scale = {"2": 0.62, "3": 0.62, "9": 0.48, "T": 0.48}.get(rank, 0.53)
    return "".join(use("pip", at(x, y, scale, 180 * (y > 175))) for x, y in LAYOUTS[rank])


def classic(rank: str, suit: str) -> str:
    index = (
        _rank(rank, at(35 if rank == "T" else 32, 8.5, 0.465))
        + use("pip", at(29, 78, 0.29))
        + use("pip", at(219, 32, 0.42))
    )
    return card(
        _definitions(rank, suit),
        _centre(rank, suit),
        index,
        group(index, transform=HALF_TURN),
        color=INKS[suit],
    )


def large(rank: str, suit: str) -> str:
    return card(
        _definitions(rank, suit),
        _rank(rank, at(50, 9.5, 0.64) + " scale(1.15 1)"),
        use("pip", at(207, 42, 0.64)),
        use("pip", at(48, 116, 0.56)),
        use("pip", at(152, 244, 1.66)),
        color=INKS[suit],
    )
