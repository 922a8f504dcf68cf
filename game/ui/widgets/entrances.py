"""Widgets that come on one after another, as a result's do. Until then they only keep their room."""

from functools import lru_cache
from math import inf

import pygame
from pygame import Surface

from game.ui.images.shapes import rounded
from game.ui.style import IVORY, SEAL, SLOW, Look, Type, eased
from game.ui.text import Block, Face, wrapped
from game.ui.widgets.basic import Canvas, Widget
from game.ui.widgets.boxes import Wrapper


class Cue:
    """Keeps the time of a screen's entrances. The screen's `update` moves it on."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.last = 0.0  # when the last entrance is over

    @property
    def is_over(self) -> bool:
        return self.seconds >= self.last

    def skip(self) -> None:
        self.seconds = inf


class Entrance(Wrapper):
    """Fades its child in, and shrinks it to rest from `from_size` times its size."""

    def __init__(self, child: Widget, cue: Cue, at: float, from_size: float = 1.0) -> None:
        super().__init__(child)
        self._cue = cue
        self._at = at
        self._from_size = from_size
        cue.last = max(cue.last, at + SLOW)

    def draw(self, canvas: Canvas) -> None:
        share = eased((self._cue.seconds - self._at) / SLOW)
        child = self.children[0]
        if share == 1:
            child.draw(canvas)
        elif share:
            image = Surface(self.rect.size, pygame.SRCALPHA)
            child.place(canvas.look, image.get_rect())
            child.draw(Canvas(image, canvas.look))
            child.place(canvas.look, self.rect)
            if self._from_size != 1:
                image = pygame.transform.smoothscale_by(image, self._from_size + (1 - self._from_size) * share)
            image.set_alpha(round(255 * share))
            canvas.surface.blit(image, image.get_rect(center=canvas.at(self.rect).center))


class Stamp(Widget):
    """Draws words in red ink on a slanting label."""

    def __init__(self, text: str, key: str = "") -> None:
        self.text = text
        self.key = key

    def words(self) -> str:
        return self.text

    def blocks(self, look: Look) -> list[Block]:
        return [self._block(look, self.rect.width)]

    def measure(self, look: Look, width: int) -> int:
        return _stamped(self._block(look, width), look.px(4)).height

    def _block(self, look: Look, width: int) -> Block:
        return wrapped(self.text, Face.of(look, Type.HEADING), width - look.px(64))

    def draw(self, canvas: Canvas) -> None:
        image = _stamped(self._block(canvas.look, self.rect.width), canvas.look.px(4))
        canvas.surface.blit(image, image.get_rect(center=canvas.at(self.rect).center))


@lru_cache(maxsize=2)
def _stamped(block: Block, unit: int) -> Surface:
    image = Surface((block.width + 11 * unit, block.height + 5 * unit), pygame.SRCALPHA)
    image.fill((*IVORY, 0))
    label = image.get_rect().inflate(-4, -4)
    rounded(image, label, IVORY, 2 * unit)
    rounded(image, label.inflate(-2 * unit, -2 * unit), SEAL, unit + 1, max(2, unit * 2 // 3))
    block.draw(image, label, SEAL, 0.5)
    return pygame.transform.rotozoom(image, 3, 1)
