"""Crowns, caps and headdresses, in the coordinates of the heads."""

from ..geometry import both, lozenge, oval, place, polyline, repeat, symmetric, warp
from ..ornament import lozenges, rope, rose
from ..palette import GOLD, ICE, IVORY, OCHRE
from .pen import OUTLINE, PEWTER, STEEL, WHITE, Livery, flat, shape, stroke

_GLEAM = "#fbe08e"


def _worn(d: str) -> str:
    """Bends a flat drawing round the brow."""
    return warp(d, lambda x, y: (x + 1, y - 2.6 + x * x / 260))


def _circlet(metal: str, gems: str, height: float = 9, bottom: float = -15) -> str:
    top, middle = bottom - height, bottom - height / 2
    band = symmetric(f"M0 {top}Q14 {top} 27.5 {top}L26.5 {bottom}Q14 {bottom} 0 {bottom}")
    stones = "".join(lozenge(x, middle, 4, height / 3) for x in (-15, 0, 15))
    studs = "".join(oval(x, middle, 1.3) for x in (-22.5, -7.5, 7.5, 22.5))
    return shape(_worn(band), metal) + flat(_worn(stones), gems) + flat(_worn(studs), OUTLINE)


def trefoil_crown(livery: Livery) -> str:
    cap = "M-26 -24C-30 -52 30 -52 26 -24Z"
    points = symmetric(
        "M0 -57Q7 -51 3 -45Q11 -49 11 -42Q9 -37 4 -39Q5 -30 13 -30Q22 -30 23 -39Q17 -38 17 -44"
        "Q20 -48 26 -45Q26 -53 34 -55Q37 -47 32 -41L27 -23L0 -23"
    )
    return (
        shape(_worn(cap), livery.main)
        + shape(_worn(points), GOLD)
        + flat(_worn(lozenge(0, -32, 2, 5) + both(lozenge(28, -42, 1.8, 4))), OCHRE)
        + _circlet(_GLEAM, livery.main)
    )


def arched_crown(livery: Livery) -> str:
    dome = symmetric("M0 -45C12 -52 36 -52 33 -36L27 -23L0 -23")
    hoops = both("M0 -45C12 -52 36 -52 33 -36L27 -23L22 -23L28 -37C29 -46 12 -46 0 -40Z")
    front = symmetric("M0 -48L4 -47L4 -33Q9 -26 14 -35Q18 -27 27 -29L27 -23L0 -23")
    return (
        shape(_worn(dome), livery.main)
        + shape(_worn(hoops), GOLD)
        + shape(_worn(front), GOLD)
        + shape(_worn(oval(0, -51, 4.6)), _GLEAM)
        + flat(_worn(oval(0, -41, 1.5) + oval(0, -35, 1.5) + oval(0, -29, 1.5)), livery.dark)
        + _circlet(_GLEAM, livery.main)
    )


def chessman_crown(livery: Livery) -> str:
    """Broad plates carved with leaves, like the crowns of the walrus-ivory kings."""
    plates = symmetric("M0 -55Q12 -50 12 -38L15 -34L18 -38Q20 -50 32 -52Q33 -36 28 -23L0 -23")
    leaves = symmetric("M0 -49Q4 -44 1.6 -38Q6 -43 8 -38Q6 -33 1.6 -33L1.6 -29L0 -29") + both(
        "M28.6 -47Q29 -38 25.6 -30Q20 -32 20 -36Q23 -37 24 -35Q23 -43 28.6 -47Z"
    )
    band = symmetric("M0 -26Q14 -26 28.5 -26L27 -15Q14 -15 0 -15")
    return (
        shape(_worn(plates), GOLD)
        + flat(_worn(leaves), livery.dark)
        + shape(_worn(band), livery.dark)
        + flat(_worn(rope("M-21 -20.5H21", 7, 0.72)), GOLD)
    )


