"""The log of unexpected errors."""

import traceback
from pathlib import Path

from game import __version__

MOST_LOG_BYTES = 256 << 10
_MOST_ENTRY_BYTES = 32 << 10


def log_error(folder: Path, error: BaseException) -> Path | None:
    """Returns where the log is, unless it cannot be written."""
    path = folder / "error.log"
    try:
        _append(path, error)
    except OSError:
        return None
    return path


def _append(path: Path, error: BaseException) -> None:
    """Once the log is full, its older half goes. Raises OSError."""
    trace = "".join(traceback.format_exception(error)).encode(errors="replace")
    if len(trace) > _MOST_ENTRY_BYTES:
        trace = trace[: _MOST_ENTRY_BYTES // 2] + b"\n...\n" + trace[-_MOST_ENTRY_BYTES // 2 :]
    entry = f"Three Sparrows {__version__}\n".encode() + trace + b"\n"
    with path.open("a+b") as log:
        if (size := log.tell()) + len(entry) > MOST_LOG_BYTES:
            log.seek(size - MOST_LOG_BYTES // 2)
            entry = log.read().partition(b"\n")[2] + entry
            log.truncate(0)
        log.write(entry)
