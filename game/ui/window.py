"""The window: its size in real pixels, and fullscreen."""

import os
import sys

import pygame

from game.folders import ASSETS

_LEAST = (360, 360)  # 480 × 360 either way up
_FIRST_SIZE = (1280, 800)


class Window:
    def __init__(self, size: tuple[int, int] | None, exact: bool, fullscreen: bool) -> None:
        """A remembered size is kept within the desktop; an `exact` one was asked for."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "three-sparrows"  # as the desktop entry has it
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        pygame.display.init()
        pygame.font.init()
        if sys.platform == "linux" and pygame.display.get_driver() == "x11":
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or SDL loads OpenGL just to copy pixels
        width, height = size or _FIRST_SIZE
        if not exact:
            desktop = pygame.display.get_desktop_sizes()[0]
            room = 1.0 if size else 0.9
            width, height = min(width, int(desktop[0] * room)), min(height, int(desktop[1] * room))
        self.windowed_size = (max(width, _LEAST[0]), max(height, _LEAST[1]))
        self.native = pygame.Window("Three Sparrows", self.windowed_size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = _LEAST
        self.native.set_icon(pygame.image.load(ASSETS / "icon" / "icon-64.png"))
        self.fullscreen = False
        self.set_fullscreen(fullscreen)
        pygame.key.set_repeat(350, 70)

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        return self.surface.get_width() / max(1, self.native.size[0])

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self.fullscreen = fullscreen
            if fullscreen:
                self.windowed_size = self.native.size
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                self.native.size = self.windowed_size
