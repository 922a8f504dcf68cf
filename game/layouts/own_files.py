"""A folder of the player's files on its way to another device, and out of sight when one is removed."""

import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

from game.common.folders import numbered_names
from game.layouts.archives import MOST_ARCHIVE_BYTES
from game.layouts.copying import harmless_name, store_file
from game.layouts.layout import MOST_BYTES
from game.layouts.library import files_in
from game.layouts.reading import companion_of, without_extras

Carried = tuple[str, bytes]  # a path within the folder, and what the file holds
_DEEPEST = 8
_REMOVED = ".removed"


def files_to_carry(folder: Path) -> Iterator[Carried]:
    """Yields each layout file, followed by its companion. A file too large to be a layout is left out."""
    paths = map(Path, files_in(folder))
    for path in (part for layout in paths for part in filter(None, (layout, companion_of(layout)))):
        if path.is_file() and path.stat().st_size <= MOST_ARCHIVE_BYTES:
            data = without_extras(path.read_bytes())
            if len(data) <= MOST_BYTES or data.startswith(b"PK"):
                yield os.fsencode(path.relative_to(folder).as_posix()).decode(errors="replace"), data


def files_to_add(files: Iterable[Carried], folder: Path, checkpoint: Callable[[], None]) -> dict[str, bytes]:
    """Gives a free name to each file that the folder lacks in every subfolder. It only reads. Raises OSError."""
    present = Counter(_identity(*bundle) for bundle in _with_companions(files_to_carry(folder)))
    free_names: dict[Path, Iterator[Path]] = {}
    added: dict[str, bytes] = {}
    given: set[str] = set()  # without case, as some disks have names
    for name, data, companion in _with_companions(files):
        checkpoint()
        if present[identity := _identity(name, data, companion)]:
            present[identity] -= 1
            continue
        parts = [harmless_name(part) for part in re.split(r"[/\\]", name) if part.strip(". ")] or [harmless_name("")]
        wanted = Path(*parts[-_DEEPEST:])
        if any(str(above).casefold() in given or (folder / above).is_file() for above in wanted.parents):
            wanted = Path(wanted.name)
        names = free_names.setdefault(wanted, numbered_names(wanted))
        target = next(it for it in names if str(it).casefold() not in given and not os.path.lexists(folder / it))
        given.add(str(target).casefold())
        added[target.as_posix()] = data
        if companion:
            added[target.with_suffix(".desktop").as_posix()] = companion
    return added


def _with_companions(files: Iterable[Carried]) -> list[tuple[str, bytes, bytes]]:
    bundles: list[tuple[str, bytes, bytes]] = []
    for name, data in files:
        if name.endswith(".desktop") and bundles and bundles[-1][0].lower().endswith(".layout"):
            bundles[-1] = (*bundles[-1][:2], data)
        else:
            bundles.append((name, data, b""))
    return bundles


def _identity(name: str, data: bytes, companion: bytes) -> tuple[str, bytes]:
    """A layout with no name of its own has its file's. Restoring may have numbered that, or changed its signs."""
    stem = re.sub(r"( \(\d+\))+$", "", PurePosixPath(harmless_name(name)).stem)
    return re.sub(r"\W", "_", stem), sha256(data + companion).digest()


def remove(path: Path, folder: Path) -> None:
    """Removes a file. The last one removed is kept in a hidden folder, for `put_back`. Raises OSError."""
    shutil.rmtree(folder / _REMOVED, ignore_errors=True)
    (folder / _REMOVED).mkdir()
    for part in filter(None, (companion_of(path), path)):
        path.with_name(part.name).rename(folder / _REMOVED / part.name)


def put_back(path: Path, folder: Path) -> None:
    """Restores the file that was removed last. Raises OSError."""
    for part in list((folder / _REMOVED).iterdir()):
        store_file(part.read_bytes(), path.with_name(part.name))
        with suppress(OSError):
            part.unlink()
