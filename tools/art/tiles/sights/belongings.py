"""What a traveller owns."""

from tools.art.landmarks import coastlines
from tools.art.landmarks.svg import circle, ellipse, mirrored, path, placed, rect, stroke, through
from tools.art.tiles.garden.paint import oval
from tools.art.tiles.sights.paint import (
    BLUE,
    BROWN,
    GLASS,
    GOLD,
    INK,
    NAVY,
    ORANGE,
    PAPER,
    RED,
    ROSE,
    SKY,
    STEEL,
    VIOLET,
    light,
    piece,
    rod,
    shade,
)
from tools.art.tiles.svg import around, rounded_box


def suitcase() -> str:
    ribs = stroke("M-44 -44V104M0 -44V104M44 -44V104", "#55298a", 9)
    labels = piece(oval(-30, -6, 25), GOLD, circle(-30, -6, 11, RED)) + placed(
        28, 66, piece(rounded_box(-30, -19, 60, 38, 5), PAPER, rect(-30, -6, 60, 12, SKY)), turn=-16
    )
    case = piece(
        rounded_box(-82, -72, 164, 204, 26),
        VIOLET,
        light("M-90 -80H-64V140H-90Z"),
        ribs,
        shade("M60 -80H90V140H60Z"),
    )
    wheels = mirrored(circle(50, 142, 17, INK), circle(50, 144, 6, STEEL))
    return rod("M-34 -70V-146H34V-70", STEEL, 8) + rod("M-36 -147H36", "#3c415e", 15) + wheels + case + labels


def camera() -> str:
    strap = rod("M-96 -24C-96 -170 96 -170 96 -24", "#b8562c", 12)
    body = piece(
        rounded_box(-110, -34, 220, 146, 20),
        "#3c415e",
        rect(-110, -34, 220, 40, STEEL),
        rect(-110, 100, 220, 12, STEEL),
        rect(62, -24, 32, 20, "#ffefb0", radius=4),
        shade("M94 -40H120V120H94Z"),
    )
    lens = piece(oval(0, 42, 57), "#eef1f8", circle(0, 42, 45, INK), circle(0, 42, 32, BLUE), circle(0, 42, 16, NAVY))
    return (
        strap
        + piece(rounded_box(-80, -50, 28, 20, 5), RED)
        + piece("M-42 -30L-28 -62H28L42 -30Z", STEEL, rect(-15, -54, 30, 14, INK, radius=3))
        + body
        + lens
        + circle(-13, 28, 10, PAPER)
    )


def compass() -> str:
    points = around(path("M0 -80L13 -13L0 0L-13 -13Z", "#aab4cc"), 4)
    ticks = around(stroke("M0 -80v9", INK, 5), 12)
    needle = piece("M0 -78L21 0H-21Z", RED, shade("M0 -80V0H30Z")) + piece("M0 78L21 0H-21Z", NAVY)
    return "".join(
        (
            rod(oval(0, -148, 27), GOLD, 10),
            piece(rounded_box(-18, -128, 36, 28, 6), GOLD, shade("M6 -130h20v40H6Z")),
            piece(oval(0, 0, 108), GOLD, shade("M76 -76A108 108 0 0 1 -76 76Z")),
            piece(oval(0, 0, 84), PAPER, points, ticks),
            placed(0, 0, needle, turn=36),
            piece(oval(0, 0, 8), GOLD),
        )
    )


def globe() -> str:
    # A flat map behind a round window keeps the continents broad, where true perspective would pinch them.
    land = "".join(
        path(through(((east + 32) * 1.25, (14 - north) * 1.25) for east, north in coast), "#a5e06a")
        for coast in (coastlines.AMERICAS, coastlines.AFRICA, coastlines.EURASIA, coastlines.GREENLAND)
    )
    earth = piece(oval(0, 0, 88), "#2277d6", land, shade("M40 -90A104 104 0 0 1 -70 70V100H100V-90Z"))
    meridian = rod("M0 -88V-118M0 88V106M0 -106A106 106 0 0 1 0 106", "#c98a3a", 9)
    foot = piece(
        "M-10 106H10Q8 136 30 142Q62 146 64 164H-64Q-62 146 -30 142Q-8 136 -10 106Z",
        BROWN,
        light("M-70 100H-2L-24 170H-70Z"),
    )
    return foot + placed(0, 0, meridian, earth, turn=22)


def sun_hat() -> str:
    straw = "#ffe07a"
    weave = stroke(oval(0, 18, 98, 62) + oval(0, 14, 80, 46), "#d9a83c", 3)
    brim = piece(oval(0, 22, 116, 78), straw, weave)
    crown = piece(
        "M-62 16C-64 -50 -48 -98 0 -98S64 -50 62 16Q0 52 -62 16Z",
        straw,
        path("M18 -100Q48 -56 40 50H70V-100Z", "#eab94a"),
        path("M-70 -20Q0 18 70 -20V50H-70Z", ROSE),
    )
    ribbons = piece("M40 22Q6 80 -26 138L-2 132L6 154Q36 90 48 24Z", ROSE) + piece(
        "M42 22Q52 90 36 156L56 144L70 162Q80 90 52 20Z", ROSE, shade("M30 20H90V170H30Z")
    )
    bow = placed(
        46, 18, mirrored(piece("M0 0Q22 -28 36 -16Q42 8 30 18Q16 16 0 0Z", ROSE)), piece(oval(0, 0, 9), ROSE), turn=-16
    )
    return placed(0, 0, brim, crown, ribbons, bow, turn=-18)


def binoculars() -> str:
    barrel = (
        piece(rounded_box(27, -124, 46, 34, 7), "#3c415e")
        + piece("M33 -92H67V-70H33Z", STEEL)
        + piece(
            "M24 -58Q24 -74 40 -74H66Q82 -74 86 -56L108 72H12Z",
            "#75902f",
            light("M36 -80H48L42 80H24Z"),
            shade("M68 -80H120V80H88Z"),
            path("M0 -12Q56 -26 110 -12V0Q56 -14 0 0Z", INK),
        )
    )
    lens = piece(
        oval(60, 78, 49, 46),
        "#3c415e",
        ellipse(60, 78, 37, 34, GLASS),
        path("M90 56A37 34 0 0 1 32 100Q76 98 90 56Z", SKY),
    )
    bridge = piece("M-30 -58H30V-34H-30ZM-24 2H24V20H-24Z", "#3c415e") + piece(rounded_box(-11, -84, 22, 62, 6), ORANGE)
    return bridge + mirrored(barrel) + lens + placed(-120, 0, lens)
