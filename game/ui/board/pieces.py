"""Tiles on a table: where each is drawn, in what order, and which one lies under a point."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.ui.board.tile_art import ASPECT, DEPTH, Ink, TileArt, Tone


class Piece(NamedTuple):
    """Places a tile on the table. `x` counts tile widths and `y` tile heights."""

    tile: int
    x: float
    y: float
    z: int
    ink: Ink | None
    tone: Tone = Tone.PLAIN


def bounds_of(places: Iterable[tuple[float, float, int]], margin: float, aspect: float = ASPECT) -> FRect:
    """Returns the area that tiles at these places cover, in tile widths."""
    rects = [FRect(x - z * DEPTH, y * aspect - z * DEPTH, 1 + DEPTH, aspect + DEPTH) for x, y, z in places]
    return rects[0].unionall(rects[1:]).inflate(2 * margin, 2 * margin)


def in_order(pieces: Iterable[Piece]) -> list[Piece]:
    """Sorts pieces for drawing. A tile's thickness shows below and to its right, where its neighbours must cover it."""
    return sorted(pieces, key=lambda piece: (piece.z, piece.x + piece.y))


def face_rect(x: float, y: float, z: int, art: TileArt, origin: Vector2) -> Rect:
    left, top = round(x * art.width) - z * art.depth, round(y * art.height) - z * art.depth
    return Rect(round(origin.x) + left, round(origin.y) + top, art.width, art.height)


def reach_of(piece: Piece, art: TileArt, origin: Vector2) -> Rect:
    """Returns all that a piece paints, shadow included."""
    rect = face_rect(piece.x, piece.y, piece.z, art, origin)
    spread = art.depth + 2 * art.shadow_reach
    return Rect(rect.x - art.shadow_reach, rect.y - art.shadow_reach, art.width + spread, art.height + spread)


def paint(surface: Surface, pieces: Sequence[Piece], reaches: Sequence[Rect], art: TileArt) -> None:
    """Paints those of the ordered pieces that touch the surface's clip."""
    seen = surface.get_clip().collidelistall(list(reaches))
    inset = art.shadow_reach
    for z, indices in groupby(seen, key=lambda index: pieces[index].z):
        level = [(pieces[index], reaches[index]) for index in indices]
        surface.fblits([(art.shadow_on(z), reach.topleft) for _, reach in level])
        surface.fblits([(art.tile(piece.ink, piece.tone), (at.x + inset, at.y + inset)) for piece, at in level])
    for index in seen:  # on the one corner that pictures leave bare, and over any higher tile
        if badge := art.badge(pieces[index].tone):
            corner = Vector2(reaches[index].topleft) + Vector2(inset + art.width, inset + art.height)
            surface.blit(badge, badge.get_rect(center=corner - Vector2(art.width * 0.05)))


def piece_at(pieces: Sequence[Piece], point: Vector2, art: TileArt, origin: Vector2) -> Piece | None:
    """Returns the tile at a point. A tile's visible edge belongs to it, not to what lies beneath."""
    for piece in reversed(pieces):
        x, y = point - face_rect(piece.x, piece.y, piece.z, art, origin).topleft
        # The edge is the face, slid diagonally by up to the tile's thickness.
        if max(0, x - art.width + 1, y - art.height + 1) <= min(art.depth, x, y):
            return piece
    return None


def in_sight(pieces: Sequence[Piece]) -> list[Piece]:
    """Returns the pieces that have at least a quarter of their face under no other."""

    def quarters(piece: Piece) -> list[tuple[int, int]]:
        return [(round(2 * piece.x) + dx, round(2 * piece.y) + dy) for dx in (0, 1) for dy in (0, 1)]

    on_top = {quarter: piece for piece in in_order(pieces) for quarter in quarters(piece)}
    return list(dict.fromkeys(on_top.values()))
