"""Colours that more than one drawing shares."""

PAPER = "#fffdf8"
EDGE = "#8b8a86"

# The red is bright enough to differ from the black by more than 3:1 in greyscale.
BLACK = "#12141a"
RED = "#dc1f2b"
INKS = {"S": BLACK, "H": RED, "C": BLACK, "D": RED}

IVORY = "#fff7e3"
GOLD = "#eeb63f"
OCHRE = "#c4862a"
SCARLET = "#d2302f"
WINE = "#8c1a2b"
NAVY = "#1b2c55"
BLUE = "#2f62a3"
ICE = "#a9d0e6"

# The pale disc behind a court's head or an ace: warm for red suits, cool for black.
HALOS = {"S": "#d5e4f3", "H": "#fcdcd2", "C": "#d3ebe3", "D": "#fde7bb"}
