"""Ways to travel."""

from tools.art.landmarks.svg import circle, mirrored, path, placed, rect, stroke
from tools.art.tiles.garden.paint import oval
from tools.art.tiles.sights.paint import (
    BLUE,
    BROWN,
    GLASS,
    GOLD,
    GREEN,
    INK,
    NAVY,
    PAPER,
    RED,
    ROSE,
    SAND,
    SKY,
    STEEL,
    TEAL,
    light,
    piece,
    rod,
    shade,
)
from tools.art.tiles.svg import around, rounded_box


def balloon() -> str:
    def gore(half: float) -> str:
        neck = half * 0.24
        return (
            f"M0 -156C{half * 0.6} -156 {half} -112 {half} -56C{half} 0 {half * 0.46} 34 {neck} 70"
            f"H{-neck}C{-half * 0.46} 34 {-half} 0 {-half} -56C{-half} -112 {-half * 0.6} -156 0 -156Z"
        )

    dusk = shade("M40 -160Q120 -60 10 72H120V-160Z")
    return (
        stroke("M-22 76L-22 116M22 76L22 116", INK, 6)
        + piece(gore(108), ROSE, path(gore(72), "#ffe28a"), path(gore(28), ROSE), dusk)
        + piece(rounded_box(-29, 66, 58, 14, 4), NAVY)
        + piece(
            "M-30 114H30L25 152H-25Z", "#c98a3a", stroke("M-30 132H30M-30 143H30", BROWN, 3), shade("M10 110h30v50H8Z")
        )
        + piece(rounded_box(-34, 109, 68, 11, 5), BROWN)
    )


def steam_train() -> str:
    smoke = "M44 -76C22 -72 12 -88 4 -92C-16 -80 -40 -90 -44 -106C-80 -100 -90 -146 -56 -152C-46 -176 -10 -176 2 -156"
    smoke += "C28 -166 52 -148 48 -126C74 -120 72 -86 56 -78Z"
    bands = stroke("M-4 -10V70M34 -10V70", GOLD, 6)
    return "".join(
        (
            piece(smoke, "#eef1f8", shade("M-90 -122Q-30 -100 -16 -122Q30 -100 80 -112V-60H-90Z")),
            piece("M44 8L42 -22L30 -46V-58H82V-46L70 -22L68 8Z", "#3c415e", rect(20, -58, 70, 11, GOLD)),
            piece("M-8 6V-10a15 15 0 0 1 30 0V6Z", GOLD),
            piece(rounded_box(88, 18, 17, 24, 5), GOLD),
            piece(
                rounded_box(-44, 0, 136, 70, 24), GREEN, light("M-50 10H70V22H-50Z"), rect(66, 0, 30, 70, INK), bands
            ),
            piece("M-102 -40H-32V72H-102Z", GREEN, rect(-88, -24, 42, 42, "#ffefb0", radius=8)),
            piece("M-112 -38Q-67 -66 -22 -38V-34H-112Z", "#3c415e"),
            piece("M78 76H92L114 120H78Z", RED),
            piece(rounded_box(-108, 66, 204, 14, 3), "#3c415e"),
            placed(-62, 88, _driving_wheel(38)),
            placed(4, 102, _driving_wheel(24)),
            placed(54, 106, _driving_wheel(20)),
            rod("M-62 102L4 104", STEEL, 6),
        )
    )


def _driving_wheel(radius: float) -> str:
    spokes = around(stroke(f"M0 0V{radius - 7}", INK, 3.5), 8)
    return circle(0, 0, radius + 3, INK) + circle(0, 0, radius - 5, RED) + spokes + circle(0, 0, 6, GOLD)


def sailing_boat() -> str:
    stripes = path("M-120 -8L0 -28V-2L-120 18ZM-120 -58L0 -78V-52L-120 -32Z", BLUE)
    waves = "M-108 140" + "q18 -18 36 0q18 14 36 0" * 3
    return "".join(
        (
            piece("M2 -156L52 -143L2 -128Z", RED),
            rod("M2 -156V84", BROWN, 6),
            piece("M-10 -126Q-84 -50 -100 58H-10Z", PAPER, stripes),
            piece(
                "M16 -108Q92 -30 102 58Q56 44 16 58Q34 -20 16 -108Z", PAPER, shade("M16 -108Q74 -10 70 60H120V-108Z")
            ),
            piece("M-104 80H110Q96 118 66 134H-74Q-98 114 -104 80Z", BLUE, rect(-110, 90, 220, 8, PAPER)),
            rod(waves, SKY, 13),
        )
    )


def aeroplane() -> str:
    wing = piece("M0 -56L138 30V62L0 26Z", "#2b95e4", path("M116 0H150V70H116Z", NAVY), shade("M0 12L138 52V70H0Z"))
    engine = piece(rounded_box(52, -42, 22, 44, 9), NAVY)
    tailplane = piece("M0 96L60 136V156L0 140Z", "#2b95e4")
    body = piece(
        "M0 -166C18 -160 25 -126 25 -96V50Q22 110 6 154H-6Q-22 110 -25 50V-96C-25 -126 -18 -160 0 -166Z",
        "#a9dcfb",
        rect(9, -170, 20, 330, SKY),
        path("M-17 -116Q0 -146 17 -116V-106Q0 -120 -17 -106Z", NAVY),
        path("M0 84Q9 120 3 156H-3Q-9 120 0 84Z", NAVY),
    )
    return placed(0, 0, mirrored(engine, wing, tailplane), body, turn=32)


def bicycle() -> str:
    spokes = around(stroke("M0 0V44", "#8790ab", 2.5), 10)
    wheel = circle(0, 0, 53, INK) + circle(0, 0, 41, PAPER) + spokes
    frame = "M-68 40L-32 -36L-4 42ZM-4 42L48 -32M-32 -36L44 -48M68 40L38 -72"
    machine = (
        placed(-68, 40, wheel),
        placed(68, 40, wheel),
        stroke("M-32 -36L-41 -64M38 -70L34 -88Q30 -98 6 -94", INK, 11),
        rod(frame, "#17b3b3", 9),
        piece("M-64 -76Q-50 -80 -38 -74L-18 -71Q-16 -64 -26 -63L-56 -60Q-68 -64 -64 -76Z", BROWN),
        piece("M54 -78H98L92 -42H62Z", SAND, stroke("M50 -66H100M50 -54H100", BROWN, 3)),
        piece(oval(-4, 42, 12), TEAL),
        stroke("M-4 42L4 68M-5 68H14", INK, 7),
    )
    # Going uphill, it suits an upright face.
    return placed(0, 0, *machine, turn=-18)


def bus() -> str:
    upper = "".join(rect(x, -80, 35, 40, GLASS, radius=6) for x in range(-99, 70, 41))
    lower = "".join(rect(x, 2, 35, 38, GLASS, radius=6) for x in (-58, -17, 24))
    cab = path("M68 2H100L104 46H68Z", GLASS) + rect(-99, 2, 32, 84, INK, radius=5) + stroke("M-83 4V84", PAPER, 4)
    body = piece(
        "M-108 -72Q-108 -100 -80 -100H80Q106 -100 108 -72L112 84Q112 94 102 94H-108Z",
        RED,
        light("M-110 -100H110V-89H-110Z"),
        shade("M-110 74H120V100H-110Z"),
        rect(-110, -26, 230, 12, "#ffe9b8"),
        upper + lower + cab,
        circle(108, 62, 9, GOLD),
    )
    wheels = "".join(circle(x, 96, 28, INK) + circle(x, 96, 12, STEEL) for x in (-34, 66))
    return body + wheels
