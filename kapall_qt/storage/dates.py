"""The time and the local date, whatever the system's clock says."""

import sys
import time
from collections.abc import Callable
from datetime import date

DateSource = Callable[[], date]

_EARLIEST, _LATEST = 86_400, 32_000_000_000  # within what the schema and every system take


def unix_time() -> int:
    return _within_reason(time.time())


def date_of(seconds: float) -> date:
    return date.fromtimestamp(_within_reason(seconds))


def local_date() -> date:
    if sys.platform != "win32":
        time.tzset()  # or the zone of the launch would hold for good
    return date_of(time.time())


def _within_reason(seconds: float) -> int:
    return min(max(int(seconds), _EARLIEST), _LATEST)
