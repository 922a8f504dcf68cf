"""Smooth shapes, which pygame's own drawing leaves jagged."""

from functools import lru_cache
from itertools import pairwise
from math import dist

import pygame

from game.ui.style import Colour

Point = tuple[float, float]
_FINE = 4  # shapes are drawn this much larger and scaled down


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
    """Draws a sign on a disc, with a rim `edge` pixels wide."""
    dot(surface, centre, radius + edge, rim)
    dot(surface, centre, radius, colour)
    surface.blit(sign, sign.get_rect(center=centre))


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, thickness: int = 0) -> None:
    """Draws a rounded rectangle, or with a thickness, only its outline."""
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
    """Draws a line of horizontal and vertical stretches, with round ends and corners."""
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


def darken(surface: pygame.Surface, colour: Colour) -> None:
    """Multiplies a whole surface by a colour. On the page a blit does that faster than a fill."""
    strip = pygame.Surface((surface.width, 32), 0, surface)
    strip.fill(colour)
    surface.fblits([(strip, (0, top)) for top in range(0, surface.height, strip.height)], pygame.BLEND_RGB_MULT)
