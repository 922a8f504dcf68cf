"""Tiled maps, read with pytmx.

pytmx reads only some of what Tiled saves, and sets no limits. So a map is first brought into the plainest form: fixed
size, CSV, cropped to its tiles, with the offsets applied, and with no groups, tileset or properties.
"""

from itertools import compress
from xml.etree.ElementTree import Element, SubElement

from game.layouts.layout import Draft, LayoutError, damaged, too_many_tiles, too_wide
from game.layouts.tiled_forms import TiledMap, Unpacker, has_objects, tile_layers
from game.puzzles.table import PUZZLES
from game.rules.puzzle import MOST_HALF_TILES, MOST_TILES, Game, Place

Painted = dict[int, dict[tuple[int, int], int]]  # for each level with tiles, the tile id in each painted cell


def read(tiled_map: TiledMap) -> list[Draft]:
    if tiled_map.orientation != "orthogonal":
        raise LayoutError(
            "the map is {orientation}; it must be orthogonal", orientation=ascii(tiled_map.orientation[:20])
        )
    properties = tiled_map.text_properties()
    name, author, description, group = (properties.get(key, "") for key in ("name", "author", "description", "group"))
    game = _game_called(properties.get("game", ""))
    painted = _painted(tiled_map)
    if not painted and has_objects(tiled_map.layers):
        raise LayoutError("objects are ignored, and no tile layer has any tiles; paint them on a tile layer")
    return [Draft(_read_plain(painted), name, author, description, game, group=group)]


def _game_called(written: str) -> Game:
    letters = "".join(filter(str.isalpha, written.lower())) or Draft.game
    for game, puzzle in ((game, it) for game, it in PUZZLES.items() if not it.borrows_from):
        if letters in (game, *puzzle.names):
            return game
    raise LayoutError("the property game is {value}; it must be solitaire or shisen", value=repr(written[:20]))


def _painted(tiled_map: TiledMap) -> Painted:
    if min(tiled_map.tilewidth, tiled_map.tileheight) < 1:
        raise damaged("tilewidth, tileheight")
    painted: Painted = {}
    unpacker = Unpacker()
    count = 0
    for level, (layer, offset_x, offset_y) in enumerate(tile_layers(tiled_map.layers)):
        dx, dy = _whole_steps(offset_x / tiled_map.tilewidth), _whole_steps(offset_y / tiled_map.tileheight)
        for chunk in [layer] if layer.chunks is None else layer.chunks:
            ids = unpacker.tile_ids(layer, chunk)
            count += len(ids) - ids.count(0)
            if count > MOST_TILES:
                raise too_many_tiles()
            for index in compress(range(len(ids)), ids):
                cell = (chunk.x + dx + index % chunk.width, chunk.y + dy + index // chunk.width)
                painted.setdefault(level, {})[cell] = ids[index]
    return painted


def _whole_steps(steps: float) -> int:
    """Less than a step is an author's way to show height, and moves no tile."""
    if not abs(steps) < 1e9:
        raise too_wide()
    return int(steps + (0.02 if steps > 0 else -0.02))


def _read_plain(painted: Painted) -> list[Place]:
    import pytmx  # it loads pygame, which the other formats and commands can do without

    plain = Element("map", width="1", height="1", tilewidth="1", tileheight="1")
    corners: list[Place] = []
    for level, cells in painted.items():
        xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
        if max(len(xs), len(ys)) > MOST_HALF_TILES:
            raise too_wide()
        if len(corners) > 20:
            break  # already more levels than the validator lets through
        layer = SubElement(plain, "layer", name=str(level), width=str(len(xs)), height=str(len(ys)))
        SubElement(layer, "data", encoding="csv").text = ",".join([str(cells.get((x, y), 0)) for y in ys for x in xs])
        corners.append((xs[0], ys[0], level))
    layers = pytmx.TiledMap().parse_xml(plain).layers
    return [
        (left + x, top + y, level)
        for layer, (left, top, level) in zip(layers, corners, strict=True)
        for x, y, tile_id in layer.iter_data()
        if tile_id
    ]
