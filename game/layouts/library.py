"""The player's own layouts: a folder that is watched, and added to by dropping files on the window.

Its work comes in small steps, so that whoever runs it can show progress, cancel, or stop for a frame.
"""

import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.layouts.copying import copy_layout
from game.layouts.drawing import Drawing
from game.layouts.drawn import drawing_in
from game.layouts.layout import Layout, LayoutError
from game.layouts.reading import COMPANIONS, companion_of, read_file

_MOST_FILES = 50_000
_Stamp = tuple[tuple[int, int], ...]  # when a file and its companion last changed, and their sizes


@dataclass(frozen=True, eq=False)
class Entry:
    path: Path
    index: int  # among the layouts of its file
    content: Layout | LayoutError
    unfinished: Drawing | None = None  # a drawing that cannot be played yet


class _Known(NamedTuple):
    stamp: _Stamp | None  # None until the whole file is read
    entries: list[Entry]


class Library:
    """Keeps track of the layouts in a folder. Only one thread may use it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._known: dict[str, _Known] = {}
        self._elsewhere: dict[str, None] = {}
        self._scanning: Iterator[None] | None = None
        self._is_behind = True

    @property
    def is_in_mid_scan(self) -> bool:
        return self._scanning is not None

    def entries(self) -> list[Entry]:
        return [entry for known in self._known.values() for entry in known.entries]

    def scan(self, checkpoint: Callable[[], None], seconds: float) -> tuple[list[Entry], bool]:
        """Reads new and changed files for about so long. Returns all entries so far, and whether that is all."""
        self._scanning = self._scanning or self._scan()
        if run_for(self._scanning, checkpoint, seconds):
            self._scanning = None
            self._is_behind = False
        return self.entries(), not self._is_behind

    def _scan(self) -> Iterator[None]:
        names = dict.fromkeys((*files_in(self.folder), *self._elsewhere))
        for name in names:
            yield
            known = self._known.get(name)
            stamp = _stamp_of(name)
            if stamp is None:
                self._known.pop(name, None)
            elif not known or known.stamp != stamp:
                self._is_behind = True
                entries: list[Entry] = []
                self._known.setdefault(name, _Known(None, entries))  # a new file shows as it is read
                yield from _read_into(entries, Path(name))
                self._known[name] = _Known(stamp, entries)
        self._known = {name: self._known[name] for name in names if name in self._known}

    def add(self, source: Path, checkpoint: Callable[[], None]) -> list[Path]:
        """Copies a dropped file, or a dropped folder's layouts, and returns where they are now."""
        added: list[Entry] = []
        run_for(self.adding(source, added), checkpoint, float("inf"))
        return list(dict.fromkeys(entry.path for entry in added))

    def adding(self, source: Path, added: list[Entry]) -> Iterator[None]:
        """Does the work of `add` in steps. The entries gather in `added`, and the last ones may still change.

        What is refused or cannot be copied is listed from where it lies, for this run: so its reason is shown and
        follows its author's edits, and the folder gathers no rubbish.
        """
        home = Path(os.path.realpath(self.folder))
        for path in map(Path, files_in(source)):
            first = len(added)
            yield from _read_into(added, path)
            contents = [entry.content for entry in added[first:]]
            place = path
            if (real := Path(os.path.realpath(path))).is_relative_to(home):
                place = self.folder / real.relative_to(home)
            elif any(isinstance(content, Layout) for content in contents):
                try:
                    place = copy_layout(path, self.folder / path.relative_to(source.parent))
                except OSError as error:
                    contents = [
                        LayoutError("it cannot be copied to the layouts folder ({detail})", detail=error.strerror)
                    ]
            added[first:] = entries = [Entry(place, index, content) for index, content in enumerate(contents)]
            self._elsewhere.pop(str(path), None)
            self._known.pop(str(path), None)
            if not place.is_relative_to(self.folder):
                self._elsewhere[str(place)] = None
            self._known[str(place)] = _Known(_stamp_of(str(place)), entries)
            self._scanning = None  # one under way knows nothing of this file


def run_for(steps: Iterator[None], checkpoint: Callable[[], None], seconds: float) -> bool:
    """Returns whether the steps came to an end."""
    deadline = time.monotonic() + seconds
    for _ in steps:
        checkpoint()
        if time.monotonic() > deadline:
            return False
    return True


def _read_into(entries: list[Entry], path: Path) -> Iterator[None]:
    for index, content in enumerate(read_file(path)):
        if isinstance(content, LayoutError):
            content.__traceback__ = content.__context__ = None  # whose frames hold the file's bytes
        else:
            _ = content.key  # worked out here, so that no screen has to for thousands at once
        unfinished = drawing_in(path, path.parent.parent) if isinstance(content, LayoutError) else None
        entries.append(Entry(path, index, content, unfinished))
        yield


def _stamp_of(name: str) -> _Stamp | None:
    """Returns a value that changes when the file does, or None once it has gone. A broken link has not gone."""
    companion = companion_of(Path(name)) if name.lower().endswith(".layout") else None
    try:
        found = [os.stat(path) for path in (name, companion) if path]
    except OSError:
        return () if os.path.lexists(name) else None
    return tuple((status.st_mtime_ns, status.st_size) for status in found)


def files_in(root: Path) -> Iterator[str]:
    def walk() -> Iterator[str]:
        for folder, folders, names in os.walk(root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names, key=str.casefold):
                if not name.startswith(".") and os.path.splitext(name)[1].lower() not in COMPANIONS:
                    yield os.path.join(folder, name)

    is_one_file = os.path.lexists(root) and not os.path.isdir(root)
    return iter([str(root)]) if is_one_file else islice(walk(), _MOST_FILES)
