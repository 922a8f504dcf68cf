"""Review's pointers: crosses, buried tiles brought to the surface, the lettered pairs that win, and a trap's arrows."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist
from string import ascii_uppercase
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.rules.puzzle import Move, Position
from game.scenes.puzzle.board.display import Display
from game.ui.access.description import Item, states
from game.ui.board.marks import draw_dotted_frame, draw_dotted_line, draw_pointing_arc
from game.ui.board.pieces import Piece
from game.ui.board.tile_art import Tone
from game.ui.images.atlas import icon
from game.ui.images.shapes import badge
from game.ui.style import GOLD, INK, RED, WHITE, Look
from game.ui.text import Face, rendered

_SET_OFF = 0.4  # of its width, at each step, by which a lifted tile is moved clear of another that is being shown


class Sight(NamedTuple):
    """Holds what Review points out in one position."""

    position: Position
    tones: Mapping[int, Tone]
    pairs: Sequence[Move] = ()  # dotted
    lettered: Sequence[Sequence[int]] = ()
    arrows: Sequence[tuple[int, int]] = ()

    @property
    def is_explaining(self) -> bool:
        return bool(self.pairs or self.lettered) or Tone.FAULT in self.tones.values()


class XRay:
    def __init__(self, display: Display, sight: Sight) -> None:
        self._display = display
        self._sight = sight
        self._pairs = sight.pairs
        self.paired = [tile for pair in sight.pairs for tile in pair]
        self._pieces = [
            piece for piece in reversed(display.view.pieces) if piece.tile in sight.tones
        ]  # the highest first

    def _is_buried(self, piece: Piece) -> bool:
        return bool(self._display.board.covers(self._display.position.left, piece.tile))

    def _rects(self) -> dict[int, Rect]:
        view = self._display.view
        rects = dict[int, Rect]()
        for piece in sorted(self._pieces, key=self._is_buried):
            rect = view.rect_at(piece.x, piece.y, piece.z)
            inwards = 1 if rect.centerx < view.camera.viewport.centerx else -1
            while self._is_buried(piece) and rect.scale_by(1.1, 0.9).collidedict(rects, values=True):
                rect = rect.move(inwards * max(1, rect.width * _SET_OFF), 0)
            rects[piece.tile] = rect
        return rects

    def draw(self, surface: Surface, look: Look) -> None:
        art = self._display.view.art
        rects = self._rects()
        radius = max(look.px(9), round(art.width * 0.17))
        for piece in sorted(self._pieces, key=lambda it: (self._is_buried(it), it.z)):  # so no neighbour hides a part
            rect = rects[piece.tile]
            if self._is_buried(piece):
                surface.blit(art.high_shadow, rect.move(-art.shadow_reach, -art.shadow_reach))
            surface.blit(art.tile(piece.ink, piece.tone), rect)
        for piece in self._pieces:
            if piece.tone is Tone.FAULT:  # it hides the tile's own, which is too small to be found on a whole board
                corner = Vector2(rects[piece.tile].bottomright) - Vector2(art.width * 0.07)
                large = max(radius, round(art.width * 0.2))
                badge(surface, (round(corner.x), round(corner.y)), large, icon("close", 2 * large, WHITE), RED, WHITE)
        for a, b in (link for move in self._pairs for link in pairwise(move)):
            start = _rim_towards(rects[a], rects[b])
            end = _rim_towards(rects[b], rects[a])
            if self._display.board.grid:  # where a straight one would look like a line that is allowed
                self._display.draw_line(surface, (a, b))
            elif dist(start, end) > radius:
                draw_dotted_line(surface, [start, end], art.width)
        for holder, held in self._sight.arrows:
            draw_pointing_arc(surface, rects[holder], rects[held])
        for tile in self.paired:
            draw_dotted_frame(surface, rects[tile])
        for piece in filter(self._is_buried, self._pieces):
            badge(surface, rects[piece.tile].bottomleft, radius, icon("layers", round(1.4 * radius), INK), WHITE, INK)
        for name, tiles in zip(ascii_uppercase, self._sight.lettered, strict=False):  # last, so that nothing hides one
            letter = rendered(name, Face(round(1.5 * radius), "bold", look.language), INK)
            for tile in tiles:
                badge(surface, rects[tile].move(radius, radius).topleft, radius, letter, GOLD, INK)

    def describe(self) -> list[Item]:
        """Describes the buried tiles that it brings into sight."""
        rects = self._rects()
        label = self._display.label_of
        return [
            Item("tile", f"tile-{it.tile}", label(it), rects[it.tile], states(hinted=it.tile in self.paired))
            for it in filter(self._is_buried, self._pieces)
        ]


def _rim_towards(tile: Rect, other: Rect) -> tuple[int, int]:
    crossing = tile.clipline(tile.center, other.center)
    return crossing[1] if crossing else tile.center
