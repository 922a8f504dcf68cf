"""Bake a wide postcard round each country's landmark: python -m tools.art.postcards

The scenes keep the coordinates of the landmarks' tiles, 264 square, and reach beyond them to either side and above.
"""

import random
from itertools import pairwise

from PIL import Image

from tools.art.atlas import ASSETS, render
from tools.art.landmarks import africa, asia, europe, north_america, south_america, south_pacific
from tools.art.landmarks.great_wall import great_wall, rampart, watchtower
from tools.art.landmarks.poster import bird, bush, cloud, sun
from tools.art.landmarks.svg import (
    circle,
    clipped,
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

WIDTH, HEIGHT = 1200, 800
MOST_BYTES = 109_000
LEFT = -78
TOP = -16
RIGHT = 342
BOTTOM = 264
CREAM = "#fff6dc"
LAMP = "#ffd98a"
RED = "#d8402f"

Spot = tuple[float, float, float]  # x, y and scale


def japan() -> str:
    _sun, _cloud, mountain, *_ = asia.mount_fuji().layers
    reflection = f'<g transform="translate(0 286) scale(1 -.375)" opacity=".3">{mountain}</g>'
    return "".join(
        (
            _sky(200, "#d9645c", "#f29a7c", "#ffe0b4"),
            sun(72, 70, 46, "#ffe6b8"),
            _streaks("#ffe0c8", (-40, 40, 1), (262, 112, 1.1), (16, 118, 0.8)),
            _hills("-78,160 -30,140 30,176 230,176 300,146 342,164", "#b87f9c"),
            mountain,
            _ground(208, "#f9b995", "#dd7466"),
            reflection,
            path("M-78 182Q-30 170 10 190T100 197T190 196T262 186T342 184V209H-78Z", "#262c5e"),
            _glints(214, "#fff0d6"),
            placed(262, 250, asia.torii(), scale=1.1),
            placed(-30, 238, _pagoda()),
            _bushes("#ffd5de", "#ee9db2", (-70, 250, 1.4), (6, 262, 1.1), (-34, 268, 1.5), (40, 274, 0.9)),
            placed(RIGHT, -30, flipped(asia.cherry_branch()), scale=1.3),
        )
    )


def china() -> str:
    _sun, _range, _far, top_wall, top_tower, _middle, wall, tower, _near, *nearest, _bush = great_wall().layers
    return "".join(
        (
            _sky(170, "#e2704e", "#f7ab74", "#ffe9bc"),
            sun(40, 46, 30),
            _streaks(CREAM, (-30, 62, 1), (284, 22, 1)),
            _hills("-78,110 -40,72 4,112 50,92 96,62 150,100 250,84 300,44 342,84", "#e39a7c"),
            _hills("-78,128 -20,104 30,134 90,104 200,120 290,86 342,110", "#b98474"),
            _hills("-78,150 -42,124 10,150 70,166 200,170", "#6f8660"),
            rampart(((-42, 118), (-10, 120), (0, 150), (50, 150)), 9, 13, 9),
            watchtower(-42, 134, 0.34),
            solid(
                "M60 170Q120 110 150 96T204 62Q236 66 270 100T342 136V264H60Z",
                "#587a50",
                path("M206 60Q200 100 230 130L342 190V60Z", "#466846"),
            ),
            top_wall + top_tower,
            path("M90 170Q112 112 142 110Q190 120 216 132T342 150V264H90Z", "#3f7048"),
            wall + tower,
            solid(
                "M-78 196Q-20 156 40 168T130 172T220 146Q260 152 290 180T342 196V264H-78Z",
                "#2c5c3e",
                path("M226 146Q214 200 300 264H342V146Z", "#244a36"),
            ),
            *nearest,
            _bushes("#e8933e", "#b85a2c", (-60, 240, 1.2), (300, 250, 1.2), (226, 252, 0.7)),
            _bushes("#3f6b47", "#1d382d", (-62, 272, 1.5), (-20, 272, 1.45), (262, 272, 1.3), (326, 272, 1.6)),
            _flock(266, 56, "#7a3a34"),
        )
    )


def india() -> str:
    *_, palace, garden = asia.taj_mahal().layers
    dome = "M-15 0C-24-16-8-24 0-34C8-24 24-16 15 0Z"
    arches = "".join(path(round_arch(x, 188, 11, 28), "#8c3f48") for x in (-20, 0, 20))
    gate = placed(0, 178, path(dome, "#f8d8cc")) + mirrored(placed(25, 178, path(dome, "#f8d8cc"), scale=0.4))
    gate += rect(-33, 177, 66, 40, "#bd5f56") + rect(-35, 177, 70, 3, "#e08a74") + arches
    return "".join(
        (
            _sky(216, "#9a5294", "#e47f88", "#ffd6a4"),
            sun(132, 108, 88, "#f9b9a0"),
            _streaks("#ffd9c4", (-22, 60, 1.1), (290, 96, 1), (250, 16, 0.7)),
            _bushes("#b9687a", "#a35870", *((x, 216, 1.7) for x in (-70, 0, 40, 224, 264, 334))),
            placed(-34, 0, gate) + placed(298, 0, gate),
            rect(LEFT, 216, 420, 48, "#3f6b47"),
            palace + garden,
            placed(132, 0, mirrored(path("M118 216H128L210 244V256Z", "#f3c9a6"))),
            _bushes("#5c8c54", "#2c5238", (-56, 272, 1), (-12, 274, 0.8), (276, 274, 0.8), (320, 272, 1)),
            _flock(272, 44, CREAM),
        )
    )


def australia() -> str:
    _sun, _cloud, _bird, _water, *house = south_pacific.opera_house().layers
    hangers = "".join(f"M{x} 100V172" for x in range(-60, 61, 10))
    bridge = clipped("M-72 172V160Q0 66 72 160V172Z", stroke(hangers, "#3f7391", 1.2))
    bridge += stroke("M-72 158Q0 66 72 158M-70 190Q0 56 70 190M-110 172H130", "#3f7391", 3)
    bridge += mirrored(path("M67 202L69 146H81L83 202Z", "#c9c2b0"), rect(68, 143, 14, 4, "#e6dcc4"))
    return "".join(
        (
            _sky(200, "#1f86bd", "#6cc2dc", "#e2f6e6"),
            sun(-20, 34, 22),
            _clouds((62, 58, 1.1), (280, 44, 1.4), (324, 92, 0.8)),
            _hills("-78,192 -20,184 60,194 300,180 342,186", "#7cbcb4"),
            _ground(200, "#1690a8", "#0a4a6b"),
            placed(10, 0, bridge),
            _glints(208, "#bdeaea"),
            placed(78, 0, *house),
            placed(-24, 246, _sailboat(RED)) + placed(34, 226, _sailboat(LAMP), scale=0.6),
            _flock(214, 26, CREAM),
        )
    )


def new_zealand() -> str:
    *_, lighthouse, signpost, _bush = south_pacific.cape_reinga().layers
    headland = solid(
        "M-78 178Q-20 176 40 194T206 220L240 240L256 264H-78Z",
        "#5c9a4c",
        path("M-78 226Q30 210 130 238T214 230L264 264H-78Z", "#3a7844"),
        path("M208 218L198 240l12 8l-6 16H270Z", "#8a6650"),
        path("M96 214Q70 232 18 264H78Q100 236 122 216Z", "#f0dcae"),
    )
    southern_cross = ((292, -2, 1), (288, 40, 1.2), (272, 16, 1), (308, 13, 0.8))
    return "".join(
        (
            _sky(166, "#1f3f78", "#3f86a4", "#ffd9a8"),
            _stars(70),
            path("M112 72L342 34V112Z", "#fff3b0", 0.5) + path("M112 72L-78 42V102Z", "#fff3b0", 0.3),
            _each(path("M0-4Q.6-.6 4 0Q.6 .6 0 4Q-.6 .6-4 0Q-.6-.6 0-4Z", CREAM), *southern_cross),
            sun(268, 164, 20),
            _streaks("#ffe6c8", (226, 134, 0.9), (20, 126, 0.9)),
            _hills("-78,140 -44,128 0,156 50,170", "#3c7482"),
            _ground(165, "#2f92a6", "#123f66"),
            _glints(170, "#ffe6c0"),
            ellipse(300, 232, 34, 3, "#d9f6f0", 0.7),
            solid("M274 232l8-16l9-3l7-13l10 8l6 14l10 10Z", "#6f5850", path("M298 198l4 36h30V198Z", "#483c44")),
            headland + lighthouse + signpost,
            _bushes("#3f8443", "#225c3a", (-56, 200, 1), (-16, 250, 1.1)),
            _bushes("#3f8443", "#225c3a", (-60, 270, 1.6)),
        )
    )


def fiji() -> str:
    *_, palm, house, track, _right, _left = south_pacific.navala_house().layers
    petals = "".join(placed(0, 0, ellipse(0, -5, 4, 5.5, "#ee4f5c"), turn=turn) for turn in range(0, 360, 72))
    return "".join(
        (
            _sky(180, "#17a0b4", "#7cd6d2", "#f4f8d8"),
            sun(10, 30, 22),
            _clouds((-44, 78, 1.1), (180, 24, 1), (316, 110, 0.9)),
            _hills("-78,140 -36,100 0,128 40,92 110,124 200,102 260,140 300,118 342,138", "#4fb09e"),
            _hills("-78,160 -20,146 60,170 230,150 290,170 342,156", "#2c8a6c"),
            path("M-78 200Q130 184 342 202V264H-78Z", "#7cb850"),
            _each(south_pacific.bure(), (-40, 208, 0.34), (14, 200, 0.22), (292, 210, 0.38)),
            path("M-78 236Q140 226 342 240V264H-78Z", "#56a048"),
            palm + placed(110, 34, palm, scale=0.98) + placed(110, 66, flipped(palm), scale=0.74),
            track + house,
            _bushes("#3f8443", "#225c3a", (-58, 272, 1.6), (-8, 276, 1.1), (268, 276, 1.2), (322, 270, 1.7)),
            _each(petals + circle(0, 0, 2, LAMP), (-62, 246, 1), (-36, 256, 0.8), (310, 244, 1), (274, 256, 0.8)),
        )
    )


def france() -> str:
    *_, tower = europe.eiffel_tower().layers
    houses = "".join(placed(x, 226, _town_house(40 + x % 3 * 5)) for x in (-80, -45, -10, 25, 205, 240, 275, 310))
    return "".join(
        (
            _sky(224, "#7f9ce0", "#e2bcd6", "#ffe6c8"),
            sun(132, 130, 74),
            _clouds((-30, 112, 1.3), (290, 128, 1.2), (216, 24, 0.9), (50, 20, 0.7)),
            _skyline(226, 14, 34, "#c4b0d8"),
            houses,
            _ground(224, "#82b460", "#5a9a54"),
            path("M118 224H146L186 264H78Z", "#f3e2bc"),
            tower,
            _bushes("#4c8c54", "#2d6148", (38, 234, 0.7), (226, 234, 0.7), (-4, 246, 0.95), (268, 246, 0.95)),
            _bushes("#f6b4c4", "#dc7f9e", (-56, 268, 1.5), (320, 268, 1.5)),
            _each(_balloon(), (-16, 44, 1), (280, 62, 0.65)),
        )
    )


def italy() -> str:
    *_, inner, outer, _left, _right = europe.colosseum().layers
    cypress = solid("M0-84C11-56 14-18 6 0H-6C-14-18-11-56 0-84Z", "#3c6c48", rect(1, -86, 14, 88, "#264e3c"))
    pine = stroke("M0 0Q4-50 0-92M1-66L-18-94M2-70L20-94", "#5e3c30", 4)
    pine += _bushes("#5c8c4c", "#2d5a40", (-20, -90, 0.8), (22, -90, 0.8), (0, -94, 1))
    return "".join(
        (
            _sky(210, "#4f8fcf", "#a8cce0", "#ffe2ac"),
            sun(-14, 36, 24),
            _clouds((200, 40, 1.4), (296, 16, 0.9), (76, 16, 0.8)),
            _hills("-78,190 -30,174 40,196 240,196 300,172 342,186", "#b0b8a4"),
            _ground(210, "#a4b860", "#6a9c50"),
            ellipse(132, 226, 156, 20, "#ecdab0") + path("M104 240H160L190 264H74Z", "#ecdab0"),
            inner + outer,
            _each(pine, (-36, 228, 1.1)),
            _each(cypress, (276, 220, 0.8), (298, 230, 1.1), (326, 242, 1.4), (-66, 240, 0.8)),
            _bushes("#4c8c54", "#2d6148", (-50, 274, 1.3), (-4, 276, 1), (280, 276, 1.1)),
            _flock(258, 74, "#3f5c8c"),
        )
    )


def britain() -> str:
    *_, parliament, _city, tower, _road, bus = europe.big_ben().layers
    spoke = stroke("M0 0V-52", "#e4e0f4", 0.6) + ellipse(0, -55, 3.4, 2.4, "#fff0d6")
    wheel = "".join(placed(0, 0, spoke, turn=turn) for turn in range(0, 360, 20))
    wheel += stroke("M-52 0a52 52 0 1 0 104 0a52 52 0 1 0-104 0M-22 100L0 0L22 100", "#e4e0f4", 2)
    arches = "".join(path(f"M{x} 264q26-26 52 0Z", "#5470b0") for x in range(-74, RIGHT, 60))
    return "".join(
        (
            _sky(230, "#4a66b8", "#9098d8", "#f9c4ac"),
            sun(-10, 38, 18),
            _streaks("#d4cdec", (16, 62, 1), (226, 34, 1.1), (-30, 118, 0.7)),
            placed(276, 124, wheel),
            _skyline(240, 24, 50, "#7f80bc"),
            placed(0, -14, placed(-85, 0, parliament), parliament, tower),
            _each(stroke("M0 0V-34", "#26305a", 1.6) + sun(0, -37, 3.4, LAMP), (176, 236, 1), (316, 236, 1)),
            rect(LEFT, 236, 420, 28, "#26305a") + rect(LEFT, 241, 420, 2, "#46558c") + arches,
            placed(30, -16, bus),
        )
    )


def egypt() -> str:
    _sun, right, left, great, *_ = africa.giza_pyramids().layers
    palm = placed(-234, -214, south_pacific.palm())
    return "".join(
        (
            _sky(200, "#e58a34", "#fbc86a", "#fff0c0"),
            sun(24, 56, 36),
            _streaks(CREAM, (-24, 84, 1), (250, 36, 1.2)),
            placed(22, 0, right) + placed(-28, 0, left) + great,
            faded("M-78 196Q30 188 132 200T342 192V264H-78Z", "#fbdc8e", "#efb650"),
            _each(palm, (322, 232, 0.8)) + _each(flipped(palm), (288, 234, 0.42)),
            path("M-78 222Q-10 206 80 226T230 228T342 220V264H-78Z", "#e2a040"),
            path("M-78 258Q60 236 190 256T342 242V264H-78Z", "#bd7426"),
            _each(africa.camel(), (84, 244, 0.95), (18, 242, 0.8), (-36, 242, 0.66)),
            _flock(250, 76, "#7a3b1c"),
        )
    )


def madagascar() -> str:
    _sun, _grass, _track, *trees, _left, _right, _bird, _other = africa.baobab_avenue().layers
    hazy = africa.baobab("#d98a5c", "#c47450", "#c48c50", "#b07c4c")
    near = africa.baobab("#a85e36", "#6e3622", "#63802c", "#3c5a26")
    return "".join(
        (
            _sky(208, "#a8507c", "#f2925c", "#ffe6a0"),
            sun(140, 170, 46),
            _streaks("#ffd2a8", (176, 14, 1.2), (-20, 24, 0.8), (270, 110, 0.8)),
            _bushes("#d49858", "#c48850", *((x, 210, 0.5 + x % 3 / 8) for x in range(-70, RIGHT, 41))),
            _each(hazy, (20, 210, 0.4), (-58, 210, 0.3), (252, 210, 0.36), (334, 210, 0.28)),
            _ground(208, "#a9962f", "#585e1f"),
            path("M136 208H146Q160 236 214 264H84Q124 236 136 208Z", "#e08a45"),
            _each(flipped(near), (-22, 234, 0.76)),
            *trees,
            _each(flipped(near), (298, 258, 1.12)),
            _bushes("#63802c", "#3c5a26", (-60, 272, 1.3), (10, 274, 0.9), (250, 276, 0.9)),
            _flock(158, 44, "#3f2117"),
        )
    )


def mali() -> str:
    *_, mosque = africa.djenne_mosque().layers
    house = solid(
        "M-24 0L-22-44l3-8l3 8h7l3-8l3 8h6l3-8l3 8h7l3-8l3 8L24 0Z", "#d09458", rect(16, -52, 9, 52, "#a86a3c")
    )
    house += path(round_arch(-3, -18, 10, 18), "#5c3420") + mirrored(rect(6, -34, 4, 6, "#5c3420"))
    stalls = ((-46, 256, RED), (4, 260, "#2f6cb0"), (258, 260, "#2c8a6c"), (308, 256, RED))
    return "".join(
        (
            _sky(230, "#4f9cb8", "#b8d4c0", "#ffe6a8"),
            sun(-10, 50, 28),
            _streaks(CREAM, (28, 80, 1), (262, 34, 1.2), (300, 116, 0.7)),
            _bushes("#9cac64", "#7c9458", (-46, 200, 1.5), (310, 198, 1.6)),
            _each(house, (-62, 238, 0.9), (326, 238, 1), (-20, 238, 1.15), (284, 238, 1.1)),
            _ground(237, "#f3cc80", "#e2a858"),
            mosque,
            *(placed(x, y, _market_stall(colour)) for x, y, colour in stalls),
            _flock(236, 70, "#3f2117"),
        )
    )


def united_states() -> str:
    halo, glow, *_, arm, robe, head, tablet = north_america.statue_of_liberty().layers
    spire = path("M-13 0V-84h4v-18h4v-10h3L0-140L2-112h3v10h4v18h4V0Z", "#7f58ac")
    return "".join(
        (
            _sky(226, "#4a3a94", "#b472bc", "#ffcfae"),
            _stars(70),
            sun(270, 50, 22),
            _streaks("#f6cce0", (-20, 84, 1.1), (246, 74, 1)),
            _skyline(228, 40, 86, "#ac7cc0"),
            _each(spire, (276, 228, 1)),
            _lit_city(228, 20, 54),
            _ground(227, "#8a5cac", "#35205e"),
            _glints(232, "#ffd9c4"),
            placed(6, 256, _sailboat(RED), scale=0.7),
            halo + glow + arm + robe + head + tablet,
        )
    )


def canada() -> str:
    _cloud, leaf, *_, stadium, quay, tower, _water, _ripples = north_america.cn_tower().layers
    fir = path("M0-60L9-40H5L14-22H8L19 0H-19L-8-22H-14L-5-40H-9Z", "#1f4848")
    return "".join(
        (
            _sky(232, "#3a62b0", "#9c9cdc", "#ffdcd0"),
            _clouds((-20, 50, 1.3), (36, 118, 0.9), (318, 122, 0.9)),
            placed(46, -12, leaf),
            _skyline(234, 36, 84, "#9c88cc"),
            _lit_city(234, 28, 66, gap=range(-10, 134)),
            placed(-20, 0, quay) + stadium + quay + tower,
            _ground(232, "#6a5cb0", "#2c2a66"),
            _glints(236, "#fbdfe4"),
            placed(196, 256, _sailboat(RED), scale=0.6),
            _each(fir, (-62, 256, 1.3), (328, 260, 1.1)),
            _bushes("#f28a3c", "#c43c2a", (-26, 270, 1.2), (-66, 276, 1.3), (300, 274, 1.2)),
        )
    )


def mexico() -> str:
    *_, pyramid = north_america.chichen_itza().layers
    leaf = path("M-3 0Q-6-20 0-40Q6-20 3 0Z", "#58a898") + path("M0 0V-40Q6-20 3 0Z", "#2f7870")
    agave = "".join(placed(0, 0, leaf, turn=turn) for turn in (-72, 72, -48, 48, -24, 24, 0))
    return "".join(
        (
            _sky(210, "#8a4aa4", "#ee7f94", "#ffd89c"),
            sun(30, 78, 40),
            _streaks("#ffd6c8", (-20, 104, 1), (250, 48, 1.3), (84, 8, 0.8)),
            _bushes("#7c9c80", "#648878", *((x, 206, 1.5 + x % 3 / 5) for x in range(-70, 360, 50))),
            _each(placed(-234, -214, south_pacific.palm()), (306, 220, 0.66), (-46, 220, 0.54)),
            _bushes("#3f7f62", "#28584f", *((x, 222, 1.2 + x % 3 / 5) for x in range(-62, 360, 46))),
            _ground(218, "#74b05c", "#4c9054"),
            path("M10 228H270L300 242H50Z", "#468452"),
            pyramid,
            _each(agave, (-48, 266, 1.15), (-2, 268, 0.7), (314, 266, 1.1)),
            _flock(252, 92, "#5c2c5c"),
        )
    )


def brazil() -> str:
    *_, sugarloaf, _ripples, _peak, statue = south_america.christ_the_redeemer().layers
    peak = solid(
        "M0 264Q70 236 108 226H156Q190 240 246 264Z", "#2c6e38", path("M140 226Q156 244 152 264H250V226Z", "#1a4c30")
    )
    return "".join(
        (
            _sky(206, "#1f7cb8", "#62bcd4", "#fdf0c0"),
            circle(132, 84, 92, CREAM, 0.1) + circle(132, 84, 66, CREAM, 0.12),
            _clouds((-26, 36, 1.2), (30, 146, 1), (298, 110, 1.1), (276, 16, 0.8)),
            _hills("-78,190 -40,168 10,200 70,186 130,204 220,192 342,200", "#84c0b4"),
            _ground(205, "#58b8c0", "#1f7c9c"),
            _glints(212, "#eafaf0"),
            placed(46, -4, sugarloaf, path("M262 215Q284 208 300 216V226H262Z", "#2a6a52")),
            path("M-78 224V170Q-62 132-44 176Q-30 160-14 196Q14 196 40 224Z", "#3d8560"),
            path("M-78 222H44Q-10 232-20 264H-78Z", "#f6e2b0"),
            *(placed(x, 226, _hotel(10 + x * 5 % 11)) for x in range(LEFT, 10, 9)),
            _each(_sailboat(LAMP), (256, 244, 0.45), (204, 226, 0.3)),
            peak + statue,
            _bushes("#3f8c44", "#1a4c30", (-58, 274, 1.4), (-6, 278, 1.1), (70, 270, 0.9), (204, 272, 0.9)),
            _bushes("#3f8c44", "#1a4c30", (320, 276, 1.3)),
        )
    )


def peru() -> str:
    _sun, _range, peak, _right, _left, _lawn, terraces, *houses, _bank, llama = south_america.machu_picchu().layers
    lawn = "M-78 214Q40 164 130 162T280 188L322 264H-78Z"
    return "".join(
        (
            _sky(150, "#4f9cc8", "#a8d8dc", "#f8f4cc"),
            sun(20, 30, 22),
            path("M-78 100L-40 56L6 100L50 72L100 104L220 70L252 82L296 34L342 84V264H-78Z", "#8cb8c0"),
            path("M-55 73L-40 56L-22 73l-11-3l-5 7l-6-8ZM277 55L296 34L317 57l-13-4l-6 9l-8-10Z", "#f8fcf4"),
            _hills("-78,130 -34,98 20,146 120,130 250,130 304,92 342,124", "#6ca888"),
            _hills("-78,160 -30,148 40,184 240,186 310,146 342,160", "#3f8464"),
            peak,
            _clouds((258, 150, 1.2), (4, 150, 1), (316, 214, 1.2)),
            solid(lawn, "#9ccb54", terraces),
            *houses,
            path("M-78 176Q-10 180 50 216T112 264H-78Z", "#2a6342"),
            path("M342 214Q300 220 270 264H342Z", "#2a6342"),
            placed(-26, 0, llama) + placed(-66, 86, llama, scale=0.64),
            _flock(226, 26, "#2f4858"),
        )
    )


def chile() -> str:
    head = south_america.stone_head()
    return "".join(
        (
            _sky(184, "#4a5c9c", "#e29a94", "#ffe0a0"),
            sun(-4, 158, 34),
            _streaks("#ffd9c0", (-10, 48, 1.3), (256, 26, 1.1), (30, 104, 0.7)),
            _hills("190,190 250,168 296,146 342,158", "#7c9468"),
            _ground(184, "#6cb0b8", "#23718c"),
            _glints(188, "#fff0c8"),
            path("M-78 226Q20 206 130 206T342 190V264H-78Z", "#88b04c"),
            _each(head, (308, 212, 0.4), (-44, 234, 0.36), (40, 224, 0.46)),
            placed(236, 228, head, scale=0.64, turn=4) + placed(132, 254, head, scale=1.14),
            path("M-78 250Q20 232 130 246T342 234V264H-78Z", "#3f8434"),
            _bushes("#2c6e38", "#1a4c30", (-58, 276, 1), (316, 274, 1.2)),
            _flock(240, 60, "#4a3c58"),
        )
    )


def _each(drawing: str, *spots: Spot) -> str:
    return "".join(placed(x, y, drawing, scale=scale) for x, y, scale in spots)


def _sky(horizon: float, *colours: str) -> str:
    return rect(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP, colours[-1]) + faded(
        f"M{LEFT} {TOP}H{RIGHT}V{horizon}H{LEFT}Z", *colours
    )


def _ground(top: float, far: str, near: str) -> str:
    return faded(f"M{LEFT} {top}H{RIGHT}V{BOTTOM}H{LEFT}Z", far, near)


def _hills(crest: str, colour: str) -> str:
    """Land below a rounded line through `x,y` points."""
    points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in crest.split())]
    slopes = "".join(
        f"C{x0 + (x1 - x0) * 0.35} {y0} {x1 - (x1 - x0) * 0.35} {y1} {x1} {y1}"
        for (x0, y0), (x1, y1) in pairwise(points)
    )
    return path(f"M{points[0][0]} {BOTTOM}V{points[0][1]}{slopes}V{BOTTOM}Z", colour)


