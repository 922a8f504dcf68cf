"""Tiles put together from the atlases, scaled once for each size."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Protocol

import pygame
from pygame import Rect, Surface

from game.ui.atlas import icon, sprite
from game.ui.image_cache import ImageCache
from game.ui.paint import dot, rounded
from game.ui.style import BLUE, INK, LEVEL_TINTS, RED, WHITE, Colour, Look
from game.ui.text import Face, rendered

ASPECT = 1.34  # a face's height to its width
DEPTH = 0.12  # a tile's thickness to its width
SHADOW = 0.2  # how far the shadow's sprite reaches beyond the tile


class Tone(Enum):
    PLAIN = auto()
    DIM = auto()
    HOVER = auto()
    SELECTED = auto()
    PARTNER = auto()
    FAULT = auto()
    FACE_DOWN = auto()


# A tint, a frame and a badge: so that no tone is told by its colour alone.
_TONES: dict[Tone, tuple[Colour, Colour | None, str]] = {
    Tone.DIM: ((210, 207, 198), None, ""),
    Tone.HOVER: ((255, 246, 208), None, ""),
    Tone.SELECTED: ((255, 226, 130), (206, 116, 0), "check"),
    Tone.PARTNER: ((190, 224, 255), BLUE, "plus"),
    Tone.FAULT: ((255, 186, 176), RED, "close"),
}


class Ink(Protocol):
    """What is on a tile's face."""

    def __hash__(self) -> int: ...

    def draw(self, tile: Surface, art: "TileArt") -> None: ...


@dataclass(frozen=True)
class Carving:
    """A face from the atlas, perhaps with a marker; and, where a board's levels must be told apart, its level."""

    face: str
    marker: str = ""
    level: int | None = None

    def draw(self, tile: Surface, art: "TileArt") -> None:
        width = art.width
        if self.level is not None and not art.high_contrast:
            tile.fill(LEVEL_TINTS[self.level % len(LEVEL_TINTS)], special_flags=pygame.BLEND_RGB_MULT)
        # The high-contrast faces carry their own index. On the others the picture makes room for the marker.
        marked = self.marker in ("F", "S") if art.high_contrast else bool(self.marker)
        share = 0.8 if marked else 1.0 if art.high_contrast else 0.95
        face = sprite(
            "contrast" if art.high_contrast else "faces", self.face, round(width * share), round(art.height * share)
        )
        spare = (width - face.get_width(), art.height - face.get_height())
        tile.blit(face, (spare[0] * 0.85, spare[1] * 0.9) if marked else (spare[0] // 2, spare[1] // 2))
        if marked:
            size = round(width * (0.3 if width > 70 else 0.36))
            tile.blit(sprite("faces", f"marker-{self.marker}", size, size), (round(width * 0.02),) * 2)
        if self.level:
            pip, rim = max(2, round(width * 0.045)), max(1, round(width * 0.02))
            for number in range(min(self.level + 1, 6)):
                centre = (width - 3 * pip - number * (2 * pip + rim + 1), art.height - pip - rim - 1)
                dot(tile, centre, pip + rim, WHITE)
                dot(tile, centre, pip, INK)


class TileArt:
    def __init__(self, width: int, back: str) -> None:
        self.width, self.height, self.depth = width, 2 * round(width * ASPECT / 2), max(1, round(width * DEPTH))
        self.back, self.high_contrast = back, back == "contrast"
        self.shadow_reach = round(width * SHADOW)

    @cached_property
    def shadow(self) -> Surface:
        spread = self.depth + 2 * self.shadow_reach
        return sprite("bodies", "shadow", self.width + spread, self.height + spread)

    def tile(self, ink: Ink | None, tone: Tone = Tone.PLAIN) -> Surface:
        ink = None if tone is Tone.FACE_DOWN else ink
        return _TILES.get((self.width, self.back, ink, tone), lambda: self._make(ink, tone))

    def _make(self, ink: Ink | None, tone: Tone) -> Surface:
        if ink is None and tone not in _TONES:
            name = f"{'back' if tone is Tone.FACE_DOWN else 'body'}-{self.back}"
            return sprite("bodies", name, self.width + self.depth, self.height + self.depth)
        image = self.tile(None).copy()
        if ink:
            ink.draw(image, self)
        return self._toned(image, *_TONES[tone]) if tone in _TONES else image

    def _toned(self, image: Surface, tint: Colour, frame: Colour | None, badge: str) -> Surface:
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        if frame:
            rounded(image, Rect(0, 0, self.width, self.height), frame, self.width // 10 + 2, max(2, self.width // 18))
            radius = max(4, round(self.width * 0.12))
            centre = (1.6 * radius, self.height / 2)  # the one edge that no higher tile, number or name is on
            dot(image, centre, radius, frame)
            mark = icon(badge, round(radius * 1.7), WHITE)
            image.blit(mark, mark.get_rect(center=centre))
        return image


def art_for(look: Look, width: int) -> TileArt:
    width = max(2, width - width % 2)  # even, so that half a tile is a whole number of pixels
    back = "contrast" if look.high_contrast else look.theme.tile_back
    return _art(width, back)


_art = lru_cache(maxsize=8)(TileArt)
_TILES = ImageCache(pixels=4_000_000, at_least=90)  # a board may show every face both bright and dim


@dataclass(frozen=True)
class Postcard:
    """A landmark with its number, its region's shape and colour, and its country's name."""

    picture: str
    number: str
    region: str
    colour: Colour
    caption: str
    language: str

    def draw(self, tile: Surface, art: TileArt) -> None:
        width, captioned = art.width, art.width >= 34
        colour = INK if art.high_contrast else self.colour
        side = round(width * (0.78 if captioned else 0.84))
        top = round(width * (0.32 if captioned else 0.44) * (1 if self.number else 0.6))
        tile.blit(sprite("landmarks", self.picture, side, side), ((width - side) // 2, top))
        if self.number:
            size = round(width * (0.34 if captioned else 0.5))
            digit = rendered(self.number, Face(size, "bold", self.language), colour)
            tile.blit(digit, digit.get_rect(midleft=(round(width * 0.13), round(top * 0.54))))
            shape = icon(f"region-{self.region}", round(size * 0.64), colour, "landmarks")
            tile.blit(shape, shape.get_rect(midright=(round(width * 0.88), round(top * 0.56))))
        if captioned:
            # Drawn large and squeezed, so that a long name fits on any tile.
            words = rendered(self.caption, Face(width // 2, "bold", self.language), INK)
            height = round(width * 0.24)
            fit = (min(round(width * 0.9), words.get_width() * height // words.get_height()), height)
            words = pygame.transform.smoothscale(words, fit)
            tile.blit(words, words.get_rect(center=(width // 2, round(art.height - width * 0.135))))
