"""The few SDL calls that pygame-ce does not offer, made on the very libraries that it has loaded."""

import ctypes
import sys
from types import ModuleType

import pygame

_MAXIMISED = 0x80


def library(name: str, user: ModuleType) -> ctypes.CDLL:
    """Returns one of pygame's libraries.

    Outside Windows it is found through a module that links to it. Raises OSError.
    """
    return ctypes.CDLL(f"{name}.dll" if sys.platform == "win32" else user.__file__)


def work_areas() -> list[pygame.Rect]:
    """Returns each display less its task bars, the main one first, in the points that windows are measured in."""
    try:
        usable_bounds = library("SDL2", pygame.base).SDL_GetDisplayUsableBounds
    except (OSError, AttributeError):
        return [pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])]
    boxes = [(ctypes.c_int * 4)() for _ in range(pygame.display.get_num_displays())]
    areas = [pygame.Rect(*box) for display, box in enumerate(boxes) if usable_bounds(display, box) == 0]
    return [area for area in areas if area] or [pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def unscaled_by(density: float) -> float:
    """Returns 1, unless SDL has given the displays in pixels although it measures windows in points, as under Wine."""
    if sys.platform == "win32":
        pixels = ctypes.windll.user32.GetSystemMetrics(0)  # across the main display
        if work_areas()[0].width * density > 1.1 * pixels:
            return density
    return 1.0


def is_maximised(window: pygame.Window) -> bool:
    try:
        sdl = library("SDL2", pygame.base)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        return bool(sdl.SDL_GetWindowFlags(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))) & _MAXIMISED)
    except (OSError, AttributeError):
        return False
