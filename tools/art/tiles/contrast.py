"""The high-contrast faces: a big index over one plain symbol, with nothing told by colour alone."""

from tools.art.tiles.lettering import LATIN, SANS, glyph
from tools.art.tiles.style import CENTRE_X, HEIGHT, WIDTH
from tools.art.tiles.svg import around, disc, document, line, place, ring, rounded_box, shape

BLACK = "#0a0a0a"
WHITE = "#ffffff"
RED = "#9e0010"
BLUE = "#062a8f"
GREEN = "#004d20"
PURPLE = "#640a78"
BROWN = "#632d00"
SYMBOL_Y = 303


def sprites() -> dict[str, str]:
    suits = {
        "m": (RED, glyph("万", SANS, 0, 0, 170, 130, RED, 9)),
        "p": (BLUE, ring(51, BLUE, 34) + disc(0, 0, 17, BLUE)),
        "s": (GREEN, _cane()),
    }
    drawings = {
        f"{number}{suit}": _index(str(number), colour) + place(symbol, CENTRE_X, SYMBOL_Y)
        for suit, (colour, symbol) in suits.items()
        for number in range(1, 10)
    }
    for number, (letter, character) in enumerate(zip("ESWN", "東南西北", strict=True), 1):
        drawings[f"{number}z"] = _index(letter, BLACK) + glyph(character, SANS, CENTRE_X, SYMBOL_Y, 170, 136, BLACK, 2)
    drawings["5z"] = line(rounded_box(48, 52, WIDTH - 96, HEIGHT - 104, 16), BLACK, 28)
    drawings["6z"] = glyph("發", SANS, CENTRE_X, HEIGHT / 2, 250, 300, GREEN, 3)
    drawings["7z"] = glyph("中", SANS, CENTRE_X, HEIGHT / 2, 240, 320, RED, 14)
    # Any Flower matches any Flower, and so with Seasons: the symbol matters more than the number.
    for suit, colour, symbol in (("f", PURPLE, _flower()), ("e", BROWN, _sun())):
        for number in range(1, 5):
            index = glyph(str(number), LATIN, 236, 74, 80, 88, colour, 4)
            drawings[f"{number}{suit}"] = index + place(symbol, CENTRE_X, 254)
    return {name: document(WIDTH, HEIGHT, drawing) for name, drawing in drawings.items()}


def _index(sign: str, colour: str) -> str:
    return glyph(sign, LATIN, CENTRE_X, 124, 226, 176, colour, 8)


def _cane() -> str:
    return line("M-96 0H96", GREEN, 48) + line("M-106-26V26M0-26V26M106-26V26", GREEN, 28)


def _flower() -> str:
    return around(shape("M0 0C-74-44-60-120 0-120C60-120 74-44 0 0Z", PURPLE, WHITE, 8), 5) + disc(0, 0, 30, WHITE)


def _sun() -> str:
    panel = shape(rounded_box(-120, -120, 240, 240, 20), BROWN)
    return panel + disc(0, 0, 46, WHITE) + around(line("M0-70V-94", WHITE, 19), 8)
