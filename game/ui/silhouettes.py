"""Small pictures of whole boards: blank tiles, lighter on each level, since faces would hide the shape."""

from collections.abc import Collection, Sequence

import pygame
from pygame import FRect, Surface

from game.ui.pieces import bounds_of
from game.ui.style import GOLD, INK, IVORY, RED, WHITE, Theme, mix
from game.ui.tile_art import ASPECT, DEPTH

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
    top, lowest = max(z for _, _, z in places), mix(GOLD, INK, 0.24)
    corner, seam = round(tile / 8), max(1.0, tile / 22)
    for index in sorted(range(len(places)), key=lambda at: (at in at_fault, places[at][2], sum(places[at][:2]))):
        x, y, z = places[index]
        colour = RED if index in at_fault else mix(lowest, WHITE, (z / top) ** 0.7) if top else IVORY
        face = FRect((x - z * DEPTH - bounds.x) * tile, (y * ASPECT - z * DEPTH - bounds.y) * tile, tile, tile * ASPECT)
        edge = mix(colour, theme.panel, 0.62)
        pygame.draw.rect(image, edge, face.move(DEPTH * tile, DEPTH * tile), border_radius=corner)
        pygame.draw.rect(image, mix(colour, theme.panel, 0.3), face, border_radius=corner)
        pygame.draw.rect(image, colour, face.inflate(-2 * seam, -2 * seam), border_radius=corner)
    return pygame.transform.smoothscale_by(image, 1 / _FINE)
