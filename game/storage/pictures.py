"""The household's pictures, in `pictures/`. Each is named by its content, so that two devices never clash.

A table is `table-HASH.jpg`. A tile set is `set-HASH.png`, with `set-HASH.json` to say what it is.
"""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec

from game.storage.formats import Format, NewerFormatError
from game.system.machine import machine

_KEPT = re.compile(r"(table|set)-[0-9a-f]{12}")


class StoredSet(msgspec.Struct, frozen=True):
    """A strip of square photos, each with the name that its owner gave it; or, with none, a sheet of 9 × 5 faces."""

    names: Annotated[tuple[str, ...], msgspec.Meta(max_length=34)] = ()


_SET = Format(1, StoredSet, lambda stored: stored)


class PictureFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tables: list[str] = []
        self.sets: dict[str, StoredSet] = {}
        self.look_again()

    def look_again(self) -> None:
        paths = sorted(path for path in self.folder.glob("*") if _KEPT.fullmatch(path.stem))
        self.tables = [path.stem for path in paths if path == self.path_of(path.stem) and path.suffix == ".jpg"]
        self.sets = {}
        for path in paths:
            with suppress(OSError, ValueError, NewerFormatError):
                if path.suffix == ".json" and self.path_of(path.stem).exists():
                    self.sets[path.stem] = _SET.decode(path.read_bytes())

    def path_of(self, name: str) -> Path:
        return self.folder / f"{name}.{'jpg' if name.startswith('table') else 'png'}"

    def add(self, picture: bytes, tile_set: StoredSet | None = None) -> str:
        """Gives its name. Raises OSError."""
        about = _SET.encode(tile_set) if tile_set else b""
        name = f"{'set' if tile_set else 'table'}-{sha256(picture + about).hexdigest()[:12]}"
        self.folder.mkdir(parents=True, exist_ok=True)
        for path, data in ((self.path_of(name), picture), (self.folder / f"{name}.json", about)):
            if data:
                (self.folder / ".new").write_bytes(data)
                (self.folder / ".new").replace(path)
        self._changed()
        return name

    def remove(self, name: str) -> None:
        """Raises OSError."""
        for path in (self.folder / f"{name}.json", self.path_of(name)):
            path.unlink(missing_ok=True)
        self._changed()

    def _changed(self) -> None:
        self.look_again()
        machine().files_changed()
