"""Toolbar icons: rounded two-unit lines on a grid of 24."""

from .geometry import oval, place, polar, polygon
from .svg import document, line


def _cog() -> str:
    tooth = ((7.2, -17), (9.8, -10), (9.8, 10), (7.2, 17))
    outline = polygon(polar(r, 60 * i + angle) for i in range(6) for r, angle in tooth)
    return place(outline, 12, 12) + oval(12, 12, 2.8)


_PATHS = {
    "new": "M7 3H17Q19 3 19 5V19Q19 21 17 21H7Q5 21 5 19V5Q5 3 7 3ZM12 9V15M9 12H15",
    "undo": "M8.5 4.5L4 9L8.5 13.5M4 9H15A5 5 0 0 1 15 19H9",
    "hint": "M9 17C9 13.5 5.8 13 5.8 9A6.2 6.2 0 0 1 18.2 9C18.2 13 15 13.5 15 17ZM10 21H14",
    "calendar": "M6 5H18Q20 5 20 7V19Q20 21 18 21H6Q4 21 4 19V7Q4 5 6 5ZM4 11H20M8 3V6M16 3V6",
    "finish": "M5 21V4M5 5C10 1.5 14 8 20 4.5V14C14 17.5 10 11 5 14.5",
    "pause": "M6 5H9V19H6ZM15 5H18V19H15Z",
    "play": "M7 4.5L19.5 12L7 19.5Z",
    "statistics": "M3 20H21M6 16V12M12 16V4M18 16V8",
    "review": oval(10.5, 10.5, 7) + "M15.7 15.7L21 21M7 12L9.5 9.3L11.5 11.5L14 8.8",
    "learn": "M12 6.5Q8.5 4 3 4.5V18Q8.5 17.5 12 20Q15.5 17.5 21 18V4.5Q15.5 4 12 6.5V20",
    "back": "M11 5L4 12L11 19M4 12H20",
    "settings": _cog(),
    "first": "M6 5V19M18 5L11 12L18 19",
    "previous": "M15 5L8 12L15 19",
    "next": "M9 5L16 12L9 19",
    "last": "M18 5V19M6 5L13 12L6 19",
    "close": "M6 6L18 18M18 6L6 18",
}


def icons() -> dict[str, str]:
    return {
        name: document(
            24,
            24,
            line(d, "currentColor", 2, stroke_linecap="round", stroke_linejoin="round"),
            color="#000000",
        )
        for name, d in _PATHS.items()
    }
