"""What a stored file is: JSON with a format version, brought up to date and checked against a type."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")
S = TypeVar("S")  # a msgspec struct or a dataclass
Document = dict[str, Any]
Migration = Callable[[Document], Document]


class NewerFormatError(Exception):
    pass


class _Versioned(msgspec.Struct):
    version: int


def only_additions(document: Document) -> Document:
    """Migrates to a version whose new fields all have defaults that are true of older files."""
    return document


@dataclass(frozen=True)
class Format(Generic[S, T]):
    """`revive` turns the stored struct into what the game uses, and raises ValueError where that cannot be."""

    version: int
    struct: type[S]
    revive: Callable[[S], T]
    migrations: tuple[Migration, ...] = ()  # from each version to the next; the last leads to `version`

    def encode(self, stored: S) -> bytes:
        fields = msgspec.structs.asdict(stored) if isinstance(stored, msgspec.Struct) else vars(stored)
        return msgspec.json.encode({"version": self.version, **fields})

    def decode(self, data: bytes) -> T:
        """Raises ValueError for a damaged file."""
        data = data.removeprefix(b"\xef\xbb\xbf")  # left by a Windows text editor
        try:
            behind = self.version - msgspec.json.decode(data, type=_Versioned).version
            if behind < 0:
                raise NewerFormatError
            if behind > len(self.migrations):
                raise ValueError(f"no format has version {self.version - behind}")
            return self.revive(msgspec.json.decode(self._migrated(data, behind) if behind else data, type=self.struct))
        except (msgspec.DecodeError, RecursionError) as error:
            raise ValueError(str(error)) from error

    def _migrated(self, data: bytes, steps: int) -> bytes:
        document = msgspec.json.decode(data)
        try:
            for migrate in self.migrations[-steps:]:
                document = migrate(document)
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"not a file of its version: {error!r}") from error
        return msgspec.json.encode(document)
