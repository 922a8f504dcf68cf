"""The background thread on which everything slow is worked out.

Python runs one thread at a time, so a job calls its checkpoint about once a millisecond. There it can be cancelled,
waits while a frame is being drawn, and lets a more urgent job go first.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")
Checkpoint = Callable[[], None]


class Urgency(IntEnum):
    SPARE_TIME = 0
    EXPECTED = 1  # the player may ask for it at any moment
    AWAITED = 2


class _CancelledError(Exception):
    pass


@dataclass(eq=False)
class Job:
    work: Callable[[Checkpoint], Any]
    deliver: Callable[[Any], None]
    urgency: Urgency
    cancelled: bool = False

    def cancel(self) -> None:
        """The job stops at its next checkpoint, and its answer is never delivered."""
        self.cancelled = True


class Worker:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._running = 0
        self._answers: deque[Callable[[], None]] = deque()
        self._frame_drawn = threading.Event()
        self._frame_drawn.set()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="solver", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Checkpoint], T], deliver: Callable[[T], None], urgency: Urgency) -> Job:
        """`deliver` gets the answer on the thread that calls `deliver_answers`."""
        job = Job(work, deliver, urgency)
        with self._changed:
            self._waiting.append(job)
            self._changed.notify_all()
        return job

    def deliver_answers(self) -> None:
        while self._answers:
            self._answers.popleft()()

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        self._frame_drawn.clear()
        try:
            yield
        finally:
            self._frame_drawn.set()

    def wait_until_idle(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._waiting and not self._running, seconds)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._frame_drawn.set()
        self._thread.join(1)

    def _serve(self) -> None:
        while not self._closed:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closed)
            self._run_next(-1)

    def _run_next(self, above: int) -> None:
        with self._changed:
            job = max(self._waiting, key=lambda job: job.urgency, default=None)
            if job is None or job.urgency <= above:
                return
            self._waiting.remove(job)
            self._running += 1
        try:
            self._checkpoint(job)
            self._answers.append(partial(_deliver, job, job.work(partial(self._checkpoint, job))))
        except _CancelledError:
            pass
        except Exception as error:
            self._answers.append(partial(_raise, error))
        with self._changed:
            self._running -= 1
            self._changed.notify_all()

    def _checkpoint(self, job: Job) -> None:
        if not self._frame_drawn.is_set():
            self._frame_drawn.wait()
        if job.cancelled or self._closed:
            raise _CancelledError
        if self._waiting:
            self._run_next(job.urgency)


def _deliver(job: Job, answer: object) -> None:
    if not job.cancelled:
        job.deliver(answer)


def _raise(error: Exception) -> None:
    raise error
