"""Small pictures of whole boards: blank tiles, lighter on each level, since faces would hide the shape."""

from collections.abc import Collection, Sequence

import pygame
from pygame import FRect, Surface

from game.ui.board.pieces import bounds_of
from game.ui.board.tile_art import ASPECT, DEPTH
from game.ui.style import GOLD, INK, IVORY, RED, WHITE, Colour, Theme, mix

_FINE = 2  # drawn so much larger, and scaled down
Where = tuple[float, float, int]  # in tile widths and heights, and the level


def silhouette(
    theme: Theme, size: tuple[int, int], places: Sequence[Where], widest: int, at_fault: Collection[int] = ()
) -> Surface:
    """Tiles `at_fault` lie over all others."""
    bounds = bounds_of(places, 0.05)
    tile = _FINE * min(size[0] / bounds.width, size[1] / bounds.height, widest)
    image = Surface((max(_FINE, bounds.width * tile), max(_FINE, bounds.height * tile)), pygame.SRCALPHA)
    image.fill((*theme.panel, 0))
    levels = {z for _, _, z in places}
    by_level = {z: _blank_tile(theme, _colour_of(z, max(levels)), tile) for z in levels}
    faulty = _blank_tile(theme, RED, tile)
    for index in sorted(range(len(places)), key=lambda at: (at in at_fault, places[at][2], sum(places[at][:2]))):
        x, y, z = places[index]
        corner = (x - z * DEPTH - bounds.x) * tile, (y * ASPECT - z * DEPTH - bounds.y) * tile
        image.blit(faulty if index in at_fault else by_level[z], corner)
    return pygame.transform.smoothscale_by(image, 1 / _FINE)


def _colour_of(level: int, top: int) -> Colour:
    return mix(mix(GOLD, INK, 0.24), WHITE, (level / top) ** 0.7) if top else IVORY


def _blank_tile(theme: Theme, colour: Colour, width: float) -> Surface:
    face = FRect(0, 0, width, width * ASPECT)
    radius = round(width / 8)
    seam = max(1.0, width / 22)
    edge = face.move(DEPTH * width, DEPTH * width)
    image = Surface((edge.right + 1, edge.bottom + 1), pygame.SRCALPHA)
    image.fill((*theme.panel, 0))
    pygame.draw.rect(image, mix(colour, theme.panel, 0.62), edge, border_radius=radius)
    pygame.draw.rect(image, mix(colour, theme.panel, 0.3), face, border_radius=radius)
    pygame.draw.rect(image, colour, face.inflate(-2 * seam, -2 * seam), border_radius=radius)
    return image
