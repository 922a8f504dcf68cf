"""The Seasons: four signs, each seen through the same blue moon gate."""

from tools.art.tiles.lettering import LATIN, SERIF, glyph
from tools.art.tiles.style import BLUE, CENTRE_X, GOLD, IVORY
from tools.art.tiles.svg import around, both_sides, brush, disc, line, petal, place, ring, shape


def season(number: int, sky: str = BLUE) -> str:
    sign = (_sprout, _sun, _maple_leaf, _snowflake)[number - 1]
    gate = disc(0, 0, 127, sky) + ring(117, GOLD, 4)
    name = glyph("春夏秋冬"[number - 1], SERIF, CENTRE_X, 66, 80, 76, BLUE, 1.5)
    return place(gate + sign(), CENTRE_X, 246) + name + glyph(str(number), LATIN, 247, 62, 56, 64, BLUE, 2)


def _sprout() -> str:
    def leaf(fill: str) -> str:
        return shape(petal(100, 64), fill) + brush("0,-4,6 1,-36,4.5 0,-72,1", "#2c7d3c")

    stem = brush("0,76,15 4,36,12 -2,-4,10", "#8fd460")
    soil = shape("M-58 80Q0 44 58 80Q0 116-58 80Z", "#d9a05b")
    return stem + place(leaf("#8fd460"), 0, 14, 1, -56) + place(leaf("#bdea78"), -2, 2, 1.14, 38) + soil


def _sun() -> str:
    flame = shape("M-13-60C-14-76 2-84 0-104C14-88 10-74 13-60Z", "#ffab2e")
    return around(flame, 12) + disc(0, 0, 54, "#ffd54d") + ring(42, "#ffab2e", 4)


def _maple_leaf() -> str:
    lobe = "M0 0L-19-44L-27-72L-18-69L-19-92L-11-87L0-128L11-87L19-92L18-69L27-72L19-44Z"
    spread = ((0, 1.0), (42, 0.92), (86, 0.72), (130, 0.44))
    blades = "".join(place(shape(lobe, "#ff8a3d", "#ff8a3d", 3), 0, 0, size, turn) for turn, size in spread)
    veins = "".join(place(brush("0,0,6 0,-50,4.5 0,-98,1", "#b8301c"), 0, 0, size, turn) for turn, size in spread)
    stalk = brush("0,0,7 1,40,7 10,72,9", "#ff8a3d")
    return place(stalk + both_sides(blades) + both_sides(veins), -4, 24, 1, 12)


def _snowflake() -> str:
    arm = line("M0 0V-96M-25-66L0-46L25-66M-15-87L0-74L15-87", IVORY, 10)
    return around(arm, 6) + shape("M0-28L24-14V14L0 28L-24 14V-14Z", BLUE, IVORY, 9) + disc(0, 0, 8, "#a9d8ff")
