"""Path data: building it and moving it about. Only absolute M, L, H, V, C, Q and Z are used."""

import math
import re
from collections.abc import Callable, Iterable, Iterator

Point = tuple[float, float]


def number(value: float, places: int = 1) -> str:
    # The nudge keeps ties from rounding differently where sines differ in the last bit.
    return f"{round(value + 1e-7, places) + 0.0:g}"


def _pairs(points: Iterable[Point]) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def _segments(d: str) -> Iterator[tuple[str, list[Point]]]:
    x = y = 0.0
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        values = [float(value) for value in arguments.split()]
        if command == "H":
            command, values = "L", [values[0], y]
        elif command == "V":
            command, values = "L", [x, values[0]]
        elif command not in "MLCQZ":
            raise ValueError(f"unsupported path command {command}")
        points = list(zip(values[::2], values[1::2], strict=True))
        if points:
            x, y = points[-1]
        yield command, points


def warp(d: str, move: Callable[[float, float], Point]) -> str:
    return "".join(c + _pairs(move(x, y) for x, y in points) for c, points in _segments(d))


def place(d: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> str:
    """The path scaled and turned clockwise about the origin, then moved to (x, y)."""
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    return warp(d, lambda u, v: (x + u * cos - v * sin, y + u * sin + v * cos))


def flip(d: str) -> str:
    return warp(d, lambda x, y: (-x, y))


def both(d: str) -> str:
    """The path and its mirror image in x = 0."""
    return d + flip(d)


def symmetric(half: str) -> str:
    """Return a closed outline from its right half, which has one segment to each command."""
    segments = list(_segments(half))
    x, y = segments[-1][1][-1]
    back = f"L{_pairs([(-x, y)])}" if x else ""
    for (command, points), (_, before) in zip(segments[:0:-1], segments[-2::-1], strict=True):
        back += command + _pairs((-x, y) for x, y in [*points[-2::-1], before[-1]])
    return half + back + "Z"


def polyline(points: Iterable[Point]) -> str:
    return "M" + _pairs(points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def box(x: float, y: float, width: float, height: float) -> str:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    height = rx if ry is None else ry
    unit = "M1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1C.552 -1 1 -.552 1 0Z"
    return warp(unit, lambda u, v: (x + u * rx, y + v * height))


def lozenge(x: float, y: float, rx: float, ry: float) -> str:
    return polygon([(x, y - ry), (x + rx, y), (x, y + ry), (x - rx, y)])


def polar(radius: float, angle: float) -> Point:
    """Angles are in degrees, clockwise from straight up."""
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle))


def around(d: str, count: int, start: float = 0) -> str:
    return "".join(place(d, angle=start + 360 * i / count) for i in range(count))


def along(curve: str, count: int) -> list[tuple[float, float, float]]:
    """Evenly spaced (x, y, heading) on a path of lines and Bézier curves, ends included."""
    trace: list[Point] = []
    for command, points in _segments(curve):
        trace += points if command == "M" else _flatten([trace[-1], *points])
    lengths = [0.0]
    for i in range(1, len(trace)):
        lengths.append(lengths[-1] + math.dist(trace[i - 1], trace[i]))
    stations, i = [], 1
    for step in range(count):
        goal = lengths[-1] * step / (count - 1)
        while i < len(trace) - 1 and lengths[i] < goal - 1e-6:
            i += 1
        (x0, y0), (x1, y1) = trace[i - 1], trace[i]
        t = (goal - lengths[i - 1]) / (lengths[i] - lengths[i - 1])
        heading = math.degrees(math.atan2(y1 - y0, x1 - x0))
        stations.append((x0 + t * (x1 - x0), y0 + t * (y1 - y0), heading))
    return stations


def _flatten(controls: list[Point], steps: int = 60) -> list[Point]:
    degree = len(controls) - 1
    points = []
    for step in range(1, steps + 1):
        t = step / steps
        x = y = 0.0
        for k, (u, v) in enumerate(controls):
            weight = math.comb(degree, k) * t**k * (1 - t) ** (degree - k)
            x, y = x + weight * u, y + weight * v
        points.append((x, y))
    return points


def repeat(motif: str, curve: str, count: int) -> str:
    """Copies of a motif along a curve, each with its x axis on the tangent."""
    return "".join(place(motif, x, y, angle=heading) for x, y, heading in along(curve, count))
