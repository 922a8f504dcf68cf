"""Home's pictures of where the player stands. They use only what the first frame has loaded anyway."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.storage.ladder import LEVEL_COUNT
from game.ui.images.atlas import icon, sprite
from game.ui.images.shapes import dot, rounded
from game.ui.style import GOLD, INK, IVORY, SEAL, Look
from game.ui.text import Face, rendered
from game.ui.widgets.basic import Picture


def _square(paint: Callable[[Look, int], Surface], height: float) -> Picture:
    return Picture(lambda look, *room: paint(look, min(room)), height, height)


def journey_picture(country: str, won: tuple[bool, ...], height: float) -> Picture:
    """Returns the country's landmark, over a bead for each of its stops."""
    return _square(lambda look, size: _journey(look, size, country, won), height)


def today_picture(day: int, won: tuple[bool, ...], height: float) -> Picture:
    """Returns a calendar's leaf, over a bead for each of the day's deals."""
    return _square(lambda look, size: _leaf(look, size, day, won), height)


def _over_beads(look: Look, size: int, won: tuple[bool, ...]) -> tuple[Surface, Rect]:
    image = Surface((size, size), pygame.SRCALPHA)
    radius = max(2, size // 19 if len(won) > 4 else size // 13)
    pitch = min(3 * radius, size / len(won))
    for at, is_won in enumerate(won):
        centre = (size / 2 + (at - (len(won) - 1) / 2) * pitch, size - radius - 1)
        dot(image, centre, radius, GOLD if is_won else look.theme.muted)
        if not is_won:
            dot(image, centre, radius - max(1, radius // 3), look.theme.panel)
    side = size * 78 // 100
    return image, Rect((size - side) // 2, 0, side, side)


@lru_cache(maxsize=1)
def _journey(look: Look, size: int, country: str, won: tuple[bool, ...]) -> Surface:
    image, room = _over_beads(look, size, won)
    image.blit(sprite("landmarks", country, *room.size), room)
    return image


@lru_cache(maxsize=1)
def _leaf(look: Look, size: int, day: int, won: tuple[bool, ...]) -> Surface:
    image, room = _over_beads(look, size, won)
    radius = size // 10
    rounded(image, room, IVORY, radius)
    image.set_clip(Rect(room.topleft, (room.width, room.height // 4)))
    rounded(image, room, SEAL, radius)
    image.set_clip(None)
    for across in (0.28, 0.72):
        dot(image, (room.x + across * room.width, room.height / 8), max(1, size // 30), IVORY)
    number = rendered(str(day), Face(room.height * 52 // 100, "title", look.language), INK)
    image.blit(number, number.get_rect(center=(room.centerx, room.height * 61 // 100)))
    return image


def problems_picture(level: int, height: float) -> Picture:
    """Returns ten steps, golden as far as the player's level."""
    return _square(lambda look, size: _steps(look, size, level), height)


@lru_cache(maxsize=1)
def _steps(look: Look, size: int, level: int) -> Surface:
    image = Surface((size, size), pygame.SRCALPHA)
    pitch = size / LEVEL_COUNT
    for step in range(LEVEL_COUNT):
        bar = Rect(step * pitch, 0, max(2, pitch * 0.8), size * (step + 1.6) / (LEVEL_COUNT + 0.6)).move_to(bottom=size)
        rounded(image, bar, GOLD if step < level else look.theme.faint, max(1, size // 36))
    sign = min(size * 46 // 100, look.px(48))  # the large icons would hold up the first frame
    image.blit(icon("problem", sign, IVORY), (0, size // 16))
    return image
