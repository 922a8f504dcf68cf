"""The large pictures: the Journey's map and its postcards."""

from functools import lru_cache

import pygame

from game.common.folders import ASSETS
from game.ui.images.files import read_image


@lru_cache(maxsize=1)
def _source(name: str) -> pygame.Surface:
    return read_image(name).convert(pygame.Surface((1, 1), depth=32))


def painting(name: str, size: tuple[int, int], part: tuple[float, float, float, float]) -> pygame.Surface | None:
    """Returns a `part` of a picture, given in shares, or None if it is missing or not yet downloaded."""
    if not (ASSETS / f"{name}.png").exists():
        return None
    source = _source(name)
    box = pygame.Rect([share * length for share, length in zip(part, 2 * source.get_size(), strict=True)])
    return pygame.transform.smoothscale(source.subsurface(box.clip(source.get_rect())), size)


def postcard(country: str, size: tuple[int, int]) -> pygame.Surface | None:
    """Returns a country's postcard, cropped about its middle to fill the size."""
    across = min(1.0, size[0] / size[1] / 1.5)
    down = min(1.0, 1.5 * size[1] / size[0])
    return painting(f"journey/postcards/{country}", size, ((1 - across) / 2, (1 - down) / 2, across, down))
