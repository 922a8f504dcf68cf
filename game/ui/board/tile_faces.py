"""What can be on a tile's face."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.board.tile_art import ASPECT, TileArt
from game.ui.images.atlas import icon, sprite
from game.ui.images.own import own_face
from game.ui.images.shapes import badge, dot, rounded
from game.ui.style import INK, IVORY, LEVEL_TINTS, WHITE, Colour, mix
from game.ui.text import Face, rendered

_MOST_SQUASH = 1.14  # on a squarer tile a picture is widened so much, and for the rest made smaller
_MOST_DOTS = 6
_GILT = (255, 204, 40)
_GILT_RIM = (150, 88, 0)
_WITHIN_GILT = 0.72
_BLANK = "5z"
_SUNKEN = (186, 178, 158)


class TileFace(NamedTuple):
    """Draws a face from the atlas, with its marker if any, and its level if levels must be told apart."""

    face: str
    marker: str = ""
    level: int | None = None
    is_golden: bool = False
    photo: int | None = None  # which of the player's stands in for it

    def draw(self, face: Surface, art: TileArt) -> None:
        width = art.width
        tile_set = art.tile_set
        if self.level and tile_set.body != "contrast":
            art.wash(face, LEVEL_TINTS[(self.level - 1) % len(LEVEL_TINTS)], 0.4)
        marked = bool(self.marker) and self.photo is None and (tile_set.needs_markers or self.marker in ("F", "S"))
        left, top, share = tile_set.box
        if marked:  # the picture makes room for the marker and the dots
            left = left + 0.17
            top = top + 0.16
            share = share * 0.8
        elif self.level:
            left = left + 0.085
            top = top + 0.05
            share = share * 0.87
        if self.is_golden:  # and for its frame
            left = 0.5 + (left - 0.5) * _WITHIN_GILT
            top = 0.55 + (top - 0.5) * _WITHIN_GILT
            share *= _WITHIN_GILT
            self._draw_gilt(face, art)
        height = art.height * share
        across = min(width * share, height / ASPECT * _MOST_SQUASH)
        box = round(across), round(height)
        own = own_face(tile_set.own, self.face, self.photo, box) if tile_set.own else None
        picture = own or sprite(tile_set.atlas, self.face, *box)
        face.blit(picture, (width * left + (width * share - across) / 2, art.height * top))
        if self.face == _BLANK and tile_set.atlas == "faces" and not own:  # a sunken panel, lest it look like a gap
            panel = face.get_rect().scale_by(0.56, 0.64).move(-width * 0.02, -width * 0.02)
            rounded(face, panel, _SUNKEN, width // 14, max(1, width // 36))
        if marked:
            size = round(width * (0.3 if width > 70 else 0.36))
            face.blit(sprite("faces", f"marker-{self.marker}", size, size), (round(width * 0.02),) * 2)
        if self.level:
            self._draw_level(face, art, self.level)

    @staticmethod
    def _draw_gilt(face: Surface, art: TileArt) -> None:
        """Draws a broad frame with a star on it. The ground stays plain, since a yellow one means selected."""
        width = art.width
        line = max(1, width // 36)
        broad = max(3, width // 8)
        rounded(face, face.get_rect(), _GILT_RIM, width // 10, broad + line)
        rounded(face, face.get_rect().inflate(-2 * line, -2 * line), _GILT, width // 11, broad - line)
        radius = max(4, round(width * 0.16))
        star = icon("star-filled", round(radius * 1.6), _GILT)
        badge(face, (width / 2, radius + 1), radius, star, _GILT_RIM, _GILT)

    @staticmethod
    def _draw_level(face: Surface, art: TileArt, level: int) -> None:
        """Draws the level's dots up the left edge, which no higher tile overlaps."""
        pip = max(2, round(art.width * 0.042))
        rim = max(1, round(art.width * 0.016))
        for number in range(min(level + 1, _MOST_DOTS)):
            centre = (pip + 3 * rim, art.height * 0.84 - number * (2 * pip + rim + 1))
            dot(face, centre, pip + rim, WHITE)
            dot(face, centre, pip, INK)


def _draw_zone(face: Surface, centre: tuple[float, float], radius: int, zone: int, ink: Colour) -> None:
    """Draws a small globe with one third filled: the east for zone 1, and the west for zone 3."""
    dot(face, centre, radius, ink)
    dot(face, centre, radius - max(1, radius // 5), WHITE if ink == INK else INK)
    third = 2 * radius / 3
    face.set_clip(Rect(centre[0] - radius + (3 - zone) * third, 0, third + 1, face.height))
    dot(face, centre, radius, ink)
    face.set_clip(None)


class Postcard(NamedTuple):
    """Draws a landmark with its number, its region's shape and colour, its zone's mark, and its country's name."""

    picture: str
    number: str
    region: str
    colour: Colour
    caption: str
    language: str
    zone: int = 0  # counted from 1

    def draw(self, face: Surface, art: TileArt) -> None:
        width = art.width
        captioned = art.width >= 34
        ink, colour = (IVORY, mix(self.colour, WHITE, 0.45)) if art.tile_set.is_dark else (INK, self.colour)
        colour = ink if art.body == "contrast" else colour
        side = round(width * (0.78 if captioned else 0.84))
        top = round(width * (0.32 if captioned else 0.44) * (1 if self.number else 0.6))
        face.blit(sprite("landmarks", self.picture, side, side), ((width - side) // 2, top))
        if self.number:
            size = round(width * (0.34 if captioned else 0.5))
            digit = rendered(self.number, Face(size, "bold", self.language), colour)
            face.blit(digit, digit.get_rect(midleft=(round(width * 0.13), round(top * 0.54))))
            shape = icon(f"region-{self.region}", round(size * 0.64), colour, "landmarks")
            face.blit(shape, shape.get_rect(midright=(round(width * 0.88), round(top * 0.56))))
        if captioned:
            if self.zone:
                _draw_zone(face, (width * 0.5, top * 0.56), round(width * 0.09), self.zone, ink)
            # Drawn large and squeezed, so that a long name fits on any tile.
            words = rendered(self.caption, Face(width // 2, "bold", self.language), ink)
            height = round(width * 0.24)
            fit = (min(round(width * 0.9), words.get_width() * height // words.get_height()), height)
            words = pygame.transform.smoothscale(words, fit)
            face.blit(words, words.get_rect(center=(width // 2, round(art.height - width * 0.135))))
