"""Every form in which Tiled saves a map, `.tmx` and `.tmj` alike, brought to one description."""

import base64
import sys
import zlib
from array import array
from collections.abc import Iterable, Iterator
from typing import Any
from xml.etree.ElementTree import Element

import msgspec

from game.layouts.documents import number_in
from game.layouts.layout import MOST_BYTES, LayoutError, damaged, too_large

_DEEPEST_GROUP = 50


class Chunk(msgspec.Struct):
    data: str | list[int] = ""
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0


class Layer(Chunk):
    """A fixed map's layer is its own single chunk."""

    type: str = "tilelayer"
    name: str = ""
    offsetx: float = 0
    offsety: float = 0
    encoding: str = "csv"
    compression: str = ""
    chunks: list[Chunk] | None = None
    layers: list["Layer"] = []


class Property(msgspec.Struct):
    name: str
    value: Any = ""


class TiledMap(msgspec.Struct):
    layers: list[Layer]
    tilewidth: float
    tileheight: float
    orientation: str = "orthogonal"
    properties: list[Property] | dict[str, Any] = []

    def text_properties(self) -> dict[str, str]:
        found = self.properties
        pairs = found.items() if isinstance(found, dict) else ((entry.name, entry.value) for entry in found)
        return {name.strip().lower(): str(value) for name, value in pairs if isinstance(value, str | int | float)}


def from_xml(root: Element) -> TiledMap:
    entries = root.iterfind("properties/property")
    return TiledMap(
        _xml_layers(root, 0),
        number_in(root, "tilewidth"),
        number_in(root, "tileheight"),
        root.get("orientation", "orthogonal"),
        {entry.get("name", ""): entry.get("value", entry.text or "") for entry in entries},
    )


def _xml_layers(parent: Element, depth: int) -> list[Layer]:
    if depth > _DEEPEST_GROUP:
        raise damaged("<group>")
    layers = []
    for element in parent:
        if element.tag == "objectgroup":
            layers.append(Layer(type="objectgroup"))
        if element.tag not in ("layer", "group"):
            continue
        layer = Layer(offsetx=number_in(element, "offsetx", 0), offsety=number_in(element, "offsety", 0))
        layer.name = element.get("name", "")
        data = element.find("data")
        if element.tag == "group":
            layer.type = "group"
            layer.layers = _xml_layers(element, depth + 1)
        elif data is None:
            raise damaged("<data>")
        else:
            layer.encoding = data.get("encoding", "csv")
            layer.compression = data.get("compression", "")
            layer.chunks = [_xml_chunk(chunk, chunk) for chunk in data.iterfind("chunk")] or [_xml_chunk(element, data)]
        layers.append(layer)
    return layers


def _xml_chunk(sized: Element, data: Element) -> Chunk:
    x, y, width, height = (int(number_in(sized, name, 0)) for name in ("x", "y", "width", "height"))
    tiles = ",".join([tile.get("gid", "0") for tile in data.iterfind("tile")])
    return Chunk(tiles or data.text or "", x, y, width, height)


def has_objects(layers: Iterable[Layer]) -> bool:
    return any(layer.type == "objectgroup" or has_objects(layer.layers) for layer in layers)


def tile_layers(layers: Iterable[Layer], x: float = 0, y: float = 0) -> Iterator[tuple[Layer, float, float]]:
    """Yields the tile layers, lowest first, each with its offset in pixels, including the offsets of its groups."""
    for layer in layers:
        if layer.type == "group":
            yield from tile_layers(layer.layers, x + layer.offsetx, y + layer.offsety)
        elif layer.type == "tilelayer":
            yield layer, x + layer.offsetx, y + layer.offsety


class Unpacker:
    """Unpacks the chunks of one file, which share one allowance."""

    def __init__(self) -> None:
        self._allowance = MOST_BYTES

    def tile_ids(self, layer: Layer, chunk: Chunk) -> "array[int]":
        ids = array("I")
        try:
            if isinstance(chunk.data, list):
                ids.extend(chunk.data)
            elif not chunk.data.strip():
                return ids  # an infinite map's empty layer
            elif layer.encoding == "base64":
                packed = base64.b64decode("".join(chunk.data.split()), validate=True)
                ids.frombytes(self._inflate(packed, layer.compression))
                if sys.byteorder == "big":
                    ids.byteswap()
            else:
                ids.extend(msgspec.json.decode(f"[{chunk.data.strip().rstrip(',')}]", type=list[int]))
        except LayoutError:
            raise
        except (ValueError, OverflowError, zlib.error, msgspec.DecodeError):
            raise _unreadable(layer) from None
        if chunk.width <= 0 or len(ids) != chunk.width * chunk.height:
            raise _unreadable(layer)
        return ids

    def _inflate(self, packed: bytes, compression: str) -> bytes:
        if compression in ("zlib", "gzip"):
            stream = zlib.decompressobj(wbits=32 + zlib.MAX_WBITS)
            data = stream.decompress(packed, self._allowance + 1)
            if not stream.eof and len(data) <= self._allowance:
                raise ValueError(compression)
        elif compression == "zstd":
            try:
                import zstandard  # few maps need it, and launching should not pay for it
            except ImportError:  # a page fetches it after the first frame
                raise LayoutError("it cannot be read until the game has finished loading") from None

            try:
                data = (
                    zstandard.ZstdDecompressor(max_window_size=1 << 24).stream_reader(packed).read(self._allowance + 1)
                )
            except zstandard.ZstdError as error:
                raise ValueError(compression) from error
        elif compression:
            raise ValueError(compression)
        else:
            data = packed
        self._allowance -= len(data)
        if self._allowance < 0:
            raise too_large()
        return data


def _unreadable(layer: Layer) -> LayoutError:
    return LayoutError("the tiles of layer {name} are cut off or damaged", name=repr(layer.name[:40]))
