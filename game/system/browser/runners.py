"""Where jobs run in a page."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager

from game.system.browser import bridge
from game.system.jobs import CancelledError, Job, Runner, most_urgent


class WebWorker(Runner):
    """Runs jobs in a Web Worker. One that must rest, or make way for a more urgent one, is later started afresh."""

    def __init__(self) -> None:
        self._waiting: list[Job] = []
        self._running: Job | None = None

    def enqueue(self, job: Job) -> None:
        self._waiting.append(job)
        self._dispatch()

    def deliver_answers(self) -> None:
        if (job := self._running) and (sent := bridge.page.searcher.take()):
            self._running = None
            answer, error = (None, RuntimeError(sent)) if isinstance(sent, str) else pickle.loads(sent.to_bytes())
            if isinstance(error, CancelledError):
                self._waiting.insert(0, job)
            else:
                job.finish(answer, error)
        self._dispatch()

    @contextmanager
    def giving_way(self) -> Iterator[None]:
        """A pass may cancel jobs or send them to rest, and no other pass need follow it."""
        yield
        self._dispatch()

    def close(self) -> None:
        bridge.page.searcher.cancel()

    def _dispatch(self) -> None:
        running = self._running
        job = most_urgent(self._waiting)
        if running is None and job:
            self._waiting.remove(job)
            data = pickle.dumps(job.work)
            self._running = job
            bridge.page.searcher.send(bridge.to_js(data))
        elif running and (running.cancelled or running.resting or (job and job.urgency > running.urgency)):
            bridge.page.searcher.cancel()


class BetweenFrames(Runner):
    """Runs chores, which need the page's own files. One runs in each pass, and keeps itself short."""

    def __init__(self) -> None:
        self._waiting: list[Job] = []

    def enqueue(self, job: Job) -> None:
        self._waiting.append(job)

    @property
    def wants_pass(self) -> bool:
        return most_urgent(self._waiting) is not None

    def deliver_answers(self) -> None:
        if job := most_urgent(self._waiting):
            self._waiting.remove(job)
            try:
                answer = job.work(lambda: None)
            except Exception as error:
                job.finish(None, error)
            else:
                job.finish(answer)

    def close(self) -> None:
        self._waiting = []
