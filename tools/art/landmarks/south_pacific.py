"""The Sydney Opera House, the Cape Reinga lighthouse and a thatched house of Navala."""

from tools.art.landmarks.poster import SOUTH_PACIFIC, Poster, bird, bush, cloud, poster, ripples, sun, water
from tools.art.landmarks.svg import (
    Point,
    between,
    circle,
    ellipse,
    flipped,
    on_curve,
    path,
    placed,
    rect,
    round_arch,
    solid,
    stroke,
    through,
)

_WHITE = "#fffdf4"
_WHITE_SHADE = "#bdd5d8"
_INK = "#153c4a"


def opera_house() -> Poster:
    podium = (
        path("M0 190H264V214H0Z", "#dba274")
        + rect(0, 187, 264, 5, "#f6cfa0")
        + rect(20, 197, 224, 4, "#6b4336")
        + rect(0, 208, 264, 7, "#9b6748")
    )
    reflection = "".join(
        rect(x, y, width, 4, _WHITE, opacity, 2)
        for x, y, width, opacity in (
            (30, 221, 196, 0.6),
            (56, 231, 140, 0.45),
            (88, 241, 88, 0.32),
            (108, 251, 44, 0.2),
        )
    )
    return poster(
        SOUTH_PACIFIC,
        sun(42, 44, 19),
        cloud(208, 66, 1, 0.35),
        bird(156, 38, _WHITE),
        water(200, "#0f7f97", "#0a4a6b"),
        placed(178, 188, flipped(_sail((-66, -92), -42, 22))),
        placed(226, 188, flipped(_sail((-30, -50), -14, 26))),
        placed(154, 188, _sail((-62, -136), -28, 44)),
        placed(106, 188, _sail((-62, -100), -26, 34)),
        placed(62, 188, _sail((-52, -62), -24, 32)),
        podium,
        reflection,
    )


def _sail(tip: Point, glass_foot: float, heel: float) -> str:
    """One shell, open to the left. Its ribs fan out from the origin to a ridge that runs from `tip` to `heel`."""
    x, y = tip
    ridge = (tip, (between(x, heel, 0.55), y * 0.94), (heel * 0.9, y * 0.55), (heel, 0))
    mouth = f"M{x} {y}Q{x * 0.3} {y * 0.55} 0 0"
    shell = through(on_curve(ridge, step / 24) for step in range(25)) + f"H0Q{x * 0.3} {y * 0.55} {x} {y}Z"
    glass = solid(
        f"{mouth}H{glass_foot - 6}Q{x * 0.55} {y * 0.45} {x} {y}Z",
        _INK,
        stroke("".join(f"M{x} {y * 1.5}L{foot} 0" for foot in range(-40, 0, 9)), "#e8a552", 1.2, 0.7),
    )
    ribs = "".join(through([(2, 0), on_curve(ridge, step / 8)]) for step in range(1, 8))
    shade = path(f"M2 0Q{heel * 0.2} {y * 0.5} {between(x, heel, 0.5)} {y}H{heel + 9}V0Z", _WHITE_SHADE, 0.75)
    return glass + solid(shell, _WHITE, shade, stroke(ribs, "#9dbcc2", 0.9, 0.55))


def cape_reinga() -> Poster:
    headland = solid(
        "M0 196Q50 192 110 204T206 222L232 246L240 264H0Z",
        "#6fae4a",
        path("M0 240Q90 220 150 238T214 228L264 264H0Z", "#3f8443"),
        path("M206 220L196 240l10 8l-8 16H264Z", "#9a7454"),
        path("M96 214Q70 232 18 264H78Q100 236 122 216Z", "#f0dcae"),
    )
    return poster(
        SOUTH_PACIFIC,
        path("M112 72L264 30V106Z", "#fff3b0", 0.62),
        path("M112 72L0 42V98Z", "#fff3b0", 0.36),
        cloud(222, 144, 0.9),
        cloud(26, 136, 0.7),
        water(160, "#1590a6", "#0a4a6b"),
        ripples("#d9f6f0", (186, 176, 36), (216, 192, 34), (14, 176, 30), (228, 224, 24)),
        headland,
        placed(112, 218, _lighthouse(), scale=1.04),
        placed(184, 226, _signpost()),
        bush(8, 236, 1.1, "#3f8443", "#225c3a"),
    )


