"""The quick checks, which `./run check` and CI run. All run, even after one has failed."""

import subprocess
import sys
import sysconfig
from pathlib import Path

CHECKS = {
    "Lint": "ruff check",
    "Format": "ruff format --check",
    "Types": "mypy --strict",
    "Import layers": "lint-imports --no-logo",
    "Catalogues": "pytest -q tests/text/test_catalogues.py",
}


def passes(name, command):
    print(f"== {name}: {command}", flush=True)
    tool, *arguments = command.split()
    return subprocess.call([Path(sysconfig.get_path("scripts"), tool), *arguments]) == 0


if __name__ == "__main__":
    failed = [name for name, command in CHECKS.items() if not passes(name, command)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")
    print("All checks passed.")
