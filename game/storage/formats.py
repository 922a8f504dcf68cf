"""What a stored file is: JSON with a format version, checked against a type."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)


class NewerFormatError(Exception):
    pass


class _Versioned(msgspec.Struct):
    version: int


@dataclass(frozen=True)
class Format(Generic[S, T]):
    """`revive` turns the stored struct into what the game uses, and raises ValueError where that cannot be."""

    version: int
    struct: type[S]
    revive: Callable[[S], T]

    def encode(self, stored: S) -> bytes:
        return msgspec.json.encode({"version": self.version, **msgspec.structs.asdict(stored)})

    def decode(self, data: bytes) -> T:
        """Raises ValueError for a damaged file."""
        data = data.removeprefix(b"\xef\xbb\xbf")  # left by a Windows text editor
        try:
            version = msgspec.json.decode(data, type=_Versioned).version
            if version > self.version:
                raise NewerFormatError
            if version != self.version:
                raise ValueError(f"no format has version {version}")
            return self.revive(msgspec.json.decode(data, type=self.struct))
        except (msgspec.DecodeError, RecursionError) as error:
            raise ValueError(str(error)) from error
