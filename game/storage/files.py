"""The stored files on the disk, handled so that a kill or a full disk loses nothing.

A file is written beside the old one and flushed; the old one becomes `.bak`; the new one takes its name. At every
instant one of the two is whole.
"""

import errno
import os
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.storage.file_problems import FileProblems, Trouble
from game.storage.formats import Format, NewerFormatError

T = TypeVar("T")
Combine = Callable[[Any], bytes]  # takes in what a file holds, and returns what should be written over it
_MOST_BYTES = 64 << 20
_RETRY_PAUSES = (0.01, 0.04, 0.15)  # a virus scanner holds a file for a moment
_PASSING_ERRORS = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EAGAIN, errno.EIO, errno.ETXTBSY)


class Files:
    """Reads and writes files by their names within the data folder. What goes wrong is added to `problems`."""

    def __init__(self, folder: Path, problems: FileProblems) -> None:
        self.folder = folder
        self._problems = problems
        self._seen: dict[str, int] = {}  # the hash of each file, as it was last read or written here

    def probe(self) -> None:
        """Reports at once if nothing can be written."""

        def touch() -> None:
            self.folder.mkdir(parents=True, exist_ok=True)
            (self.folder / "probe.new").touch()
            (self.folder / "probe.new").unlink(missing_ok=True)

        try:
            retried(touch)
        except OSError as error:
            self._problems.add_error(error)

    def exists(self, name: str) -> bool:
        return any(os.path.isfile(path) for path in self._copies(name))

    def names_in(self, folder: str) -> set[str]:
        """Returns the names of the stored files in a folder, and of the folders in it that are not empty."""
        found = set()
        with suppress(OSError):
            for entry in list(os.scandir(self.folder / folder)):
                if entry.name.endswith((".json", ".bak")):
                    found.add(f"{os.path.splitext(entry.name)[0]}.json")
                elif entry.is_dir() and self.names_in(f"{folder}/{entry.name}"):
                    found.add(entry.name)
        return found

    def read(self, name: str, format_: Format[Any, T], may_set_aside: bool) -> T | None:
        """Returns the last good copy, if there is one that can be read now."""
        is_damaged = False
        for path in self._copies(name):
            try:
                data = _bytes_of(path)
                value = format_.decode(data)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (ValueError, IsADirectoryError):
                is_damaged = True
                if may_set_aside:  # or else that is done before the file is next written
                    with suppress(OSError):
                        _set_aside(path)
                continue
            except (NewerFormatError, OSError) as error:
                self._problems.add(Trouble.UNREADABLE if isinstance(error, OSError) else Trouble.NEWER, name)
                return None
            self._seen[name] = hash(data)
            self._problems.lacking.pop(name, None)
            if is_damaged:
                self._problems.add(Trouble.DAMAGED, name)
            return value
        if is_damaged:
            self._problems.add(Trouble.LOST, name)
        return None

    def write(self, name: str, format_: Format[Any, Any], data: bytes | None, combine: Combine | None = None) -> bool:
        """Replaces a file, or with no data deletes it. Returns whether that succeeded."""
        try:
            unseen = self._unseen_content(name, format_)
            if data is None:
                retried(lambda: self._delete(name))
            elif unseen is not None and combine:
                retried(lambda: self._replace(name, combine(unseen)))  # it stays unseen, as memory still lacks it
            else:
                retried(lambda: self._replace(name, data))
                self._seen[name] = hash(data)
        except NewerFormatError:
            self._problems.add(Trouble.NEWER, name)
        except OSError as error:
            self._problems.add_error(error)
        else:
            return True
        return False

    def note_written(self, name: str, data: bytes | None) -> None:
        """Notes a file that a transaction has put in place."""
        self._seen[name] = hash(data)
        self._problems.lacking.pop(name, None)

    def _unseen_content(self, name: str, format_: Format[Any, T]) -> T | None:
        """Returns what the file holds if that has not been read here. A damaged file is set aside."""
        path = self.folder / name
        try:
            data = _bytes_of(path)
            return None if hash(data) == self._seen.get(name) else format_.decode(data)
        except FileNotFoundError:
            return None
        except (ValueError, IsADirectoryError):
            _set_aside(path)
            return None

    def _replace(self, name: str, data: bytes) -> None:
        path, backup = self._copies(name)
        fresh = path.with_suffix(".new")
        try:
            write_durably(fresh, data)
            if path.exists():
                path.replace(backup)
            fresh.replace(path)
        except OSError:
            with suppress(OSError):
                fresh.unlink()
            raise
        flush_folder(path.parent)

    def _delete(self, name: str) -> None:
        for path in reversed(self._copies(name)):
            path.unlink(missing_ok=True)

    def _copies(self, name: str) -> tuple[Path, Path]:
        path = self.folder / name
        return path, path.with_suffix(".bak")


def retried(operation: Callable[[], T]) -> T:
    """Runs a file operation, and tries it again after an error that usually passes."""
    for pause in _RETRY_PAUSES:
        try:
            return operation()
        except OSError as error:
            if not (isinstance(error, PermissionError) or error.errno in _PASSING_ERRORS):
                raise
            time.sleep(pause)
    return operation()


def write_durably(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    """Makes a rename survive a power cut. Windows cannot open a folder, and needs no such step."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _bytes_of(path: Path) -> bytes:
    if retried(path.stat).st_size > _MOST_BYTES:
        raise ValueError("too large to be ours")
    return retried(path.read_bytes)


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    path.rename(next(name for name in names if not name.exists()))
