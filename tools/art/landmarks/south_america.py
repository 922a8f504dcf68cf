"""Christ the Redeemer, Machu Picchu and the moai."""

from tools.art.landmarks.poster import MIDDLE, SOUTH_AMERICA, Poster, bird, bush, cloud, poster, ripples, sun, water
from tools.art.landmarks.svg import circle, ellipse, mirrored, path, placed, rect, solid, stroke

_SOAPSTONE = "#fffdf0"
_SOAPSTONE_SHADE = "#c5d3bd"
_SOAPSTONE_DARK = "#8ea592"
_GRANITE_LIT = "#fff6dc"
_GRANITE = "#d3c8a8"
_GRANITE_DARK = "#4c4a42"
_TUFF_LIT = "#b39c84"
_TUFF = "#86705f"
_TUFF_SHADE = "#5b4a44"
_TUFF_DARK = "#2f2628"


def christ_the_redeemer() -> Poster:
    sugarloaf = solid(
        "M176 222Q190 200 200 204C206 150 236 146 244 190Q250 210 264 216V226H176Z",
        "#3d8560",
        path("M226 150Q236 190 226 226H264V150Z", "#2a6a52"),
    )
    peak = solid(
        "M30 264Q70 232 108 226H156Q186 236 214 264Z", "#2c6e38", path("M140 226Q156 244 152 264H220V226Z", "#1a4c30")
    )
    return poster(
        SOUTH_AMERICA,
        circle(MIDDLE, 84, 70, "#f1f7c6", 0.14),
        cloud(44, 152, 0.95),
        cloud(216, 132, 0.7),
        water(214, "#58b8c0", "#23819c"),
        path("M0 222V192Q16 172 32 194Q50 184 74 222Z", "#4f9868"),
        sugarloaf,
        ripples("#eafaf0", (14, 234, 28), (214, 238, 32)),
        peak,
        placed(MIDDLE, 0, _redeemer()),
    )


def _redeemer() -> str:
    hand = path("M96 69H104Q108 64 113 64L111 68H121Q124 71 121 74L108 78L96 77Z", _SOAPSTONE)
    sleeve = solid(
        "M0 60Q16 60 26 63L100 66L97 92Q60 94 40 106L22 116H0Z",
        _SOAPSTONE,
        path("M100 84Q56 84 22 98V118H100Z", _SOAPSTONE_SHADE),
        stroke("M40 76l-2 24M58 75l-1 19M77 75v14", _SOAPSTONE_SHADE, 2),
    )
    robe = solid(
        "M-22 63Q0 56 22 63L24 104Q20 126 22 150L24 214H-24L-22 150Q-20 126 -24 104Z",
        _SOAPSTONE,
        path("M23 96Q10 112 11 214H30V96Z", _SOAPSTONE_SHADE),
        stroke("M-13 136l-2 76M-4 138v74M5 136v76", _SOAPSTONE_SHADE, 2.4),
        stroke("M-20 72Q-4 104 18 116M-20 90Q-12 112 2 121", _SOAPSTONE_SHADE, 2.4),
        stroke("M-22 126Q0 132 22 125M17 140l1 72", _SOAPSTONE_DARK, 2.2),
    )
    hair = path("M-16 62Q-12 54 -13 40C-14 22 14 22 13 40Q12 54 16 62Q0 68 -16 62Z", "#bccbb4")
    face = solid(
        "M0 30Q4 35 9 37Q10 54 0 62Q-10 54 -9 37Q-4 35 0 30Z",
        _SOAPSTONE,
        path("M-10 47Q-5 53 0 50Q5 53 10 47V64H-10Z", _SOAPSTONE_SHADE),
        stroke("M-6.5 41q2 1.4 4 0M2.5 41q2 1.4 4 0M0.8 43v4M-2 53h4", _SOAPSTONE_DARK, 1.3),
    )
    plinth = path("M-27 212H27L31 238H-31Z", "#55645a") + path("M12 212H27L31 238H14Z", "#36453f")
    return mirrored(hand, sleeve) + robe + hair + face + plinth


def machu_picchu() -> Poster:
    huayna_picchu = solid(
        "M30 180Q48 122 68 114Q84 112 98 134C116 112 126 60 146 34Q158 20 170 34C184 54 186 78 204 96"
        "Q226 112 264 176V200H30Z",
        "#3b7d4a",
        path("M158 24L154 62L168 88L160 116L184 150L180 200H270V24Z", "#1f5140"),
        path("M70 112L74 142L92 176L110 150L98 130Z", "#1f5140"),
        path(
            "M146 46L132 84L138 80L130 114L146 88L142 78ZM176 70l6 30l12 22l-2 -22ZM62 124l-10 28l12 -12Z",
            "#a3b596",
            0.6,
        ),
    )
    houses = ((112, 170, 0.8), (152, 168, 0.8), (196, 174, 0.85), (116, 196, 1.15), (180, 200, 1.25))
    return poster(
        SOUTH_AMERICA,
        sun(48, 46, 20),
        path("M0 110L24 86L60 108L100 80L150 110L226 66L264 94V220H0Z", "#8cc088"),
        huayna_picchu,
        cloud(232, 138, 1.1, 0.9),
        cloud(12, 138, 0.8, 0.9),
        path("M0 190Q60 166 130 162T264 182V264H0Z", "#9ccb54"),
        _terraces(),
        *(placed(x, y, _ruined_house(), scale=scale) for x, y, scale in houses),
        path("M0 186Q40 190 66 218T112 264H0Z", "#2a6342"),
        placed(44, 256, _llama(), scale=1.15),
        bright=True,
    )


