"""The background thread on which everything slow is worked out.

Python runs one thread at a time, so a job calls its checkpoint about once a millisecond. There it can be cancelled,
waits while a frame is being drawn, and lets a more urgent job go first.
"""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.system.jobs import CancelledError, Job, Runner, most_urgent


class Worker(Runner):
    def __init__(self, name: str = "solver") -> None:
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._news = False  # a job has come or woken since the running one last looked
        self._running = 0
        self._answers: deque[tuple[Job, object, Exception | None]] = deque()
        self._frame_drawn = threading.Event()
        self._frame_drawn.set()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)
        self._thread.start()

    def enqueue(self, job: Job) -> None:
        with self._changed:
            self._waiting.append(job)
            self.wake()

    def wake(self) -> None:
        with self._changed:
            self._news = True
            self._changed.notify_all()

    def deliver_answers(self) -> None:
        while self._answers:
            job, answer, error = self._answers.popleft()
            job.finish(answer, error)

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        self._frame_drawn.clear()
        try:
            yield
        finally:
            self._frame_drawn.set()

    @property
    def has_answers(self) -> bool:
        return bool(self._answers)

    def wait_until_idle(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._running and not most_urgent(self._waiting), seconds)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._frame_drawn.set()
        self._thread.join(1)

    def _serve(self) -> None:
        while not self._closed:
            with self._changed:
                self._changed.notify_all()
                self._changed.wait_for(lambda: most_urgent(self._waiting) or self._closed)
            self._run_next(-1)

    def _run_next(self, above: int) -> bool:
        """Returns whether there was a job more urgent than that."""
        with self._changed:
            job = most_urgent(self._waiting)
            self._news = False
            if job is None or job.urgency <= above:
                return False
            self._waiting.remove(job)
            self._running += 1
        try:
            self._checkpoint(job)
            self._answers.append((job, job.work(partial(self._checkpoint, job)), None))
        except CancelledError:
            if not (job.cancelled or self._closed):
                self.enqueue(job)  # it was sent to rest
        except Exception as error:
            self._answers.append((job, None, error))
        with self._changed:
            self._running -= 1
            self._changed.notify_all()
        return True

    def _checkpoint(self, job: Job) -> None:
        if not self._frame_drawn.is_set():
            self._frame_drawn.wait()
        if job.cancelled or job.resting or self._closed:
            raise CancelledError
        if self._news:
            while self._run_next(job.urgency):
                pass
