"""What the window's benchmarks share."""

import statistics
import time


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
