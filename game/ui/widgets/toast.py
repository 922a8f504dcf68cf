"""A line of news that lies over the screen for a while and takes no taps."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.ui.images.atlas import icon
from game.ui.images.shapes import rounded
from game.ui.style import INK, IVORY, RADIUS, Look, Type
from game.ui.text import Block, Face, cut_short, wrapped


@dataclass(frozen=True)
class Toast:
    text: str
    icon_name: str
    until: float

    @classmethod
    def to_read(cls, text: str, icon_name: str, now: float) -> "Toast":
        return cls(text, icon_name, now + min(12, 2.5 + len(text.encode()) / 20))

    def block(self, look: Look, area: Rect) -> Block:
        width = min(area.width, look.px(900)) - look.px(56)
        return cut_short(wrapped(self.text, Face.of(look, Type.BODY), width), look.px(260))

    def rect(self, look: Look, area: Rect) -> Rect:
        """Returns its place, at the top of the area."""
        block = self.block(look, area)
        rect = Rect(0, area.y, block.width + look.px(54), block.height + look.px(12))
        return rect.move_to(centerx=area.centerx)

    def draw(self, surface: pygame.Surface, look: Look, area: Rect) -> None:
        block = self.block(look, area)
        rect = self.rect(look, area)
        rounded(surface, rect.inflate(2, 2), INK, look.px(RADIUS) + 1)
        rounded(surface, rect, IVORY, look.px(RADIUS))
        image = icon(self.icon_name, look.px(22), INK)
        surface.blit(image, look.mirrored(image.get_rect(midleft=(rect.x + look.px(10), rect.centery)), rect))
        block.draw(surface, look.mirrored(rect.move(look.px(40), 0), rect), INK)
