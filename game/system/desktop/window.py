"""A desktop's window: its size in real pixels, its place, and fullscreen."""

import os
import time

import pygame
from pygame import Rect

from game.common.folders import ASSETS
from game.system.desktop.sdl import is_maximised, unscaled_by, work_areas
from game.system.desktop.x11 import desktop_scale
from game.system.placement import Placement

_LEAST = (360, 360)  # 480 × 360 either way up
_FIRST_SIZE = (1280, 800)
_TITLE_BAR = 40
_BORDER = 8  # logical pixels left for the frame, whose size is not known until it is on screen
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_SETTLING = 0.5  # seconds in which the window manager, not the player, is moving it


class Window:
    def __init__(
        self,
        size: tuple[int, int] | None,
        exact: bool,
        fullscreen: bool,
        position: tuple[int, int] | None = None,
        maximised: bool = False,
    ) -> None:
        """A remembered size and position are kept within the desktop; an `exact` size was asked for."""
        _start_video()
        self.is_seen = pygame.display.get_driver() not in _UNSEEN_DRIVERS
        self._desktop_scale = desktop_scale() if pygame.display.get_driver() == "x11" else 1.0
        if exact and size:
            self.windowed_size = (max(size[0], _LEAST[0]), max(size[1], _LEAST[1]))
            corner = None
        else:
            place = fitted_place(size, position, work_areas(), self._desktop_scale)
            self.windowed_size = place.size
            corner = place.topleft
        self.native = pygame.Window(
            "Three Sparrows",
            self.windowed_size,
            pygame.WINDOWPOS_UNDEFINED if corner is None else corner,
            resizable=True,
            allow_high_dpi=True,
        )
        if corner is not None and (error := unscaled_by(self.density)) > 1:
            areas = [Rect([round(length / error) for length in area]) for area in work_areas()]
            place = fitted_place(size, position, areas, 1.0)
            self.native.size = self.windowed_size = place.size
            self.native.position = corner = place.topleft
        self.native.minimum_size = _LEAST
        self.native.set_icon(pygame.image.load(ASSETS / "icon" / "icon-64.png"))
        self._settling_since = time.monotonic()
        self._first = self._placement = self._before = Placement(self.windowed_size, corner, maximised)
        self._moved_at = 0.0
        self.fullscreen = False
        if maximised:
            self.native.maximize()
        self.set_fullscreen(fullscreen)
        pygame.key.set_repeat(350, 70)
        pygame.key.stop_text_input()  # or an input method would swallow the shortcuts

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        return self.surface.get_width() / max(1, self.native.size[0])

    @property
    def scale(self) -> float:
        return self.density * self._desktop_scale

    @property
    def safe_area(self) -> Rect:
        return self.surface.get_rect()

    def begin_pass(self) -> None:
        """Does nothing, since SDL follows the window as events are taken."""

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self.fullscreen = fullscreen
            if fullscreen:
                self.windowed_size = self.native.size
                self.native.set_fullscreen(desktop=True)
            else:
                self._settling_since = time.monotonic()
                self.native.set_windowed()
                if self._placement.maximised:
                    self.native.maximize()  # some window managers forget
                else:
                    self.native.size = self.windowed_size

    def note(self, event: pygame.Event) -> None:
        now = time.monotonic()
        if self.fullscreen or now - self._settling_since < _SETTLING:
            return
        if event.type == pygame.WINDOWMAXIMIZED:
            # Some systems report the new size first, and that is not the size to come back to.
            plain = self._before if now - self._moved_at < _SETTLING else self._placement
            self._placement = plain._replace(maximised=True)
        elif event.type == pygame.WINDOWRESTORED:  # from the task bar too, when it may still be maximised
            self._placement = self._placement._replace(maximised=is_maximised(self.native))
        elif event.type in (pygame.WINDOWMOVED, pygame.WINDOWRESIZED) and not self._placement.maximised:
            if now - self._moved_at > _SETTLING:
                self._before = self._placement
            self._placement = Placement(self.native.size, self.native.position)
            self._moved_at = now

    def changed_placement(self) -> Placement | None:
        return None if self._placement == self._first else self._placement

    def show(self, area: Rect | None) -> None:
        self.native.flip()


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "three-sparrows"  # as the desktop entry has it
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
    pygame.display.init()
    pygame.font.init()
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise pygame.error("there is no display")
    if driver == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or SDL loads OpenGL just to copy pixels


def fitted_place(
    size: tuple[int, int] | None, position: tuple[int, int] | None, areas: list[Rect], scale: float
) -> Rect:
    """Returns a place inside the display that holds most of the window.

    If that has gone, it centres on the main one.
    """
    wanted = Rect(position or (0, 0), size or [round(length * scale) for length in _FIRST_SIZE])
    area = max(areas, key=lambda area: area.clip(wanted).width * area.clip(wanted).height) if position else areas[0]
    top = round(_TITLE_BAR * scale)
    side = round(_BORDER * scale)
    room = Rect(area.x + side, area.y + top, area.width - 2 * side, area.height - top - side)
    share = 1.0 if size else 0.94
    was_in_sight = position is not None and area.colliderect(wanted)
    wanted.size = (
        max(_LEAST[0], min(wanted.width, int(room.width * share))),
        max(_LEAST[1], min(wanted.height, int(room.height * share))),
    )
    if not was_in_sight:
        wanted.center = room.center
    return wanted.clamp(room)
