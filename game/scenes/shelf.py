"""The player's layouts as the screens see them. The folder is read as a chore, and only while a screen looks."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from game.system.jobs import Checkpoint, Runner, Urgency
from game.system.machine import machine

if TYPE_CHECKING:
    from game.layouts.layout import Layout
    from game.layouts.library import Entry, Library

_LOOK_EVERY = 0.4  # seconds
_PAUSE_FOR_EACH = 0.0005  # more for each layout, so that watching a large folder takes little of a core


class Shelf:
    def __init__(self, folder: Path, chores: Runner) -> None:
        self.folder = folder
        self.entries: list[Entry] = []  # replaced, never changed: a screen can tell by identity
        self.complete = False
        self._chores = chores
        self._is_due = False
        self._changes = 0  # that the game itself has made
        self._next_look: float | None = 0.0  # None while one is under way

    @cached_property
    def library(self) -> "Library":
        """Returns the library, which only chores may use."""
        from game.layouts.library import Library

        return Library(self.folder)

    @property
    def is_settled(self) -> bool:
        """Returns whether the folder has been read and is up to date. On the page only the game itself changes it."""
        return self.complete and not self._is_due

    def holds(self, layout: "Layout") -> bool:
        """Returns whether a board of this shape is among the entries."""
        contents = (entry.content for entry in self.entries if not isinstance(entry.content, Exception))
        return any(it.slots == layout.slots and it.can_be_played_as(layout.game) for it in contents)

    def changed(self) -> None:
        self._is_due = True
        self._changes += 1
        self._next_look = self._next_look and 0.0
        machine().files_changed()

    def watch(self, time: float) -> None:
        if self._next_look is None or time < self._next_look:
            return

        def look(checkpoint: Checkpoint) -> tuple[list["Entry"], bool, bool]:
            return *self.library.scan(checkpoint, machine().chore_seconds), self.library.is_in_mid_scan

        def seen(found: tuple[list["Entry"], bool, bool]) -> None:
            entries, complete, goes_on = found
            if changes == self._changes:
                self.show(entries, complete)
            else:
                goes_on = True  # it may have looked before the change
            self._is_due = goes_on
            self._next_look = time if goes_on else time + _LOOK_EVERY + _PAUSE_FOR_EACH * len(entries)

        changes = self._changes
        self._next_look = None
        # All chores are equally urgent, so that none interrupts another.
        self._chores.submit(look, seen, Urgency.AWAITED)

    def show(self, entries: list["Entry"], complete: bool) -> None:
        if entries != self.entries or complete != self.complete:
            self.entries = entries
            self.complete = complete
