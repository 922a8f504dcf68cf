"""Things met on the way, by the sea and in the wilds."""

from tools.art.landmarks.svg import circle, flipped, mirrored, path, placed, rect, stroke
from tools.art.tiles.garden.paint import oval
from tools.art.tiles.sights.paint import (
    BROWN,
    GOLD,
    GREEN,
    INK,
    LEAF,
    NAVY,
    ORANGE,
    RED,
    SAND,
    TEAL,
    light,
    piece,
    rod,
    shade,
)


def anchor() -> str:
    iron = (
        "M-13 -100H13L16 104Q62 100 78 58L58 56L102 8L112 72L98 64Q84 132 22 142L0 158L-22 142"
        "Q-84 132 -98 64L-112 72L-102 8L-58 56L-78 58Q-62 100 -16 104Z"
    )
    gleam = light("M-14 -100H-2V130Q-76 126 -102 8H-120V160H0V130H-14Z")
    stock = rod("M-58 -62H58", NAVY, 17) + mirrored(piece(oval(62, -62, 14), NAVY))
    return rod(oval(0, -126, 25), NAVY, 12) + piece(iron, NAVY, gleam) + stock


def tent() -> str:
    canvas = piece(
        "M0 -92L96 36L104 104H-104L-96 36Z",
        ORANGE,
        light("M0 -92L-80 104H-120V0Z"),
        shade("M0 -92L80 104H120V0Z"),
        path("M0 -34Q12 50 44 104H-44Q-12 50 0 -34Z", INK),
    )
    flaps = mirrored(piece("M0 -34Q14 50 44 104L58 60Q24 36 0 -34Z", SAND))
    grass = piece("M-112 122Q-112 100 -90 100H90Q112 100 112 122Z", LEAF)
    flag = piece("M0 -152L52 -136L0 -118Z", GOLD) + rod("M0 -154V-88", BROWN, 5)
    return flag + canvas + flaps + grass


def camel() -> str:
    coat = "#d99a4e"
    far_legs = piece(
        "M-66 20L-42 30L-50 78L-42 126L-32 134H-54L-66 78ZM-2 30H24L12 80L8 126L18 134H-6L-3 80Z", "#a86c2f"
    )
    body = piece(
        "M-94 0C-94 -30 -76 -36 -66 -56C-54 -86 -22 -86 -8 -56C0 -38 12 -24 28 -24Q46 -26 46 -62L46 -102"
        "L40 -124L56 -118"
        "Q72 -124 84 -114L108 -106Q118 -96 108 -86L76 -82C80 -30 74 16 38 30L40 78L42 126L52 134H28L24 80L14 42"
        "Q-26 52 -58 36L-78 80L-80 126L-70 134H-94L-94 76L-88 40Q-94 24 -94 0Z",
        coat,
        shade("M-60 26Q0 40 36 14Q66 0 66 -84H120V50H-60Z"),
        path("M-72 -90H-4V4Q-38 16 -72 4Z", RED),
        stroke("M-70 -4Q-38 8 -6 -4", GOLD, 8, cap="butt"),
        rect(-72, -40, 68, 12, TEAL),
    )
    return rod("M-92 -8Q-106 10 -104 44", coat, 5) + far_legs + body + circle(76, -104, 5, INK)


def palm_tree() -> str:
    frond = "M0 0C20 -44 80 -44 112 10L90 -2L86 10L68 -6L62 8L46 -6L38 8L24 -2Z"

    def fronds(colour: str, *turns: tuple[float, float]) -> str:
        leaf = piece(frond, colour, light("M0 0C30 -30 80 -28 112 10V-50H0Z"))
        return "".join(placed(0, 0, leaf, turn=turn, scale=scale) for turn, scale in turns)

    half = fronds(GREEN, (48, 0.86), (-48, 0.8)) + fronds("#2f9a44", (0, 0.95))
    rings = stroke("".join(f"M-50 {y}l90 10" for y in range(-40, 130, 22)), BROWN, 5)
    trunk = piece("M-6 -76H12Q-12 30 8 136H-32Q-40 30 -6 -76Z", "#c08544", rings)
    nuts = piece(oval(-11, 12, 11), BROWN) + piece(oval(11, 14, 11), BROWN)
    island = piece("M-82 154Q-50 122 -10 122T66 154Z", SAND, shade("M10 120Q30 136 24 160H80V120Z"))
    return trunk + island + placed(2, -78, half, flipped(half), nuts)
