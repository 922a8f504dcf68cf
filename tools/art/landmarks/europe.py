"""The Eiffel Tower, the Colosseum and Big Ben."""

import math
from itertools import pairwise

from tools.art.landmarks.poster import EUROPE, MIDDLE, Poster, bird, bush, cloud, poster, sun
from tools.art.landmarks.svg import (
    Point,
    between,
    circle,
    ellipse,
    mirrored,
    path,
    placed,
    pointed_arch,
    rect,
    solid,
    stroke,
    through,
)

_IRON = "#3a2a3a"
_IRON_LIT = "#d9a066"
_STONE_LIT = "#ffe9b8"
_STONE = "#edc27c"
_STONE_SHADE = "#b98650"
_OPENING = "#4a2f38"
_SLATE = "#26305a"
_GOLD = "#ffd25e"


def eiffel_tower() -> Poster:
    roofs = (
        "M0 226V196h8l4 -8h20l4 8h8v8h14l4 -7h16l4 7V226ZM184 226V202h10l4 -8h14v-6a10 12 0 0 1 20 0v6h10l4 6h18V226Z"
    )
    return poster(
        EUROPE,
        sun(MIDDLE, 128, 72, "#fff6e0"),
        cloud(44, 78, 1, 0.85),
        cloud(222, 108, 0.9, 0.85),
        bird(204, 48, EUROPE.deep),
        bird(226, 62, EUROPE.deep, 0.7),
        path(roofs, "#9db4e6"),
        rect(0, 224, 264, 40, "#6aa558"),
        path("M118 224H146L176 264H88Z", "#f3e2bc"),
        bush(22, 234, 1.2, "#4c8c54", "#2d6148"),
        bush(242, 234, 1.2, "#4c8c54", "#2d6148"),
        placed(MIDDLE, 0, _iron_tower()),
        bright=True,
    )


def _iron_tower() -> str:
    outline = (
        "M-5 42C-7 92 -13 126 -21 150Q-36 198 -74 246H-44C-36 198 36 198 44 246H74Q36 198 21 150C13 126 7 92 5 42Z"
        "M-8 156H8L19 190H-19Z"
    )
    # Each row is (y, inner x, outer x) of a girder; braces cross between neighbouring rows.
    girders = (
        ((52, -3, 3), (64, -4, 4), (77, -5, 5), (91, -6, 6), (105, -8, 8)),
        ((105, 1, 8), (118, 1, 10), (131, 2, 13), (144, 3, 16)),
        ((157, 11, 20), (173, 16, 27), (188, 21, 34)),
        ((203, 26, 41), (216, 35, 49), (229, 43, 57), (241, 47, 66)),
    )
    braces = "".join(
        f"M{inner} {y}L{next_outer} {next_y}H{next_inner}L{outer} {y}"
        for girder in girders
        for (y, inner, outer), (next_y, next_inner, next_outer) in pairwise(girder)
    )
    frame = solid(
        outline, _IRON, path("M0 40V196L-44 250H-80V40Z", "#553a40"), mirrored(stroke(braces, _IRON_LIT, 1.4, 0.9))
    )
    decks = "".join(
        rect(-half, y, half * 2, depth, _IRON, radius=1.5) + rect(2 - half, y + 2, half * 2 - 4, 2, _IRON_LIT)
        for y, half, depth in ((37, 10, 9), (145, 27, 10), (189, 46, 12))
    )
    top = path("M-6 38Q-6 28 -2 26L-1 11H1L2 26Q6 28 6 38Z", _IRON)
    return frame + decks + top + mirrored(rect(41, 243, 37, 6, "#cdb48c"))


def colosseum() -> Poster:
    inner_wall = _ring_wall(
        112, [(-20, 116), (22, 116), (22, 110), (44, 110), (44, 104), (62, 104), (62, 98), (90, 98)]
    )
    outer_wall = _ring_wall(
        120,
        [
            (-90, 148),
            (-4, 148),
            (0, 140),
            (4, 140),
            (8, 116),
            (12, 112),
            (16, 84),
            (21, 80),
            (25, 46),
            (30, 40),
            (90, 40),
        ],
    )
    inner = solid(inner_wall, "#d09a66", _arcade(112, 44), _arcade(112, 76, 20), _cornices(112, (72,)), _roundness())
    attic = "".join(
        path(
            through(_on_ring(120, angle + across, up) for across, up in ((-2, 121), (2, 121), (2, 131), (-2, 131))),
            _OPENING,
        )
        for angle in range(-77, -5, 14)
    )
    outer = solid(
        outer_wall,
        "#f6d596",
        *(_arcade(120, floor) for floor in (2, 43, 80)),
        attic,
        _cornices(120, (39, 76, 112, 146)),
        _roundness(),
    )
    return poster(
        EUROPE,
        cloud(208, 58, 1.15),
        cloud(54, 42, 0.8, 0.4),
        rect(0, 216, 264, 48, "#6aa558"),
        ellipse(MIDDLE, 226, 150, 20, "#e6d6b4"),
        inner,
        outer,
        bush(12, 268, 1.3, "#4c8c54", "#2d6148"),
        bush(250, 268, 1.4, "#4c8c54", "#2d6148"),
    )


def _on_ring(radius: float, degrees: float, height: float) -> Point:
    """Where a point of the round wall appears. Seen from the ground, higher storeys bow upwards more."""
    angle = math.radians(degrees)
    return MIDDLE + radius * math.sin(angle), 222 - height * 0.96 + math.cos(angle) * (8 - height * 0.2)