def _bushes(lit: str, shade: str, *spots: Spot) -> str:
    return "".join(bush(x, y, scale, lit, shade) for x, y, scale in spots)


def _clouds(*spots: Spot) -> str:
    return "".join(cloud(x, y, scale, 0.8) for x, y, scale in spots)


def _streaks(colour: str, *spots: Spot) -> str:
    """The long thin clouds of dawn and dusk."""
    return _each(stroke("M-36 0H26M-14-5H8M-6 5H42", colour, 5.4, 0.55), *spots)


def _flock(x: float, y: float, colour: str) -> str:
    return bird(x, y, colour, 0.8) + bird(x + 22, y - 10, colour, 0.6) + bird(x + 30, y + 8, colour, 0.5)


def _stars(lowest: float) -> str:
    chance = random.Random(4)
    return "".join(
        circle(chance.uniform(LEFT, RIGHT), chance.uniform(TOP, lowest), chance.uniform(0.4, 0.9), CREAM, 0.8)
        for _ in range(46)
    )


def _glints(top: int, colour: str) -> str:
    """Dashes of light on water, longer towards the viewer."""
    chance = random.Random(top)
    dashes = "".join(
        f"M{x + chance.uniform(0, 70):.0f} {y}h{chance.uniform(8, 18) + (y - top) / 3:.0f}"
        for y in range(top, BOTTOM, 8)
        for x in range(LEFT - 20, RIGHT, 110)
    )
    return stroke(dashes, colour, 1.4, 0.55)


