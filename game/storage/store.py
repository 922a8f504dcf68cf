"""A data folder's one store. A change is seen at once, and waits in one queue until it is on the disk."""

import os
import shutil
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.storage import paths, transaction
from game.storage.file_problems import FileProblems
from game.storage.files import Combine, Files
from game.storage.formats import Format
from game.system.machine import machine
from game.system.writes import Write, Writes

T = TypeVar("T")
_WRITING_ORDER = (
    paths.ROSTER,
    "settings.json",
    "records.json",
)  # and then the saves: a win is kept before its game goes
_REMOVED = "pending.removed"


class _Change(NamedTuple):
    format: Format[Any, Any]
    data: bytes | None  # None deletes the file
    combine: Combine | None


class Store:
    """The game holds the folder for as long as it runs. Another program borrows it only while it writes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems = FileProblems(folder)
        self.lease = machine().lease(folder)
        self.is_held = False
        self._files = Files(folder, self.problems)
        self._writer: Writes | None = machine().start_writer()
        self._latest: dict[str, _Change] = {}  # only the game's thread changes this,
        self._written: dict[str, _Change] = {}  # and only the writer's thread this
        if transaction.is_unfinished(folder) and self.lease.take():
            self._finish_transaction()
            self.lease.release()

    def hold(self) -> bool:
        """Keeps every other copy out until `close`. Returns False if another copy holds the folder."""
        self.is_held = self.lease.take()
        if self.is_held:
            transaction.discard_staged(self.folder)
            self._files.probe()
        return self.is_held

    # Reading

    def read(self, name: str, format_: Format[Any, T]) -> T | None:
        if change := self._latest.get(name):
            return None if change.data is None else format_.decode(change.data)
        return self._files.read(name, format_, may_set_aside=self.is_held)

    def exists(self, name: str) -> bool:
        return self._latest[name].data is not None if name in self._latest else self._files.exists(name)

    def names_in(self, folder: str) -> set[str]:
        """Returns the names of the files in a folder, and of the folders in it that are not empty."""
        within = f"{folder}/"
        changed = {name.removeprefix(within): it.data for name, it in self._latest.items() if name.startswith(within)}
        deleted = {name for name, data in changed.items() if data is None}
        return (self._files.names_in(folder) - deleted) | {name.partition("/")[0] for name in changed.keys() - deleted}

    # Writing

    def put(self, name: str, format_: Format[Any, Any], data: bytes | None, combine: Combine | None = None) -> None:
        """Changes a file, or with no data deletes it. The disk follows after the next `save_soon`.

        `combine` is used if the disk turns out to hold something that has not been read here.
        """
        if name not in self._latest or self._latest[name].data != data:
            self._latest[name] = _Change(format_, data, combine)

    def save_soon(self) -> None:
        if self._unsaved():
            self.queue("", self._write_unsaved)

    def queue(self, name: str, write: Write) -> None:
        """Adds a write of some other file to the queue, so that the next tap and closing both wait for it."""
        if self._writer:
            self._writer.put(name, write)

    def catch_up(self) -> None:
        if self._writer:
            self._writer.catch_up()

    def flush(self) -> bool:
        """Waits for the queue, trying again whatever has failed. Returns whether everything is saved."""
        if self.is_held:
            self.save_soon()
        if self._writer:
            self._writer.flush()
        return not self._unsaved()

    def close(self) -> None:
        """Finishes writing and lets go of the folder. Later changes stay in memory."""
        if self.is_held:
            self.save_soon()
        if self._writer:
            self._writer.close()
            self._writer = None
        self.is_held = False
        self.lease.release()

    def raise_the_writers_error(self) -> None:
        """A fault of ours on the writer's thread must not pass unseen."""
        if self._writer and (error := self._writer.error):
            self._writer.error = None
            raise error

    def _unsaved(self) -> list[tuple[str, _Change]]:
        def order(item: tuple[str, _Change]) -> tuple[bool, int]:
            file = os.path.basename(item[0])
            return item[1].data is None, _WRITING_ORDER.index(file) if file in _WRITING_ORDER else len(_WRITING_ORDER)

        changes = self._latest.copy().items()
        return sorted(((name, it) for name, it in changes if self._written.get(name) is not it), key=order)

    def _write_unsaved(self) -> bool:
        """Nothing is deleted while a write has failed, so that a game and its win are never both gone."""
        if not (self.is_held or self.lease.take()):
            return False
        try:
            if not self._finish_transaction():
                return False
            has_failed = False
            for name, change in self._unsaved():
                if not (has_failed and change.data is None) and self._files.write(name, *change):
                    self._written[name] = change
                else:
                    has_failed = True
            return not has_failed
        finally:
            if not self.is_held:
                self.lease.release()

    def remove_folder(self, folder: str) -> None:
        """Deletes a folder in one step, which needs no room on the disk. Raises OSError."""
        self.flush()
        if (self.folder / folder).exists():
            shutil.rmtree(self.folder / _REMOVED, ignore_errors=True)
            (self.folder / folder).rename(self.folder / _REMOVED)
            shutil.rmtree(self.folder / _REMOVED, ignore_errors=True)
        self._latest = {name: it for name, it in self._latest.items() if not name.startswith(f"{folder}/")}
        self.flush()

    # Changes that belong together

    def draft(self) -> "Store":
        """Returns a store that starts as this one is, and whose changes stay in memory."""
        draft = copy(self)
        draft._writer = None
        draft._latest = self._latest.copy()
        draft._written = self._latest.copy()
        return draft

    def drafted_changes(self) -> dict[str, bytes | None]:
        return {name: change.data for name, change in self._unsaved()}

    def commit(self, draft: "Store") -> None:
        """Takes over a draft whose changes have been staged. Raises OSError, and then nothing has changed."""
        transaction.commit(self.folder)
        for name, change in draft._unsaved():
            self._latest[name] = self._written[name] = change
            self._files.note_written(name, change.data)
        self._finish_transaction()

    def _finish_transaction(self) -> bool:
        try:
            if transaction.is_unfinished(self.folder):
                transaction.finish(self.folder)
        except OSError as error:
            self.problems.add_error(error)
            return False
        return True
