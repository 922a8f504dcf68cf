"""Short motions drawn over a board. They only show what has already happened, and never hold up the next move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import pi, sin, tau
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.images.atlas import icon
from game.ui.images.shapes import Point, badge, dot, first_part, rounded, stroke
from game.ui.style import BLOSSOM, GOLD, INK, IVORY, QUICK, RED, SLOW, WHITE, eased


def draw_line(surface: Surface, points: list[Point], tile_width: int) -> None:
    radius = max(2, round(tile_width * 0.05))
    for size, colour in ((radius + max(1, radius // 2), INK), (radius, GOLD)):
        stroke(surface, points, size, colour)
        for end in (points[0], points[-1]):
            dot(surface, end, size + radius, colour)


def draw_refused_line(surface: Surface, points: list[Point], tile_width: int) -> None:
    """Draws a line that is not allowed, with a cross on each turn beyond the second."""
    radius = max(2, round(tile_width * 0.04))
    reach = max(7, round(tile_width * 0.16))
    stroke(surface, points, radius + max(1, radius // 2), WHITE)
    stroke(surface, points, radius, RED)
    cross = icon("close", round(reach * 1.5), WHITE)
    for corner in points[3:-1]:
        badge(surface, corner, reach, cross, RED, WHITE, max(1, radius // 2))


@dataclass
class Departure:
    """Shows tiles leaving. They swing together and fade, or lift once a light has run along their line."""

    began: float
    tiles: list[tuple[Surface, Rect]]
    line: list[Point]
    still: bool = False  # less motion
    freed: Sequence[Rect] = ()

    @property
    def lifts(self) -> float:
        return self.began + (0 if self.still and not self.line else QUICK)

    @property
    def ends(self) -> float:
        return self.lifts + SLOW

    @property
    def reach(self) -> Rect:
        """Returns all that it ever draws on, sparks included."""
        first, *others = (rect for _, rect in self.tiles)
        corners = [Rect(point, (1, 1)) for point in self.line]
        return first.unionall([*others, *corners, *self.freed]).inflate(2 * first.width + 12, 2 * first.width + 12)

    def draw(self, surface: Surface, time: float) -> None:
        share = min(1.0, max(0.0, (time - self.lifts) / SLOW))
        run = 1 if self.still else min(1.0, max(0.0, (time - self.began) / QUICK))
        rise = 0 if self.still else eased(share)
        width = self.tiles[0][1].width
        for rect in () if self.still else self.freed:
            glow = _glow(rect.size)
            glow.set_alpha(round(150 * sin(pi * share)))
            surface.blit(glow, rect)
        rects = [rect for _, rect in self.tiles] if self.line or self.still else self._swung(run)
        for (image, _), rect in sorted(zip(self.tiles, rects, strict=True), key=lambda it: it[1].x):
            image.set_alpha(round(255 * (1 - share**2)))
            surface.blit(image, rect.move(0, -rise * width * 0.35))
            image.set_alpha(255)
        for middle in (rects if self.line else [rects[0].unionall(rects[1:])]) if 0 < rise < 1 else ():
            for spark in range(10):
                away = Vector2(middle.size).elementwise() * Vector2(0.5, 0).rotate(36 * spark + 18) * (0.8 + 0.6 * rise)
                dot(
                    surface, (middle.centerx + away.x, middle.centery + away.y), round(width * 0.06 * (1 - share)), GOLD
                )
        if self.line and share < 0.7:
            lit = first_part(self.line, run)
            draw_line(surface, lit, width)
            for radius, colour in ((0.2, GOLD), (0.13, WHITE)) if run < 1 else ():
                dot(surface, lit[-1], round(width * radius), colour)

    def _swung(self, run: float) -> list[Rect]:
        """Returns where the tiles are. Each swings out a little, and comes in ever faster to lie beside the others."""
        rects = [rect for _, rect in self.tiles]
        middle = sum((Vector2(rect.center) for rect in rects), Vector2()) / len(rects)
        from_the_left = sorted(range(len(rects)), key=lambda index: rects[index].x)
        found = []
        for index, rect in enumerate(rects):
            offset = 2 * from_the_left.index(index) - len(rects) + 1  # in half widths
            x, y = Vector2(rect.center).lerp(middle + Vector2(offset * rect.width / 2, 0), run**1.5)
            swing = sin(pi * run) * rect.width
            found.append(rect.move_to(center=(x + 0.45 * offset * swing, y - 0.35 * swing)))
        return found


@lru_cache(maxsize=1)
def _glow(size: tuple[int, int]) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    rounded(image, image.get_rect(), (255, 250, 214), size[0] // 10)
    return image


class Celebration:
    """Shows two fountains of tiles, and blossom drifting down."""

    SECONDS = 4.0

    def __init__(self, tiles: list[Surface]) -> None:
        random = Random(3)
        self._tiles = [(_padded(tile), [random.random() for _ in range(4)]) for tile in tiles]
        self._petals = [tuple(random.random() for _ in range(4)) for _ in range(70)]

    def draw(self, surface: Surface, time: float) -> None:
        width, height = surface.get_size()
        for index, (tile, (delay, across, up, spin)) in enumerate(self._tiles):
            age = time - 1.3 * delay
            side = 1 if index % 2 else -1
            rise = (1.25 + 0.65 * up) * age - 0.9 * age**2
            if age > 0 and rise > -0.1:
                turned = pygame.transform.rotozoom(tile, (spin - 0.5) * 300 * age, 1)
                x = width * (0.5 - side * (0.5 - age * (0.08 + 0.4 * across)))
                surface.blit(turned, turned.get_rect(center=(x, height * (1.08 - rise))))
        for index, (across, delay, pace, sway) in enumerate(self._petals):
            age = time - 1.2 * delay
            centre = (width * (across + 0.02 * sin(3 * age + tau * sway)), height * (age * (0.38 + 0.2 * pace) - 0.02))
            dot(
                surface,
                centre,
                max(2, round(min(width, height) * (0.004 + 0.005 * sway))),
                (BLOSSOM, GOLD, IVORY)[index % 3],
            )


def _padded(image: Surface) -> Surface:
    """Returns the image with a clear rim, so that its edges stay smooth when it turns."""
    padded = Surface(image.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return padded