def _terraces() -> str:
    steps = ""
    for level in range(4):
        y = 202 + level * 16
        left = 84 - level * 16
        right = 226 + level * 12
        edge = f"M{left - 90} {y - 12}L{left} {y - 4}Q{left + 60} {y + 12} {right} {y}L{right + 50} {y - 14}"
        steps += (
            placed(0, 4, stroke(edge, "#5f9a3e", 7))
            + stroke(edge, "#7d7a66", 7)
            + placed(0, -3, stroke(edge, _GRANITE_LIT, 2.4))
        )
    return steps


def _ruined_house() -> str:
    """Two stone gables with no roof between them, and the Incas' tapering doors and windows."""
    far_gable = path("M8 -8V-16L16 -28L21 -22V-19H24L26 -14V-8Z", "#aaa288")
    courses = stroke("M-22 -5H32M-22 -10H32M-22 -15H0M-22 -20H0", _GRANITE_DARK, 0.7, 0.3)
    gable = solid("M-21 0L-20 -15L-11 -28L-2 -15V0Z", _GRANITE_LIT, courses)
    wall = solid("M-2 0V-13H12V-11H20V-14H26L27 -7H33V0Z", _GRANITE, courses)
    openings = "M-15 0l1.5 -12h5l1.5 12Z" + "".join(f"M{x} -3l0.7 -6h3l0.7 6Z" for x in (2, 10, 18))
    return (
        ellipse(8, 0, 31, 3, "#5f9a3e")
        + rect(-4, -17, 16, 6, _GRANITE_DARK)
        + far_gable
        + gable
        + wall
        + path(openings, _GRANITE_DARK)
    )


def _llama() -> str:
    body = solid(
        "M-22 -34Q-30 -34 -28 -41Q-23 -43 -19 -40Q-6 -44 7 -41L9 -66L8 -80Q13 -77 14 -71L16 -80Q20 -76 19 -70L29 -65"
        "Q31 -59 25 -58L21 -57Q24 -34 17 -24L15 0H10L8 -19Q-2 -16 -11 -20L-15 -10L-14 0H-19Q-25 -18 -22 -34Z",
        "#fffdf0",
        path("M-24 -24Q0 -18 24 -34V2H-24Z", "#e0d6bc"),
        rect(-13, -46, 17, 20, "#d8402f"),
        rect(-13, -33, 17, 3, "#ffd25e"),
    )
    return body + circle(20, -65, 1.4, _GRANITE_DARK)


def moai() -> Poster:
    return poster(
        SOUTH_AMERICA,
        sun(40, 48, 20),
        bird(214, 50, "#2c6e38"),
        bird(236, 68, "#2c6e38", 0.7),
        water(184, "#58b8c0", "#23819c"),
        ripples("#eafaf0", (6, 194, 24), (228, 196, 28)),
        path("M0 216Q120 196 264 214V264H0Z", "#7cb648"),
        placed(218, 224, stone_head(), scale=0.55, turn=4),
        placed(34, 220, stone_head(), scale=0.42, turn=-4),
        placed(122, 252, stone_head(), scale=1.08),
        path("M0 244Q60 232 130 244T264 238V264H0Z", "#3a8a2e"),
        bush(250, 272, 0.9, "#2c6e38", "#1a4c30"),
        bright=True,
    )


def stone_head() -> str:
    """A moai turned a little to the left, standing on the origin."""
    shoulders = solid(
        "M-56 0Q-54 -32 -26 -40H34Q58 -32 60 0Z", _TUFF, path("M-30 -44L-22 -24L24 -18L30 0H64V-44Z", _TUFF_SHADE)
    )
    head = solid(
        "M-32 -204Q-4 -214 30 -204Q40 -200 41 -184L44 -60L36 -36L-32 -40Q-44 -42 -42 -58L-37 -100L-35 -154L-42 -160Z",
        _TUFF,
        path("M-44 -214H16L20 -166L-44 -160Z", _TUFF_LIT),
        path("M-44 -132L-22 -138L-30 -96L-44 -90Z", _TUFF_LIT),
        path("M-44 -62Q-16 -70 8 -60L4 -46L-44 -46Z", _TUFF_LIT, 0.7),
        path("M18 -214L24 -160L22 -80Q22 -50 8 -34H50V-214Z", _TUFF_SHADE),
        path("M-44 -161L23 -165L23 -140Q10 -130 -6 -138L-38 -138Z", _TUFF_SHADE),
        path("M-44 -161L23 -165L20 -154Q4 -157 -8 -150L-38 -151Z", _TUFF_DARK),
        path("M-8 -150L10 -102L4 -90L-30 -92Z", _TUFF_SHADE),
        *(
            circle(x, y, radius, _TUFF_DARK, 0.25)
            for x, y, radius in ((-18, -190, 2), (4, -182, 1.5), (12, -122, 2), (-26, -54, 1.6), (14, -66, 1.5))
        ),
    )
    nose = path("M-21 -163H-9L-5 -118Q5 -110 2 -101L-34 -100Q-39 -107 -30 -117Z", "#c9b499") + path(
        "M-34 -101L2 -102Q-14 -89 -34 -101Z", _TUFF_DARK
    )
    lips = path("M-40 -78Q-18 -90 9 -78Q-16 -66 -40 -78Z", "#c9b499") + stroke(
        "M-38 -77Q-16 -81 8 -76", _TUFF_DARK, 3.4
    )
    ear = rect(33, -166, 14, 78, _TUFF, radius=6) + stroke("M40 -157v34", _TUFF_DARK, 3, 0.7)
    return ellipse(14, 0, 66, 7, "#1a4c30", 0.35) + shoulders + head + nose + lips + ear
