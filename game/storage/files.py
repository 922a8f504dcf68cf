"""The data folder, handled so that a kill, a full disk or a second copy of the game loses nothing.

A file is written beside the old one and flushed; the old one becomes `.bak`; the new one takes its name. At every
instant one of the two is whole, so reading needs no lock. Changes take one, and are one at a time across processes.
"""

import errno
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from game.phrases import Phrase
from game.storage.formats import Format, NewerFormatError
from game.system.machine import machine

T = TypeVar("T")
_MOST_BYTES = 64 << 20
_LOCK_WAIT = 5.0  # seconds; a copy that is frozen while it holds the lock must not freeze this one for good
_READERS_LOCK_WAIT = 0.1  # a reader may be the drawing thread
_RETRY_PAUSES = (0.01, 0.04, 0.15)  # a virus scanner holds a file for a moment
_PASSING_ERRORS = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.EAGAIN, errno.EIO, errno.ETXTBSY)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class UnreadableError(Exception):
    """The file is there, and may well be good."""


class Files:
    """Any thread may call it. What the player should be told gathers in `notices`, each thing once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[Phrase] = deque()
        self._told: set[str] = set()
        self._known_good: dict[Path, bytes] = {}
        self._updated: dict[str, tuple[bytes, Any]] = {}
        self._turn = threading.RLock()
        self._holds_lock = False
        try:
            _retried(self._probe)
        except OSError as error:
            self._report(error)

    def _probe(self) -> None:
        (self.folder / "saves").mkdir(parents=True, exist_ok=True)
        (self.folder / "probe.new").touch()
        (self.folder / "probe.new").unlink(missing_ok=True)

    @contextmanager
    def exclusive(self, seconds: float = _LOCK_WAIT) -> Iterator[bool]:
        """Gives False if the time ran out."""
        if not self._turn.acquire(timeout=seconds):
            yield False
            return
        outermost = not self._holds_lock
        self._holds_lock = True
        try:
            if outermost:
                with machine().locked(self.folder / "lock", seconds) as held:
                    yield held
            else:
                yield True
        finally:
            self._holds_lock = not outermost
            self._turn.release()

    def exists(self, name: str) -> bool:
        return any(os.path.isfile(path) for path in self._copies(name))

    def read(self, name: str, format_: Format[Any, T]) -> T | None:
        """The last good copy, if there is one that can be read now."""
        try:
            return self.read_or_raise(name, format_)
        except UnreadableError:
            return None

    def read_or_raise(self, name: str, format_: Format[Any, T]) -> T | None:
        """None means that there is nothing to lose by starting afresh."""
        try:
            with suppress(FileNotFoundError, NotADirectoryError, IsADirectoryError, ValueError):
                return self._decoded(self._copies(name)[0], format_)
            if not any(map(os.path.lexists, self._copies(name))):
                return None
            with self.exclusive(_READERS_LOCK_WAIT) as held:
                return self._recover(name, format_, held)
        except NewerFormatError:
            self._tell_newer(name)
            return None
        except OSError as error:
            self._tell(Phrase("{file} cannot be read just now. It is left as it is.", file=name))
            raise UnreadableError from error

    def _decoded(self, path: Path, format_: Format[Any, T]) -> T:
        data = _bytes_of(path)
        value = format_.decode(data)
        self._known_good[path] = data
        return value

    def _recover(self, name: str, format_: Format[Any, T], may_move: bool) -> T | None:
        """Only content makes a file damaged. One that is not set aside now will be before it is next written."""
        damaged = False
        for path in self._copies(name):
            try:
                value = self._decoded(path, format_)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (ValueError, IsADirectoryError):
                damaged = True
                if may_move:
                    with suppress(OSError):
                        _set_aside(path)
                continue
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
            except OSError:
                with suppress(OSError):
                    fresh.unlink()
                raise
            self._known_good[path] = data
            _flush_folder(path.parent)

        return self._alter(name, format_, replace)

    def update(self, name: str, format_: Format[Any, T], change: Callable[[T | None], Any]) -> bool:
        """Changes the file as it is now, which keeps what any other running copy has put there."""
        with self.exclusive():
            try:
                value = change(self._as_last_updated(name) or self.read_or_raise(name, format_))
            except UnreadableError:
                return False
            data = format_.encode(value)
            self._updated[name] = data, value
            return self.write(name, format_, data)

    def _as_last_updated(self, name: str) -> Any:
        """None unless the file still holds what the last update left. It spares decoding years of records."""
        data, value = self._updated.pop(name, (None, None))
        with suppress(OSError, ValueError):
            if data and _bytes_of(self._copies(name)[0]) == data:
                return value
        return None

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
                _retried(change)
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
        if error.errno in _NO_ROOM:
            self._tell(Phrase("The disk is full. You can play on, but nothing is saved until there is room."))
        else:
            self._tell(Phrase("The folder {folder} cannot be written, so nothing will be saved.", folder=self.folder))

    def _tell_newer(self, name: str) -> None:
        self._tell(Phrase("{file} is from a newer release. It is left alone, and nothing is saved to it.", file=name))

    def _tell(self, notice: Phrase) -> None:
        if str(notice) not in self._told:
            self._told.add(str(notice))
            self.notices.append(notice)


def _retried(operation: Callable[[], T]) -> T:
    for pause in _RETRY_PAUSES:
        try:
            return operation()
        except OSError as error:
            if not (isinstance(error, PermissionError) or error.errno in _PASSING_ERRORS):
                raise
            time.sleep(pause)
    return operation()


def _bytes_of(path: Path) -> bytes:
    if _retried(path.stat).st_size > _MOST_BYTES:
        raise ValueError("too large to be ours")
    return _retried(path.read_bytes)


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