def _ring_wall(radius: float, skyline: list[Point]) -> str:
    """The outline of a wall whose top passes through the (degrees, height) points."""
    corners = [*skyline, (skyline[-1][0], 0), (skyline[0][0], 0), skyline[0]]
    return through(
        _on_ring(radius, between(start[0], end[0], step / 16), between(start[1], end[1], step / 16))
        for start, end in pairwise(corners)
        for step in range(16)
    )


def _arcade(radius: float, floor: float, height: float = 26) -> str:
    curve = [(4.4 * math.cos(step * math.pi / 8), height - 8 + 8 * math.sin(step * math.pi / 8)) for step in range(9)]
    arch = [(4.4, 0), *curve, (-4.4, 0)]
    return "".join(
        path(through(_on_ring(radius, angle + across, floor + up) for across, up in arch), _OPENING)
        + stroke(through(_on_ring(radius, angle + 7, floor + up) for up in (0, height + 5)), _STONE_SHADE, 1.5, 0.7)
        for angle in range(-77, 78, 14)
    )


def _cornices(radius: float, heights: tuple[float, ...]) -> str:
    return "".join(
        stroke(through(_on_ring(radius, angle, height - drop) for angle in range(-90, 91, 5)), colour, 3.2)
        for height in heights
        for drop, colour in ((2.5, _STONE_SHADE), (0, "#fff3d2"))
    )


def _roundness() -> str:
    return rect(190, 0, 74, 264, "#5b3550", 0.16) + rect(226, 0, 38, 264, "#5b3550", 0.18)


def big_ben() -> Poster:
    pinnacles = "".join(f"M{x} 204V188l3 -12l3 12V204Z" for x in range(2, 100, 17))
    windows = "".join(path(pointed_arch(x, y, 7, 17), _OPENING, 0.8) for x in range(13, 100, 17) for y in (206, 228))
    parliament = rect(0, 190, 100, 12, _SLATE) + path(pinnacles + "M0 200H100V264H0Z", "#cfa066") + windows
    return poster(
        EUROPE,
        cloud(46, 96, 1.1),
        cloud(218, 62, 0.95),
        cloud(226, 134, 0.8),
        parliament,
        path("M150 264V196h22v-14h16v10h14v-6a13 15 0 0 1 26 0v10h16v-12h20V264Z", "#8fa9e0"),
        placed(MIDDLE - 6, 0, _clock_tower()),
        rect(0, 250, 264, 14, _SLATE),
        placed(172, 250, _bus()),
    )


def _clock_tower() -> str:
    spire = solid("M0 12Q4 38 18 54H-18Q-4 38 0 12Z", _SLATE, path("M0 12V54H-20Z", "#46558c"))
    roof = solid("M-18 66H18Q24 82 35 92H-35Q-24 82 -18 66Z", _SLATE, path("M-20 66H-4L-8 92H-40Z", "#46558c"))
    lantern = rect(-18, 53, 36, 14, _GOLD) + "".join(
        path(pointed_arch(x, 56, 4.5, 10), _OPENING) for x in (-12, -4, 4, 12)
    )
    belfry = rect(-34, 91, 68, 16, _STONE) + "".join(
        path(pointed_arch(x, 94, 5.5, 12), _OPENING) for x in range(-24, 25, 12)
    )
    shaft = (
        rect(-32, 170, 64, 94, _STONE)
        + rect(-32, 170, 8, 94, _STONE_LIT)
        + "".join(rect(x - 2, y, 4, 28, "#8c5c3c", radius=2) for x in (-16, -5.5, 5.5, 16) for y in (186, 221))
    )
    hours = "".join(placed(0, 0, rect(-1.2, -25, 2.4, 6, _SLATE), turn=turn) for turn in range(0, 360, 30))
    dial = circle(0, 0, 30.5, _GOLD) + circle(0, 0, 27.5, "#fffdf4") + hours + stroke("M-11 -8L0 0L17 -12", _SLATE, 3.8)
    return "".join(
        (
            stroke("M0 16V7M-3 11h6", _GOLD, 2),
            spire,
            roof,
            lantern,
            belfry,
            shaft,
            rect(24, 170, 8, 94, _STONE_SHADE),
            path("M-39 105H39V172L32 181H-32L-39 172Z", _STONE),
            path("M-39 174H39L32 182H-32Z", _STONE_SHADE),
            rect(-39, 105, 6, 68, _STONE_LIT),
            rect(33, 105, 6, 68, _STONE_SHADE),
            rect(-31, 109, 62, 62, _SLATE),
            mirrored(path("M33 106V92l3 -13l3 13V106Z", _STONE_LIT)),
            rect(-42, 103, 84, 4, _STONE_LIT),
            rect(-42, 171, 84, 4, _STONE_LIT),
            mirrored(path("M9 86v-6l3 -4l3 4v6Z", _GOLD)),
            placed(0, 140, dial),
        )
    )


def _bus() -> str:
    windows = "".join(rect(x, y, 12, 10, "#e4effb", radius=2) for x in range(5, 66, 15) for y in (-43, -25))
    wheels = "".join(circle(x, -4, 7, "#171a30") + circle(x, -4, 2.8, "#c9cfe2") for x in (16, 62))
    return rect(0, -49, 82, 45, "#d92b28", radius=7) + rect(0, -30.5, 82, 2.5, "#ffe9b8") + windows + wheels
