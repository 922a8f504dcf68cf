"""Sprites from the baked atlases. Each atlas comes in two sizes, and the large one is read only when it is needed."""

import json
from functools import cache, lru_cache, partial

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices
from game.ui.images.files import read_image
from game.ui.style import Colour
from game.ui.tile_sets import TILE_SETS


@cache
def _index(atlas: str, size: str) -> dict[str, list[int]]:
    boxes: dict[str, list[int]] = json.loads((ASSETS / "atlases" / f"{atlas}-{size}.json").read_bytes())["sprites"]
    return boxes


@cache
def _sheet(atlas: str, size: str) -> pygame.Surface:
    return read_image(f"atlases/{atlas}-{size}")


@lru_cache(maxsize=1)
def _large_faces(atlas: str) -> pygame.Surface:
    """Each takes 20 MB, and only one set is played with at a time."""
    return read_image(f"atlases/{atlas}-large")


def prepare_faces(tile_set: str) -> None:
    """Decodes a tile set's large faces in the background, when a board is likely to be opened next."""
    devices().in_background(partial(_large_faces, TILE_SETS[tile_set].atlas))


@cache
def _large_pictures(atlas: str) -> pygame.Surface:
    return read_image(f"atlases/{atlas}-large")


def forget_large_pictures() -> None:
    """Icons, sparrows and landmarks take 25 MB, and what was scaled from them is kept elsewhere."""
    _large_pictures.cache_clear()


def _large_sheet(atlas: str) -> pygame.Surface:
    if any(atlas == it.atlas for it in TILE_SETS.values()):
        return _large_faces(atlas)
    return _sheet(atlas, "large") if atlas == "bodies" else _large_pictures(atlas)


def _large_sprite(atlas: str, name: str) -> pygame.Surface | None:
    """Returns a sprite at its large size. A page has a file for each, and gets None until it has downloaded them."""
    if devices().has_large_sheets:
        return _large_sheet(atlas).subsurface(_index(atlas, "large")[name])
    path = f"atlases/{atlas}-large/{name}"
    return read_image(path) if devices().has_asset(ASSETS / f"{path}.png") else None


def sprite(atlas: str, name: str, width: int, height: int) -> pygame.Surface:
    """Returns a sprite on a new surface, which the caller may draw on."""
    if not devices().has_asset(ASSETS / "atlases" / f"{atlas}-small.png"):
        if name not in _index("faces", "small"):
            return pygame.Surface((max(1, width), max(1, height)), pygame.SRCALPHA)
        atlas = "faces"  # until a page has downloaded the other tile sets
    source = None
    if width > _index(atlas, "small")[name][2] and not name.startswith("marker"):
        source = _large_sprite(atlas, name)
    source = source or _sheet(atlas, "small").subsurface(_index(atlas, "small")[name])
    scaled = pygame.transform.smoothscale(source, (max(1, width), max(1, height)))
    return scaled.convert(pygame.Surface((1, 1), pygame.SRCALPHA))  # the byte order that blits fastest


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour, atlas: str = "icons") -> pygame.Surface:
    image = sprite(atlas, name, size, size)
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image
