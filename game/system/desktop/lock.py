"""A lock between processes that the system releases when its holder dies."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, held: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, held: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN)


@contextmanager
def locked(path: Path, seconds: float = 5.0) -> Iterator[bool]:
    """Goes ahead without the lock where the folder allows none; and, giving False, once the time has run out."""
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o644)
    except OSError:
        yield True
        return
    try:
        yield _acquire(descriptor, time.monotonic() + seconds)
    finally:
        with suppress(OSError):
            _set_lock(descriptor, False)
        os.close(descriptor)


def _acquire(descriptor: int, deadline: float) -> bool:
    while time.monotonic() < deadline:
        try:
            _set_lock(descriptor, True)
        except (BlockingIOError, PermissionError):
            time.sleep(0.002)
            continue
        except OSError:
            pass  # a file system without locks
        return True
    return False
