"""Slow work, done elsewhere: on a thread, or in a Web Worker.

A job is data. Its `work` can be pickled, as a `partial` of a module's function can, and so can its answer. It calls
its checkpoint about once a millisecond, which is where it can be stopped.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, TypeVar

T = TypeVar("T")
Checkpoint = Callable[[], None]
Failed = Callable[[Exception], None]


class Urgency(IntEnum):
    SPARE_TIME = 0
    EXPECTED = 1  # the player may ask for it at any moment
    AWAITED = 2


class CancelledError(Exception):
    """A checkpoint raises this when its job has been cancelled."""


@dataclass(eq=False)
class Job:
    work: Callable[[Checkpoint], Any]
    deliver: Callable[[Any], None]
    urgency: Urgency
    cancelled: bool = False
    failed: Failed | None = None  # with none, its error is raised where answers are delivered
    resting: bool = False  # set aside for now; once woken it starts afresh
    finished: bool = False

    def cancel(self) -> None:
        """The job stops at its next checkpoint, and neither its answer nor its error is ever delivered."""
        self.cancelled = True

    def finish(self, answer: object, error: Exception | None = None) -> None:
        self.finished = True
        if self.cancelled:
            return
        if error is None:
            self.deliver(answer)
        elif self.failed:
            self.failed(error)
        else:
            raise error


def unheeded(_answer: object) -> None:
    """Ignores the answer of a job that only prepares something for a later one."""


class Runner(ABC):
    """Runs one job at a time, the most urgent first."""

    def submit(
        self,
        work: Callable[[Checkpoint], T],
        deliver: Callable[[T], None],
        urgency: Urgency,
        failed: Failed | None = None,
    ) -> Job:
        """`deliver` gets the answer on the thread that calls `deliver_answers`."""
        job = Job(work, deliver, urgency, failed=failed)
        self.enqueue(job)
        return job

    @abstractmethod
    def enqueue(self, job: Job) -> None: ...

    @abstractmethod
    def deliver_answers(self) -> None: ...

    @property
    def wants_pass(self) -> bool:
        """Returns whether it has work that only a pass of the loop can do."""
        return False

    def wake(self) -> None:  # noqa: B027 (a runner that looks at its jobs in every pass needs no telling)
        """This is called when a resting job may run again."""

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """Holds the jobs back while a frame is drawn."""
        yield

    @abstractmethod
    def close(self) -> None: ...


def most_urgent(jobs: list[Job]) -> Job | None:
    """Returns the job to run next. Cancelled jobs are dropped from the list on the way."""
    jobs[:] = [job for job in jobs if not job.cancelled]
    return max((job for job in jobs if not job.resting), key=lambda job: job.urgency, default=None)


class Jobs:
    """Holds one owner's jobs, which rest and end with it."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._jobs: list[Job] = []
        self._least: Urgency | None = Urgency.SPARE_TIME
        self._ended = False

    def submit(
        self,
        work: Callable[[Checkpoint], T],
        deliver: Callable[[T], None],
        urgency: Urgency,
        failed: Failed | None = None,
    ) -> Job:
        job = Job(work, deliver, urgency, self._ended, failed, self._rests(urgency))
        self._jobs = [*(old for old in self._jobs if not (old.finished or old.cancelled)), job]
        self._runner.enqueue(job)
        return job

    def allow(self, least: Urgency | None) -> None:
        """Lets jobs of this urgency or more run, and makes the others rest. With None, all rest."""
        if least != self._least:
            self._least = least
            for job in self._jobs:
                job.resting = self._rests(job.urgency)
            self._runner.wake()

    def end(self) -> None:
        self._ended = True
        for job in self._jobs:
            job.cancel()
        self._jobs = []

    def _rests(self, urgency: Urgency) -> bool:
        return self._least is None or urgency < self._least
