"""Pictures of whole boards."""

import time
from collections.abc import Collection

from pygame import Surface

from game.rules.chance import Chance
from game.rules.puzzle import Board
from game.rules.tiles import REGULAR
from game.ui.diagrams import diagram
from game.ui.image_cache import ImageCache
from game.ui.pieces import Piece
from game.ui.style import Look
from game.ui.tile_art import Carving, Tone

_MADE = ImageCache(pixels=3_000_000, at_least=60)
_SHARE_OF_TIME = 0.3  # that new pictures may take while a list scrolls


def board_picture(look: Look, size: tuple[int, int], board: Board, at_fault: Collection[int] = ()) -> Surface:
    chance = Chance("picture")
    pieces = [
        Piece(tile, x / board.span, y / board.span, z, Carving(chance.choice(REGULAR)))
        for tile, (x, y, z) in enumerate(board.places)
    ]
    if at_fault:
        pieces = [
            piece._replace(ink=None, tone=Tone.FAULT if piece.tile in at_fault else Tone.PLAIN) for piece in pieces
        ]
    return diagram(look, size, pieces, widest=40)


class Thumbnails:
    """Made a few at a time, as they come into view."""

    def __init__(self) -> None:
        self._debt = 0.0
        self._last_asked = time.perf_counter()

    def of(self, board: Board, at_fault: tuple[int, ...], look: Look, width: int, height: int) -> Surface | None:
        key = (board.key, at_fault, look, width, height)
        began = time.perf_counter()
        self._debt = max(0.0, self._debt - (began - self._last_asked) * _SHARE_OF_TIME)
        self._last_asked = began
        if key not in _MADE and self._debt > 0.004:
            return None
        image = _MADE.get(key, lambda: board_picture(look, (width, height), board, at_fault))
        self._debt += time.perf_counter() - began
        return image
