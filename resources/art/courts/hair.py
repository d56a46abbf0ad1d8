"""Hair and beards, in the coordinates of the heads."""

from typing import NamedTuple

from ..geometry import along, box, place, repeat
from ..palette import GOLD
from .pen import flat, shape, stroke


class Dye(NamedTuple):
    body: str
    strands: str


SNOW = Dye("#f4f4f1", "#8f9bab")
RAVEN = Dye("#262838", "#6d7ba3")
FLAX = Dye("#f6d072", "#b87d22")
COPPER = Dye("#d9722c", "#8a3a14")
CHESTNUT = Dye("#7a4526", "#3c2013")
UMBER = Dye("#4a3229", "#a07c5e")


def _hair(outline: str, strands: str, dye: Dye) -> str:
    return shape(outline, dye.body) + stroke(strands, dye.strands, 1)


def mane(dye: Dye) -> str:
    """Shoulder-length hair behind a king's face, curling outwards."""
    return _hair(
        "M-23 -20C-31 -8 -27 8 -32 18C-40 22 -37 35 -27 34H30C43 36 46 22 37 17C32 6 36 -8 26 -20Z",
        "M-25 -8C-27 4 -25 14 -29 22C-34 24 -32 30 -27 29"
        "M26 -14C31 -2 27 12 33 21C39 23 38 31 32 30M24 4C24 14 25 22 29 27",
        dye,
    )


def temple(dye: Dye) -> str:
    lock = "M12 -20C18 -12 16 -2 19 7Q21 14 26 19C25 8 30 -8 25 -20Z"
    return _hair(lock, "M19 -17Q23 -6 22 6", dye)


def moustache(dye: Dye, *, drooping: bool = False) -> str:
    curled = (
        "M-6 15C0 12.6 5 18 10 18Q14 18 16 14.6C16 25 2 25 -6 19.6C-12 25 -24 24 -24 15"
        "Q-22 18 -19 18C-15 18 -12 13 -6 15Z"
    )
    long = "M-6 15C4 12 13 20 14 35C9 26 1 22 -6 20C-12 22 -18 26 -21 34C-23 21 -14 12.6 -6 15Z"
    return shape(long if drooping else curled, dye.body)


_CHEEKS = "M-22 8Q-19 17 -12 18H2Q16 17 19 2L24 2"
_LIP = flat("M-11 21H1Q0 26 -5 26Q-10 26 -11 21Z", "#c9584f")


def forked_beard(dye: Dye) -> str:
    return (
        _hair(
            _CHEEKS + "C29 22 24 34 20 44C17 54 14 64 5 72Q2 60 -4 53Q-8 61 -12 71"
            "C-20 62 -22 52 -24 42C-27 30 -26 18 -22 8Z",
            "M-4 31V52M3 31C7 42 4 50 7 62M10 34C13 44 10 50 11 56M19 18C22 28 17 36 16 44"
            "M-10 31C-13 42 -11 50 -13 61M-17 36Q-19 44 -17 53",
            dye,
        )
        + _LIP
        + moustache(dye, drooping=True)
    )


def curly_beard(dye: Dye) -> str:
    curl = "M-3 -6C3 -4 5 3 0 4C-3 4 -4 0 -1 0"
    spots = ((-19, 31), (-13, 41), (-3, 47), (7, 42), (16, 33), (-4, 35), (6, 31), (20, 22))
    return (
        _hair(
            _CHEEKS + "Q29 12 26 20Q30 30 22 36Q22 46 12 48Q7 58 -3 55Q-12 56 -16 48"
            "Q-25 45 -24 36Q-30 29 -25 21Q-27 14 -22 8Z",
            "".join(place(curl, x, y) for x, y in spots),
            dye,
        )
        + _LIP
        + moustache(dye)
    )


def plaited_beard(dye: Dye) -> str:
    return (
        plait("M-4 45V62", 3, dye)
        + _hair(
            _CHEEKS + "C28 24 18 38 4 46H-12C-24 36 -27 22 -22 8Z",
            "M-4 30V45M3 30Q3 38 0 45M11 28Q9 38 4 43M20 18Q19 30 13 36M-11 30Q-11 38 -8 45"
            "M-18 28Q-17 36 -12 42",
            dye,
        )
        + shape(box(-13, 43, 18, 5), GOLD)
        + _LIP
        + moustache(dye)
    )


