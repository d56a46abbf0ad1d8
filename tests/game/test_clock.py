import pytest

from kapall_qt.formats.notation import format_time
from kapall_qt.game.session import Clock
from tests.support.games import FakeTime


def test_the_clock_counts_only_while_it_runs_and_the_computer_is_awake():
    time = FakeTime()
    clock = Clock(time, milliseconds=500)
    for running, passed, shown in [
        (False, 2, 500),
        (True, 1.5, 2000),
        (True, 3600, 2000),
        (True, 1, 3000),
    ]:
        clock.set_running(running)
        time.seconds += passed
        assert clock.milliseconds() == shown


@pytest.mark.parametrize(("ms", "text"), [(999, "0:00"), (61_000, "1:01"), (3_661_000, "1:01:01")])
def test_format(ms, text):
    assert format_time(ms) == text
