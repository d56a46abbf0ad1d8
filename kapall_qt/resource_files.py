"""Where the shipped art, translations and deal tables are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# Wheels and bundles carry the resources inside the package; a checkout has them beside it.
_INSIDE = _PACKAGE / "resources"
RESOURCES = _INSIDE if _INSIDE.is_dir() else _PACKAGE.parent / "resources"


def languages() -> list[str]:
    """The code of each language that has a catalogue."""
    catalogues = (RESOURCES / "translations").glob("kapall_*.qm")
    return sorted(path.stem.removeprefix("kapall_") for path in catalogues)
