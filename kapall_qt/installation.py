"""What depends on how Kapall is installed: its resources, and the system's own programs."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).parent
# Wheels and bundles carry the resources inside the package; a checkout has them beside it.
_INSIDE = _PACKAGE / "resources"
RESOURCES = _INSIDE if _INSIDE.is_dir() else _PACKAGE.parent / "resources"


def languages() -> list[str]:
    """Return the code of each language that has a catalogue."""
    catalogues = (RESOURCES / "translations").glob("kapall_*.qm")
    return sorted(path.stem.removeprefix("kapall_") for path in catalogues)


def library_variables() -> dict[str, str]:
    """Return the variables that make a program load the system's libraries, not the bundle's."""
    if not getattr(sys, "frozen", False):
        return {}
    return {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
