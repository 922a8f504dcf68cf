"""Pictures of whole boards."""

import time
from collections import OrderedDict
from collections.abc import Collection

from pygame import Surface

from game.rules.chance import Chance
from game.rules.puzzle import Board
from game.rules.tiles import REGULAR
from game.ui.diagrams import diagram
from game.ui.pieces import Piece
from game.ui.style import Look
from game.ui.tile_art import Carving, Tone

_MOST_PIXELS = 5_000_000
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
    """Made a few at a time, as they come into view, and forgotten when there are too many."""

    def __init__(self) -> None:
        self._made: OrderedDict[object, Surface] = OrderedDict()
        self._debt = 0.0
        self._last_asked = time.perf_counter()

    def of(self, board: Board, at_fault: tuple[int, ...], look: Look, width: int, height: int) -> Surface | None:
        key = (board.key, at_fault, look, width, height)
        if key not in self._made:
            began = time.perf_counter()
            self._debt = max(0.0, self._debt - (began - self._last_asked) * _SHARE_OF_TIME)
            self._last_asked = began
            if self._debt > 0.004:
                return None
            self._made[key] = board_picture(look, (width, height), board, at_fault)
            self._debt += time.perf_counter() - began
            while len(self._made) > max(1, _MOST_PIXELS // (width * height)):
                self._made.popitem(last=False)
        self._made.move_to_end(key)
        return self._made[key]
