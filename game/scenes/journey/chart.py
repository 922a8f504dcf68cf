"""The drawn map, with the route, each country by name, and the sparrows where they have got to."""

import json
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.common.folders import ASSETS
from game.play.journey.countries import COUNTRY_FACTS
from game.rules.world.tiles import COUNTRIES
from game.scenes.parts.sparrows import BIRDS, sparrow_image
from game.ui.images.atlas import icon
from game.ui.images.landscapes import painting
from game.ui.images.shapes import dot, rounded
from game.ui.language import _
from game.ui.style import GOLD, INK, IVORY, RADIUS, RED, SEAL, WHITE, Look, Type
from game.ui.text import Face, rendered
from game.ui.widgets.basic import Canvas, Widget

_ASPECT = 16 / 9
_LEAST_WIDTH = 1300  # logical pixels of the whole map; a narrower window shows a part
_NAMED_ON_THE_RIGHT = ("jp", "it", "eg", "mg", "us", "br")  # where the sea is, or no neighbour
_Part = tuple[float, float, float, float]


@cache
def _spots() -> dict[str, list[float]]:
    """Returns where each country lies, as shares of the map's width and height."""
    spots: dict[str, list[float]] = json.loads((ASSETS / "journey" / "map.json").read_bytes())
    return spots


@lru_cache(maxsize=1)
def _sheet(_look: Look, size: tuple[int, int], part: _Part, radius: int) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    rounded(image, image.get_rect(), (255, 255, 255), radius)
    if picture := painting("journey/map", size, part):
        image.blit(picture, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return image


def _on_leg(start: Vector2, end: Vector2, share: float) -> Vector2:
    return start.lerp(end, share) + (end - start).rotate(-90) * 0.4 * share * (1 - share)


class Chart(Widget):
    def __init__(self, shown: str, finished: Collection[str], birds_at: str, birds_from: str = "") -> None:
        self.flown = 1.0  # of the way from `birds_from`
        self._birds_from = birds_from or birds_at
        self._shown = shown
        self._finished = finished
        self._birds_at = birds_at
        self._part: _Part = (0, 0, 1, 1)

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        width = max(rect.width, rect.height * _ASPECT, look.px(_LEAST_WIDTH))
        across, down = rect.width / width, rect.height * _ASPECT / width
        (x, y), (from_x, from_y) = _spots()[self._shown], _spots()[self._birds_from]
        if self._birds_from != self._birds_at:  # both ends of the flight are in sight
            width = max(rect.width, rect.height * _ASPECT, min(width, 0.7 * rect.width / abs(x - from_x)))
            across, down = rect.width / width, rect.height * _ASPECT / width
            x, y = (x + from_x) / 2, (y + from_y) / 2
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
            self._draw_name(surface, look, country)
        size = look.px(46 if self._birds_from == self._birds_at else 72)
        flock = _on_leg(self._at(self._birds_from), self._at(self._birds_at), self.flown)
        for at, bird in enumerate(BIRDS):
            corner = flock + Vector2((at - 1.5) * 0.75, -1.35 - 0.3 * (at == 1)) * size
            image = sparrow_image(bird, "flying", size)
            is_westward = self._at(self._birds_at).x < self._at(self._birds_from).x
            surface.blit(pygame.transform.flip(image, is_westward, False), corner)
        surface.set_clip(clip)

    @staticmethod
    def _draw_leg(surface: Surface, look: Look, start: Vector2, end: Vector2, is_flown: bool) -> None:
        steps = max(2, int(start.distance_to(end) / look.px(11)))
        for share in (step / steps for step in range(1, steps)):
            x, y = _on_leg(start, end, share)
            dot(surface, (x, y), max(1, look.px(2.8 if is_flown else 1.8)), RED if is_flown else INK)

    def _draw_name(self, surface: Surface, look: Look, country: str) -> None:
        at = self._at(country)
        if not self.rect.inflate(-2 * look.gap, -4 * look.gap).collidepoint(at):
            return
        is_shown = country == self._shown
        facts = COUNTRY_FACTS[country]
        words = rendered(_(facts.on_tile or facts.name), Face.of(look, Type.LABEL), WHITE if is_shown else INK)
        plate = words.get_rect().inflate(look.px(10), 0)
        reach = look.px(18 if is_shown else 13)
        beside = [plate.move_to(midright=at - Vector2(reach, 0)), plate.move_to(midleft=at + Vector2(reach, 0))]
        below = plate.move_to(midtop=at + Vector2(0, reach)).clamp(self.rect.inflate(-2 * look.gap, 0))
        sides = [beside[country in _NAMED_ON_THE_RIGHT], below]
        plate = next((side for side in sides if self.rect.inflate(-look.gap, 0).contains(side)), below)
        rounded(surface, plate, SEAL if is_shown else IVORY, look.px(6))
        surface.blit(words, words.get_rect(center=plate.center))

    def _draw_mark(self, surface: Surface, look: Look, country: str) -> None:
        (x, y) = self._at(country)
        radius = look.px(13 if country == self._shown else 8)
        dot(surface, (x, y), radius + look.px(2), RED if country == self._shown else INK)
        dot(surface, (x, y), radius, GOLD if country in self._finished else IVORY)
        if country in self._finished:
            tick = icon("check", round(1.6 * radius), INK)
            surface.blit(tick, tick.get_rect(center=(x, y)))
