"""Interlace: ribbons that run diagonally over a grid and turn back at walls."""

from collections.abc import Set

from .geometry import Point, number

Node = tuple[int, int]


def interlace(
    width: int, height: int, upright: Set[Node], level: Set[Node], gap: float, step: Point
) -> list[str]:
    """A panel centred on the origin and reaching `width` and `height` grid steps each way.

    Ribbons meet where x + y is odd. They cross there unless the node is on the rim or in one of
    the sets of walls, which are given for one quarter and mirrored. Every path returned runs
    from one underpass to the next and stops `gap` short of both.
    """

    def turns(x: int, y: int) -> tuple[bool, bool]:
        node = abs(x), abs(y)
        return node[0] == width or node in upright, node[1] == height or node in level

    def dives(x: int, y: int, dx: int, dy: int) -> bool:
        return not any(turns(x, y)) and (x % 2 == 0) == (dx == dy)

    def text(*points: Point) -> str:
        return " ".join(f"{number(x * step[0])} {number(y * step[1])}" for x, y in points)

    def piece(x: int, y: int, dx: int, dy: int) -> tuple[str, Node]:
        d = "M" + text((x + gap * dx, y + gap * dy))
        while True:
            x, y = x + dx, y + dy
            if dives(x, y, dx, dy):
                return d + "L" + text((x - gap * dx, y - gap * dy)), (x, y)
            sideways, back = turns(x, y)
            if sideways or back:
                d += "L" + text((x - dx / 2, y - dy / 2))
                dx, dy = (-dx, dy) if sideways else (dx, -dy)
                d += "Q" + text((x, y), (x + dx / 2, y + dy / 2))

    pieces = []
    for x in range(1 - width, width):
        for y in range(1 - height, height):
            for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                if (x + y) % 2 and dives(x, y, dx, dy):
                    d, end = piece(x, y, dx, dy)
                    # Each piece is found from both of its ends.
                    if end >= (x, y):
                        pieces.append(d)
    return pieces
