"""The household's pictures, in `pictures/`. Each is named by its content, so that two devices never clash.

A table is `table-HASH.jpg`. A tile set is `set-HASH.json`, which says what it is, beside its picture: a JPEG of
photos, or a PNG of a sheet. Format 1 kept photos as a PNG too.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated
from zlib import crc32

import msgspec

from game.storage.files import write_durably
from game.storage.formats import Format, NewerFormatError, only_additions
from game.system.machine import machine

PictureFiles = Mapping[str, bytes]  # the files of one picture, by their names
_FILE = re.compile(r"table-[0-9a-f]{12}\.jpg|set-[0-9a-f]{12}\.(jpg|png|json)")


class StoredSet(msgspec.Struct, frozen=True):
    """Describes a strip of named photos; or, with no names, a sheet of 9 × 5 faces."""

    names: Annotated[tuple[str, ...], msgspec.Meta(max_length=34)] = ()
    checksum: int | None = None  # of its picture


_SET = Format(2, StoredSet, lambda stored: stored, (only_additions,))


class PictureFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tables: list[str] = []
        self.sets: dict[str, StoredSet] = {}
        self._paths: dict[str, Path] = {}

    def look_again(self) -> None:
        paths = self._files()
        self._paths = {path.stem: path for path in paths if path.suffix != ".json"}
        self.tables = [name for name in self._paths if name.startswith("table")]
        self.sets = {}
        for path in paths:
            with suppress(OSError, ValueError, NewerFormatError):
                if path.suffix == ".json" and path.stem in self._paths:
                    self.sets[path.stem] = _SET.decode(path.read_bytes())

    def path_of(self, name: str) -> Path:
        return self._paths[name]

    def read_all(self) -> dict[str, dict[str, bytes]]:
        """Returns the files of every picture, by its name. Raises OSError."""
        return by_picture({path.name: path.read_bytes() for path in self._files()})

    def add(self, picture: bytes, tile_set: StoredSet | None = None) -> str:
        """Returns the name that the picture is given. Raises OSError."""
        about = _SET.encode(StoredSet(tile_set.names, crc32(picture))) if tile_set else b""
        name = f"{'set' if tile_set else 'table'}-{_hash(picture + about)}"
        suffix = "png" if tile_set and not tile_set.names else "jpg"
        for file, data in ((f"{name}.{suffix}", picture), (f"{name}.json", about)):
            if data:
                write_durably(self.folder / ".new", data)
                (self.folder / ".new").replace(self.folder / file)
        self._changed()
        return name

    def remove(self, name: str) -> None:
        """Raises OSError."""
        for suffix in ("json", "jpg", "png"):
            (self.folder / f"{name}.{suffix}").unlink(missing_ok=True)
        self._changed()

    def _files(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*") if _FILE.fullmatch(path.name))

    def _changed(self) -> None:
        self.look_again()
        machine().files_changed()


def by_picture(files: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """Groups files by the picture that they belong to, and leaves out any that belongs to none."""
    found: dict[str, dict[str, bytes]] = {}
    for file, data in files.items():
        if _FILE.fullmatch(file):
            found.setdefault(file.partition(".")[0], {})[file] = data
    return found


def is_whole(name: str, files: PictureFiles) -> bool:
    """Returns whether the files of a picture are as they were written."""
    picture = files.get(f"{name}.png") or files.get(f"{name}.jpg", b"")
    about = files.get(f"{name}.json", b"")
    stored = stored_set(name, files)
    return name.endswith(_hash(picture + about)) or bool(stored and stored.checksum == crc32(picture))


def stored_set(name: str, files: PictureFiles) -> StoredSet | None:
    try:
        return _SET.decode(files.get(f"{name}.json", b""))
    except (ValueError, NewerFormatError):
        return None


def with_jpeg(name: str, stored: StoredSet, jpeg: bytes) -> dict[str, bytes]:
    """Returns the files of a set whose photos have been compressed. It keeps its name."""
    return {f"{name}.jpg": jpeg, f"{name}.json": _SET.encode(StoredSet(stored.names, crc32(jpeg)))}


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
