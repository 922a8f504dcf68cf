"""Seven more things from the garden, which stand for the Winds and Dragons."""

from tools.art.tiles.garden.paint import (
    AMBER,
    BROWN,
    CREAM,
    GREEN,
    ORANGE,
    PINE,
    RED,
    SOOT,
    TAN,
    TEAL,
    WATER,
    WHITE,
    deeper,
    eye,
    leaf,
    oval,
    part,
    shine,
    spots,
    stalk,
)
from tools.art.tiles.svg import around, both_sides, disc, line, petal, place, rounded_box, shape


def _watering_can() -> str:
    handle = stalk("M-16-56C-22-160 92-160 86-56", TEAL, 12)
    spout = part("M-24 62L-84-34L-68-44L-20 6Z", TEAL, shade=5)
    rose = place(part("M-10 10L-28-18Q0-32 28-18L10 10Z", AMBER, shade=5), -76, -40, turn=-34)
    emblem = place(around(disc(0, -20, 13, WHITE), 5) + disc(0, 0, 11, AMBER), 34, 10)
    can = part("M-20-58H90L100 88Q36 108-30 88Z", "#2dbab0", line("M-32 70Q36 90 102 70", TEAL, 7) + emblem, 11)
    drop = part(petal(32, 20), WATER, shade=4)
    drops = "".join(place(drop, x, y) for x, y in ((-96, 46), (-68, 92), (-96, 122)))
    return place(handle + spout + rose + can + stalk("M-22-58H92", TEAL, 10), 0, -10, turn=-12) + drops


def _birdhouse() -> str:
    planks = line("M-34-110V80M34-110V80", "#5588dd", 4)
    walls = part("M0-130L76-56L60 70H-60L-76-56Z", "#6ea3f0", planks, 11)
    door = disc(0, -30, 29, SOOT, CREAM, 9) + part(oval(0, 30, 8), CREAM, shade=0)
    roof = part("M0-158L108-56L90-36L0-120L-90-36L-108-56Z", "#c8452f", shade=6)
    post = part(rounded_box(-13, 70, 26, 88, 3), BROWN, shade=7)
    return post + walls + door + roof + part(rounded_box(-78, 66, 156, 16, 6), TAN, shade=5)


def _mushroom() -> str:
    stem = part("M-24-10H24C24 40 46 80 42 112C38 136-38 136-42 112C-46 80-24 40-24-10Z", CREAM, shade=12)
    gills = part(oval(0, -6, 92, 24), "#e8c592", line("M-70 8L-30-10M-44 16L-20-4M70 8L30-10M44 16L20-4", BROWN, 3), 0)
    flecks = spots(CREAM, (-52, -62, 16), (4, -96, 15), (54, -60, 19), (-2, -44, 11), (-86, -28, 9), (92, -30, 8))
    cap = part(
        "M0-128C62-128 106-76 110-24C110-4 70-14 0-14S-110-4-110-24C-106-76-62-128 0-128Z", "#a5552b", flecks, 11
    )
    grass = both_sides(leaf(40, 134, 62, 17, 16, PINE) + leaf(44, 134, 56, 17, 54))
    return gills + stem + cap + grass


def _boot() -> str:
    outline = "M-84-128H26C20-70 16-20 22 18C28 48 104 46 108 106V116H-80C-88 70-72 40-74 0C-76-50-80-90-84-128Z"
    dots = spots(
        WHITE,
        (-48, -72, 10),
        (-6, -56, 10),
        (-44, -20, 10),
        (-6, 0, 10),
        (-46, 36, 10),
        (0, 56, 10),
        (-42, 86, 10),
        (48, 82, 10),
    )
    sole = part("M-82 112H110V126Q108 136 96 136H-4L-22 126V138H-82Z", "#5a4a48", shade=4)
    return part(outline, "#ffc92e", dots, 12) + sole + part(rounded_box(-90, -144, 122, 28, 8), ORANGE, shade=6)


def _snail() -> str:
    skin = "#f3cf94"
    feelers = stalk("M74-36L58-96M92-36L104-94", skin, 6) + "".join(
        part(oval(x, -100, 9), skin, shade=0) for x in (57, 105)
    )
    body = part(
        "M-116 96C-80 66 20 70 44 40C56 20 44-48 82-48C122-48 116 10 112 40C108 84 80 104 40 104H-108Q-120 102-116 96Z",
        skin,
    )
    coil = line("M48 40C20 92-76 72-78 0C-78-56-4-70 14-18C24 20-24 44-42 12C-52-10-24-24-16-6", "#84296c", 7)
    shell = part(oval(-24, -4, 82, 84), "#d665b0", coil + shine("M-78-44Q-62-68-36-73", 7), 10)
    face = eye(74, -18, 7) + eye(100, -18, 7) + line("M78 2Q87 12 97 2", SOOT, 4)
    return stalk("M-110 112H96", GREEN, 10) + feelers + body + shell + face


def _frog() -> str:
    skin = "#69bf45"
    haunch = place(part(oval(0, 0, 30, 52), GREEN, shade=7), 76, 58, turn=24) + stalk(
        "M70 110L108 98M70 110L108 116", GREEN, 11
    )
    belly = part(oval(0, 44, 66, 70), skin, shape(oval(0, 54, 40, 54), "#eef7c2"))
    arm = stalk("M52 40Q50 80 36 112M36 112L18 122M36 112L38 128M36 112L56 122", skin, 12)
    cheeks = both_sides(disc(62, -30, 12, "#ffab8f"))
    head = part(oval(0, -42, 90, 54) + oval(-48, -92, 33) + oval(48, -92, 33), skin, cheeks)
    eyes = "".join(disc(x, -93, 22, WHITE) + eye(x, -92, 14) for x in (-48, 48))
    smile = line("M-44-36Q0 2 44-36", deeper(skin, 0.45), 6) + both_sides(disc(10, -54, 3.5, deeper(skin)))
    return both_sides(haunch) + belly + both_sides(arm) + head + eyes + smile


def _ladybird() -> str:
    legs = line("M66-34L96-52L102-74M80 24L108 24L116 42M62 82L90 104L88 128M16-104Q22-134 44-142", SOOT, 9)
    head = part(oval(0, -72, 50, 44), "#3a3648", both_sides(disc(23, -90, 12, WHITE) + disc(22, -92, 6, SOOT)), 0)
    marks = both_sides(spots(SOOT, (44, -10, 17), (54, 46, 18), (26, 88, 13))) + disc(0, -52, 20, SOOT)
    marks += line("M0-60V130", SOOT, 6) + shine("M-72 14Q-74-10-64-28", 7)
    return both_sides(legs + disc(44, -142, 9, SOOT)) + head + part(oval(0, 30, 88, 94), RED, marks, 12)


THINGS = (_watering_can, _birdhouse, _mushroom, _boot, _snail, _frog, _ladybird)
