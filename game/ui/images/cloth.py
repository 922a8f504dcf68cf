"""The table's cloth."""

from functools import lru_cache
from math import hypot

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices
from game.ui.images.files import read_image
from game.ui.images.landscapes import postcard
from game.ui.images.own import filling, on_ground, read_own
from game.ui.images.shapes import darken
from game.ui.style import Theme, mix

_DUSK = (116, 116, 116)  # a postcard keeps its hues, and ivory words can be read even on its white
_DAYLIGHT = (208, 208, 208)  # the tiles are still the brightest thing on it
_MEAN_GRAIN = 0.8  # how light the pictures of materials are
_FINE_SCREEN = 1500  # pixels on its short side, from which the grain is drawn twice as large


@lru_cache(maxsize=1)
def cloth(theme: Theme, size: tuple[int, int]) -> pygame.Surface:
    """Returns the table's material under a lamp. Its grain also hides the bands of the gradient."""
    if theme.photo and (photo := read_own(theme.photo)):
        return _calmed(on_ground(filling(photo, size), theme.table))
    if theme.picture and not theme.photo and (picture := postcard(theme.picture, size)):
        darken(picture, _DAYLIGHT if theme.is_vivid else _DUSK)
        return picture
    lamp = pygame.Surface((24, 24), depth=32)
    lit, dark = (pygame.Color([round(part / _MEAN_GRAIN) for part in colour]) for colour in (theme.table, theme.rim))
    for x in range(24):
        for y in range(24):
            lamp.set_at((x, y), lit.lerp(dark, min(1.0, hypot(x - 11.5, y - 10.5) / 16) ** 1.7))
    surface = pygame.transform.smoothscale(lamp, size)
    _tile(surface, _grain(_material_of(theme), min(size) > _FINE_SCREEN), (0, 0), pygame.BLEND_RGB_MULT)
    return surface


def forget_cloth() -> None:
    cloth.cache_clear()
    _plain_cloth.cache_clear()


def _material_of(theme: Theme) -> str:
    """A page shows felt until it has downloaded another material."""
    return theme.material if devices().has_asset(ASSETS / "tables" / f"{theme.material}.png") else "felt"


def _calmed(picture: pygame.Surface) -> pygame.Surface:
    """Returns a photo darkened just until its lightest patch is no lighter than a postcard's white."""
    patches = pygame.transform.grayscale(pygame.transform.smoothscale(picture, (24, 24)))
    lightest = max(pygame.image.tobytes(patches, "RGB"))
    if lightest > _DUSK[0]:
        darken(picture, (grey := 255 * _DUSK[0] // lightest, grey, grey))
    return picture


def lay_plain_cloth(surface: pygame.Surface, theme: Theme, origin: pygame.Vector2) -> None:
    """Draws the material alone, as it is under the lamp, within the surface's clip."""
    _tile(surface, _plain_cloth(theme, min(surface.get_size()) > _FINE_SCREEN), (round(origin.x), round(origin.y)))


@lru_cache(maxsize=1)
def _plain_cloth(theme: Theme, is_fine: bool) -> pygame.Surface:
    patch = _grain(_material_of(theme), is_fine).copy()
    patch.fill([round(part / _MEAN_GRAIN) for part in mix(theme.table, theme.rim, 0.2)], None, pygame.BLEND_RGB_MULT)
    return patch


@lru_cache(maxsize=1)
def _grain(material: str, is_fine: bool) -> pygame.Surface:
    grain = read_image(f"tables/{material}").convert(pygame.Surface((1, 1), depth=32))
    return pygame.transform.smoothscale_by(grain, 2) if is_fine else grain


def swatch(theme: Theme, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size, depth=32)
    image.fill([round(part / _MEAN_GRAIN) for part in theme.table])
    _tile(image, read_image(f"tables/{_material_of(theme)}").convert(image), (0, 0), pygame.BLEND_RGB_MULT)
    return image


def _tile(surface: pygame.Surface, patch: pygame.Surface, origin: tuple[int, int], flags: int = 0) -> None:
    area = surface.get_clip()
    (width, height) = patch.get_size()
    for x in range(area.x - (area.x - origin[0]) % width, area.right, width):
        for y in range(area.y - (area.y - origin[1]) % height, area.bottom, height):
            surface.blit(patch, (x, y), special_flags=flags)
