"""The drawn map, with the route, a mark for each country and the sparrows where they have got to."""

import json
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.folders import ASSETS
from game.rules.world.tiles import COUNTRIES
from game.scenes.parts.sparrows import BIRDS, sparrow_image
from game.ui.images.atlas import icon
from game.ui.images.landscapes import painting
from game.ui.images.shapes import dot, rounded
from game.ui.style import GOLD, INK, IVORY, RADIUS, RED, Look
from game.ui.widgets.basic import Canvas, Widget

_ASPECT = 16 / 9
_LEAST_WIDTH = 900  # logical pixels of the whole map; a narrower window shows a part
_Part = tuple[float, float, float, float]


@cache
def _spots() -> dict[str, list[float]]:
    """In shares of the map."""
    spots: dict[str, list[float]] = json.loads((ASSETS / "journey" / "map.json").read_bytes())
    return spots


@lru_cache(maxsize=1)
def _sheet(_look: Look, size: tuple[int, int], part: _Part, radius: int) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    rounded(image, image.get_rect(), (255, 255, 255), radius)
    if picture := painting("journey/map", size, part):
        image.blit(picture, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return image


class Chart(Widget):
    def __init__(self, shown: str, finished: Collection[str], birds_at: str) -> None:
        self._shown = shown
        self._finished = finished
        self._birds_at = birds_at
        self._part: _Part = (0, 0, 1, 1)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        width = max(rect.width, rect.height * _ASPECT, look.px(_LEAST_WIDTH))
        across, down = rect.width / width, rect.height * _ASPECT / width
        x, y = _spots()[self._shown]
        self._part = (max(0, min(1 - across, x - across / 2)), max(0, min(1 - down, y - down / 2)), across, down)

    def _at(self, country: str) -> Vector2:
        (x, y) = _spots()[country]
        (left, top, across, down) = self._part
        return Vector2(
            self.rect.x + (x - left) / across * self.rect.width, self.rect.y + (y - top) / down * self.rect.height
        )

    def country_at(self, point: Vector2) -> str:
        return min(COUNTRIES, key=lambda country: point.distance_to(self._at(country)))

    def draw(self, canvas: Canvas) -> None:
        surface = canvas.surface
        look = canvas.look
        surface.blit(_sheet(look, self.rect.size, self._part, look.px(RADIUS)), self.rect)
        clip = surface.get_clip()
        surface.set_clip(clip.clip(self.rect.inflate(-look.gap, -look.gap)))
        for start, end in pairwise(COUNTRIES):
            self._draw_leg(surface, look, self._at(start), self._at(end), start in self._finished)
        for country in COUNTRIES:
            self._draw_mark(surface, look, country)
        size = look.px(46)
        for at, bird in enumerate(BIRDS):
            corner = self._at(self._birds_at) + Vector2((at - 1.5) * 0.75, -1.35 - 0.3 * (at == 1)) * size
            surface.blit(sparrow_image(bird, "flying", size), corner)
        surface.set_clip(clip)

    @staticmethod
    def _draw_leg(surface: Surface, look: Look, start: Vector2, end: Vector2, is_flown: bool) -> None:
        steps = max(2, int(start.distance_to(end) / look.px(11)))
        bow = (end - start).rotate(-90) * 0.4
        for share in (step / steps for step in range(1, steps)):
            x, y = start.lerp(end, share) + bow * share * (1 - share)
            dot(surface, (x, y), max(1, look.px(2.8 if is_flown else 1.8)), RED if is_flown else INK)

    def _draw_mark(self, surface: Surface, look: Look, country: str) -> None:
        (x, y) = self._at(country)
        radius = look.px(13 if country == self._shown else 8)
        dot(surface, (x, y), radius + look.px(2), RED if country == self._shown else INK)
        dot(surface, (x, y), radius, GOLD if country in self._finished else IVORY)
        if country in self._finished:
            tick = icon("check", round(1.6 * radius), INK)
            surface.blit(tick, tick.get_rect(center=(x, y)))