def profile_beard(dye: Dye) -> str:
    return _hair(
        "M-20 24Q-10 27 -6 18Q5 16 7 0L14 0C22 22 14 38 -2 48Q-16 57 -31 54C-22 46 -24 34 -20 24Z",
        "M-15 30C-15 40 -18 46 -22 51M-7 29C-6 38 -10 46 -14 49M1 23C4 32 0 40 -5 45"
        "M9 14C13 24 10 32 5 38",
        dye,
    ) + shape("M-20 14.6C-10 12 -3 20 0 32C-7 25 -14 21 -24 21Q-24 17 -20 14.6Z", dye.body)


def plait(curve: str, count: int, dye: Dye) -> str:
    """A braid that ends in a gold ring and a tuft."""
    x, y, heading = along(curve, count)[-1]
    link = "M-7 -6C0 -9 5 -5 7 0C5 5 0 9 -7 6Z"
    return (
        shape(place("M5 -3C11 -8 17 -3 21 0C17 3 11 8 5 3Z", x, y, angle=heading), dye.body)
        + "".join(
            shape(place(link, u, v, angle=a), dye.body) for u, v, a in along(curve, count)[::-1]
        )
        + stroke(repeat("M-2 -4Q3 -2 6 1M-1 4L3 -1", curve, count), dye.strands, 1)
        + shape(place(box(5, -4, 4, 8), x, y, angle=heading), GOLD)
    )


def parted(dye: Dye) -> str:
    """A woman's hair, swept back from a centre parting."""
    return _hair(
        "M-5 -20C-9 -14 -18 -14 -21 -4L-22 8C-30 0 -29 -16 -22 -26H24C32 -16 33 4 22 15"
        "C22 6 20 -2 17 -8C12 -14 0 -13 -5 -20Z",
        "M3 -20C14 -18 25 -14 25 5M14 -21Q27 -16 28 -4M-11 -20Q-24 -16 -24 -2",
        dye,
    )


def backdrop(dye: Dye) -> str:
    """The fall of long hair behind the neck."""
    return shape("M-23 -20C-32 0 -28 20 -30 44H34C32 20 37 0 25 -20Z", dye.body)


def tresses(dye: Dye) -> str:
    """Loose waves that fall over both shoulders."""
    return _hair(
        "M22 -8C22 8 14 20 17 32C20 44 15 54 26 68C26 60 33 58 35 50Q38 56 37 61"
        "C47 48 38 36 37 26C36 14 38 2 28 -16Z"
        "M-22 -4C-24 10 -18 20 -17 30C-16 42 -21 52 -27 62C-27 56 -33 52 -34 45"
        "C-38 34 -30 26 -31 16C-32 4 -31 -6 -25 -16Z",
        "M26 8C24 20 20 26 22 36C24 46 22 52 25 59M30 4C31 16 26 26 29 36Q31 46 29 53"
        "M34 20C32 32 39 40 38 50M-26 4C-27 16 -22 24 -22 34Q-22 46 -26 54"
        "M-28 22C-27 30 -32 38 -28 48",
        dye,
    )


def bob(dye: Dye) -> str:
    """A page's hair behind the face, rolled under at the jaw."""
    return _hair(
        "M-22 -20C-30 -8 -29 6 -31 14C-33 24 -24 29 -16 24H14C24 32 39 26 35 14C32 4 35 -8 26 -20Z",
        "M-25 -6C-27 6 -28 14 -26 21M26 -10C30 2 28 10 31 17Q30 23 25 23M25 6Q24 14 26 19",
        dye,
    )


def fringe(dye: Dye) -> str:
    return _hair(
        "M-22 -24Q-28 -14 -23 -5Q-21 -12 -15 -15Q-15 -12 -17 -10Q-7 -11 -2 -17Q-1 -14 -3 -11"
        "Q7 -12 12 -16C17 -10 16 -2 19 7L22 -1L26 4C30 -6 29 -16 25 -24Z",
        "M17 -18Q23 -11 23 -4M5 -20Q5 -16 2 -14M-9 -21Q-8 -17 -11 -14",
        dye,
    )


def profile_hair(dye: Dye) -> str:
    return _hair(
        "M-2 -20C6 -12 2 0 5 10C7 18 2 22 6 29C14 36 26 30 31 31C41 28 38 18 34 12"
        "C31 2 34 -10 25 -22Z",
        "M6 -15C12 -4 8 8 11 16Q8 26 14 28M13 -16C19 -4 15 8 18 16Q16 26 22 27"
        "M20 -16C26 -4 22 8 26 16Q25 24 30 26M27 -8Q28 8 32 18",
        dye,
    )
