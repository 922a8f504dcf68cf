"""Short motions drawn over a board. They only show what has already happened, and never hold up the next move."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

import pygame
from pygame import Rect, Surface

from game.ui.images.atlas import icon
from game.ui.images.shapes import Point, badge, dot, first_part, stroke
from game.ui.style import BLOSSOM, GOLD, INK, IVORY, QUICK, RED, SLOW, WHITE, eased


def draw_line(surface: Surface, points: list[Point], tile_width: int) -> None:
    radius = max(2, round(tile_width * 0.05))
    for size, colour in ((radius + max(1, radius // 2), INK), (radius, GOLD)):
        stroke(surface, points, size, colour)
        for end in (points[0], points[-1]):
            dot(surface, end, size + radius, colour)


def draw_refused_line(surface: Surface, points: list[Point], tile_width: int) -> None:
    """A cross marks each turn beyond the two that are allowed."""
    radius = max(2, round(tile_width * 0.04))
    reach = max(7, round(tile_width * 0.16))
    stroke(surface, points, radius + max(1, radius // 2), WHITE)
    stroke(surface, points, radius, RED)
    cross = icon("close", round(reach * 1.5), WHITE)
    for corner in points[3:-1]:
        badge(surface, corner, reach, cross, RED, WHITE, max(1, radius // 2))


@dataclass
class Departure:
    """A pair lifts and fades; where it has a line, after that is drawn."""

    began: float
    tiles: list[tuple[Surface, Rect]]
    line: list[Point]
    still: bool = False  # less motion

    @property
    def lifts(self) -> float:
        return self.began + (QUICK if self.line else 0)

    @property
    def ends(self) -> float:
        return self.lifts + SLOW

    @property
    def reach(self) -> Rect:
        """All that it ever draws on, sparks included."""
        (_, first), (_, second) = self.tiles
        corners = [Rect(point, (1, 1)) for point in self.line]
        return first.unionall([second, *corners]).inflate(1.4 * first.width + 12, 1.4 * first.width + 12)

    def draw(self, surface: Surface, time: float) -> None:
        share = min(1.0, max(0.0, (time - self.lifts) / SLOW))
        rise = 0 if self.still else eased(share)
        for image, rect in self.tiles:
            image.set_alpha(round(255 * (1 - share**2)))
            surface.blit(image, rect.move(-rise * rect.width * 0.1, -rise * rect.width * 0.4))
            image.set_alpha(255)
            if 0 < rise < 1:
                for spark in range(8):
                    angle = tau * (spark + 0.5) / 8
                    reach = rect.width * (0.5 + 0.5 * rise)
                    centre = (rect.centerx + reach * cos(angle), rect.centery + 1.2 * reach * sin(angle))
                    dot(surface, centre, max(1, round(rect.width * 0.05 * (1 - share))), GOLD)
        if self.line and share < 0.7:
            drawn = 1 if self.still else eased((time - self.began) / QUICK)
            draw_line(surface, first_part(self.line, drawn), self.tiles[0][1].width)


class Celebration:
    """Two fountains of tiles, and blossom drifting down."""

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
    """With a clear rim, so that its edges stay smooth when it turns."""
    padded = Surface(image.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return padded
