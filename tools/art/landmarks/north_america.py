"""The Statue of Liberty, the CN Tower and Chichén Itzá."""

from tools.art.landmarks.poster import MIDDLE, NORTH_AMERICA, Poster, bush, cloud, poster, ripples, sun, water
from tools.art.landmarks.svg import between, circle, mirrored, path, placed, rect, solid, stroke

_COPPER_LIT = "#c4f3da"
_COPPER = "#7fd2b6"
_COPPER_SHADE = "#43a08f"
_COPPER_DARK = "#226a68"
_CITY_FAR = "#a474c6"
_CITY_NEAR = "#4b2a78"
_STONE_LIT = "#fff0cc"
_STONE = "#e6c898"
_STONE_SHADE = "#ab8570"
_STONE_DARK = "#4a2f48"


def statue_of_liberty() -> Poster:
    skyline = "M0 264V206h16v-16h18v24h12v-34h16V264ZM196 264V200h14v-22h6v-14h4l2 -20l2 20h4v14h6v30h10v-18h20V264Z"
    return poster(
        NORTH_AMERICA,
        circle(79, 30, 40, "#ffe9a8", 0.14),
        circle(79, 30, 24, "#ffe9a8", 0.22),
        cloud(222, 64, 0.85, 0.35),
        path(skyline, _CITY_FAR),
        office_block(4, 226, 30, 264),
        office_block(36, 238, 30, 264),
        office_block(226, 230, 34, 264),
        _torch_arm(),
        _robe(),
        placed(143, 112, _crowned_head(), scale=1.08),
        _tablet(),
    )


def _torch_arm() -> str:
    flame = solid(
        "M78 40C62 36 68 22 75 18Q80 14 80 7C92 16 96 36 78 40Z",
        "#ffc53d",
        path("M78 40C71 34 77 28 81 22C86 30 86 37 78 40Z", "#fff6c8"),
    )
    torch = path("M63 39H93V46L85 50L82 56V84L78 89L74 84V56L71 50L63 46Z", _COPPER) + rect(
        62, 38, 32, 5, _COPPER_LIT, radius=2
    )
    arm = solid(
        "M71 76Q73 104 86 134L110 124Q94 102 86 74Z",
        _COPPER,
        path("M81 74Q86 104 100 132L116 124L90 70Z", _COPPER_SHADE),
    )
    fist = rect(68, 60, 21, 20, _COPPER_LIT, radius=7) + stroke("M77 66h10M77 71h10M78 76h8", _COPPER_SHADE, 1.5)
    sleeve = solid(
        "M79 124Q92 124 105 112L128 150L104 196Q84 170 79 124Z",
        _COPPER,
        path("M79 124Q92 124 105 112L107 118Q94 131 80 130Z", _COPPER_LIT),
        path("M86 134Q92 164 108 184Q98 158 94 132ZM101 128Q106 150 118 164Q112 142 105 124Z", _COPPER_SHADE),
    )
    return flame + torch + arm + fist + sleeve


def _robe() -> str:
    return solid(
        "M94 266Q102 210 100 176Q106 152 128 144H158Q182 148 188 166L196 222L192 264Z",
        _COPPER,
        path("M164 144Q176 200 164 264H210V144Z", _COPPER_SHADE),
        path("M170 146Q146 190 98 206V220Q156 202 180 152Z", _COPPER_LIT),
        path(
            "M180 154Q156 204 98 220V228Q160 210 180 154ZM170 196Q150 232 104 250Q156 240 170 196Z", _COPPER_DARK, 0.7
        ),
        path("M166 226Q154 252 128 264h14Q160 250 166 226ZM116 160Q110 180 112 198Q118 178 116 160Z", _COPPER_SHADE),
        path("M124 150Q136 176 160 154Q138 166 124 150ZM122 168Q130 186 146 178Q132 178 122 168Z", _COPPER_SHADE),
        path("M160 206Q138 228 98 238v6Q144 232 160 206Z", _COPPER_LIT),
    )


