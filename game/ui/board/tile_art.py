"""Tiles put together from the atlases, scaled once for each size."""

from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface

from game.ui.images.atlas import icon, sprite
from game.ui.images.cache import ImageCache
from game.ui.images.shapes import badge, rounded
from game.ui.style import BLUE, RED, WHITE, Colour, Look
from game.ui.tile_sets import TILE_SETS, TileSet

ASPECT = 1.34  # a face's height to its width, unless a crowded board needs it squarer
DEPTH = 0.12  # a tile's thickness to its width
SHADOW = 0.2  # how far the shadow's sprite reaches beyond the tile


class Tone(Enum):
    PLAIN = auto()
    DIM = auto()
    HOVER = auto()
    SELECTED = auto()
    PARTNER = auto()
    FAULT = auto()
    KIN = auto()  # another copy of the tile that is held
    FACE_DOWN = auto()


class _Toning(NamedTuple):
    """The wash goes under the picture, whose colours stay true. A badge sees that no tone is told by colour alone."""

    wash: Colour
    strength: float
    frame: Colour | None = None
    badge: str = ""


_TONINGS = {
    Tone.HOVER: _Toning((255, 232, 150), 0.4),
    Tone.SELECTED: _Toning((255, 212, 84), 0.72, (206, 116, 0), "check"),
    Tone.PARTNER: _Toning((150, 204, 255), 0.62, BLUE, "plus"),
    Tone.FAULT: _Toning((255, 150, 138), 0.6, RED, "close"),
    Tone.KIN: _Toning((140, 232, 190), 0.6, (0, 128, 92), "eye"),
}
# A blocked tile lies in shade, picture and all. Each pair has the usual shade, and then the deep one.
_SHADES = ((194, 200, 206), (128, 133, 140))
_SHADES_WHEN_DARK = ((140, 140, 140), (84, 84, 84))
_LIGHT_WHEN_DARK = (58, 58, 58)  # added to a dark tile, which could not otherwise be three times as light as any other
_WASH_WHEN_DARK = 0.45
_THROUGH_A_PHOTO = 0.66


class Ink(Protocol):
    """Draws what is on a tile's face."""

    def __hash__(self) -> int: ...

    def draw(self, face: Surface, art: "TileArt") -> None: ...


