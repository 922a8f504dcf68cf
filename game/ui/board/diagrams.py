"""Still pictures made of the game's own tiles, for pickers and help."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from game.ui.board.effects import draw_line
from game.ui.board.pieces import Piece, bounds_of, face_rect, in_order, paint, reach_of
from game.ui.board.tile_art import art_for
from game.ui.style import Look


def diagram(
    look: Look,
    size: tuple[int, int],
    pieces: Sequence[Piece],
    line: Sequence[tuple[float, float]] = (),
    widest: int = 72,
) -> Surface:
    """Draws the pieces as large as fit, up to a width in logical pixels, and perhaps a line through some cells."""
    places = [(piece.x, piece.y, piece.z) for piece in pieces] + [(x, y, 0) for x, y in line]
    bounds = bounds_of(places, 0.14)
    wanted = min(size[0] / bounds.width, size[1] / bounds.height, look.px(widest))
    # Tiny tiles are drawn at one fixed size and the whole picture is scaled: smoother, and one set of sprites serves.
    art = art_for(look, int(wanted) if wanted >= 24 else 24 if bounds.width < 40 else 8)
    image = Surface((round(bounds.width * art.width), round(bounds.height * art.width) + 2), pygame.SRCALPHA)
    origin = -Vector2(bounds.topleft) * art.width
    ordered = in_order(pieces)
    paint(image, ordered, [reach_of(piece, art, origin) for piece in ordered], art)
    if line:
        draw_line(image, [face_rect(x, y, 0, art, origin).center for x, y in line], art.width)
    if wanted >= 24:
        return image
    return pygame.transform.smoothscale(image, (max(1, bounds.width * wanted), max(1, bounds.height * wanted)))
