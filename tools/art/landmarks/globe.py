"""The wild tile: the Earth in a golden ring."""

import math

from tools.art.landmarks import coastlines
from tools.art.landmarks.poster import MIDDLE, SIZE
from tools.art.landmarks.svg import Point, circle, clipped, document, faded, path, placed, solid, stroke, through

_RADIUS = 108
_FACING_LONGITUDE = -34
_FACING_LATITUDE = 16
_RING_TILT = -20
_GOLD_LIT = "#fff0a8"
_GOLD = "#f4b92c"
_GOLD_SHADE = "#a96a0a"


def globe() -> str:
    sparkles = "".join(
        placed(x, y, _sparkle(), scale=scale) for x, y, scale in ((34, 38, 1.2), (232, 226, 1.0), (226, 26, 0.65))
    )
    return document(SIZE, placed(MIDDLE, MIDDLE, _half_ring(near=False), _earth(), _half_ring(near=True)), sparkles)


def _earth() -> str:
    disc = _disc(0, 0, _RADIUS)
    desert = path(_projected(coastlines.DESERT), "#ecd07a")
    land = "".join(
        stroke(outline + "Z", "#7fd4f0", 6, 0.45) + solid(outline, "#74c656", desert)
        for outline in map(
            _projected, (coastlines.AMERICAS, coastlines.AFRICA, coastlines.EURASIA, *coastlines.ISLANDS)
        )
    )
    dusk = "".join(
        f'<path d="{disc}{_disc(-shift, -shift, _RADIUS + 4)}" fill-rule="evenodd" fill="#0b1f5c" opacity="0.17"/>'
        for shift in (12, 26)
    )
    ice = path(_projected(coastlines.GREENLAND), "#f4fbff")
    return circle(0, 0, _RADIUS + 3, "#173c84") + clipped(disc, faded(disc, "#2f9be6", "#1c62c4"), land, ice, dusk)


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {radius * 2} 0a{radius} {radius} 0 1 0 {-radius * 2} 0Z"


def _projected(coast: list[Point]) -> str:
    return through(_seen_from_space(longitude, latitude) for longitude, latitude in coast)


def _seen_from_space(longitude: float, latitude: float) -> Point:
    east, north, tilt = map(math.radians, (longitude - _FACING_LONGITUDE, latitude, _FACING_LATITUDE))
    x = math.cos(north) * math.sin(east)
    y = math.cos(tilt) * math.sin(north) - math.sin(tilt) * math.cos(north) * math.cos(east)
    depth = math.sin(tilt) * math.sin(north) + math.cos(tilt) * math.cos(north) * math.cos(east)
    # The far side is pushed out past the rim, where the disc clips it.
    scale = _RADIUS if depth >= 0 else _RADIUS * (1 - depth) / math.hypot(x, y)
    return x * scale, -y * scale


def _half_ring(*, near: bool) -> str:
    arc = f"M-131 0A131 44 0 0 {0 if near else 1} 131 0"
    band = stroke(arc, _GOLD_SHADE, 12, cap="butt") + stroke(arc, _GOLD, 8.5, cap="butt") + stroke(arc, _GOLD_LIT, 2.5)
    return placed(0, 6, band, turn=_RING_TILT)


def _sparkle() -> str:
    star = "M0 -22Q3 -3 22 0Q3 3 0 22Q-3 3 -22 0Q-3 -3 0 -22Z"
    return stroke(star, _GOLD_SHADE, 2.5) + path(star, _GOLD) + placed(0, 0, path(star, _GOLD_LIT), scale=0.5)
