"""The indices that can be laid on the top left corner of a face."""

from tools.art.tiles.lettering import LATIN, glyph
from tools.art.tiles.style import INK
from tools.art.tiles.svg import blurred, document, place, rounded_box, shape

SIZE = 84
PATCH = "#fefbf1"
MIDDLE = SIZE / 2
BEARINGS = {"east": 90, "south": 180, "west": 270, "north": 0}


def sprites() -> dict[str, str]:
    drawings = {sign: _letter(sign) for sign in "123456789WFS"}
    drawings |= {wind: _arrow(bearing) for wind, bearing in BEARINGS.items()}
    # A whole patch, because scraps of the picture showing through a glyph make it hard to read.
    halo = blurred(shape(rounded_box(3, 2, SIZE - 6, SIZE - 4, 24), PATCH), 1)
    return {f"marker-{name}": document(SIZE, SIZE, halo + drawing) for name, drawing in drawings.items()}


def _letter(sign: str) -> str:
    return glyph(sign, LATIN, MIDDLE, MIDDLE, 68, 63, INK, 3)


def _arrow(bearing: float) -> str:
    outline = "M0-31L25-1H8V30H-8V-1H-25Z"
    return place(shape(outline, INK, INK, 3), MIDDLE, MIDDLE, turn=bearing)
