"""The table's own moment after a win, before any dialog: a ring of light, and the sparrows flying over."""

from math import sin

from pygame import Rect, Surface, Vector2

from game.scenes.parts.sparrows import BIRDS, sparrow_image
from game.scenes.scene import Stage
from game.ui.images.shapes import dot
from game.ui.style import BLOSSOM, GOLD, IVORY, eased

_SECONDS = 0.85


class Flourish:
    def __init__(self, host: Stage) -> None:
        self._host = host
        self._began: float | None = None
        self._is_skipped = host.look.less_motion

    def begin(self) -> None:
        if self._began is None:
            self._began = self._host.time

    def skip(self) -> None:
        self._is_skipped = True

    @property
    def is_over(self) -> bool:
        return self._began is not None and (self._is_skipped or self._host.time > self._began + _SECONDS)

    @property
    def is_moving(self) -> bool:
        return self._began is not None and not self.is_over

    def draw(self, surface: Surface, room: Rect, time: float) -> None:
        if self._began is None or not self.is_moving:
            return
        share = min(1.0, (time - self._began) / _SECONDS)
        look = self._host.look
        for ring, colour in enumerate((GOLD, IVORY, BLOSSOM)):
            reach = eased(1.25 * share - 0.12 * ring) * min(room.size) * (0.56 - 0.13 * ring)
            for spark in range(24 if reach else 0):
                x, y = room.center + Vector2(reach, 0).rotate(15 * spark + 7 * ring + 30 * share)
                dot(surface, (x, y), look.px((9 - 2 * ring) * (1 - share**2)), colour)
        size = min(look.px(120), min(room.size) // 4)
        for place, bird in enumerate(BIRDS):
            x = room.x - size + (room.width + 4.4 * size) * share - 1.2 * size * place
            y = (
                room.centery
                + room.height * (0.2 - 0.4 * share)
                + size * (0.5 * (place % 2) + 0.15 * sin(12 * share + place))
            )
            image = sparrow_image(bird, "flying", size)
            surface.blit(image, image.get_rect(center=(x, y)))
