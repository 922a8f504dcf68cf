"""Reads a layout file of any format, told apart by content."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from game.layouts import gnome, kmahjongg, kyodai, mah, tiled
from game.layouts.documents import decode, parse_json, parse_xml
from game.layouts.layout import MOST_BYTES, Draft, Layout, LayoutError, too_large, validate
from game.layouts.tiled_forms import TiledMap, from_xml

_MOST_LAYOUTS = 5000
_MOST_TILES_IN_ALL = 400_000  # what a file may unpack to: more than the largest known collection


def read_file(path: Path) -> Iterator[Layout | LayoutError]:
    """Each layout in the file, or why it is refused. Never raises for anything that the file holds."""
    try:
        if path.exists() and not path.is_file():
            raise LayoutError("it is not a file")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        yield LayoutError("it cannot be read ({detail})", detail=error.strerror)
    except LayoutError as fault:
        yield fault
    else:
        yield from read_bytes(data, path.stem)


def read_bytes(data: bytes, fallback_name: str) -> Iterator[Layout | LayoutError]:
    try:
        drafts = _within_limits(_drafts(data))
    except LayoutError as fault:
        yield fault
        return
    for number, draft in enumerate(drafts, 1):
        try:
            yield validate(draft, f"{fallback_name} {number}" if len(drafts) > 1 else fallback_name)
        except LayoutError as fault:
            fault.layout_name = repr(draft.name[:40] or number) if len(drafts) > 1 else ""
            yield fault


def _drafts(data: bytes) -> Iterable[Draft]:
    if len(data) > MOST_BYTES:
        raise too_large()
    text = decode(data).strip()
    if not text:
        raise LayoutError("the file is empty")
    if kmahjongg.HEADER.match(text):
        return kmahjongg.read(text)
    if kyodai.HEADER.match(text):
        return kyodai.read(text)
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
    raise LayoutError("unknown format: not a Tiled, KMahjongg, Kyodai, mah or GNOME Mahjongg layout")


def _within_limits(drafts: Iterable[Draft]) -> list[Draft]:
    kept, tiles = [], 0
    for draft in drafts:
        kept.append(draft)
        tiles += len(draft.places)
        if tiles > _MOST_TILES_IN_ALL or len(kept) > _MOST_LAYOUTS:
            raise too_large()
    return kept or [Draft()]