def _crowned_head() -> str:
    ray = path("M-5 -22L0 -56L5 -22Z", _COPPER_LIT) + path("M0 -22V-56L5 -22Z", _COPPER)
    rays = "".join(placed(0, -4, ray, turn=turn, scale=0.95) for turn in range(-75, 76, 25))
    hair = path("M-20 -10Q-25 12 -17 24L-19 34H19L17 24Q25 12 20 -10Z", _COPPER_DARK)
    neck = solid("M-10 16H10L13 34Q0 46 -13 34Z", _COPPER, path("M-12 16H14V40L4 30L-12 24Z", _COPPER_SHADE))
    face = solid(
        "M-16 -6Q-6 -8 0 -14Q6 -8 16 -6Q17 22 0 26Q-17 22 -16 -6Z",
        _COPPER_LIT,
        path("M8 -14Q13 14 2 27H20V-14Z", _COPPER),
        path("M1 -1L4 11L-3 12L1 9Z", _COPPER_SHADE),
        mirrored(path("M3 0Q8 -3 13 0Q8 4 3 0Z", _COPPER_DARK, 0.85)),
        path("M-5 17Q0 14.5 5 17Q0 19.5 -5 17Z", _COPPER_DARK, 0.8),
    )
    diadem = path("M-26 -4A26 26 0 0 1 26 -4L18 -3Q0 -27 -18 -3Z", _COPPER)
    windows = "".join(placed(0, -3, rect(-1.6, -23, 3.2, 6.5, _COPPER_DARK), turn=turn) for turn in range(-60, 61, 20))
    return rays + hair + neck + circle(0, -5, 18, _COPPER_SHADE) + face + diadem + windows


def _tablet() -> str:
    slab = rect(-14, -32, 36, 62, _COPPER_DARK, radius=2) + rect(-18, -32, 34, 62, _COPPER_LIT, radius=2)
    hand = rect(-8, 18, 26, 18, _COPPER, radius=7) + stroke("M-1 20v8M5 20v8M11 20v8", _COPPER_DARK, 1.4)
    return placed(192, 200, slab, rect(-12, -26, 22, 38, _COPPER, 0.5), hand, turn=14)


def office_block(x: int, top: int, width: int, ground: int) -> str:
    """An office block with some of its lights on."""
    lights = "".join(
        rect(across, y, 3.5, 4.5, "#ffd98a")
        for across in range(x + 5, x + width - 5, 7)
        for y in range(top + 6, ground - 6, 10)
        if (across * 5 + y * 3) % 7 > 2
    )
    return rect(x, top, width, ground - top, _CITY_NEAR) + lights


def cn_tower() -> Poster:
    skyline = "M0 232V190h20v-12h18V232ZM140 232V178h20v-16h20v14h14v-30l22 -8v32h18v-14h18v22h12V232Z"
    blocks = ((146, 196, 24), (173, 182, 24), (200, 168, 24), (227, 190, 38))
    stadium = solid(
        "M12 222C20 188 84 188 92 222Z", "#fffaf4", stroke("M32 222Q40 200 58 196M54 222Q58 204 72 200", "#cdb2df", 2.5)
    )
    return poster(
        NORTH_AMERICA,
        cloud(44, 140, 0.9, 0.4),
        placed(204, 66, _maple_leaf()),
        path(skyline, _CITY_FAR),
        *(office_block(x, top, width, 234) for x, top, width in blocks),
        stadium,
        rect(0, 220, 100, 14, _CITY_NEAR),
        placed(112, 0, _concrete_tower()),
        water(232, "#6a44a4", "#35205e"),
        ripples("#fbdfe4", (94, 240, 36), (102, 250, 20), (176, 243, 44), (28, 245, 34)),
    )


