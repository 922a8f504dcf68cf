"""Puts files into the layouts folder: whole or not at all, and never over another."""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.common.folders import numbered_names
from game.layouts.reading import companion_of, without_extras

_LONGEST_NAME = 200  # bytes
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def copy_layout(source: Path, wanted: Path) -> Path:
    """Copies a layout file and its companion, and returns the copy's path. Raises OSError."""
    target = store_file(without_extras(source.read_bytes()), wanted)
    if companion := companion_of(source):
        with suppress(OSError):
            store_file(companion.read_bytes(), target.with_suffix(".desktop"))
    return target


def store_file(data: bytes, wanted: Path) -> Path:
    """Writes a file, and returns its path. A different file of the same name gets a number. Raises OSError."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    target = next(name for name in numbered_names(wanted) if not os.path.lexists(name) or _holds(name, data))
    if not os.path.lexists(target):
        partial = target.with_name(f".copying-{os.getpid()}")
        try:
            partial.write_bytes(data)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    return target


def harmless_name(suggestion: str) -> str:
    """Returns a plain file name on any system, from text that may be anything."""
    name = re.sub(r'[\x00-\x1f\x7f<>:"|?*]', "_", re.split(r"[/\\]", suggestion)[-1])
    name = name.encode(errors="replace")[-_LONGEST_NAME:].decode(errors="ignore").strip(". ")
    return f"layout {name}".strip() if not name or _WINDOWS_DEVICE.match(name) else name


def _holds(path: Path, data: bytes) -> bool:
    return os.path.isfile(path) and path.stat().st_size == len(data) and path.read_bytes() == data
