"""A board on screen. Its picture is kept between frames, and only the parts that change are painted again."""

from collections.abc import Iterable

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.camera import Camera
from game.ui.gestures import Drag, Gesture, Pinch, Release, Wheel
from game.ui.paint import cloth
from game.ui.pieces import Piece, face_rect, in_order, paint, piece_at, reach_of
from game.ui.style import Look
from game.ui.tile_art import TileArt, art_for

ZOOM_STEP = 1.5
_WIDEST_AT_REST = 132  # logical pixels
_SETTLING = 0.15  # seconds without a pinch or the wheel, after which tiles are drawn sharp again


class BoardView:
    def __init__(self, look: Look) -> None:
        self.camera = Camera()
        self.look = look
        self._pieces: list[Piece] = []
        self._picture = Surface((1, 1))
        self._painted: dict[Piece, Rect] = {}
        self._painted_with: tuple[Look, TileArt, Vector2, Rect] | None = None
        self._unsettled = 0.0
        self.changed = True

    @property
    def art(self) -> TileArt:
        return art_for(self.look, self.camera.tile_width)

    @property
    def is_zoomed(self) -> bool:
        return self.camera.zoom > 1.01

    def frame(self, look: Look, viewport: Rect, bounds: FRect) -> None:
        self.look, self.changed = look, True
        self.camera.frame(viewport, bounds, look.px(_WIDEST_AT_REST))

    def show(self, pieces: Iterable[Piece]) -> None:
        self._pieces, self.changed = in_order(pieces), True

    def rect_at(self, x: float, y: float, z: int) -> Rect:
        return face_rect(x, y, z, self.art, self.camera.origin)

    def tile_at(self, point: Vector2) -> int | None:
        if not self.camera.viewport.collidepoint(point):
            return None
        piece = piece_at(self._pieces, point, self.art, self.camera.origin)
        return None if piece is None else piece.tile

    def zoom_by(self, factor: float) -> None:
        self.camera.zoom_by(factor, Vector2(self.camera.viewport.center))
        self.changed = True

    def reveal(self, rects: list[Rect]) -> None:
        self.camera.reveal(rects[0].unionall(rects[1:]).inflate(2 * self.art.depth, 2 * self.art.depth))
        self.changed = True

    def handle(self, gesture: Gesture) -> bool:
        """Whether the gesture moved the camera."""
        match gesture:
            case Drag(_, by):
                self.camera.pan(by)
            case Pinch(at, factor, by):
                self.camera.zoom_by(factor, at - by)
                self.camera.pan(by)
                self._unsettled = 4 * _SETTLING
            case Wheel(at, steps):
                self.camera.zoom_by(1.15 ** max(-20, min(steps, 20)), at)
                self._unsettled = _SETTLING
            case Release():
                self._unsettled = 0
            case _:
                return False
        self.changed = True
        return True

    def update(self, seconds: float) -> None:
        if self._unsettled:
            self._unsettled = max(0.0, self._unsettled - seconds)
            self.changed |= not self._unsettled

    def release(self) -> None:
        """Frees the picture now, without waiting for the scene to be collected."""
        self._picture = Surface((1, 1))

    def draw(self, surface: Surface) -> None:
        """Covers the whole surface, the table included."""
        self.changed = False
        if self._unsettled and self._painted_with and self._picture.get_size() == surface.get_size():
            self._draw_stretched(surface, *self._painted_with[1:])
        else:
            self._repaint(surface.get_size())
            surface.blit(self._picture, (0, 0))

    def _repaint(self, size: tuple[int, int]) -> None:
        art, origin, viewport = self.art, self.camera.origin, self.camera.viewport
        table, painted = cloth(self.look.theme, size), self._painted
        if self._painted_with != (self.look, art, origin, viewport) or self._picture.get_size() != size:
            self._painted_with, self._picture, painted = (self.look, art, origin, viewport), table.copy(), {}
        elif list(painted) == self._pieces:
            return
        reaches = [painted.get(piece) or reach_of(piece, art, origin) for piece in self._pieces]
        self._painted = dict(zip(self._pieces, reaches, strict=True))
        stale = [painted.get(piece) or self._painted[piece] for piece in painted.keys() ^ self._painted.keys()]
        for area in _merged(stale):
            area = area.clip(viewport.inflate(self.look.gap, self.look.gap))
            self._picture.set_clip(area)
            self._picture.blit(table, area, area)
            paint(self._picture, self._pieces, reaches, art)
        self._picture.set_clip(None)

    def _draw_stretched(self, surface: Surface, art: TileArt, origin: Vector2, viewport: Rect) -> None:
        factor, now = self.camera.tile_width / art.width, self.camera.origin
        wanted = FRect(origin + (viewport.topleft - now) / factor, Vector2(viewport.size) / factor)
        source = Rect(wanted).clip(viewport).clip(self._picture.get_rect())
        surface.blit(cloth(self.look.theme, surface.get_size()), (0, 0))
        if source.width and source.height:
            stretched = pygame.transform.scale(self._picture.subsurface(source), Vector2(source.size) * factor)
            surface.blit(stretched, now + (source.topleft - origin) * factor)


def _merged(rects: list[Rect]) -> list[Rect]:
    """Overlapping areas joined, so that nothing is painted twice."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
