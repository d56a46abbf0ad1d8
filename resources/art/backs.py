"""Card backs."""

from .card import card, inset
from .palette import BLUE, NAVY, OCHRE, WINE


def backs() -> dict[str, str]:
    colours = {"rose": WINE, "knot": BLUE, "aurora": NAVY, "wool": OCHRE}
    return {name: card(inset(6, 11, fill=colour)) for name, colour in colours.items()}