def _concrete_tower() -> str:
    white = "#fffaf4"
    shade = "#c4a8d8"
    shaft = solid(
        "M-5 52H5L7 112Q9 190 22 234H-22Q-9 190 -7 112Z",
        white,
        path("M2 52L5 234H30V52Z", shade),
        rect(-1.6, 116, 3, 120, _CITY_NEAR),
    )
    mast = path("M-1.2 8H1.2L3.5 52H-3.5Z", white) + rect(-2, 17, 4, 5, "#e2382f") + rect(-3, 32, 6, 5, "#e2382f")
    pod = solid(
        "M-13 80H13L16 87L27 91L30 99L26 106Q28 118 10 119H-10Q-28 118 -26 106L-30 99L-27 91L-16 87Z",
        white,
        rect(12, 78, 22, 44, shade),
        rect(-32, 94, 64, 6, _CITY_NEAR),
        rect(-32, 104, 64, 3.5, _CITY_NEAR),
        rect(-20, 85, 40, 3, "#e2382f"),
    )
    return mast + shaft + pod + rect(-8.5, 49, 17, 11, white, radius=5) + rect(-8.5, 53, 17, 2.6, _CITY_NEAR)


def _maple_leaf() -> str:
    half = "L7 -23L14 -27L11 -6L20 -15L23 -9L33 -11L29 1L34 4L17 17L19 24L1.6 21V36H0"
    return circle(0, 0, 43, "#fff3ea") + placed(0, 0, mirrored(path(f"M-0.3 36V-36{half}Z", "#dc2f2a")), scale=0.92)


def chichen_itza() -> Poster:
    jungle = "".join(
        bush(x, 222, scale, "#3f7f62", "#28584f") for x, scale in ((8, 2.0), (52, 1.5), (214, 1.5), (260, 2.1))
    )
    return poster(
        NORTH_AMERICA,
        sun(52, 54, 24),
        cloud(216, 84, 0.95, 0.4),
        jungle,
        rect(0, 218, 264, 46, "#62a35a"),
        path("M10 228H264V242H50Z", "#4c8c5c"),
        placed(MIDDLE, 0, _terraces(), _temple(), _stairway()),
    )


def _terraces() -> str:
    levels = ""
    for level in range(9):
        half = between(46, 120, level / 8)
        top = 102 + level * 14
        panels = "".join(rect(x, top + 6, 7, 5, _STONE_SHADE, 0.6) for x in range(32 + level, int(half) - 9, 13))
        levels += solid(
            f"M{-half} {top}H{half}l3 14.5H{-half - 3}Z",
            _STONE,
            rect(-130, top, 260, 3.5, _STONE_LIT),
            rect(-130, top + 12, 260, 3, _STONE_SHADE),
            mirrored(panels),
            rect(0, top, 130, 15, "#5c3858", 0.42),
        )
    return levels


def _temple() -> str:
    doors = rect(-6, 80, 12, 22, _STONE_DARK) + mirrored(rect(13, 82, 9, 20, _STONE_DARK))
    return (
        rect(-31, 58, 62, 44, _STONE)
        + rect(-34, 55, 68, 6, _STONE_LIT)
        + rect(-34, 70, 68, 5, _STONE_LIT)
        + rect(-31, 75, 62, 2.5, _STONE_SHADE)
        + rect(25, 61, 6, 41, "#5c3858", 0.42)
        + rect(-6, 63, 12, 5, _STONE_SHADE)
        + doors
    )


def _stairway() -> str:
    steps = "".join(f"M-40 {y}h80" for y in range(106, 236, 6))
    serpent = (
        path("M13 101h6L38 232H28Z", _STONE_LIT)
        + rect(27, 228, 13, 9, _STONE_LIT, radius=2)
        + rect(27, 235, 13, 2.5, _STONE_SHADE)
    )
    return (
        path("M18 102h4L50 228H36Z", _STONE_DARK, 0.45)
        + solid("M-14 101H14L30 236H-30Z", _STONE, stroke(steps, "#8d6a62", 2.4))
        + mirrored(serpent)
    )
