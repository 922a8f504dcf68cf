"""Nine fruits, which stand for the Bamboo."""

from tools.art.tiles.garden.paint import BROWN, CREAM, GREEN, PINE, SOOT, YELLOW, leaf, oval, part, shine, spots, stalk
from tools.art.tiles.svg import around, disc, line, petal, place, shape


def _cherries() -> str:
    outline = "M0-40C24-60 54-38 54-2C54 30 30 50 0 50S-54 30-54-2C-54-38-24-60 0-40Z"
    cherry = part(outline, "#b9173a", shine("M-36-2Q-36-22-22-28"))
    stems = stalk("M-56 36C-50-30-20-80 14-124C24-60 50-10 56 62", GREEN, 6)
    return (
        place(cherry, -58, 70)
        + place(cherry, 58, 96)
        + stems
        + leaf(14, -124, 96, 48, 104)
        + leaf(14, -124, 84, 40, -92, PINE)
    )


def _pear() -> str:
    outline = "M0-100C34-100 42-66 48-36C56-4 90 20 90 72C90 122 48 146 0 146"
    outline += "S-90 122-90 72C-90 20-56-4-48-36C-42-66-34-100 0-100Z"
    skin = shine("M-66 72Q-66 44-46 22", 11) + spots("#86a52c", (36, 84, 4), (54, 66, 4), (52, 98, 4), (24, 108, 4))
    return stalk("M0-96Q0-128-16-150", BROWN, 8) + part(outline, "#c3dc4e", skin, 15) + leaf(0, -116, 84, 40, 68, PINE)


def _grapes() -> str:
    grape = part(oval(0, 0, 29), "#8046b8", shine("M-16-4Q-14-14-5-17", 6), 7)
    rows = ((126, (0,)), (82, (-28, 28)), (36, (-54, 54, 0)), (-12, (-78, 78, -27, 27)), (-56, (-52, 52, 0)))
    bunch = "".join(place(grape, x, y) for y, columns in rows for x in columns)
    tendril = line("M0-108C24-132 62-140 62-116C62-100 42-104 48-120C54-138 80-140 92-128", PINE, 6)
    return tendril + stalk("M0-76Q-2-120 12-148", BROWN, 9) + bunch + leaf(-2, -102, 96, 56, -72)


def _strawberry() -> str:
    outline = "M0-72C50-98 102-70 98-12C94 50 40 132 0 132S-94 50-98-12C-102-70-50-98 0-72Z"
    rows = ((-14, (-66, -22, 22, 66)), (24, (-44, 0, 44)), (62, (-24, 24)), (98, (0,)))
    seeds = "".join(place(shape(petal(20, 10), "#ffe9a0"), x, y + 10) for y, columns in rows for x in columns)
    sepals = "".join(
        place(part(petal(length, 32), GREEN, shade=5), 0, -84, turn=turn)
        for length, turn in ((80, 84), (80, -84), (70, 128), (70, -128), (56, 180))
    )
    return place(stalk("M0-84Q-2-116 14-138", GREEN, 10) + part(outline, "#ee3a38", seeds, 13) + sepals, turn=-8)


def _orange() -> str:
    peel = shine("M-68-8Q-64-42-36-58", 11) + spots("#d9620e", (36, -36, 4), (54, -20, 4), (32, -14, 4))
    whole = part(oval(0, 0, 90), "#fb8a1c", peel, 13)
    segments = around(shape("M0-9L-13-41Q0-47 13-41Z", "#ffa62b", "#ffa62b", 3), 8)
    cut = part(oval(0, 0, 58), "#fb8a1c", disc(0, 0, 51, CREAM) + segments, 0)
    top = stalk("M0-84V-108", BROWN, 8) + leaf(2, -100, 94, 46, 64, PINE) + leaf(-2, -100, 66, 34, -56)
    return place(whole + top, -14, 0) + place(cut, 50, 78)


def _bananas() -> str:
    outline = "M-8 0C22 70-6 170-128 196Q-138 204-128 214C-10 236 82 120 10-2Z"
    banana = part(outline, YELLOW, line("M4 14C44 110-16 200-122 205", "#e5a51c", 4) + disc(-134, 205, 14, BROWN), 7)
    bunch = place(banana, 0, 0, 0.86, 24) + place(banana, 0, 0, 1.04, -3)
    return place(bunch + stalk("M0 4L-6-26", "#8a8a2c", 19), 60, -110, turn=-8)


def _watermelon() -> str:
    places = ((0, -48, 0), (-22, 2, 12), (22, 2, -12), (-48, 46, 20), (0, 56, 0), (48, 46, -20))
    seeds = "".join(place(shape(petal(25, 14), SOOT), x, y + 10, turn=turn) for x, y, turn in places)
    flesh = part("M0-140L96 60Q0 122-96 60Z", "#fb5a6c", seeds + shine("M-10-88L-36-34", 8))
    pith = part("M-96 60H96L102 74Q0 140-102 74Z", "#e6f5c4", shade=0)
    skin = part("M-102 74H102L111 92Q0 166-111 92Z", PINE, shade=5)
    return skin + pith + flesh


def _pineapple() -> str:
    lattice = "".join(f"M{x - 90} -30l180 200M{x + 90} -30l-180 200" for x in range(-132, 133, 44))
    blades = ((74, 66, PINE), (104, 38, GREEN), (122, 16, PINE), (134, 0, GREEN))
    crown = "".join(
        place(part(petal(length, 28), colour, shade=5), 0, -20, turn=side * turn)
        for length, turn, colour in blades
        for side in (-1, 1)
    )
    outline = "M0-30C50-30 70 16 70 66C70 124 46 156 0 156S-70 124-70 66C-70 16-50-30 0-30Z"
    return crown + part(outline, "#f5ae2a", line(lattice, "#b0661a", 5), 13)


def _blueberries() -> str:
    calyx = around(shape("M-7-4L0-17L7-4Z", "#1f2a66", "#1f2a66", 4), 5) + disc(0, 0, 9, "#1f2a66")
    berry = part(oval(0, 0, 52), "#4a62c4", place(calyx, 10, 12) + shine("M-37-4Q-35-26-16-35", 8))
    sprig = stalk("M-4-40Q-6-90 8-116", BROWN, 7) + leaf(-4, -72, 104, 50, 52) + leaf(-6, -66, 96, 46, -48, PINE)
    return sprig + place(berry, 0, -10) + place(berry, -56, 72, 0.98) + place(berry, 54, 82, 1.06)


FRUITS = (_cherries, _pear, _grapes, _strawberry, _orange, _bananas, _watermelon, _pineapple, _blueberries)
