"""The indices that can be laid on the top left corner of a face."""

from tools.art.tiles.lettering import LATIN, glyph
from tools.art.tiles.style import INK, IVORY
from tools.art.tiles.svg import document, place, shape

SIZE = 84
MIDDLE = SIZE / 2
BEARINGS = {"east": 90, "south": 180, "west": 270, "north": 0}


def sprites() -> dict[str, str]:
    drawings = {sign: _letter(sign) for sign in "123456789WFS"}
    drawings |= {wind: _arrow(bearing) for wind, bearing in BEARINGS.items()}
    return {f"marker-{name}": document(SIZE, SIZE, drawing) for name, drawing in drawings.items()}


def _letter(sign: str) -> str:
    layers = ((IVORY, 22), (INK, 2.5))
    return "".join(glyph(sign, LATIN, MIDDLE, MIDDLE, 61, 61, colour, spread) for colour, spread in layers)


def _arrow(bearing: float) -> str:
    outline = "M0-31L25-1H8V30H-8V-1H-25Z"
    return place(shape(outline, IVORY, IVORY, 21) + shape(outline, INK, INK, 3), MIDDLE, MIDDLE, turn=bearing)
