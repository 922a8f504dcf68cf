"""Nine flowers and leaves, which stand for the Dots."""

import math

from tools.art.tiles.garden.paint import (
    AMBER,
    GREEN,
    PINE,
    PINK,
    RED,
    SNOW,
    TAN,
    VIOLET,
    WATER,
    YELLOW,
    leaf,
    oval,
    part,
    shine,
    stalk,
)
from tools.art.tiles.svg import around, both_sides, brush, disc, line, petal, place, shape


def _tulip() -> str:
    blade = part("M0 152C4 90 34 40 92 16C92 84 66 142 0 152Z", GREEN, line("M8 142Q48 104 70 54", PINE, 4))
    heart = part("M0-156C30-136 44-100 30-50H-30C-44-100-30-136 0-156Z", "#b82030", shade=0)
    side = "M-64-142C-10-124 34-76 22-14C-50 4-82-56-64-142Z"
    cup = place(part(side, RED, shade=0), mirror=True) + part(side, "#f04a3e", shine("M-50-108Q-54-70-40-48"))
    return stalk("M0-20V150", GREEN, 11) + both_sides(blade) + heart + cup


def _sunflower() -> str:
    rays = around(place(part(petal(62, 27), AMBER, shade=0), 0, -42), 12, 15)
    rays += around(place(part(petal(64, 28), YELLOW, shade=5), 0, -42), 12)
    seeds = around(disc(0, -34, 4.2, TAN), 12) + around(disc(0, -18, 4, TAN), 6, 15) + disc(0, 0, 4, TAN)
    stem = stalk("M0 40V160", GREEN, 11) + leaf(4, 146, 86, 46, 62) + leaf(-4, 146, 86, 46, -62)
    return stem + place(rays + part(oval(0, 0, 47), "#6b3b22", seeds), 0, -46)


def _bluebells() -> str:
    skirt = "M0 0C26 0 32 22 32 42C32 56 38 66 48 72Q30 84 18 70Q10 84 0 88Q-10 84-18 70Q-30 84-48 72"
    skirt += "C-38 66-32 56-32 42C-32 22-26 0 0 0Z"
    bell = part(skirt, "#4f7fea", line("M-12 24Q-18 46-17 66M12 24Q18 46 17 66", "#a9c4ff", 4), 7)
    bell += part("M-13 4Q0-14 13 4Q0 12-13 4Z", GREEN, shade=0)
    stems = stalk(
        "M-62 156C-80 40-84-90-30-138C0-162 34-154 44-132M-66-50C-50-84-20-78-14-56M-70 60C-50 10 30-10 56 26", GREEN, 7
    )
    leaves = leaf(-62, 156, 120, 26, -20, PINE) + leaf(-62, 156, 112, 28, 36)
    return (
        stems + leaves + place(bell, 44, -132, 1, -26) + place(bell, -14, -58, 0.9, -6) + place(bell, 56, 26, 1.04, -10)
    )


def _lotus() -> str:
    def lobe(length: float, width: float, turn: float, colour: str) -> str:
        return place(part(petal(length, width), colour, shade=7), 0, 44, turn=turn)

    pad = part(
        "M0 50C70 44 112 62 112 82C112 104 60 118 22 118L6 92L-14 118C-70 116-112 102-112 82C-112 62-70 44 0 50Z",
        "#2f9a62",
    )
    back = both_sides(lobe(152, 62, 21, "#ec5b92"))
    front = both_sides(lobe(114, 50, 76, "#ec5b92") + lobe(138, 62, 46, PINK)) + lobe(164, 78, 0, "#ffb6cd")
    return line("M-64 136H-4M20 138H62", WATER, 9) + pad + place(back + front, 0, 14)


def _iris() -> str:
    deep = "#6a38b5"
    light = "#a983e8"
    swords = leaf(-4, 158, 136, 26, -26, PINE) + leaf(4, 158, 126, 26, 28, PINE)
    flash = brush("10,-4,4 44,-14,15 74,8,2", YELLOW)
    fall = part("M0 0C24-44 92-44 102 10C104 30 98 46 88 56C56 52 48 10 0 8Z", deep, flash, 6)
    standards = both_sides(place(part(petal(92, 44), VIOLET, shade=6), turn=34))
    standards += part(petal(118, 60), light, line("M0-10V-78", VIOLET, 4), 8)
    lip = part("M0-4C30 10 46 58 0 92C-46 58-30 10 0-4Z", VIOLET, brush("0,4,4 0,26,16 0,58,2", YELLOW), 6)
    return stalk("M0 0V158", GREEN, 11) + swords + place(standards + both_sides(fall) + lip, 0, -44)


def _daisy() -> str:
    ray = part("M0-14C-22-40-22-88 0-88S22-40 0-14Z", SNOW, line("M0-30V-54", "#c5cfe4", 3.5), 4)
    head = around(ray, 9) + part(oval(0, 0, 26), AMBER, shine("M-14-4Q-12-13-3-15", 5), 6)
    clay = "#d9703f"
    pot = part("M-46 98H46L34 162H-34Z", clay) + part("M-56 82H56V104H-56Z", "#e98a54", shade=6)
    return stalk("M0 0V84", GREEN, 9) + leaf(2, 76, 72, 30, 58) + leaf(-2, 76, 72, 30, -58) + pot + place(head, 0, -70)


def _maple_leaf() -> str:
    blade = (
        "M0-140L24-94L46-104L38-34L70-66L78-42L114-50L100-4L118 8L58 58L66 84L0 72"
        "L-66 84L-58 58L-118 8L-100-4L-114-50L-78-42L-70-66L-38-34L-46-104L-24-94Z"
    )
    veins = brush("0,72,8 0,0,6 0,-104,2", "#b5400f")
    veins += both_sides(brush("0,52,6 44,18,5 90,-26,2; 0,58,5 40,68,2; 0,-24,4 22,-66,2; 44,18,4 86,10,2", "#b5400f"))
    return place(stalk("M0 66Q0 110 14 142", "#b5400f", 8) + part(blade, "#f6761e", veins), turn=8)


def _clover() -> str:
    heart = "M0 0C-20-24-52-46-50-78C-48-108-12-112 0-88C12-112 48-108 50-78C52-46 20-24 0 0Z"
    marks = place(shape(heart, "#86cf6a"), 0, -6, 0.56) + line("M0-4V-80", PINE, 3.5)
    leaves = around(place(part(heart, "#33a047", marks, 6), 0, -3), 4, 37)
    return stalk("M0-30C4 40 10 100 48 146", GREEN, 10) + place(leaves, 0, -34)


def _fern() -> str:
    fronds = ""
    for step in range(8):
        # The rib bends to the right, and the leaflets shrink and close up towards its tip.
        rise = step / 8
        x, y = -18 + 46 * rise**2, 104 - 290 * rise + 60 * rise**2
        length = 112 * math.cos(rise * 1.36)
        leaflet = place(part(petal(length, 10 + length * 0.15), "#1d9484", shade=5), turn=78 - 36 * rise)
        fronds += place(both_sides(leaflet), x, y, turn=28 * rise)
    tip = place(part(petal(46, 16), "#1d9484", shade=4), 18, -108, turn=26)
    return fronds + tip + stalk("M-14 156C-24 90-16-30 20-112", "#63c7a6", 5)


PLANTS = (_tulip, _sunflower, _bluebells, _lotus, _iris, _daisy, _maple_leaf, _clover, _fern)
