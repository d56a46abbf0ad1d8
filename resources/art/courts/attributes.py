"""What the figures hold. Each is drawn upright with the grip at the origin."""

from ..geometry import around, both, box, lozenge, oval, place, repeat, symmetric
from ..ornament import LEAF, lozenges, rose
from ..palette import GOLD, IVORY, OCHRE
from .pen import OUTLINE, PEWTER, SKIN, STEEL, WHITE, WOOD, Livery, flat, shape, stroke

_GREEN = "#4f8a4a"


def hand(sleeve: str, colour: str = SKIN) -> str:
    """A fist round the grip, on a forearm that ends under the belt."""
    fist = (
        "M-6 -9Q2 -12 8 -8C13 -4 13 4 11 12L0 13L-1 10H-6Q-10 9 -8.6 5.4Q-11 3 -9 .4"
        "Q-11 -2 -9 -4.4Q-10 -8 -6 -9Z"
    )
    return (
        shape("M-3 16L15 14L20 30H-5Z", sleeve)
        + shape(fist, colour)
        + stroke("M-8.6 5.4H0M-9 .4H1M-9 -4.4H0Q5 -3 6 -6", OUTLINE, 0.9)
        + shape("M-3 12L14 10L15.6 16L-3.4 18Z", GOLD)
    )


def _shaft(top: float, colour: str = WOOD) -> str:
    return shape(box(-3, top, 6, 22 - top), colour)


def sword(livery: Livery) -> str:
    return (
        shape(symmetric("M0 -124L6.4 -111L7.4 -16L0 -16"), STEEL)
        + flat("M0 -122L5.8 -111L6.8 -17H0Z", PEWTER)
        + shape(box(-3, -14, 6, 28), livery.dark)
        + shape(symmetric("M0 -19Q11 -18 17 -23Q21 -20 18 -16Q11 -11 0 -11"), GOLD)
        + flat(lozenge(0, -15, 4, 2.6), livery.main)
    )


def spear(livery: Livery) -> str:
    pennant = "M3 -84H6C14 -82 10 -70 18 -62Q10 -62 3 -68Z"
    return (
        shape(pennant, livery.main)
        + _shaft(-92)
        + shape(symmetric("M0 -128Q4 -114 9 -103L3 -93L0 -93"), STEEL)
        + flat("M0 -125Q3.4 -114 8 -103L2.6 -94H0Z", PEWTER)
        + shape(symmetric("M0 -94L4 -94L4 -91L10 -90L4 -85L4 -80L0 -80"), GOLD)
    )


def shield(livery: Livery) -> str:
    return (
        shape(oval(0, 0, 29), GOLD)
        + shape(oval(0, 0, 24.5), livery.dark)
        + flat(rose(20), IVORY)
        + shape(oval(0, 0, 6), STEEL)
    )


def oar(livery: Livery) -> str:
    chevrons = repeat("M-3 -7L2 0L-3 7", "M0 -108V-90", 3)
    return (
        _shaft(-70)
        + shape(symmetric("M0 -124Q9 -124 10 -114L9 -86Q8 -74 3 -66L0 -66"), "#e2b877")
        + stroke(chevrons, livery.dark, 2.6)
        + shape(box(-4, -68, 8, 6), livery.main)
    )


def hammer(livery: Livery) -> str:
    """Thor's hammer, carried as a sceptre."""
    head = symmetric("M0 -86Q10 -77 24 -76L21 -57Q8 -60 6 -46L0 -46")
    inlay = symmetric("M0 -80.6Q9 -73.6 19.4 -72.4L17.8 -61.6Q5 -63 2.6 -52L0 -52")
    return (
        _shaft(-48, livery.dark)
        + stroke(repeat("M-2 -3L2 3", "M0 -38V-15", 5), GOLD, 1.8)
        + shape(head, GOLD)
        + flat(inlay, livery.dark)
        + flat(place(rose(7), 0, -68) + both(lozenge(12.6, -67.4, 3.6, 2.6)), IVORY)
        + shape(box(-7, -47, 14, 5), GOLD)
    )


def axe(livery: Livery) -> str:
    blade = "M-6 -76H4Q16 -76 28 -86C37 -70 35 -50 24 -36C22 -52 14 -62 4 -62H-6Z"
    return (
        _shaft(-82)
        + shape(blade, PEWTER)
        + flat("M28 -84.6C36 -70 34 -51 24.6 -38L23 -46C28 -56 28 -70 24 -82Z", WHITE)
        + flat(place(rose(6.5), 16, -68), livery.dark)
        + shape(box(-4.5, -56, 9, 4) + box(-4.5, -48, 9, 4), GOLD)
    )


def horn(livery: Livery) -> str:
    body = "M-18 -54C-6 -38 -2 -20 -6 -4C-9 8 -20 12 -34 4C-24 22 2 20 10 0C18 -20 20 -44 11 -66Z"
    foam = "M-19 -56Q-25 -64 -15 -67Q-13 -75 -5 -73Q1 -80 7 -74Q14 -74 11 -66Z"
    return (
        shape(body, "#6e3f24")
        + flat("M-7 -48C0 -36 2 -20 -1 -6H3C6 -22 5 -38 -1 -51Z", "#b9834e")
        + shape(foam, WHITE)
        + shape("M-21 -55Q-4 -60 12 -69L16 -56Q2 -49 -13 -44Z", GOLD)
        + flat(lozenges("M-11 -52Q0 -55 9 -59.6", 4, 3.4, 3.6), livery.dark)
        + shape("M-7 -31Q5 -32 17.4 -36L17 -28Q6 -25 -5.4 -24Z", GOLD)
        + shape("M-34 4Q-28 7.6 -22 8L-21 15Q-30 12 -34 4Z" + oval(-35, 2, 3), GOLD)
    )


