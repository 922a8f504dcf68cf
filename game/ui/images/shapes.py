"""Smooth shapes, which pygame's own drawing leaves jagged, and the table's cloth."""

from functools import lru_cache
from itertools import pairwise
from math import dist, hypot

import pygame

from game.ui.images.files import read_image
from game.ui.images.landscapes import postcard
from game.ui.style import Colour, Theme, mix

Point = tuple[float, float]
_FINE = 4  # shapes are drawn this much larger and scaled down
_MEAN_GRAIN = 0.8  # how light the pictures of materials are
_FINE_SCREEN = 1500  # pixels on its short side, from which the grain is drawn twice as large


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, thickness: int = 0) -> pygame.Surface:
    radius = max(1, radius)
    large = pygame.Surface((2 * radius * _FINE,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, large.get_rect().center, radius * _FINE, thickness * _FINE)
    return pygame.transform.smoothscale(large, (2 * radius,) * 2)


def dot(surface: pygame.Surface, centre: Point, radius: int, colour: Colour) -> None:
    surface.blit(disc(radius, colour), (round(centre[0]) - radius, round(centre[1]) - radius))


def badge(
    surface: pygame.Surface,
    centre: Point,
    radius: int,
    sign: pygame.Surface,
    colour: Colour,
    rim: Colour,
    edge: int = 1,
) -> None:
    """A sign on a disc, with a rim `edge` pixels wide."""
    dot(surface, centre, radius + edge, rim)
    dot(surface, centre, radius, colour)
    surface.blit(sign, sign.get_rect(center=centre))


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, thickness: int = 0) -> None:
    """A rounded rectangle; with a thickness, only its outline."""
    radius = max(1, min(radius, rect.width // 2, rect.height // 2))
    corners = disc(radius, colour, thickness)
    for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
        for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
            surface.blit(corners, (x, y), (from_x, from_y, radius, radius))
    edge = thickness or radius
    across = rect.width - 2 * radius
    down = rect.height - 2 * radius
    bars = [(rect.x + radius, y, across, edge) for y in (rect.top, rect.bottom - edge)]
    if thickness:
        bars += [(x, rect.y + radius, edge, down) for x in (rect.left, rect.right - edge)]
    else:
        bars.append((rect.x, rect.y + radius, rect.width, down))
    for bar in bars:
        surface.fill(colour, surface.get_clip().clip(bar))


def stroke(surface: pygame.Surface, points: list[Point], radius: int, colour: Colour) -> None:
    """A line of horizontal and vertical stretches, with round ends and corners."""
    for (x, y), (to_x, to_y) in pairwise(points):
        box = pygame.Rect(min(x, to_x), min(y, to_y), abs(to_x - x), abs(to_y - y))
        rounded(surface, box.inflate(2 * radius, 2 * radius), colour, radius)


def first_part(points: list[Point], share: float) -> list[Point]:
    remaining = share * sum(dist(a, b) for a, b in pairwise(points))
    part = points[:1]
    for start, end in pairwise(points):
        length = dist(start, end)
        x, y = pygame.Vector2(start).lerp(end, min(1.0, remaining / max(length, 1)))
        part.append((round(x), round(y)))
        remaining -= length
        if remaining <= 0:
            break
    return part


@lru_cache(maxsize=1)
def cloth(theme: Theme, size: tuple[int, int]) -> pygame.Surface:
    """The table's material under a lamp. Its grain also hides the bands of the gradient."""
    lamp = pygame.Surface((24, 24), depth=32)
    lit, dark = (pygame.Color([round(part / _MEAN_GRAIN) for part in colour]) for colour in (theme.table, theme.rim))
    for x in range(24):
        for y in range(24):
            lamp.set_at((x, y), lit.lerp(dark, min(1.0, hypot(x - 11.5, y - 10.5) / 16) ** 1.7))
    surface = pygame.transform.smoothscale(lamp, size)
    _tile(surface, _grain(theme.material, min(size) > _FINE_SCREEN), (0, 0), pygame.BLEND_RGB_MULT)
    if theme.picture and (picture := postcard(theme.picture, size)):
        picture.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)  # dusk, so that words on it can be read
        picture.set_alpha(150)
        surface.blit(picture, (0, 0))
    return surface


def lay_plain_cloth(surface: pygame.Surface, theme: Theme, origin: pygame.Vector2) -> None:
    """Within the surface's clip: the material alone, as it is under the lamp."""
    _tile(surface, _plain_cloth(theme, min(surface.get_size()) > _FINE_SCREEN), (round(origin.x), round(origin.y)))


@lru_cache(maxsize=1)
def _plain_cloth(theme: Theme, is_fine: bool) -> pygame.Surface:
    patch = _grain(theme.material, is_fine).copy()
    patch.fill([round(part / _MEAN_GRAIN) for part in mix(theme.table, theme.rim, 0.2)], None, pygame.BLEND_RGB_MULT)
    return patch


@lru_cache(maxsize=1)
def _grain(material: str, is_fine: bool) -> pygame.Surface:
    grain = read_image(f"tables/{material}").convert(pygame.Surface((1, 1), depth=32))
    return pygame.transform.smoothscale_by(grain, 2) if is_fine else grain


def swatch(theme: Theme, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size, depth=32)
    image.fill([round(part / _MEAN_GRAIN) for part in theme.table])
    _tile(image, read_image(f"tables/{theme.material}").convert(image), (0, 0), pygame.BLEND_RGB_MULT)
    return image


def _tile(surface: pygame.Surface, patch: pygame.Surface, origin: tuple[int, int], flags: int = 0) -> None:
    area = surface.get_clip()
    (width, height) = patch.get_size()
    for x in range(area.x - (area.x - origin[0]) % width, area.right, width):
        for y in range(area.y - (area.y - origin[1]) % height, area.bottom, height):
            surface.blit(patch, (x, y), special_flags=flags)