def rayed_crown(livery: Livery) -> str:
    rays = symmetric("M0 -51L8 -32L17 -49L21 -31L33 -46L27 -23L0 -23")
    facets = "M0 -49L7 -31L0 -24ZM17 -47L20 -30L14 -24ZM-17 -47L-9 -31L-14 -24Z"
    return (
        shape(_worn("M-25 -24C-24 -44 24 -44 25 -24Z"), livery.dark)
        + shape(_worn(rays), GOLD)
        + flat(_worn(facets), OCHRE)
        + shape(_worn(oval(0, -53, 3) + both(oval(17.4, -51, 3) + oval(34, -48, 3))), WHITE)
        + _circlet(_GLEAM, livery.dark)
    )


def ice_crown(livery: Livery) -> str:
    spikes = symmetric("M0 -59L6 -42L5 -34L14 -51L17 -38L15 -32L29 -46L27 -25L0 -25")
    facets = "M0 -57L5.4 -42L0 -26ZM14 -49L16.4 -38L10 -26ZM-14 -49L-6 -35L-10 -26Z" + both(
        "M28.4 -44L26.4 -26H20Z"
    )
    return (
        shape(_worn(spikes), WHITE) + flat(_worn(facets), ICE) + _circlet(GOLD, livery.dark, 7, -19)
    )


def rose_crown(livery: Livery) -> str:
    lobes = symmetric("M0 -53Q12 -48 11 -36Q18 -48 31 -45Q31 -34 27 -25L0 -25")
    flowers = place(rose(7.5), 0, -39) + both(place(rose(5), 22, -36))
    return (
        shape(_worn(lobes), GOLD)
        + flat(_worn(flowers), livery.dark)
        + shape(_worn(oval(0, -55, 2.8) + both(oval(32, -47, 2.8))), WHITE)
        + _circlet(_GLEAM, livery.main, 7, -19)
    )


def veil() -> str:
    return shape("M-12 -50C-34 -40 -38 0 -48 54H54C44 4 44 -40 14 -52Z", WHITE) + stroke(
        "M-24 -28C-34 -6 -36 16 -44 42M26 -34C38 -10 40 16 50 42", "#d9c9c0", 1
    )


def skaut(livery: Livery) -> str:
    """The white cap and starred gold fillet of the festive skautbúningur."""
    cap = "M-21 -24C-20 -34 -20 -38 -25 -42C-30 -52 -16 -59 -2 -58C18 -57 25 -42 25 -24Z"
    fillet = symmetric("M0 -39L7 -32L13 -36L18 -30L27 -33L27 -20Q14 -20 0 -20")
    stars = place(rose(5), 0, -28) + both(place(rose(3.6), 13, -26.5) + oval(22.5, -25.5, 1.7))
    return (
        shape(cap, WHITE)
        + flat("M2 -56C18 -53 24 -40 24 -26H14C16 -38 12 -50 2 -56Z", "#efe3dc")
        + stroke("M-24 -42Q-16 -42 -12 -48", OUTLINE, 1)
        + shape(_worn(fillet), GOLD)
        + flat(_worn(stars), livery.dark)
    )


def faldur(livery: Livery) -> str:
    """The tall hooked headdress of the faldbúningur, rising from a wound kerchief."""
    hook = (
        "M-15 -30C-10 -40 -10 -47 -18 -47Q-26 -47 -31 -40C-38 -50 -28 -61 -12 -61"
        "C10 -61 20 -46 20 -28Z"
    )
    kerchief = (
        "M-24 -10C-28 -20 -24 -30 -17 -35Q2 -39 21 -33"
        "C29 -24 30 -10 25 2Q16 -18 -5 -17Q-18 -17 -24 -10Z"
    )
    return (
        shape(hook, WHITE)
        + flat("M-8 -59.6C10 -58 18 -46 19 -32H10C10 -44 4 -55 -8 -59.6Z", "#dbe6ea")
        + stroke("M-28 -46C-22 -56 -4 -54 -2 -37", PEWTER, 0.9)
        + shape(kerchief, livery.dark)
        + stroke("M-24 -17Q-16 -23 -4 -22Q18 -22 27 -7M-19 -32Q4 -37 24 -27", GOLD, 1.4)
        + flat(lozenges("M-19 -25Q4 -34 24 -18", 6, 3.6, 2.8), IVORY)
    )