def flower(livery: Livery) -> str:
    """A mountain avens, Iceland's eight-petalled flower."""
    petal = "M0 0C-11 -10 -8 -21 0 -22C8 -21 11 -10 0 0Z"
    return (
        shape("M-1.6 16C-2 -10 -2 -26 0 -44H3.4C1.4 -26 1.4 -10 1.8 16Z", _GREEN)
        + shape(place(LEAF, 1, -15, 2, -35) + place(LEAF, -1, -18, 1.7, -150), _GREEN)
        + shape(place(around(petal, 4, 45), 2, -56), livery.main)
        + shape(place(around(petal, 4), 2, -56), WHITE)
        + shape(oval(2, -56, 7), GOLD)
        + flat(place(around(oval(0, -3.6, 1.1), 6), 2, -56), livery.dark)
    )


def lyre(livery: Livery) -> str:
    frame = symmetric(
        "M0 -4Q20 -4 21 -22C21 -36 13 -44 16 -58Q24 -58 24 -66Q22 -74 14 -71C4 -62 13 -40 12 -30"
        "Q10 -24 0 -24"
    )
    return (
        _shaft(-8, OCHRE)
        + stroke(both("M2.2 -60V-22M6.6 -60L6 -22"), OUTLINE, 0.8)
        + shape(box(-12, -63, 24, 4.6), livery.dark)
        + shape(frame, GOLD)
        + flat(place(rose(6.5), 0, -15) + both(oval(18, -65, 2)), livery.dark)
    )


def distaff(livery: Livery) -> str:
    return (
        stroke("M10 -42Q24 -34 23 -14", OUTLINE, 0.9)
        + shape(place(symmetric("M0 -16L1.4 -10Q7 -2 1.4 5L0 12"), 23, -4), IVORY)
        + _shaft(-76)
        + shape(symmetric("M0 -76C14 -74 19 -56 14 -44Q10 -34 3 -28L0 -28"), WHITE)
        + stroke(both("M3 -72Q10 -56 3 -34"), PEWTER, 0.9)
        + shape("M-14 -64L15.4 -54L15 -48L-15.6 -58ZM-14 -44L8 -34L4 -29L-10 -36Z", livery.main)
        + shape(lozenge(0, -81, 4.6, 7), GOLD)
    )


def key(livery: Livery) -> str:
    """The mistress of a farm kept its keys."""
    return (
        shape(box(-2.6, -44, 5.2, 62), GOLD)
        + shape(place(around("M-8 -10C-14 -26 14 -26 8 -10L0 0Z", 4), 0, -58), GOLD)
        + shape(oval(0, -58, 9), livery.main)
        + flat(place(around(oval(0, -16, 2.8), 4), 0, -58), livery.dark)
        + flat(place(rose(6), 0, -58), IVORY)
        + shape("M2.6 -31H17V-26H12V-22H17V-16H2.6Z", GOLD)
    )


def raven(livery: Livery) -> str:
    body = (
        "M-10 -66C-6 -76 8 -75 10 -63C12 -55 21 -48 23 -32L31 2L22 4L12 -17C0 -16 -11 -28 -12 -42"
        "L-15 -46L-12 -48L-14 -53L-10 -57Z"
    )
    return (
        stroke("M-2 -22L-3 -8M5 -20L3 -8", OUTLINE, 2)
        + shape(body, "#1d2030")
        + shape("M-9 -68Q-19 -68 -24 -61L-9 -60Z", "#3c4358")
        + flat("M2 -52C14 -54 22 -40 25 -12C10 -20 -2 -36 2 -52Z", livery.main)
        + stroke("M6 -42Q10 -28 21 -18M11 -44Q14 -32 22 -24M15 -43L21 -31", livery.light, 0.9)
        + flat(oval(-3, -65, 2), livery.light)
        + flat(oval(-3.4, -65, 1.2), OUTLINE)
    )


def falcon(livery: Livery) -> str:
    """The white gyrfalcon."""
    body = (
        "M-12 -68C-8 -75 6 -76 9 -65C10 -57 21 -54 22 -34L28 3L18 5L11 -17L4 -13L2 -18L-4 -15"
        "C-8 -26 -16 -34 -15 -45Q-14 -54 -10 -60Z"
    )
    flecks = ((-9, -47), (-4, -50), (-5, -42), (-9, -37), (-3, -33), (-1, -25))
    return (
        stroke("M-2 -20L-3 -8M5 -18L3 -8", OCHRE, 2.6)
        + shape(body, WHITE)
        + shape("M-11.6 -68.6Q-18 -67 -16.4 -60.6Q-14 -63.6 -8 -62Z", GOLD)
        + shape("M2 -53C14 -60 25 -44 28 -10C10 -20 -3 -36 2 -53Z", "#8d8a92")
        + stroke("M4 -46Q6 -41 9 -46Q12 -41 15 -47M7 -38Q10 -33 12 -38Q16 -33 19 -39", WHITE, 1.2)
        + stroke("M11 -30L22 -17M18 -31L24 -20", WHITE, 1.1)
        + stroke("M16 -8L24 -10M18 -2L26 -4", livery.dark, 1.8)
        + flat(
            "M-10 -69.6C-6 -74 6 -75 8.4 -64L9 -60Q3 -61 1 -67ZM-6 -64L-3 -56L-1 -64Z", "#8d8a92"
        )
        + flat("".join(lozenge(x, y, 1.2, 2.2) for x, y in flecks) + oval(-4.6, -66, 2.2), OUTLINE)
    )
