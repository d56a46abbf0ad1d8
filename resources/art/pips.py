"""The four suit signs, 100 units high and centred on the origin."""

from .geometry import symmetric

PIPS = {
    "S": symmetric(
        "M0 -50C11 -30 44 -15 44 11C44 25 34 33 23 33C15 33 8 29 4 22C5 35 9 43 18 47L18 50L0 50"
    ),
    "H": symmetric(
        "M0 -26C4 -40 13 -47 24 -47C38 -47 47 -36 47 -21C47 6 14 24 0 50",
    ),
    "C": symmetric(
        "M0 -50C13 -50 22 -40 22 -28C22 -21 19 -15 13 -9C17 -12 22 -13 27 -13C39 -13 48 -3 48 10"
        "C48 23 39 33 26 33C16 33 8 28 4 19C5 34 9 43 18 47L18 50L0 50"
    ),
    "D": symmetric("M0 -51Q17 -23 41 0Q17 23 0 51"),
}