class TileArt:
    def __init__(self, width: int, body: str, tile_set: TileSet, aspect: float, dims_deeply: bool = False) -> None:
        self.width = width
        self.height = 2 * round(width * aspect / 2)
        self.depth = max(1, round(width * DEPTH))
        self.body = body
        self.tile_set = tile_set
        self.shadow_reach = round(width * SHADOW)
        self._key = (width, self.height, body, tile_set.atlas, tile_set.own, dims_deeply)
        self._dims_deeply = dims_deeply

    @cached_property
    def shadow(self) -> Surface:
        spread = self.depth + 2 * self.shadow_reach
        return sprite("bodies", "shadow", self.width + spread, self.height + spread)

    @cached_property
    def high_shadow(self) -> Surface:
        """Returns a raised tile's shadow.

        Its left and top show no thickness, so there it has a dark rim and more shade.
        """
        image = self.shadow.copy()
        reach = self.shadow_reach
        image.blit(self.shadow, (-reach // 3, -reach // 3))
        rim = max(1, round(self.width * 0.028))
        edge = Rect(reach - rim, reach - rim, self.width + rim, self.height + rim)
        rounded(image, edge, (38, 30, 20), self.width // 10 + rim)
        return image

    def shadow_on(self, level: int) -> Surface:
        return self.high_shadow if level else self.shadow

    def has(self, ink: Ink | None, tone: Tone) -> bool:
        return (self._key, None if tone is Tone.FACE_DOWN else ink, tone) in _TILES

    def tile(self, ink: Ink | None, tone: Tone = Tone.PLAIN) -> Surface:
        ink = None if tone is Tone.FACE_DOWN else ink
        return _TILES.get((self._key, ink, tone), lambda: self._make(ink, tone))

    def sideways(self, ink: Ink | None, tone: Tone = Tone.PLAIN) -> Surface:
        """Returns a tile turned a quarter, with its thickness where every other tile has it."""

        def make() -> Surface:
            image = _transposed(self.tile(None, tone))
            if ink is not None:
                image.blit(pygame.transform.rotate(self._face(ink, tone), 90), (0, 0))
            return image

        return _TILES.get((self._key, ink, tone, "sideways"), make)

    @cached_property
    def sideways_shadow(self) -> Surface:
        return _transposed(self.shadow)

    def badge(self, tone: Tone) -> Surface | None:
        toning = _TONINGS.get(tone)
        return (
            _badge(toning.badge, toning.frame, max(5, round(self.width * 0.125))) if toning and toning.frame else None
        )

    def wash(self, face: Surface, colour: Colour, strength: float) -> None:
        veil = Surface((self.width, self.height), pygame.SRCALPHA)
        inset = max(1, self.width // 50)
        rounded(veil, veil.get_rect().inflate(-2 * inset, -2 * inset), colour, self.width // 11)
        veil.set_alpha(round(255 * strength * (_WASH_WHEN_DARK if self.tile_set.is_dark else 1)))
        face.blit(veil, (0, 0))

    def _face(self, ink: Ink, tone: Tone) -> Surface:
        def draw() -> Surface:
            image = Surface((self.width, self.height), pygame.SRCALPHA)
            ink.draw(image, self)
            return image

        face = _FACES.get((self._key, ink), draw)
        own = self.tile_set.own
        is_opaque = own and (not own.names or getattr(ink, "photo", None) is not None)  # so the wash must show through
        face.set_alpha(round(255 * _THROUGH_A_PHOTO) if is_opaque and tone in _TONINGS else 255)
        return face

    def _make(self, ink: Ink | None, tone: Tone) -> Surface:
        if tone is Tone.DIM:
            image = self.tile(ink).copy()
            shade = (_SHADES_WHEN_DARK if self.tile_set.is_dark else _SHADES)[self._dims_deeply]
            image.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
            return image
        if ink is not None:
            image = self.tile(None, tone).copy()
            image.blit(self._face(ink, tone), (0, 0))
            return image
        if (toning := _TONINGS.get(tone)) is None:
            name = f"{'back' if tone is Tone.FACE_DOWN else 'body'}-{self.body}"
            image = sprite("bodies", name, self.width + self.depth, self.height + self.depth)
            if self._dims_deeply and self.tile_set.is_dark:
                image = image.copy()
                image.fill(_LIGHT_WHEN_DARK, special_flags=pygame.BLEND_RGB_ADD)
            return image
        image = self.tile(None).copy()
        self.wash(image, toning.wash, toning.strength)
        if toning.frame:
            face_rect = Rect(0, 0, self.width, self.height)
            rounded(image, face_rect, toning.frame, self.width // 10 + 2, max(2, self.width // 20))
        return image


def _transposed(image: Surface) -> Surface:
    return pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)


@lru_cache(maxsize=16)
def _badge(name: str, colour: Colour, radius: int) -> Surface:
    image = Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    badge(image, image.get_rect().center, radius, icon(name, round(radius * 1.6), WHITE), colour, WHITE)
    return image


def art_for(look: Look, width: int, aspect: float = ASPECT) -> TileArt:
    width = max(2, width - width % 2)  # even, so that half a tile is a whole number of pixels
    tile_set = TILE_SETS[look.tile_set]._replace(own=look.own_tiles)
    return _art(width, tile_set.body or look.theme.tile_back, tile_set, aspect, look.dims_deeply)


_art = lru_cache(maxsize=12)(TileArt)
_TILES = ImageCache(pixels=4_000_000, at_least=90)  # a full board needs every face both dim and bright
_FACES = ImageCache(pixels=1_000_000, at_least=1)  # each is wanted again for every tone


def forget_tiles() -> None:
    _art.cache_clear()
    _TILES.clear()
    _FACES.clear()
