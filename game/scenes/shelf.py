"""The player's layouts as the screens see them. The folder is read on the worker, and only while a screen looks."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.solver.worker import Checkpoint, Urgency, Worker

if TYPE_CHECKING:
    from game.layouts.library import Entry, Library

_LOOK_EVERY = 0.4  # seconds
_BATCH = 0.25  # seconds of reading before the picker shows what there is so far


class Shelf:
    def __init__(self, folder: Path, worker: Worker) -> None:
        self.folder = folder
        self.entries: list[Entry] = []  # replaced, never changed: a screen can tell by identity
        self.complete = False
        self._worker = worker
        self._next_look: float | None = 0.0  # None while one is under way

    @cached_property
    def _library(self) -> "Library":
        from game.layouts.library import Library

        return Library(self.folder)

    def watch(self, time: float) -> None:
        if self._next_look is None or time < self._next_look:
            return

        def seen(found: tuple[list["Entry"], bool]) -> None:
            self._show(*found)
            self._next_look = time + _LOOK_EVERY * self.complete

        self._next_look = None
        self._worker.submit(lambda checkpoint: self._library.scan(checkpoint, _BATCH), seen, Urgency.SPARE_TIME)

    def add(self, paths: list[Path], done: Callable[[list["Entry"]], None]) -> None:
        """`done` gets what the dropped files and folders held."""

        def work(checkpoint: Checkpoint) -> tuple[list["Entry"], set[Path]]:
            places = {place for path in paths for place in self._library.add(path, checkpoint)}
            return self._library.scan(checkpoint, float("inf"))[0], places

        def added(found: tuple[list["Entry"], set[Path]]) -> None:
            self._show(found[0], True)
            done([entry for entry in found[0] if entry.path in found[1]])

        # No more urgent than a scan, so that the two never interrupt each other.
        self._worker.submit(work, added, Urgency.SPARE_TIME)

    def _show(self, entries: list["Entry"], complete: bool) -> None:
        if entries != self.entries or complete != self.complete:
            self.entries, self.complete = entries, complete
