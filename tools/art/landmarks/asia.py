"""Mount Fuji and the Taj Mahal. The Great Wall has a file of its own."""

from tools.art.landmarks.poster import ASIA, MIDDLE, Poster, bird, bush, cloud, poster, ripples, sun, water
from tools.art.landmarks.svg import (
    circle,
    ellipse,
    faded,
    flipped,
    mirrored,
    path,
    placed,
    pointed_arch,
    rect,
    round_arch,
    solid,
    stroke,
)

_MARBLE = "#fffaf0"
_MARBLE_SHADE = "#ecd0c6"
_RECESS = "#b9807f"
_DOORWAY = "#6f3a45"


def mount_fuji() -> Poster:
    cone = "M-14 192C42 168 84 120 110 66l9 -2l7 4l10 -3l8 2l9 -2C180 120 222 168 278 192V210H-14Z"
    snow = "M60 50H204V122L184 130l-12 -14l-2 24l-17 -23l-9 28l-12 -27l-14 24l-6 -24l-20 21l2 -22l-24 14Z"
    shadow = "M140 60l-2 24l10 20l-3 16l18 30l4 24l28 36H290V60Z"
    mountain = solid(
        cone,
        "#46569c",
        faded("M0 130H264V210H0Z", "#46569c", "#7f76b0"),
        path(snow, "#fffdf8"),
        path("M120 68l-9 30l8 -10l-1 18l8 -36Z", "#d5d9f0"),
        path(shadow, "#1d2466", 0.27),
    )
    return poster(
        ASIA,
        sun(76, 72, 42, "#ffd9a0"),
        cloud(228, 134, 0.9),
        mountain,
        path("M0 196Q30 184 66 196T140 198T206 194T264 190V214H0Z", "#262c5e"),
        water(208, "#f9b995", "#e2705c"),
        path("M30 208H234Q184 226 156 258H108Q80 226 30 208Z", "#46569c", 0.3),
        ripples("#fff0d6", (20, 224, 40), (84, 236, 52), (44, 248, 30), (112, 220, 30)),
        placed(200, 250, torii()),
        placed(264, 0, flipped(cherry_branch())),
    )


def torii() -> str:
    red = "#c4231c"
    return (
        mirrored(path("M15 -54h7l3 54h-9Z", red))
        + rect(-31, -42, 62, 6, red)
        + rect(-3, -54, 6, 14, red)
        + path("M-36 -59Q0 -53 36 -59l-3 8Q0 -47 -33 -51Z", red)
        + path("M-41 -66Q0 -57 41 -66l-3 8Q0 -51 -38 -58Z", "#2a1c33")
        + mirrored(rect(15, -6, 11, 7, "#2a1c33"))
    )


def cherry_branch() -> str:
    petal = path("M0 1C-7 -5 -6 -11 -1.6 -13.5L0 -12L1.6 -13.5C6 -11 7 -5 0 1Z", "#ffe4ea")
    flower = "".join(placed(0, 0, petal, turn=turn) for turn in range(0, 360, 72)) + circle(0, 0, 2.8, "#e2506c")
    spots = ((24, 36, 1.15), (52, 24, 0.95), (80, 34, 0.8), (48, 60, 1.0), (20, 74, 0.75))
    twigs = stroke("M0 50Q30 44 50 30T84 32M22 44Q38 50 50 62M4 50Q12 60 20 76", "#57212a", 3.5)
    return twigs + "".join(placed(x, y, flower, scale=scale, turn=x * 3) for x, y, scale in spots)


def taj_mahal() -> Poster:
    dome = "M-29 112C-50 84 -32 62 -12 52Q-3 47 0 41Q3 47 12 52C32 62 50 84 29 112Z"
    niches = "".join(
        path(pointed_arch(across, top, width, 25), _RECESS)
        for across, width in ((42, 17), (65, 11))
        for top in (144, 175)
    )
    palace = placed(
        MIDDLE,
        0,
        stroke("M0 44V20", "#ffd772", 2.6),
        circle(0, 34, 3.6, "#ffd772"),
        solid(dome, _MARBLE, path("M2 42C26 70 30 90 14 114H60V42Z", _MARBLE_SHADE)),
        rect(-29, 110, 58, 20, _MARBLE),
        rect(16, 110, 13, 20, _MARBLE_SHADE),
        rect(-30, 109, 60, 3.5, _RECESS),
        placed(-48, 138, _kiosk()),
        placed(48, 138, _kiosk()),
        rect(-74, 137, 148, 68, _MARBLE),
        rect(56, 137, 18, 68, _MARBLE_SHADE),
        rect(-74, 137, 18, 68, "#f8eae0"),
        mirrored(niches),
        rect(-30, 123, 62, 82, _MARBLE_SHADE),
        rect(-28, 123, 56, 82, _MARBLE),
        mirrored(path("M27 140V120l2 -7l2 7V140Z", _MARBLE), path("M71 140V130l1.5 -7l1.5 7V140Z", _MARBLE)),
        path(pointed_arch(0, 135, 38, 70), _RECESS),
        path(pointed_arch(0, 168, 19, 37), _DOORWAY),
        placed(-103, 205, _minaret()),
        placed(103, 205, _minaret()),
        rect(-118, 203, 236, 13, _MARBLE),
        rect(-118, 212, 236, 5, _MARBLE_SHADE),
    )
    cypress = path("M0 -34C7 -24 10 -8 5 0H-5C-10 -8 -7 -24 0 -34Z", "#1d382d")
    garden = placed(
        MIDDLE,
        0,
        rect(-132, 216, 264, 48, "#3f6b47"),
        path("M-24 216H24L60 264H-60Z", "#f3c9a6"),
        faded("M-16 216H16L44 264H-44Z", "#cfe6ea", "#5ba3bd"),
        path("M-9 218H9L15 246L0 260L-15 246Z", "#fff", 0.55),
        mirrored(
            placed(44, 232, cypress, scale=0.6),
            placed(66, 246, cypress, scale=0.85),
            placed(94, 264, cypress, scale=1.2),
        ),
    )
    trees = bush(20, 216, 1.5, "#c4554c", "#b34846") + bush(244, 216, 1.5, "#c4554c", "#b34846")
    return poster(
        ASIA,
        circle(MIDDLE, 112, 92, "#ffd9a8", 0.17),
        bird(212, 44, "#ffe9c2"),
        bird(192, 30, "#ffe9c2", 0.7),
        trees,
        palace,
        garden,
    )


def _kiosk() -> str:
    dome = "M-13 -16C-17 -28 -6 -33 0 -38C6 -33 17 -28 13 -16Z"
    return (
        stroke("M0 -36v-7", "#ffd772", 1.8)
        + solid(dome, _MARBLE, ellipse(15, -26, 10, 16, _MARBLE_SHADE))
        + rect(-13, -16, 26, 16, _MARBLE)
        + rect(-17, -17, 34, 3, _MARBLE_SHADE)
        + "".join(path(round_arch(across, -12, 5.5, 12), _DOORWAY) for across in (-8, 0, 8))
    )


def _minaret() -> str:
    shaft = solid("M-8 0L-5 -100H5L8 0Z", _MARBLE, rect(2, -100, 8, 100, _MARBLE_SHADE))
    balconies = "".join(
        rect(-half, top, half * 2, 4, _MARBLE) + rect(2 - half, top + 4, half * 2 - 4, 2, _RECESS)
        for top, half in ((-36, 10), (-69, 9), (-101, 9))
    )
    return shaft + balconies + placed(0, -101, _kiosk(), scale=0.55)
