"""What the window's benchmarks share."""

import os
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from kapall_qt.app import create_application
from tests.support.desktop import Desktop


def timed(act):
    """Milliseconds by the wall clock."""
    start = time.perf_counter()
    act()
    return (time.perf_counter() - start) * 1000


def report(name, samples):
    ordered = sorted(samples)
    p99 = ordered[min(len(ordered) * 99 // 100, len(ordered) - 1)]
    print(
        f"{name:<52} median {statistics.median(ordered):7.2f} ms   99 % {p99:7.2f} ms"
        f"   worst {ordered[-1]:7.2f} ms   n={len(ordered)}",
        flush=True,
    )


@contextmanager
def application_on_x(size):
    """A QApplication on a display of its own. Yields an empty folder."""
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder), size) as desktop:
        os.environ.update(desktop.env)
        application = create_application()
        yield Path(folder)
        application.shutdown()
