"""The one queue for background work. Nothing else starts a worker."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, QThread, QTimer, Signal

import kapall_qt
from kapall_qt.worker.protocol import BACKGROUND, MessageReader, Question, packed

MOST_SEARCHES = 3  # Each may take 300 MiB.
IDLE_MS = 5000  # A worker that searches ends after this long without work.
REAP_MS = 1000  # A killed process is gone long before.
_START_WORKER = (
    "import sys; sys.path.append(sys.argv[1]); from kapall_qt.worker.process import main; main()"
)


class Priority(IntEnum):
    HINT = auto()
    ANSWER = auto()  # The player has asked, and waits.
    REVIEW = auto()
    SHOWN = auto()  # A figure on the screen is missing.
    STATISTICS = auto()
    UNASKED = auto()


class WorkError(Enum):
    NOT_STARTED = auto()
    STOPPED = auto()  # twice, in the midst of the same job


@dataclass(eq=False)
class Job:
    question: Question
    priority: Priority
    on_answer: Callable[[Any], object]
    on_error: Callable[[WorkError], object] = lambda _: None
    may_retry: bool = True


class WorkQueue(QObject):
    """The queue answers from the event loop, and never from within `submit`.

    Hints have a worker of their own, so they wait for nothing. Other jobs share all cores but one.
    A more urgent job takes the place of one that is running, which later begins again.
    """

    def __init__(self, parent: QObject | None = None, cores: int | None = None) -> None:
        super().__init__(parent)
        searches = min(max((cores or QThread.idealThreadCount()) - 1, 1), MOST_SEARCHES)
        self.jobs: list[Job] = []  # running and waiting, oldest first
        self._is_closed = False
        self._for_hints = [Worker(self, is_background=False)]
        self._for_searches = [Worker(self, is_background=True) for _ in range(searches)]
        self.workers = self._for_hints + self._for_searches
        for worker in self.workers:
            worker.finished.connect(self.cancel)
            worker.failed.connect(self._retry_or_give_up)

    def submit(self, job: Job) -> Job:
        self.jobs.append(job)
        self._schedule()
        return job

    def cancel(self, *jobs: Job | None) -> None:
        """No more is heard of these jobs."""
        self.jobs = [job for job in self.jobs if job not in jobs]
        self._schedule()

    def close(self) -> None:
        """No job runs after this, though a page that is being destroyed may still submit one."""
        self.cancel(*self.jobs)
        self._is_closed = True
        for worker in self.workers:
            worker.end()

    def _schedule(self) -> None:
        if self._is_closed:
            return
        in_order = sorted(self.jobs, key=lambda job: job.priority)
        _assign([job for job in in_order if job.priority is Priority.HINT], self._for_hints)
        _assign([job for job in in_order if job.priority is not Priority.HINT], self._for_searches)

    def _retry_or_give_up(self, job: Job, error: WorkError) -> None:
        if error is WorkError.STOPPED and job.may_retry:
            job.may_retry = False
            self._schedule()
        else:
            self.cancel(job)
            job.on_error(error)


def _assign(jobs: list[Job], workers: list["Worker"]) -> None:
    """Run the first of `jobs`, and leave each that is running where it is."""
    chosen = jobs[: len(workers)]
    waiting = [job for job in chosen if all(worker.job is not job for worker in workers)]
    for worker in workers:
        if worker.job not in chosen:
            worker.run(waiting.pop(0) if waiting else None)


class Worker(QObject):
    """A worker is the window's end of one process, which starts with its first job."""

    finished = Signal(object)  # a Job
    failed = Signal(object, object)  # a Job and a WorkError

    def __init__(self, parent: QObject, *, is_background: bool) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self._is_background = is_background
        self._process: QProcess | None = None
        self._reader = MessageReader()
        self._number = 0
        self._idle = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle.timeout.connect(self.end)

    @property
    def pid(self) -> int | None:
        return (self._process.processId() or None) if self._process else None

    def run(self, job: Job | None) -> None:
        """Drop the job at hand, if any, and take up `job`."""
        if job is self.job:
            return
        self.job, self._number = job, self._number + 1
        if job:
            self._idle.stop()
            self._process = self._process or self._start()
        elif self._is_background:
            self._idle.start()
        if self._process:
            self._process.write(packed(self._number, job and job.question))

    def end(self) -> None:
        if process := self._process:
            self._process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(REAP_MS)
            process.deleteLater()

    def _start(self) -> QProcess:
        def fail_soon(error: WorkError) -> None:
            # On Windows a failure to start is reported before start() returns.
            QTimer.singleShot(0, process, lambda: self._fail(process, error))

        def on_error(error: QProcess.ProcessError) -> None:
            if error == QProcess.ProcessError.FailedToStart:  # After any other, `finished` follows.
                fail_soon(WorkError.NOT_STARTED)

        self._reader, process = MessageReader(), QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(lambda: self._read(process))
        process.finished.connect(lambda: fail_soon(WorkError.STOPPED))
        process.errorOccurred.connect(on_error)
        program, *arguments = worker_command()
        process.start(program, arguments + [BACKGROUND] * self._is_background)
        return process

    def _read(self, process: QProcess) -> None:
        for number, answer in self._reader.receive(bytes(process.readAll().data())):
            if number != self._number or not self.job:
                continue
            if answer is None:
                self.finished.emit(self.job)
            else:
                self.job.on_answer(answer)

    def _fail(self, process: QProcess, error: WorkError) -> None:
        if process is self._process:
            job, self.job = self.job, None
            self.end()
            if job:
                self.failed.emit(job, error)


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--solver-worker"]
    # Isolated and with no site, it sees the standard library and this very package, nothing else.
    flags = "-ISB" if sys.dont_write_bytecode else "-IS"
    return [sys.executable, flags, "-c", _START_WORKER, str(Path(kapall_qt.__file__).parents[1])]
