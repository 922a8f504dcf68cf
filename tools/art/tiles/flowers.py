"""The Flowers: four plants that grow from the same red bowl."""

from tools.art.tiles.lettering import LATIN, glyph
from tools.art.tiles.style import BARK, GOLD, GREEN, IVORY, LEAF, RED
from tools.art.tiles.svg import around, brush, disc, line, petal, place, shape


def flower(number: int) -> str:
    plant = (_plum, _orchid, _chrysanthemum, _bamboo)[number - 1]
    return plant() + _bowl() + glyph(str(number), LATIN, 247, 62, 56, 64, RED, 2)


def blossom(fill: str, edge: str, stamens: str) -> str:
    """A plum blossom of radius 40."""
    lobe = "M0 0C-24-12-23-39 0-39C23-39 24-12 0 0Z"
    threads = around(line("M0 0V-17", stamens, 2) + disc(0, -18, 2.6, stamens), 10, 18)
    return around(shape(lobe, fill, edge, 2.5), 5) + threads + disc(0, 0, 7, GOLD)


def _bowl() -> str:
    belly = shape("M76 328H224C222 350 208 362 192 364L196 374H104L108 364C92 362 78 350 76 328Z", RED)
    waves = line("M102 346q8-11 16 0q8-11 16 0q8-11 16 0q8-11 16 0q8-11 16 0q8-11 16 0", IVORY, 4)
    return belly + line("M70 324H230", "#8d141d", 12) + place(waves, 0, 5)


def _plum() -> str:
    wood = brush(
        "158,322,28 140,286,22 152,246,19 122,196,15 134,140,11 158,90,7 160,38,3;"
        "150,254,13 196,232,10 226,190,7 262,138,3; 142,288,11 96,262,8 40,262,3; 124,200,9 84,176,7 44,120,3",
        BARK,
    )
    bloom = blossom("#e0457b", "#9c1648", "#fff1d6")
    places = ((146, 112, 1.2, 10), (218, 204, 1.25, -20), (76, 192, 1.1, 30))
    buds = ((161, 44, 11), (259, 141, 11), (45, 122, 10), (46, 262, 11), (88, 272, 13))
    return (
        wood
        + "".join(place(bloom, *spot) for spot in places)
        + "".join(disc(x, y, radius, "#e0457b", "#9c1648", 2.5) for x, y, radius in buds)
    )


def _orchid() -> str:
    dark = brush(
        "144,322,8 112,252,18 66,218,16 26,240,2; 154,322,8 192,248,18 238,206,15 276,214,2;"
        "148,322,7 118,220,15 76,150,12 40,122,2",
        GREEN,
    )
    light = brush(
        "160,322,7 206,282,14 244,272,11 270,292,2; 140,322,7 96,290,13 48,292,2; 150,322,8 156,220,7 138,110,5;"
        "154,250,5 180,204,5 208,172,4",
        LEAF,
    )
    sepals = around(shape(petal(70, 31), "#6d32a3", IVORY, 3), 3)
    wings = "".join(place(shape(petal(60, 40), "#a05bcf", IVORY, 3), turn=turn) for turn in (-64, 64))
    lip = shape("M0-8C16-4 22 20 12 32Q0 42-12 32C-22 20-16-4 0-8Z", GOLD, IVORY, 3) + disc(0, 4, 7, RED)
    bloom = sepals + wings + lip
    return dark + light + place(bloom, 138, 108, 1.12, -10) + place(bloom, 214, 172, 0.8, 22)


def _chrysanthemum() -> str:
    blade = "M0 0C-16-2-32-12-32-26L-20-28C-30-36-32-48-28-56L-14-52C-16-66-8-78 0-84"
    blade += "C8-78 16-66 14-52L28-56C32-48 30-36 20-28L32-26C32-12 16-2 0 0Z"
    leaf = shape(blade, GREEN) + line("M0-6V-64M0-16L-16-22M0-16L16-22M0-34L-14-44M0-34L14-44", "#9ed08b", 2.5)
    stem = brush("150,322,12 154,280,11 142,210,10", GREEN)
    ray = "M0 0C-6-30-15-62-12-84C-10-100 10-100 12-84C15-62 6-30 0 0Z"
    rounds = ((1.0, 18, 0, "#e07b12"), (0.76, 16, 10, "#f2a01e"), (0.5, 12, 0, "#fbc640"))
    head = "".join(
        place(around(shape(ray, fill, "#9a4308", 2.6 / scale), count, start), scale=scale)
        for scale, count, start, fill in rounds
    )
    head += disc(0, 0, 16, "#9a4308")
    return stem + place(leaf, 152, 300, 1.3, 62) + place(leaf, 150, 302, 1.2, -68) + place(head, 138, 162, 0.98)


def _bamboo() -> str:
    def cane(lengths: tuple[int, ...], width: float, colour: str) -> str:
        joints = ""
        y = 0
        for length in lengths:
            waist = f"q{width * 0.3} {-length / 2} 0 {-length}h{width}q{-width * 0.3} {length / 2} 0 {length}z"
            joints += shape(f"M{-width / 2} {y}{waist}", colour, colour, 4)
            y -= length + 9
        return joints

    def spray(*turns: float) -> str:
        return "".join(place(shape(petal(96, 25), GREEN, IVORY, 3), turn=turn) for turn in turns)

    canes = place(cane((56, 70, 70, 58), 30, LEAF), 130, 320, turn=1) + place(
        cane((44, 50), 21, LEAF), 172, 320, turn=7
    )
    leaves = place(spray(78, 122, 162), 186, 214, 0.98) + place(spray(-92, -132, -168), 118, 168)
    return canes + leaves + place(spray(104, 142), 146, 104, 1.1) + place(spray(-70, -116), 120, 100, 0.8)
