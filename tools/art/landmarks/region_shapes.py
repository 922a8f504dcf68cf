"""A white shape for each region, which the game tints: the cue for players who cannot tell the colours apart."""

import math

from tools.art.landmarks.svg import circle, document, path, rect, through

_SIZE = 72
_WHITE = "#fff"


def region_shapes() -> dict[str, str]:
    shapes = {
        "asia": circle(36, 36, 31, _WHITE),
        # A wave, since at ten pixels a drop looks like the circle or the triangle.
        "south_pacific": path("M1 54C3 14 26 6 40 22C50 34 60 34 71 18C69 58 46 66 32 50C22 38 12 38 1 54Z", _WHITE),
        "europe": path(_star(), _WHITE),
        "africa": path("M36 4L70 65H2Z", _WHITE),
        "north_america": rect(8, 8, 56, 56, _WHITE, radius=2),
        "south_america": path("M36 1L63 36L36 71L9 36Z", _WHITE),
    }
    return {f"region-{region}": document(_SIZE, shape) for region, shape in shapes.items()}


def _star() -> str:
    corners = ((16 if corner % 2 else 37, corner * math.pi / 5) for corner in range(10))
    return through((36 + reach * math.sin(angle), 39 - reach * math.cos(angle)) for reach, angle in corners)
