"""The tile sets. Each is an atlas of the 42 faces, and a few facts about how to lay them on a body."""

from pathlib import Path
from typing import NamedTuple

from game.common.phrases import N_


class OwnTiles(NamedTuple):
    """Names a player's tiles: photos in a strip, or with no names a sheet of 9 × 5 faces."""

    path: Path
    names: tuple[str, ...]


class TileSet(NamedTuple):
    name: str
    atlas: str
    body: str | None = None  # in the atlas `bodies`; None is the theme's own
    # Where a face's picture goes, as shares of the tile: higher tiles overlap its right and its foot.
    box: tuple[float, float, float] = (0.0, 0.0, 1.0)  # left, top and size
    needs_markers: bool = False  # beyond those that tell Flowers from Seasons
    is_dark: bool = False
    has_bird: bool = False  # for the 1 of Bamboo
    has_suits: bool = True  # or else only pictures, which have names of their own
    own: OwnTiles | None = None


TILE_SETS = {
    "classic": TileSet(N_("Classic"), "faces", box=(0.025, 0.02, 0.91), needs_markers=True, has_bird=True),
    "garden": TileSet(N_("Garden"), "garden", has_suits=False),
    "landmarks": TileSet(N_("Landmarks"), "sights", has_suits=False),
    "modern": TileSet(N_("Modern"), "modern", "modern"),
    "dark": TileSet(N_("Slate"), "dark", "dark", needs_markers=True, is_dark=True, has_bird=True),
    "contrast": TileSet(N_("High contrast"), "contrast", "contrast", box=(0.015, 0.01, 0.91)),
}
