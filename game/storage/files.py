"""The data folder, handled so that a kill, a full disk or a second copy of the game loses nothing.

A file is written beside the old one and flushed; the old one becomes `.bak`; the new one takes its name. At every
instant one of the two is whole. A lock makes each such step, and each read, one at a time across processes.
"""

import errno
import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.phrases import Phrase
from game.storage.formats import Format, NewerFormatError
from game.storage.lock import locked

T = TypeVar("T")
_MOST_BYTES = 64 << 20


class Files:
    """Any thread may call it. What the player should be told gathers in `notices`, each thing once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Phrase] = deque()
        self._told: set[str] = set()
        self._known_good: dict[Path, bytes] = {}
        self._turn = threading.RLock()
        self._holds_lock = False
        try:
            (folder / "saves").mkdir(parents=True, exist_ok=True)
            with self.exclusive():
                (folder / "probe.new").touch()
                (folder / "probe.new").unlink()
        except OSError as error:
            self._report(error)

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        with self._turn:
            if self._holds_lock:
                yield
                return
            self._holds_lock = True
            try:
                with locked(self.folder / "lock"):
                    yield
            finally:
                self._holds_lock = False

    def exists(self, name: str) -> bool:
        return any(os.path.isfile(path) for path in self._copies(name))

    def read(self, name: str, format_: Format[Any, T]) -> T | None:
        """The last good copy, if there is one."""
        with self.exclusive():
            damaged = False
            for path in self._copies(name):
                try:
                    data = _bytes_of(path)
                    value = format_.decode(data)
                except (FileNotFoundError, NotADirectoryError):
                    continue
                except NewerFormatError:
                    self._tell_newer(name)
                    return None
                except (OSError, ValueError):
                    damaged = True
                    with suppress(OSError):
                        _set_aside(path)
                    continue
                self._known_good[path] = data
                if damaged:
                    self._tell(Phrase("{file} was damaged and is set aside. Its last good copy is used.", file=name))
                return value
            if damaged:
                self._tell(Phrase("{file} was damaged and is set aside. There was no good copy.", file=name))
            return None

    def write(self, name: str, format_: Format[Any, Any], data: bytes) -> bool:
        path, backup = self._copies(name)
        fresh = path.with_suffix(".new")

        def replace() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                with fresh.open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.exists():
                    path.replace(backup)
                fresh.replace(path)
            finally:
                fresh.unlink(missing_ok=True)
            self._known_good[path] = data
            _flush_folder(path.parent)

        return self._alter(name, format_, replace)

    def delete(self, name: str, format_: Format[Any, Any]) -> bool:
        def unlink() -> None:
            for path in reversed(self._copies(name)):
                path.unlink(missing_ok=True)

        return self._alter(name, format_, unlink)

    def _alter(self, name: str, format_: Format[Any, Any], change: Callable[[], None]) -> bool:
        """Whatever is about to be replaced is looked at first: another program may have written it."""
        path = self._copies(name)[0]
        try:
            with self.exclusive():
                try:
                    if (old := _bytes_of(path)) != self._known_good.get(path):
                        format_.decode(old)
                except FileNotFoundError:
                    pass
                except (ValueError, IsADirectoryError):
                    _set_aside(path)
                change()
        except NewerFormatError:
            self._tell_newer(name)
        except OSError as error:
            self._report(error)
        else:
            return True
        return False

    def _copies(self, name: str) -> tuple[Path, Path]:
        path = self.folder / name
        return path, path.with_suffix(".bak")

    def _report(self, error: OSError) -> None:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            self._tell(Phrase("The disk is full. You can play on, but nothing is saved until there is room."))
        else:
            self._tell(Phrase("The folder {folder} cannot be written, so nothing will be saved.", folder=self.folder))

    def _tell_newer(self, name: str) -> None:
        self._tell(Phrase("{file} is from a newer release. It is left alone, and nothing is saved to it.", file=name))

    def _tell(self, notice: Phrase) -> None:
        if str(notice) not in self._told:
            self._told.add(str(notice))
            self.notices.append(notice)


def _bytes_of(path: Path) -> bytes:
    if path.stat().st_size > _MOST_BYTES:
        raise ValueError("too large to be ours")
    return path.read_bytes()


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    path.rename(next(name for name in names if not name.exists()))


def _flush_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows cannot open a folder, and needs no such step."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
