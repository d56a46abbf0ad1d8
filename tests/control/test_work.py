import math
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kapall_qt.control import work
from kapall_qt.control.work import Job, Priority, WorkError, WorkQueue, worker_command
from kapall_qt.game.automatic import Automation
from kapall_qt.game.deal import lay_out
from kapall_qt.game.moves import DRAW
from kapall_qt.game.position import Rules
from kapall_qt.game.seen import seen_of
from kapall_qt.review.findings import Hindsight
from kapall_qt.solver.verdict import DealFacts, RewindPoint, Solution, Verdict
from kapall_qt.worker.protocol import (
    FindHint,
    FindRewind,
    FindWin,
    LookBack,
    MessageReader,
    TryDeal,
    packed,
)
from tests.solver.processes import is_running, linux_only
from tests.support.games import won_game
from tests.support.player import wait_until

EASY = FindWin(lay_out(3, Rules()), Automation(), frozenset(), math.inf)
HARD = FindWin(lay_out(817, Rules(3)), Automation(), frozenset(), math.inf)
REWIND = FindRewind(EASY.position, [(DRAW,)], math.inf)
HINT = FindHint(seen_of(EASY.position, set()))


@pytest.fixture
def queue(qapp):
    """It has two cores, and so one worker for searches."""
    queue = WorkQueue(cores=2)
    yield queue
    queue.close()


def submit(queue, question, priority=Priority.ANSWER, heard=None):
    """Return the list to which the job's answers and errors are added."""
    heard = [] if heard is None else heard
    queue.submit(Job(question, priority, heard.append, heard.append))
    return heard


def answer_to(queue, question, priority=Priority.ANSWER):
    heard = submit(queue, question, priority)
    assert not heard
    wait_until(lambda: heard)
    return heard[0]


def pids(queue):
    return [worker.pid for worker in queue.workers if worker.pid]


def test_one_process_starts_on_first_use_and_answers_all(queue):
    assert pids(queue) == []
    assert answer_to(queue, EASY).verdict is Verdict.WINNABLE
    (first,) = pids(queue)
    assert answer_to(queue, REWIND) == (1, False)
    assert pids(queue) == [first]


@pytest.mark.parametrize("earlier", [EASY, HARD], ids=["easy", "hard"])
def test_a_cancelled_job_is_never_answered(queue, earlier):
    stale = submit(queue, earlier)
    queue.cancel(*queue.jobs)
    assert isinstance(answer_to(queue, REWIND), RewindPoint)
    assert not stale


def test_jobs_go_by_priority_and_then_in_order_and_an_interrupted_one_begins_again(queue):
    heard = submit(queue, TryDeal(3, Rules()), Priority.STATISTICS)
    submit(queue, REWIND, Priority.SHOWN, heard)
    submit(queue, EASY, Priority.SHOWN, heard)
    submit(queue, LookBack(won_game()), Priority.ANSWER, heard)
    wait_until(lambda: not queue.jobs)
    assert list(map(type, heard)) == [Hindsight, RewindPoint, Solution, DealFacts]


def test_a_hint_waits_for_nothing_and_disturbs_nothing(queue):
    searches = [submit(queue, HARD) for _ in range(3)]
    running = queue.jobs[0]
    assert answer_to(queue, HINT, Priority.HINT).plan
    assert (searches, queue.workers[-1].job) == ([[], [], []], running)


@pytest.mark.parametrize(("cores", "searches"), [(1, 1), (2, 1), (3, 2), (64, 3)])
def test_a_core_is_left_to_the_window(qapp, cores, searches):
    queue = WorkQueue(cores=cores)
    for _ in range(5):
        submit(queue, HARD)
    running = [worker.job for worker in queue.workers if worker.job]
    assert running == queue.jobs[:searches]
    queue.close()


def test_a_worker_that_searches_ends_when_it_has_no_work(qapp, monkeypatch):
    monkeypatch.setattr(work, "IDLE_MS", 0)
    queue = WorkQueue()
    answer_to(queue, HINT, Priority.HINT)
    for_hints = pids(queue)
    answer_to(queue, EASY)
    wait_until(lambda: pids(queue) == for_hints)
    queue.close()


def test_a_closed_queue_starts_no_process(queue):
    submit(queue, HARD)
    queue.close()
    submit(queue, EASY)
    assert [worker.pid for worker in queue.workers] == [None, None]


def test_a_job_whose_worker_dies_twice_fails_and_the_rest_go_on(queue):
    doomed, waiting, killed = submit(queue, HARD), submit(queue, EASY), []
    for _ in range(2):
        wait_until(lambda: set(pids(queue)) - set(killed))
        killed.extend(pids(queue))
        assert not doomed
        os.kill(killed[-1], signal.SIGTERM)
    wait_until(lambda: waiting)
    assert (doomed, waiting[0].verdict) == ([WorkError.STOPPED], Verdict.WINNABLE)


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ([sys.executable, "-c", "pass"], WorkError.STOPPED),
        (["no-such-kapall-worker"], WorkError.NOT_STARTED),
    ],
)
def test_a_worker_that_keeps_failing_tells_how(queue, monkeypatch, command, error):
    with monkeypatch.context() as patch:
        patch.setattr(work, "worker_command", lambda: command)
        assert [answer_to(queue, EASY), answer_to(queue, REWIND)] == [error, error]
    assert answer_to(queue, EASY).verdict is Verdict.WINNABLE


def test_nothing_is_imported_from_the_current_directory(queue, monkeypatch, tmp_path):
    for name in ("kapall_qt", "queue", "pickle"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", ".")
    assert answer_to(queue, EASY).verdict is Verdict.WINNABLE


def test_a_frozen_program_starts_itself(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert worker_command() == [sys.executable, "--solver-worker"]


@linux_only
def test_the_worker_has_no_qt_a_memory_limit_a_low_priority_and_ends_on_close(queue):
    answer_to(queue, EASY)
    (pid,) = pids(queue)
    assert "libQt6" not in Path(f"/proc/{pid}/maps").read_text()
    limit = Path(f"/proc/{pid}/limits").read_text().partition("Max data size")[2].split()[0]
    assert int(limit) <= 300 * 2**20
    assert os.getpriority(os.PRIO_PROCESS, pid) == min(os.nice(0) + 10, 19)
    queue.close()
    assert not is_running(pid)


def test_the_worker_ends_in_mid_search_when_its_input_closes():
    """That is all it learns of a window that was killed."""
    pipe, reader, heard = subprocess.PIPE, MessageReader(), []
    with subprocess.Popen(worker_command(), stdin=pipe, stdout=pipe, bufsize=0) as worker:
        worker.stdin.write(packed(1, EASY))
        while (1, None) not in heard:
            heard += reader.receive(worker.stdout.read(65536))
        unanswered, _ = worker.communicate(packed(2, HARD), timeout=60)
    assert (unanswered, worker.returncode) == (b"", 0)
