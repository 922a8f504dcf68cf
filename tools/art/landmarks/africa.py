"""The pyramids of Giza, the Avenue of the Baobabs and the Great Mosque of Djenné."""

from tools.art.landmarks.poster import AFRICA, MIDDLE, Poster, bird, bush, poster, sun
from tools.art.landmarks.svg import (
    circle,
    ellipse,
    faded,
    flipped,
    mirrored,
    path,
    placed,
    rect,
    round_arch,
    solid,
    stroke,
)

_MUD_LIT = "#e0a566"
_MUD = "#c27e45"
_MUD_SHADE = "#7c4226"
_TIMBER = "#3f2117"


def giza_pyramids() -> Poster:
    return poster(
        AFRICA,
        sun(54, 58, 27),
        _pyramid(220, 104, 74, 100, "#eeb04c", "#b5702f"),
        _pyramid(30, 124, 56, 80, "#eeb04c", "#b5702f"),
        _pyramid(136, 46, 108, 160, "#dd8f2c", "#7a3b1c"),
        faded("M0 194Q70 190 132 200T264 192V264H0Z", "#fbdc8e", "#efb650"),
        path("M0 232Q60 206 130 228T264 216V264H0Z", "#dd9636"),
        path("M0 254Q110 234 264 250V264H0Z", "#b96e22"),
        placed(80, 246, camel(), scale=1.05),
        bright=True,
    )


def _pyramid(x: float, top: float, half: float, height: float, lit: str, shade: str) -> str:
    corner = half * 0.12
    courses = "".join(f"M{-half} {y}H{half}" for y in range(22, int(height), 11))
    return placed(
        x,
        top,
        solid(
            f"M0 0L{half} {height}H{-half}Z",
            lit,
            path(f"M0 0L{half} {height}H{corner}Z", shade),
            stroke(courses, "#5e2c16", 1.3, 0.28),
            path("M-30 0H30V24l-18 -3l-7 4l-9 -4l-8 3l-18 -2Z", "#ffe6a6", 0.3),
        ),
    )


def camel() -> str:
    body = path(
        "M-24 -30C-22 -40 -15 -40 -11 -46Q-4 -54 3 -45C7 -39 12 -36 17 -37Q22 -39 22 -49Q23 -55 28 -54L37 -51"
        "Q39 -47 35 -46L29 -46C29 -32 22 -26 12 -25Q-2 -20 -14 -25L-22 -22Z",
        _TIMBER,
    )
    legs = stroke("M-21 -28L-22 -14L-26 0M-16 -27L-15 -14L-12 0M7 -27L6 -13L3 0M11 -28L15 -14L16 0", _TIMBER, 3.4)
    return body + legs + stroke("M-23 -33q-5 4 -4 13", _TIMBER, 1.8) + path("M-13 -44Q-4 -56 5 -43V-31H-13Z", "#c8372d")


def baobab_avenue() -> Poster:
    return poster(
        AFRICA,
        sun(140, 168, 40, "#ffffff"),
        faded("M0 208H264V264H0Z", "#a9962f", "#62661f"),
        path("M136 208H146Q160 236 200 264H84Q124 236 136 208Z", "#e08a45"),
        placed(120, 212, baobab("#c98b4a", "#b87840", "#a99a42", "#a99a42"), scale=0.3),
        placed(162, 216, flipped(baobab("#b87840", "#9c5c32", "#8f8c34", "#7a7d2e")), scale=0.42),
        placed(206, 238, baobab("#a85e36", "#6e3622", "#63802c", "#3c5a26"), scale=0.8),
        placed(74, 250, baobab("#a85e36", "#6e3622", "#63802c", "#3c5a26"), scale=1.04),
        bush(14, 268, 1, "#63802c", "#3c5a26"),
        bush(246, 268, 1.1, "#63802c", "#3c5a26"),
        bird(172, 36, _TIMBER),
        bird(196, 26, _TIMBER, 0.7),
        bright=True,
    )


