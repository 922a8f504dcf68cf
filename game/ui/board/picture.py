"""A board painted at one size on a picture of the whole window. Only what has changed is ever painted again."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.board.pieces import Piece, paint, reach_of
from game.ui.board.tile_art import TileArt
from game.ui.images.cloth import cloth, lay_plain_cloth
from game.ui.style import Theme

_BAND_PIXELS = 250_000  # painted in one step of a gradual painting


class BoardPicture:
    def __init__(self, theme: Theme, art: TileArt, size: tuple[int, int], origin: Vector2, is_close: bool) -> None:
        """If it `is_close`, the cloth has no lamp on it and slides with the tiles. A pan then paints only new strips.

        A picture on the table stays as it is.
        """
        self.theme = theme
        self.art = art
        self.origin = origin
        self.is_close = is_close
        self.surface = Surface(size, 0, cloth(theme, size))
        self._pieces: Sequence[Piece] = ()
        self._reaches: list[Rect] = []

    def painting(self, pieces: Sequence[Piece]) -> Iterator[None]:
        """Paints it all, in steps of a few milliseconds. Tiles out of sight are made ready too, for a pan to come."""
        for level in (0, 1):
            self.art.shadow_on(level)
            yield
        for piece in pieces:
            if not self.art.has(piece.ink, piece.tone):
                self.art.tile(piece.ink, piece.tone)
                yield
        self._pieces = pieces
        self._reaches = [reach_of(piece, self.art, self.origin) for piece in pieces]
        width, height = self.surface.get_size()
        rows = max(1, _BAND_PIXELS // width)
        for top in range(0, height, rows):
            self._paint(Rect(0, top, width, rows))
            yield

    def paint_at_once(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces
        self._reaches = [reach_of(piece, self.art, self.origin) for piece in pieces]
        self._paint(self.surface.get_rect())

    def show(self, pieces: Sequence[Piece]) -> None:
        if pieces == self._pieces:
            return
        before = dict(zip(self._pieces, self._reaches, strict=True))
        self._pieces = pieces
        self._reaches = [before.get(piece) or reach_of(piece, self.art, self.origin) for piece in pieces]
        after = dict(zip(pieces, self._reaches, strict=True))
        for area in _merged([before.get(piece) or after[piece] for piece in before.keys() ^ after.keys()]):
            self._paint(area)

    def slide_to(self, origin: Vector2) -> None:
        dx, dy = round(origin.x - self.origin.x), round(origin.y - self.origin.y)
        if not (dx or dy):
            return
        self.origin = origin
        (width, height) = self.surface.get_size()
        self._reaches = [reach.move(dx, dy) for reach in self._reaches]
        if self.theme.picture:
            self._paint(self.surface.get_rect())
            return
        self.surface.scroll(dx, dy)
        self._paint(Rect(0 if dx > 0 else width + dx, 0, abs(dx), height))
        self._paint(Rect(0, 0 if dy > 0 else height + dy, width, abs(dy)))

    def source_for(self, tile_width: int, origin: Vector2) -> FRect:
        """Returns the part of it that would fill the window, were tiles of that width laid from that origin."""
        factor = self.art.width / tile_width
        return FRect(self.origin - origin * factor, Vector2(self.surface.get_size()) * factor)

    def draw_stretched(self, surface: Surface, tile_width: int, origin: Vector2) -> None:
        wanted = self.source_for(tile_width, origin)
        factor = tile_width / self.art.width
        window = surface.get_rect()
        source = Rect(wanted).clip(self.surface.get_rect())
        target = window
        if not self.surface.get_rect().inflate(2, 2).contains(Rect(wanted)):
            surface.blit(cloth(self.theme, window.size), (0, 0))
            target = Rect((Vector2(source.topleft) - wanted.topleft) * factor, Vector2(source.size) * factor).clip(
                window
            )
        if source and target:
            part = self.surface.subsurface(source)
            if surface.get_masks() == part.get_masks():
                pygame.transform.scale(part, target.size, surface.subsurface(target))
            else:
                surface.blit(pygame.transform.scale(part, target.size), target)

    def _paint(self, area: Rect) -> None:
        if area := area.clip(self.surface.get_rect()):
            self.surface.set_clip(area)
            if self.is_close and not self.theme.picture:
                lay_plain_cloth(self.surface, self.theme, self.origin)
            else:
                self.surface.blit(cloth(self.theme, self.surface.get_size()), area, area)
            paint(self.surface, self._pieces, self._reaches, self.art)
            self.surface.set_clip(None)


def _merged(rects: list[Rect]) -> list[Rect]:
    """Returns overlapping areas joined, so that nothing is painted twice."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
