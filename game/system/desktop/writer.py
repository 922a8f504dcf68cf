"""The thread that writes files, so that drawing does not wait for the disk and no save waits for a search."""

import threading

from game.system.writes import Write

_INPUT_WAIT = 0.5  # seconds that input will wait for the disk


class Writer:
    def __init__(self) -> None:
        self.error: Exception | None = None
        self._changed = threading.Condition()
        self._waiting: dict[str, Write] = {}
        self._failed: dict[str, Write] = {}
        self._busy = self._closed = self._stalled = False
        threading.Thread(target=self._serve, name="saves", daemon=True).start()

    def put(self, name: str, write: Write) -> None:
        with self._changed:
            self._retry()
            self._waiting.pop(name, None)  # the newer write takes a new place in the queue
            self._waiting[name] = write
            self._changed.notify_all()

    def catch_up(self) -> None:
        """Waits for the writes under way. A disk that has stalled is not waited for again until it recovers."""
        with self._changed:
            self._stalled = not self._changed.wait_for(self._is_idle, 0 if self._stalled else _INPUT_WAIT)

    def flush(self) -> None:
        with self._changed:
            self._retry()
            self._changed.notify_all()
            self._changed.wait_for(self._is_idle, 20)

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _is_idle(self) -> bool:
        return not self._waiting and not self._busy

    def _retry(self) -> None:
        self._waiting = self._failed | self._waiting
        self._failed = {}

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if not self._waiting:
                    return
                name = next(iter(self._waiting))
                write = self._waiting.pop(name)
                self._busy = True
            try:
                done = write()
            except Exception as error:
                self.error = error
                done = True
            with self._changed:
                if not done and name not in self._waiting:
                    self._failed[name] = write
