"""A `.zip` of layouts. It is read where it lies: no entry is ever written out, so no entry's name is used as a path."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from game.layouts.code_pages import code_page
from game.layouts.layout import MOST_BYTES, LayoutError, damaged, too_large

MOST_ARCHIVE_BYTES = 50 << 20
MOST_ENTRIES = 20_000  # 5,000 layouts, each with its companions and pictures
MOST_UNPACKED_BYTES = 200 << 20
_SAYS_UTF_8 = 0x800
_DIRECTORY_ENTRY = b"PK\x01\x02"
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without limit


class Member(NamedTuple):
    name: PurePosixPath  # only for its stem and suffix, as text
    content: bytes | LayoutError
    companion: bytes  # the `.desktop` file beside it


def members_of(data: bytes, passed_over: frozenset[str]) -> Iterator[Member]:
    """Yields the files of an archive one at a time, to save memory. Raises LayoutError first if the archive is bad."""
    archive = _opened(data)
    entries = [(_name_of(entry), entry) for entry in archive.infolist()]
    entries = [(name, entry) for name, entry in entries if not (entry.is_dir() or _is_hidden(name))]
    companions = {name.with_suffix(""): entry for name, entry in entries if name.suffix.lower() == ".desktop"}
    wanted = [
        (name, entry, companions.get(name.with_suffix("")))
        for name, entry in entries
        if name.suffix.lower() not in passed_over
    ]
    read = (entry for _, *pair in wanted for entry in pair if entry and entry.file_size <= MOST_BYTES)
    if sum(entry.file_size for entry in read) > MOST_UNPACKED_BYTES:
        raise LayoutError("the archive unpacks to more than 200 MB")
    for name, entry, companion in wanted:
        beside = _unpacked(archive, companion) if companion else b""
        yield Member(name, _unpacked(archive, entry), beside if isinstance(beside, bytes) else b"")


def repacked(data: bytes, is_kept: Callable[[Member], bool], passed_over: frozenset[str]) -> bytes:
    """Returns the archive with only the kept members and their companions. Raises LayoutError."""
    files: dict[str, bytes] = {}
    for member in filter(is_kept, members_of(data, passed_over)):
        if isinstance(member.content, bytes):
            files[str(member.name)] = member.content
            files |= {str(member.name.with_suffix(".desktop")): member.companion} if member.companion else {}
    if len(files) == sum(not entry.is_dir() for entry in _opened(data).infolist()):
        return data
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _name_of(entry: zipfile.ZipInfo) -> PurePosixPath:
    """Returns an entry's name.

    One that is not marked as UTF-8 is UTF-8 from Info-ZIP, and in a code page from Windows.
    """
    name = entry.filename
    if not entry.flag_bits & _SAYS_UTF_8:
        for encoding in (code_page(), "utf-8"):
            with suppress(UnicodeError):
                name = entry.orig_filename.encode("cp437").decode(encoding)
    return PurePosixPath(name.replace("\\", "/"))


def _opened(data: bytes) -> zipfile.ZipFile:
    if len(data) > MOST_ARCHIVE_BYTES:
        raise LayoutError("the archive is larger than 50 MB")
    if data.count(_DIRECTORY_ENTRY) > MOST_ENTRIES:  # counted first, since opening makes an object for each
        raise LayoutError("the archive has more than 20,000 entries")
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, OverflowError, NotImplementedError) as error:
        raise damaged(error) from None


def _is_hidden(name: PurePosixPath) -> bool:
    return not name.name or name.name.startswith(".") or "__MACOSX" in name.parts


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes | LayoutError:
    if entry.file_size > MOST_BYTES:
        return too_large()
    if entry.flag_bits & 1:
        return LayoutError("it is protected by a password")
    if entry.compress_type not in _BOUNDED_METHODS:
        return LayoutError("it is packed in an unusual way; unpack the archive first")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        return damaged(error)
