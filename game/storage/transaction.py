"""Changes to many files that happen together or not at all.

They are first written to `pending.new/`. Renaming that folder to `pending/` commits them. They are then moved into
place one by one, which needs no room on the disk, and which the next start finishes if the game is killed meanwhile.
"""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage.files import flush_folder, retried, write_durably

Changes = Mapping[str, bytes | None]  # by name within the data folder; None deletes the file
_STAGED = "pending.new"
_COMMITTED = "pending"


def stage(folder: Path, changes: Changes, checkpoint: Callable[[], None]) -> None:
    """Writes the changes out, with no effect yet. Raises OSError."""
    discard_staged(folder)
    try:
        (folder / _STAGED).mkdir()
        for name, data in changes.items():
            checkpoint()
            write_durably(folder / _STAGED / ("delete" if data is None else "put") / name, data or b"")
    except BaseException:
        discard_staged(folder)
        raise


def discard_staged(folder: Path) -> None:
    shutil.rmtree(folder / _STAGED, ignore_errors=True)


def commit(folder: Path) -> None:
    """Makes the staged changes final. Raises OSError, and then nothing has changed."""
    retried(partial((folder / _STAGED).rename, folder / _COMMITTED))
    flush_folder(folder)


def is_unfinished(folder: Path) -> bool:
    return os.path.isdir(folder / _COMMITTED)


def finish(folder: Path) -> None:
    """Moves the committed changes into place. It may be repeated. Raises OSError."""
    for mark, target in _files_under(folder, "delete"):
        for path in _with_earlier_copy(target):
            retried(partial(path.unlink, missing_ok=True))
        with suppress(OSError):
            os.removedirs(target.parent)
        mark.unlink()
    for source, target in _files_under(folder, "put"):
        target.parent.mkdir(parents=True, exist_ok=True)
        retried(partial(source.replace, target))
    flush_folder(folder)
    shutil.rmtree(folder / _COMMITTED)


def _files_under(folder: Path, part: str) -> Iterator[tuple[Path, Path]]:
    root = folder / _COMMITTED / part
    for parent, _folders, names in os.walk(root):
        for name in names:
            yield Path(parent, name), folder / Path(parent).relative_to(root) / name


def _with_earlier_copy(path: Path) -> list[Path]:
    return [path.with_suffix(".bak"), path] if path.suffix == ".json" else [path]