def helmet(livery: Livery) -> str:
    """Seen from the side, with its nose guard."""
    return (
        shape("M-22 -16C-22 -36 -8 -48 4 -57C14 -48 29 -36 29 -14Z", STEEL)
        + flat("M5 -55C14 -47 28 -36 28 -16H14C14 -32 11 -44 5 -55Z", PEWTER)
        + shape("M4 -57C-2 -44 -4 -32 -4 -18H4C3 -32 3 -44 4 -57Z", GOLD)
        + shape("M-23 -22Q4 -24 30 -19L30 -10Q4 -15 -19 -13L-26 4L-29 3Z", GOLD)
        + flat(repeat(oval(0, 0, 1.5), "M-17 -17.6Q4 -19.4 25 -15.4", 7), livery.dark)
        + shape(oval(4, -57, 2.8), GOLD)
    )


def feathered_cap(livery: Livery) -> str:
    feather = (
        "M8 -28C10 -48 28 -58 48 -54C42 -52 42 -49 43 -47Q36 -46 36 -40Q28 -39 26 -33Q18 -32 8 -28Z"
    )
    return (
        shape("M-24 -22C-42 -28 -32 -47 -6 -48C18 -49 38 -36 28 -18Z", livery.dark)
        + stroke("M-16 -26Q-22 -36 -14 -44M-3 -27Q-6 -38 0 -45", livery.main, 1.6)
        + shape(feather, WHITE)
        + stroke("M10 -29C18 -42 28 -50 42 -53", OCHRE, 1)
        + shape("M-25 -26Q2 -31 29 -23L28 -14Q2 -22 -24 -17Z", GOLD)
        + flat(lozenges("M-19 -22.4Q2 -26 23 -20", 6, 3.4, 2.6), livery.main)
        + shape(oval(10, -27, 4), livery.main)
    )


def tassel_cap(livery: Livery) -> str:
    """The knitted skotthúfa, whose tail ends in a silver tube and a tassel."""
    zigzag = polyline((x, -22.5 + 2.4 * (-1) ** i) for i, x in enumerate(range(-24, 25, 4)))
    return (
        shape("M38 -8H45C49 2 51 12 50 22Q43 25 36 22C35 12 36 2 38 -8Z", livery.dark)
        + stroke("M40 -4L39.6 21M42 -4L43.4 22M44 -4L47 21", livery.light, 0.7)
        + shape(
            "M-24 -24C-24 -46 -4 -55 14 -52C34 -49 44 -36 45 -18H38Q36 -28 29 -32L27 -22Z",
            livery.main,
        )
        + stroke(
            "M-19 -37Q2 -43 27 -35M-9 -46Q10 -49 29 -41M31 -33L36 -39M36 -26L42 -29", IVORY, 2.2
        )
        + shape("M37.4 -20H45.6V-6H37.4Z", STEEL)
        + stroke("M37.4 -16H45.6M37.4 -10H45.6")
        + shape(_worn(symmetric("M0 -28Q14 -28 27 -28L27 -17Q14 -17 0 -17")), IVORY)
        + stroke(_worn(zigzag), livery.dark, 1.8)
    )


def fur_hat(livery: Livery) -> str:
    brim = (
        "M-27 -16Q-32 -21 -28 -26Q-28 -33 -20 -32Q-15 -37 -9 -34Q-3 -38 3 -35Q10 -38 15 -33"
        "Q23 -35 25 -29Q33 -28 31 -21Q34 -14 27 -12Q2 -23 -27 -16Z"
    )
    return (
        shape("M-22 -30C-20 -46 -6 -53 4 -54C16 -50 25 -42 25 -26Z", livery.dark)
        + stroke("M4 -53Q-9 -46 -10 -33M4 -53Q13 -44 12 -32", GOLD, 1.8)
        + shape(oval(4, -55, 3.4), GOLD)
        + shape(brim, "#a9794c")
        + flat(repeat("M0 -4Q3 1 0 4Q-3 1 0 -4Z", "M-21 -24Q2 -30 24 -21", 6), "#5b3820")
    )
