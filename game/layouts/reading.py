"""Reads a layout file of any format, told apart by content."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from game.common.texts import text_of
from game.layouts import gnome, kmahjongg, kyodai, mah, tiled, xmahjongg
from game.layouts.documents import parse_json, parse_xml
from game.layouts.layout import MOST_BYTES, Draft, Layout, LayoutError, plain_text, too_large, validate
from game.layouts.tiled_forms import TiledMap, from_xml

# What lies beside layouts in a collection or a Tiled project. Any other file is read, whatever its extension.
COMPANIONS = frozenset(
    (".tsx", ".tsj", ".tiled-project", ".tiled-session", ".desktop", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".md")
)
_USUAL_SUFFIXES = (".tmx", ".tmj", ".layout", ".lay", ".mah", ".map")
_MOST_LAYOUTS = 5000
_MOST_TILES_IN_ALL = 400_000  # what a file may unpack to: more than the largest known collection
_MOST_IN_AN_ARCHIVE = 10_000
_MOST_TILES_IN_AN_ARCHIVE = 2_000_000


def read_file(path: Path) -> Iterator[Layout | LayoutError]:
    """Yields each layout in the file, or why it is refused. Never raises for anything that the file holds."""
    try:
        data = _bytes_of(path)
    except OSError as error:
        yield LayoutError("it cannot be read ({detail})", detail=error.strerror)
    except LayoutError as fault:
        yield fault
    else:
        companion = b""
        with suppress(OSError, LayoutError):
            companion = _bytes_of(beside) if (beside := companion_of(path)) else b""
        yield from read_bytes(data, path.stem, companion)


def companion_of(path: Path) -> Path | None:
    """Returns the file in which KMahjongg keeps a layout's name."""
    beside = path.with_suffix(".desktop") if path.suffix.lower() == ".layout" else None
    return beside if beside and os.path.isfile(beside) else None


def _bytes_of(path: Path) -> bytes:
    """Reads a file, up to one byte past the limit, which tells the readers that it was too long."""
    if os.path.exists(path) and not os.path.isfile(path):
        raise LayoutError("it is not a file")
    with path.open("rb") as file:
        if not file.peek(2).startswith(b"PK"):
            return file.read(min(MOST_BYTES, os.fstat(file.fileno()).st_size) + 1)
        from game.layouts.archives import MOST_ARCHIVE_BYTES

        return file.read(min(MOST_ARCHIVE_BYTES, os.fstat(file.fileno()).st_size) + 1)


def read_bytes(data: bytes, fallback_name: str, companion: bytes = b"") -> Iterator[Layout | LayoutError]:
    try:
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            yield from _read_archive(data)
        else:
            yield from _validated(_drafts(data, companion), fallback_name)
    except LayoutError as fault:
        yield fault


def without_extras(data: bytes) -> bytes:
    """Returns an archive without the pictures and all else that came with its layouts; any other file as it is."""
    if not data.startswith(b"PK"):
        return data
    from game.layouts.archives import Member, repacked

    def is_layout(member: Member) -> bool:
        with suppress(LayoutError):
            return member.name.suffix.lower() in _USUAL_SUFFIXES or (
                isinstance(member.content, bytes) and bool(list(_drafts(member.content, b"")))
            )
        return False

    try:
        return repacked(data, is_layout, COMPANIONS)
    except LayoutError:
        return data


def _read_archive(data: bytes) -> Iterator[Layout | LayoutError]:
    from game.layouts.archives import members_of  # zipfile is slow to load, and seldom needed

    count = tiles = 0
    for name, content, companion in members_of(data, COMPANIONS):
        found: Iterable[Layout | LayoutError]
        try:
            if isinstance(content, LayoutError):
                raise content
            found = _validated(_drafts(content, companion), name.stem)
        except LayoutError as fault:
            found = [fault] if name.suffix.lower() in _USUAL_SUFFIXES else []
        for layout in found:
            if isinstance(layout, LayoutError):
                layout.layout_name = f"{plain_text(name.name, 60)!r} {layout.layout_name}".strip()
            count = count + 1
            tiles = tiles + (len(layout.slots) if isinstance(layout, Layout) else 0)
            if count > _MOST_IN_AN_ARCHIVE or tiles > _MOST_TILES_IN_AN_ARCHIVE:
                raise LayoutError(
                    "the archive has more than 10,000 layouts or two million tiles; the rest are left out"
                )
            yield layout
    if not count:
        raise LayoutError("the archive holds no layouts")


def _validated(unchecked: Iterable[Draft], fallback_name: str) -> Iterator[Layout | LayoutError]:
    """Raises at once, not on the first step, for a fault of the whole file."""
    drafts = _within_limits(unchecked)

    def checked(number: int, draft: Draft) -> Layout | LayoutError:
        try:
            return validate(draft, f"{fallback_name} {number}" if len(drafts) > 1 else fallback_name)
        except LayoutError as fault:
            fault.layout_name = repr(draft.name[:40] or number) if len(drafts) > 1 else ""
            return fault.with_traceback(None)  # whose frames would keep the whole file in memory

    return (checked(number, draft) for number, draft in enumerate(drafts, 1))


def _drafts(data: bytes, companion: bytes) -> Iterable[Draft]:
    if len(data) > MOST_BYTES:
        raise too_large()
    text = text_of(data).strip()
    if not text:
        raise LayoutError("the file is empty")
    if kmahjongg.HEADER.match(text):
        return kmahjongg.read(text, text_of(companion))
    if kyodai.HEADER.match(text):
        return kyodai.read(text)
    if mah.BARE_LIST.match(text):
        return mah.read(text)
    if text.startswith("{"):
        keys = parse_json(text, dict[str, msgspec.Raw])
        if "boards" in keys:
            return mah.read(text)
        if "layers" in keys:
            return tiled.read(parse_json(text, TiledMap))
    elif text.startswith("<"):
        document = parse_xml(text)
        if document.find(".//mahjongg") is not None:
            return gnome.read(document)
        if (root := document.find("map")) is not None:
            return tiled.read(from_xml(root))
    elif xmahjongg.is_one(text):
        return xmahjongg.read(text_of(data))
    raise LayoutError("unknown format: not a Tiled, KMahjongg, Kyodai, mah, GNOME or xmahjongg layout")


def _within_limits(drafts: Iterable[Draft]) -> list[Draft]:
    kept = []
    tiles = 0
    for draft in drafts:
        kept.append(draft)
        tiles += len(draft.places)
        if len(kept) > _MOST_LAYOUTS:
            raise LayoutError("more than 5,000 layouts in one file")
        if tiles > _MOST_TILES_IN_ALL:
            raise LayoutError("more than 400,000 tiles in one file")
    return kept or [Draft()]
