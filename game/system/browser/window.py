"""The page's canvas as a window. SDL draws into memory, and what has changed is put on the canvas."""

import json
import os

import pygame
from pygame import Rect

from game.system.browser import bridge

_BAND_BYTES = 1 << 20  # turned and shown at a time, which keeps them in the processor's cache


class PageWindow:
    is_seen = True
    density = 1.0  # the page reports the mouse in pixels

    def __init__(self) -> None:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.font.init()
        self.native = pygame.Window("Three Sparrows", (1, 1))
        self._band = memoryview(bytearray(_BAND_BYTES))
        self._facts = ""
        self.begin_pass()

    def begin_pass(self) -> None:
        if (facts := bridge.page.canvasFacts()) != self._facts:
            self._facts = facts
            canvas = json.loads(facts)
            (width, height) = canvas["size"]
            (left, top, right, bottom) = canvas["insets"]
            self.native.size = width, height
            self.scale: float = canvas["scale"]
            self.fullscreen: bool = canvas["fullscreen"]
            self.safe_area = Rect(left, top, width - left - right, height - top - bottom)
            pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def set_fullscreen(self, fullscreen: bool) -> None:
        bridge.page.setFullscreen(fullscreen)

    def note(self, event: pygame.Event) -> None:
        """The browser keeps its own window's place."""

    def changed_placement(self) -> None:
        return None

    def show(self, area: Rect | None) -> None:
        surface = self.surface
        area = surface.get_rect().clip(area or surface.get_rect())
        rows = _BAND_BYTES // (4 * max(1, area.width))
        bridge.page.beginArea(*area, *surface.get_size())
        with memoryview(surface.get_buffer()) as pixels:  # type: ignore[arg-type]
            for top in range(area.top, area.bottom, rows):
                band = (area.left, top, area.width, min(rows, area.bottom - top))
                address = bridge.swizzle.to_rgba(pixels, surface.get_pitch(), band, self._band)
                bridge.page.showRows(address, *band)
