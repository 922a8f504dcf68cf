"""Drawings as Tiled maps, in `layouts/drawn/`. A file is the editor's only while it is just as that wrote it."""

import os
import re
from contextlib import suppress
from os import urandom
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from game.common.folders import LEVELS
from game.layouts.copying import store_file
from game.layouts.documents import parse_xml
from game.layouts.drawing import Drawing
from game.layouts.layout import MOST_BYTES, plain_text
from game.rules.puzzle import MOST_HALF_TILES, MOST_LEVELS

DRAWN = "drawn"
_TILE_PICTURES = 8  # in the tileset, so that the levels can be told apart


def as_tiled_map(drawing: Drawing) -> bytes:
    across, down = drawing.size
    size = {"width": str(across), "height": str(down)}
    grid = {"tilewidth": str(48 // drawing.span), "tileheight": str(64 // drawing.span)}
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down", attrib=size | grid)
    root.set("backgroundcolor", "#24523f")
    properties = SubElement(root, "properties")
    for name, value in (("game", drawing.game), ("name", plain_text(drawing.name, 80))):
        SubElement(properties, "property", name=name, value=re.sub("[\ufffe\uffff]", "", value))
    SubElement(root, "tileset", firstgid="1", source=f"{drawing.game}.tsx")
    for z in range(max(1, drawing.levels)):
        picture = str(z % _TILE_PICTURES + 1)
        rows = (",".join(picture if (x, y, z) in drawing.places else "0" for x in range(across)) for y in range(down))
        layer = SubElement(root, "layer", id=str(z + 1), name=f"Level {z + 1}", attrib=size)
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'.encode()


def drawing_in(path: Path, folder: Path) -> Drawing | None:
    """Returns the drawing in a file, or None if the editor did not write it. `folder` is the layouts folder."""
    with suppress(OSError, ValueError, LookupError, ZeroDivisionError, StopIteration):
        if path.parent == folder / DRAWN and path.stat().st_size <= MOST_BYTES:
            data = path.read_bytes()
            root = next(parse_xml(data.decode()).iter("map"))
            texts = {entry.attrib["name"]: entry.attrib["value"] for entry in root.iter("property")}
            across, down = int(root.attrib["width"]), int(root.attrib["height"])
            layers = enumerate((layer.text or "").split(",") for layer in root.iter("data"))
            places = frozenset(
                (at % across, at // across, z) for z, ids in layers for at, it in enumerate(ids) if int(it)
            )
            drawing = Drawing(texts["game"], texts["name"], (across, down), places)
            is_within_limits = max(across, down) <= MOST_HALF_TILES and drawing.levels <= MOST_LEVELS
            return drawing if is_within_limits and as_tiled_map(drawing) == data else None
    return None


def is_a_drawings_name(name: str) -> bool:
    """Returns whether `new_path` could have made this path within the layouts folder."""
    return bool(re.fullmatch(rf"{DRAWN}/board-[0-9a-f]{{8}}\.tmx", name))


def new_path(folder: Path) -> Path:
    """Its name is the same for life, and unlike any on another device."""
    return folder / DRAWN / f"board-{urandom(4).hex()}.tmx"


def store_drawing(drawing: Drawing, path: Path) -> None:
    """Writes a drawing atomically, with Tiled's tileset beside it. An empty drawing leaves no file. Raises OSError."""
    if not drawing.places:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    for name in (f"{drawing.game}.tsx", "tiles.png"):
        if (LEVELS / name).exists() and not path.with_name(name).exists():
            store_file((LEVELS / name).read_bytes(), path.with_name(name))
    fresh = path.with_name(f".{path.stem}.new")
    with fresh.open("wb") as file:
        file.write(as_tiled_map(drawing))
        file.flush()
        os.fsync(file.fileno())
    fresh.replace(path)