def baobab(bark: str, bark_shade: str, leaf: str, leaf_shade: str) -> str:
    boughs = stroke("M-8 -156Q-16 -172 -34 -176M8 -156Q18 -170 34 -174M0 -158L-3 -190", bark_shade, 9)
    twigs = stroke(
        "M-34 -176L-50 -184M-28 -174L-30 -198M34 -174L50 -186M24 -170L27 -198M-3 -186L-13 -206M-3 -184L10 -206",
        bark_shade,
        4.5,
    )
    trunk = solid(
        "M-30 0C-22 -16 -27 -60 -22 -100C-20 -124 -17 -144 -16 -158L-20 -170L-6 -165L-2 -174L4 -165"
        "L20 -168L16 -157C17 -144 20 -124 22 -100C27 -60 22 -16 30 0Z",
        bark,
        path("M-30 -176V-160Q-10 -150 5 -156C12 -110 12 -50 8 0H40V-176Z", bark_shade),
        stroke("M-13 -134Q-18 -80 -17 -24", "#ffd58a", 3.5, 0.4),
        stroke("M-4 -110v34M-7 -56v36M1 -40v22", bark_shade, 1.6, 0.6),
    )
    tuft = path("M-19 4a6 6 0 0 1 3 -10a10 8 0 0 1 15 -4a10 8 0 0 1 15 4a6 6 0 0 1 5 10Z", leaf_shade) + path(
        "M-20 -1a6 6 0 0 1 4 -5a10 8 0 0 1 15 -4a10 8 0 0 1 12 1Q-2 0 -20 -1Z", leaf
    )
    spots = ((-44, -186), (45, -188), (-27, -202), (27, -203), (0, -210))
    return (
        ellipse(8, 0, 42, 5, "#3f2117", 0.25) + boughs + twigs + trunk + "".join(placed(x, y, tuft) for x, y in spots)
    )


def djenne_mosque() -> Poster:
    buttresses = "".join(placed(x, 0, _buttress()) for x in (-122, -107, -46, -33, 33, 46, 107, 122))
    wall = rect(-132, 146, 264, 76, _MUD_SHADE) + buttresses
    terrace = (
        rect(-132, 216, 264, 24, _MUD)
        + rect(-132, 214, 264, 5, _MUD_LIT, radius=2)
        + path("M-16 214H16L28 242H-28Z", "#edb878")
        + stroke("M-18 221h36M-21 228h42M-24 235h48", _MUD_SHADE, 2)
        + mirrored(path(round_arch(28, 206, 11, 36), _MUD_LIT))
    )
    mosque = placed(
        MIDDLE,
        0,
        wall,
        placed(-75, 220, _mud_tower(130, 24)),
        placed(75, 220, _mud_tower(130, 24)),
        placed(0, 220, _mud_tower(168, 28)),
        path(round_arch(0, 184, 16, 32), _TIMBER),
        terrace,
    )
    return poster(
        AFRICA, sun(36, 34, 15), bird(210, 38, _TIMBER), rect(0, 238, 264, 26, "#efc06c"), mosque, bright=True
    )


def _buttress() -> str:
    return solid("M-5 220V148Q-5 136 0 129Q5 136 5 148V220Z", "#b06c3a", rect(1, 120, 8, 100, "#96552f"))


def _mud_tower(height: int, half: float) -> str:
    """A tapering tower with cones on top, an ostrich egg on the tallest, and rows of palm beams."""
    top = -height
    neck = half - 6
    outline = (
        f"M{-half} 0L{-neck - 2} {top + 30}L{-neck} {top + 26}V{top + 6}q1 -9 4 -13q4 5 5 14"
        f"H-7Q-5 {top - 14} 0 {top - 22}"
        f"Q5 {top - 14} 7 {top + 7}H{neck - 9}q1 -9 5 -14q3 4 4 13V{top + 26}"
        f"L{neck + 2} {top + 30}L{half} 0Z"
    )
    body = solid(
        outline,
        _MUD,
        path(f"M-40 {top - 30}H0L{-neck + 9} {top + 8}L{-half + 11} 0H-40Z", _MUD_LIT),
        path(f"M{neck - 6} {top - 30}H40V0H{half - 8}Z", _MUD_SHADE),
    )
    beams = ""
    for y in range(top + 20, -40, 22):
        reach = half + 6 * y / height
        beams += mirrored(stroke(f"M{reach - 2} {y}h7", _TIMBER, 2.8))
        beams += "".join(stroke(f"M{x} {y}l3 6", _MUD_SHADE, 2, 0.5) + circle(x, y, 2.2, _TIMBER) for x in (-10, 0, 10))
    return body + beams + ellipse(0, top - 24, 3.4, 4.4, "#fffdf4")
