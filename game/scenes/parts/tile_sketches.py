"""Small pictures of tiles, written as text."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from game.ui.board.diagrams import diagram
from game.ui.board.pieces import Piece
from game.ui.board.tile_art import Tone
from game.ui.board.tile_faces import TileFace
from game.ui.style import Look
from game.ui.widgets.basic import Picture

Line = tuple[tuple[float, float], ...]
_TONES = {"*": Tone.SELECTED, "+": Tone.PARTNER, "!": Tone.FAULT, "-": Tone.DIM, "~": Tone.KIN}


def sketch(*levels: str, shift: tuple[float, float] = (0, 0)) -> tuple[Piece, ...]:
    """Rows are parted by `/` and a dot is a gap. A face may end in the sign of a tone, as in `_TONES`.

    Each level lies `shift` further on than the one below.
    """
    return tuple(
        Piece(0, x + z * shift[0], y + z * shift[1], z, TileFace(word[:2]), _TONES.get(word[2:], Tone.PLAIN))
        for z, level in enumerate(levels)
        for y, row in enumerate(level.split("/"))
        for x, word in enumerate(row.split())
        if word != "."
    )


def picture(
    pieces: Sequence[Piece], height: float, line: Line = (), width: float = 0, widest: int = 72, words: str = ""
) -> Picture:
    return Picture(lambda look, w, h: drawn(look, (w, h), tuple(pieces), line, widest), height, width, words)


@lru_cache(maxsize=32)
def drawn(look: Look, size: tuple[int, int], pieces: tuple[Piece, ...], line: Line, widest: int) -> Surface:
    return diagram(look, size, pieces, line, widest)
