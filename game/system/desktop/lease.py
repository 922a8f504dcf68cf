"""The right to write in a data folder, kept as a file lock that the system releases when its holder dies.

A copy of the game that wants the folder locks a second file. The holder sees that, saves, and lets go.
"""

import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class _FileLock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: BinaryIO | None = None

    def take(self) -> bool:
        """Returns False only if another has the lock. A folder that allows no lock keeps nobody out."""
        if self._file:
            return True
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._path.open("ab")
        except OSError:
            return True
        with suppress(OSError):  # some network drives have no locks
            try:
                _lock(self._file)
            except (BlockingIOError, PermissionError):
                self.release()
                return False
        return True

    def release(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


class FolderLease:
    def __init__(self, folder: Path) -> None:
        self._in_use = _FileLock(folder / "in-use.lock")
        self._wanted = _FileLock(folder / "wanted.lock")

    def take(self) -> bool:
        is_taken = self._in_use.take()
        if is_taken:
            self._wanted.release()
        return is_taken

    def ask(self) -> None:
        self._wanted.take()

    def is_asked_for(self) -> bool:
        is_free = self._wanted.take()
        self._wanted.release()
        return not is_free

    def release(self) -> None:
        self._wanted.release()
        self._in_use.release()
