"""Every drawing, by its path under the resources folder."""

from .backs import backs
from .faces import RANKS, SUITS, classic, large
from .icons import icons
from .logo import logo
from .marks import marks


def drawings() -> dict[str, str]:
    files = {"icons/kapall.svg": logo()}
    for suit in SUITS:
        for rank in RANKS:
            files[f"faces/classic/{rank}{suit}.svg"] = classic(rank, suit)
            files[f"faces/large/{rank}{suit}.svg"] = large(rank, suit)
    for folder, named in (("backs", backs()), ("marks", marks()), ("icons", icons())):
        files |= {f"{folder}/{name}.svg": svg for name, svg in named.items()}
    return files
