"""How events leave a game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

E = TypeVar("E")


class Source(Generic[E]):
    """Listeners hear every event, those that follow from a job's late answer too, and know nothing of one another."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[E], None]] = []

    def listen(self, *listeners: Callable[[E], None]) -> None:
        self._listeners += listeners

    def _tell(self, event: E) -> None:
        for listener in self._listeners.copy():
            listener(event)

    @contextmanager
    def _gathering(self) -> Iterator[list[E]]:
        events: list[E] = []
        gather = events.append
        self._listeners.append(gather)
        try:
            yield events
        finally:
            self._listeners.remove(gather)