def _buildings(lowest: int, tallest: int, widest: int) -> list[tuple[int, int, int]]:
    """The left edge, width and height of each building in a row across the picture."""
    chance = random.Random(tallest)
    row = []
    x = LEFT
    while x < RIGHT:
        width = chance.randint(widest * 2 // 3, widest)
        row.append((x, width, chance.randint(lowest, tallest)))
        x += width
    return row


def _skyline(ground: int, lowest: int, tallest: int, colour: str) -> str:
    roofs = "".join(f"V{ground - height}h{width}" for _, width, height in _buildings(lowest, tallest, 20))
    return path(f"M{LEFT} {ground}{roofs}V{ground}Z", colour)


def _lit_city(ground: int, lowest: int, tallest: int, gap: range = range(0)) -> str:
    row = [(x, width, height) for x, width, height in _buildings(lowest, tallest, 28) if x not in gap]
    return "".join(north_america.office_block(x, ground - height, width - 2, ground) for x, width, height in row)


def _pagoda() -> str:
    roof = path("M-32-19Q-18-18-11-27H11Q18-18 32-19Q28-13 20-14H-20Q-28-13-32-19Z", "#2a1c33")
    storey = rect(-15, -16, 30, 17, "#c4231c") + mirrored(rect(4, -11, 7, 7, "#ffe9c8")) + roof
    storeys = _each(storey, *((0, -y, 1 - level * 0.08) for level, y in enumerate((0, 25, 48, 69, 88))))
    return stroke("M0-104v-24M-3-112h6M-2.5-117h5M-2-122h4", "#2a1c33", 1.6) + storeys


def _sailboat(colour: str) -> str:
    sails = path("M1-8V-48Q16-30 20-8Z", "#fffdf4") + path("M-2-8V-42Q-10-22-18-8Z", colour)
    return sails + path("M-21-5H23L16 2H-15Z", "#fffdf4")


def _balloon() -> str:
    outline = "M-5 22C-34-2-20-24 0-24C20-24 34-2 5 22Z"
    envelope = solid(outline, RED, ellipse(0, -1, 14, 25, CREAM), ellipse(0, -1, 5.5, 25, "#2f56b8"))
    return stroke("M-4 22l1 7M4 22l-1 7", "#553a40", 0.7) + envelope + rect(-4, 28, 8, 6, "#8c5c3c", radius=1.5)


def _town_house(height: int) -> str:
    """A Paris house with a mansard roof, its left foot at the origin."""
    roof = rect(24, -height - 15, 4, 8, "#c9846c") + path(f"M0 {-height}l4-11h26l4 11Z", "#6f74a4")
    columns = (5, 15, 25)
    windows = "".join(rect(x, y, 4, 6.5, "#8c84ac") for x in columns for y in range(4 - height, -6, 11))
    dormers = "".join(path(round_arch(x + 2, -height - 7, 3.5, 5), "#fbe9d4") for x in columns)
    return roof + rect(0, -height, 35, height, "#dcbcb4") + rect(0, -height, 33, height, "#fbe9d4") + windows + dormers


def _hotel(height: int) -> str:
    floors = "".join(f"M1.5 {y}h4" for y in range(3 - height, -1, 3))
    return (
        rect(0, -height, 8, height, "#d4d4c4") + rect(0, -height, 6.5, height, CREAM) + stroke(floors, "#6ca4b0", 0.9)
    )


def _market_stall(colour: str) -> str:
    shade = solid("M-20-24Q0-44 20-24Z", colour, path("M0-35L-7-24H7Z", CREAM))
    pots = ellipse(-9, -4, 5.5, 4.5, "#a8502c") + rect(-12, -10, 6, 3, "#7c3c22") + ellipse(9, -3, 7, 3.5, "#7c4226")
    fruit = "".join(circle(x, y, 2.3, "#f28a2c") for x, y in ((6, -6), (12, -6), (9, -8)))
    return ellipse(3, 0, 20, 2.4, "#7c4226", 0.25) + stroke("M0 0V-26", "#3f2117", 1.4) + shade + pots + fruit


SCENES = {
    "jp": japan,
    "cn": china,
    "in": india,
    "au": australia,
    "nz": new_zealand,
    "fj": fiji,
    "fr": france,
    "it": italy,
    "gb": britain,
    "eg": egypt,
    "mg": madagascar,
    "ml": mali,
    "us": united_states,
    "ca": canada,
    "mx": mexico,
    "br": brazil,
    "pe": peru,
    "cl": chile,
}


def main() -> None:
    folder = ASSETS / "journey" / "postcards"
    folder.mkdir(parents=True, exist_ok=True)
    frame = f'width="{WIDTH}" height="{HEIGHT}" viewBox="{LEFT} {TOP} {RIGHT - LEFT} {BOTTOM - TOP}"'
    for code, scene in SCENES.items():
        picture = render(f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{scene()}</svg>').convert("RGB")
        file = folder / f"{code}.png"
        picture.save(file, optimize=True)
        # A palette leaves faint bands in the sky, so only the busiest scenes get one.
        if file.stat().st_size > MOST_BYTES:
            picture.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1).save(file, optimize=True)


if __name__ == "__main__":
    main()