def _lighthouse() -> str:
    tower = solid(
        "M-39 0L-32 -104H32L39 0Z",
        _WHITE,
        path("M15 -104H40V0H18Z", _WHITE_SHADE),
        path("M-15 -104H-40V0H-18Z", "#e9f0ea"),
        rect(-40, -104, 80, 8, "#8fb2b9", 0.6),
    )
    lantern = (
        rect(-24, -128, 48, 22, _WHITE)
        + rect(12, -128, 12, 22, _WHITE_SHADE)
        + rect(-23, -156, 46, 29, "#ffd95e")
        + circle(0, -141, 10, "#fffbe2")
        + stroke("M-23 -156V-128H23V-156M-23 -128l11.5 -28l11.5 28l11.5 -28l11.5 28", _INK, 2)
    )
    roof = solid("M-27 -155C-24 -182 24 -182 27 -155Z", _INK, ellipse(-10, -169, 9, 6, "#3e6f7c"))
    railing = "M-41 -124H41M-41 -117H41" + "".join(f"M{x} -124v15" for x in (-41, -28, -14, 0, 14, 28, 41))
    return "".join(
        (
            ellipse(10, 0, 60, 8, "#225c3a", 0.5),
            tower,
            lantern,
            roof,
            stroke("M0 -174v-14", _INK, 2.5),
            circle(0, -179, 4, _INK),
            stroke(railing, _INK, 1.7),
            rect(-44, -110, 88, 7, _WHITE),
            rect(20, -110, 24, 7, _WHITE_SHADE),
            rect(-44, -8, 88, 9, "#dbe6e0"),
            rect(20, -8, 24, 9, "#9dbcc2"),
            path(round_arch(0, -40, 17, 36), _INK),
            rect(-5, -82, 10, 16, _INK, radius=1),
        )
    )


def _signpost() -> str:
    finger = path("M0 -3.5H21l5 3.5l-5 3.5H0Z", "#ffcf33")
    turns = ((-54, -12), (-48, 186), (-42, 8), (-35, 170))
    return stroke("M0 0V-60", _WHITE, 3.5) + "".join(placed(0, y, finger, turn=turn) for y, turn in turns)


def navala_house() -> Poster:
    return poster(
        SOUTH_PACIFIC,
        sun(34, 34, 15),
        path("M0 130L30 104L70 126L150 110L214 124L240 108L264 122V220H0Z", "#2f9a8c"),
        path("M0 168Q30 148 70 166T264 158V230H0Z", "#237d62"),
        path("M0 206Q130 192 264 206V264H0Z", "#6fae4a"),
        path("M0 248Q140 230 264 246V264H0Z", "#4f9645"),
        palm(),
        placed(118, 232, bure()),
        path("M92 236H118L130 264H66Z", "#f0dcae"),
        bush(250, 256, 1.2, "#3f8443", "#225c3a"),
        bush(8, 254, 0.9, "#3f8443", "#225c3a"),
    )


def bure() -> str:
    weave = "".join(f"M{x} -70l56 56M{x} -14l56 -56" for x in range(-130, 80, 13))
    walls = solid(
        "M-74 -72H76V-14H-74Z",
        "#eccb8a",
        stroke(weave, "#b98a4a", 1.6),
        rect(44, -72, 40, 60, "#59351c", 0.4),
        rect(-80, -72, 160, 18, "#59351c", 0.45),
    )
    fringe = "".join(f"L{x} {-60 - 5 * (index % 2)}" for index, x in enumerate(range(92, -93, -4)))
    straws = "".join(
        f"M{column * between(7, 14, row / 3) + row % 2 * 3} {-146 + row * 23 + column % 2 * 4}l{column * 0.8} 11"
        for row in range(4)
        for column in range(-6, 7)
    )
    thatch = solid(
        f"M-46 -160H46Q62 -104 92 -66{fringe}Q-62 -104 -46 -160Z",
        "#d9a04c",
        path("M-60 -160H-24Q-34 -104 -54 -58H-100Z", "#efc06a"),
        stroke("M-80 -128Q0 -119 80 -128M-90 -96Q0 -86 90 -96", "#a86c2f", 3, 0.7),
        stroke(straws, "#94592a", 1.5, 0.6),
        path("M34 -160Q40 -104 54 -56H100V-160Z", "#59351c", 0.42),
    )
    ridge = path("M-68 -170L-44 -166H44L68 -170V-153L44 -156H-44L-68 -153Z", "#2e201c") + rect(
        -46, -169, 92, 17, "#7c4c26", radius=6
    )
    bindings = stroke("".join(f"M{x} -167v13" for x in range(-36, 37, 12)), "#efc06a", 2)
    stones = "".join(
        rect(x + row * 6, -15 + row * 9, 15, 9, ("#8b9490", "#a9b0a6")[(x // 16 + row) % 2], radius=4)
        for row in range(2)
        for x in range(-86, 75, 16)
    )
    door = rect(-28, -56, 30, 42, "#7c4c26") + rect(-24, -53, 22, 39, "#2e201c")
    return rect(-84, -15, 172, 19, "#45504f", radius=5) + walls + door + stones + thatch + ridge + bindings


def palm() -> str:
    frond = path("M0 0C12 -20 38 -18 52 4l-10 -5l-1 5l-8 -7l-2 6l-7 -7l-3 6l-6 -6Z", "#14523f")
    fan = "".join(placed(0, 0, frond, turn=turn, scale=0.88) for turn in (-52, -8, 40))
    trunk = path("M228 214Q240 130 214 56h6Q250 130 240 214Z", "#6a4a34")
    return trunk + placed(217, 54, fan, flipped(fan), circle(-4, 5, 4.5, "#c98a3a"), circle(5, 6, 4.5, "#a86c2f"))
