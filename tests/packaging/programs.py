"""Running an installed Kapall from outside. The `check_` files here are slow, and run by name."""

import csv
import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress

from resources.packaging.shipped_resources import ROOT

SECONDS = 600
# Each earlier release's data folder has these games. The last is under way.
RELEASED_GAMES = {
    "released-1": [("won", 137), ("won", 132), ("lost", 2), ("lost", 1), ("under way", 7)],
    "released-2": [("won", 139), ("lost", 1), ("lost", 2), ("under way", 4)],
}


def output_of(*command, **options):
    options = {"stdout": subprocess.PIPE, "timeout": SECONDS, "encoding": "utf-8"} | options
    return subprocess.run(command, check=True, **options).stdout


@contextmanager
def started(*command, **options):
    """Killed at the end, with all that it has started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def stored_game(program, data):
    """What `show` says of the game on the table; empty until there is one."""
    command = [program, "show", "--json", "--data-dir", data]
    return json.loads(subprocess.run(command, capture_output=True, timeout=SECONDS).stdout or "{}")


def games_in(table):
    """Read what `stats --csv` prints."""
    return [(row["outcome"], int(row["moves"])) for row in csv.DictReader(table.splitlines())]


def verdicts(program, **options):
    """Of two deals, so that the solver starts its other processes. Spare time would go to par."""
    lines = output_of(program, "solve", "--deal", "1-2", "--seconds", "2", "--json", **options)
    return [json.loads(line)["verdict"] for line in lines.splitlines()]


def clone(folder):
    """The last commit, with nothing built."""
    output_of("git", "clone", "--quiet", ROOT, folder)
    return folder


def without_compiler():
    return os.environ | {"CC": "no-such-compiler"}
