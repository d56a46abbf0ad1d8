"""Starting a program of the system's, not of ours."""

import os
import sys


def library_variables() -> dict[str, str]:
    """To add to its environment, so that it loads the system's libraries and not the bundle's."""
    if not getattr(sys, "frozen", False):
        return {}
    return {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
