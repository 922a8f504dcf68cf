"""The player's own layouts: a folder that is watched, and added to by dropping files on the window."""

import filecmp
import os
import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

from game.layouts.layout import MOST_BYTES, Layout, LayoutError
from game.layouts.reading import read_file

# What lies beside layouts in a collection or a Tiled project. Any other file is read, whatever its extension.
_COMPANIONS = frozenset(
    (".tsx", ".tsj", ".tiled-project", ".tiled-session", ".desktop", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".md")
)
_MOST_FILES = 20_000


@dataclass(frozen=True, eq=False)
class Entry:
    path: Path
    index: int  # among the layouts of its file
    content: Layout | LayoutError


class Library:
    """Used from the worker thread alone."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read: dict[str, tuple[tuple[int, int], list[Entry]]] = {}
        self._elsewhere: list[Path] = []

    def scan(self, checkpoint: Callable[[], None], seconds: float) -> tuple[list[Entry], bool]:
        """Reads new and changed files for about so long. Returns all entries so far, and whether that is all."""
        deadline, finished = time.monotonic() + seconds, True
        found = {name: self._read.get(name) for root in (self.folder, *self._elsewhere) for name in files_in(root)}
        for name, known in found.items():
            checkpoint()
            try:
                status = os.stat(name)
            except OSError:
                continue
            stamp = (status.st_mtime_ns, status.st_size)
            if known and known[0] == stamp:
                continue
            if not known and time.monotonic() > deadline:
                finished = False
                continue
            path, entries = Path(name), []
            for index, content in enumerate(read_file(path)):
                checkpoint()
                entries.append(Entry(path, index, content))
            self._read[name] = found[name] = (stamp, entries)
        self._read = {name: known for name, known in found.items() if known}
        return [entry for _, entries in self._read.values() for entry in entries], finished

    def add(self, source: Path, checkpoint: Callable[[], None]) -> list[Path]:
        """Copies a dropped file, or a dropped folder's layouts, and returns where they are now.

        What is refused or cannot be copied is listed from where it lies, for this run: so its reason is shown and
        follows its author's edits, and the folder gathers no rubbish.
        """
        places = []
        for path in map(Path, files_in(source)):
            checkpoint()
            if path.resolve().is_relative_to(self.folder.resolve()):
                places.append(self.folder / path.resolve().relative_to(self.folder.resolve()))
                continue
            copy = self._copy(path, self.folder / path.relative_to(source.parent))
            if copy is None and path not in self._elsewhere:
                self._elsewhere.append(path)
            places.append(copy or path)
        return places

    def _copy(self, source: Path, wanted: Path) -> Path | None:
        """Never overwrites: a different file of the same name gets a number."""
        try:
            if source.stat().st_size > MOST_BYTES or not any(isinstance(found, Layout) for found in read_file(source)):
                return None
            wanted.parent.mkdir(parents=True, exist_ok=True)
            names = (wanted.with_stem(f"{wanted.stem} ({n})") if n > 1 else wanted for n in count(1))
            target = next(name for name in names if not name.exists() or filecmp.cmp(source, name, shallow=False))
            if not target.exists():
                shutil.copyfile(source, target)
        except OSError:
            return None
        if source in self._elsewhere:
            self._elsewhere.remove(source)
        return target


def files_in(root: Path) -> Iterator[str]:
    def walk() -> Iterator[str]:
        for folder, folders, names in os.walk(root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names, key=str.casefold):
                if not name.startswith(".") and os.path.splitext(name)[1].lower() not in _COMPANIONS:
                    yield os.path.join(folder, name)

    return iter([str(root)]) if root.is_file() else islice(walk(), _MOST_FILES)
