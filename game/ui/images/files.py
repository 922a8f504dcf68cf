"""The picture files in assets/. Those of the first frame are decoded on another core while the game loads."""

import pygame

from game.common.folders import ASSETS
from game.system.devices import devices

_FIRST_FRAME = (
    "atlases/faces-small",
    "atlases/emblem-large",
    "tables/felt",
    "atlases/bodies-small",
    "atlases/landmarks-small",
    "atlases/icons-small",
)
_ready: dict[str, pygame.Surface] = {}


def read_ahead() -> None:
    def decode() -> None:
        for name in _FIRST_FRAME:
            _ready[name] = _decoded(name)

    devices().in_background(decode)


def read_image(name: str) -> pygame.Surface:
    return _ready.pop(name, None) or _decoded(name)


def _decoded(name: str) -> pygame.Surface:
    return pygame.image.load(ASSETS / f"{name}.png")
