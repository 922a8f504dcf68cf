"""A path that winds through a country, with things along it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil

import pygame
from pygame import Rect, Surface, Vector2

from game.ui.images.landscapes import postcard
from game.ui.images.shapes import dot, rounded
from game.ui.style import GOLD, INK, IVORY, RADIUS, WHITE, Look
from game.ui.widgets.basic import Canvas, Widget

_COLUMNS = 3


class Trail(Widget):
    """Its children lie three to a row, there and back. The path is bright as far as the one that is `reached`."""

    def __init__(self, children: Sequence[Widget], reached: int, country: str) -> None:
        self._country = country
        self.children = children
        self._reached = reached

    def _cell(self, look: Look, width: int) -> tuple[int, int]:
        across = max(min(look.px(170), width * 21 // 100), min(width // _COLUMNS - look.gap, self.least_width(look)))
        return across, max(child.measure(look, across) for child in self.children)

    def measure(self, look: Look, width: int) -> int:
        return ceil(len(self.children) / _COLUMNS) * (self._cell(look, width)[1] + look.px(28))

    def place(self, look: Look, rect: Rect) -> None:
        self.rect = rect
        across, down = self._cell(look, rect.width)
        rect = rect.inflate(-max(look.gap, (rect.width - _COLUMNS * across) // 4), -look.gap)
        pitch = rect.height // ceil(len(self.children) / _COLUMNS)
        slope = min(look.px(22), (pitch - down) // 3)
        for at, child in enumerate(self.children):
            row, step = divmod(at, _COLUMNS)
            column = _COLUMNS - 1 - step if row % 2 else step
            x = rect.x + column * (rect.width - across) // (_COLUMNS - 1)
            child.place(look, Rect(x, rect.y + row * pitch + (pitch - down) // 2 + (step - 1) * slope, across, down))

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        canvas.surface.blit(_ground(look, self._country, self.rect.size), canvas.at(self.rect))
        for at, ends in enumerate(pairwise(self.children)):
            start, end = (Vector2(canvas.at(child.rect).center) for child in ends)
            bow = (end - start).rotate(90 if at % 2 else -90) * 0.45
            steps = int(start.distance_to(end) / look.px(14))
            for share in (step / steps for step in range(steps)):
                x, y = start.lerp(end, share) + bow * share * (1 - share)
                dot(canvas.surface, (x, y), look.px(5.5), INK)
                dot(canvas.surface, (x, y), look.px(4), GOLD if at < self._reached else IVORY)
        super().draw(canvas)


@lru_cache(maxsize=1)
def _ground(look: Look, country: str, size: tuple[int, int]) -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    picture = postcard(country, size)
    rounded(image, image.get_rect(), WHITE if picture else look.theme.raised, look.px(RADIUS))
    if picture:
        image.blit(picture, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return image
