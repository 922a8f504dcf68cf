"""Four butterflies, which stand for the Flowers. They match each other, so they share one dark oval frame."""

from tools.art.tiles.garden.paint import CREAM, WHITE, oval, part, spots
from tools.art.tiles.svg import both_sides, disc, line, place, shape

PLUM = "#47205c"


def _framed(wings: str, turn: float) -> str:
    """A whole butterfly in its frame, from the wings of its right side."""
    # A smooth rim, because a golden scalloped one looks like the sunflower when small.
    frame = shape(oval(0, 0, 114, 150), PLUM) + line(oval(0, 0, 104, 140), "#d9b8ee", 4)
    feelers = both_sides(line("M2-34Q6-56 18-66", CREAM, 4) + disc(18, -66, 4.5, CREAM))
    body = shape(oval(0, 8, 7, 34) + oval(0, -30, 9), CREAM, PLUM, 2.5)
    return frame + place(both_sides(wings) + feelers + body, 0, 2, 1.1, turn)


def _monarch() -> str:
    veins = line("M6-2L49-40M6 0L54-14", PLUM, 3.5) + spots(WHITE, (60, -44, 5), (63, -29, 4.5))
    fore = part("M4-8C18-46 50-62 68-54C78-40 70-4 56 4H4Z", "#ff9430", veins, 0)
    hind = part("M4 6H50C70 24 56 62 32 62C14 60 6 36 4 6Z", "#ffb545", line("M6 8L40 40", PLUM, 3.5), 0)
    return _framed(hind + fore, -24)


def _swallowtail() -> str:
    fore = part(
        "M4-10C24-38 50-58 74-56C74-28 62-4 46 4H4Z",
        "#ffe561",
        line("M28-40L25-10M45-52L41-14M61-58L57-28", PLUM, 6),
        0,
    )
    hind = part(
        "M4 4H42C52 20 46 36 38 44L36 94C26 84 26 62 22 50C10 44 6 26 4 4Z", "#ffe561", disc(27, 28, 8, "#f0503c"), 0
    )
    return _framed(hind + fore, 0)


def _blue() -> str:
    fore = part("M4-6C14-52 46-68 64-54C82-36 70 0 46 4H4Z", "#5cc4fa", shape(oval(44, -28, 17, 15), "#d4f2ff"), 0)
    hind = part("M4 6H44C76 18 68 62 38 64C16 64 6 36 4 6Z", "#4aa5f2", shape(oval(36, 34, 12), "#d4f2ff"), 0)
    return _framed(hind + fore, 24)


def _eyespot() -> str:
    def spot(x: float, y: float, radius: float) -> str:
        return disc(x, y, radius, PLUM, WHITE, 5)

    fore = part("M4-8C16-46 40-70 62-64Q72-54 68-42Q80-30 70-18Q70-2 52 2H4Z", "#ffb3d1", spot(45, -32, 12), 0)
    hind = part("M4 4H52Q76 14 70 32Q72 52 52 54Q42 70 26 60C12 52 6 30 4 4Z", "#fb7fb0", spot(42, 32, 10), 0)
    return _framed(hind + fore, 0)


BUTTERFLIES = (_monarch, _swallowtail, _blue, _eyespot)
