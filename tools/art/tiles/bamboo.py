"""The Bamboo suit, whose 1 is a peacock."""

from tools.art.tiles.style import BLUE, CENTRE_X, CENTRE_Y, GOLD, GREEN, INK, IVORY, RED
from tools.art.tiles.svg import both_sides, brush, disc, line, petal, place, rounded_box, shape

Stick = tuple[float, float, str]


def _grid(columns: tuple[float, ...], rows: tuple[float, ...], colour: str = GREEN) -> list[Stick]:
    return [(x, y, colour) for x in columns for y in rows]


TWO_ROWS = (-88, 88)
THREE_ROWS = (-116, 0, 116)

# The length and width of the sticks and their places, measured from the middle of the face.
LAYOUTS: dict[int, tuple[float, float, list[Stick]]] = {
    2: (158, 62, _grid((0,), TWO_ROWS)),
    3: (158, 60, [(0, -88, GREEN), *_grid((-68, 68), (88,))]),
    4: (158, 60, _grid((-60, 60), TWO_ROWS)),
    5: (158, 56, [*_grid((-84, 84), TWO_ROWS), (0, 0, RED)]),
    6: (158, 56, _grid((-84, 0, 84), TWO_ROWS)),
    7: (104, 52, [(0, -116, RED), *_grid((-84, 0, 84), (0, 116))]),
    9: (104, 52, [*_grid((-84, 84), THREE_ROWS), *_grid((0,), THREE_ROWS, RED)]),
}


def bamboo(number: int) -> str:
    if number == 1:
        drawing = _peacock()
    elif number == 8:
        drawing = _eight()
    else:
        length, width, sticks = LAYOUTS[number]
        drawing = "".join(place(stick(length, width, colour), x, y) for x, y, colour in sticks)
    return place(drawing, CENTRE_X, CENTRE_Y)


def stick(length: float, width: float, colour: str) -> str:
    """An upright cane with a knuckle at each end and one in the middle."""
    knuckle = width * 0.3
    end = (length - knuckle) / 2
    side = width * 0.44
    waist = width * 0.27
    upper = f"M{-side} {-end}C{-waist} {-end * 0.7} {-waist} {-end * 0.3} {-side} 0"
    upper += f"H{side}C{waist} {-end * 0.3} {waist} {-end * 0.7} {side} {-end}Z"
    half = shape(upper, colour) + line(f"M0 {-knuckle * 0.95}V{-end + knuckle * 0.8}", IVORY, width * 0.11)
    knuckles = [rounded_box(-width / 2, y - knuckle / 2, width, knuckle, knuckle / 2) for y in (-end, 0, end)]
    joint = line(f"M{-width * 0.27} 0H{width * 0.27}", IVORY, width * 0.07)
    return half + place(half, turn=180) + shape("".join(knuckles), colour) + joint


def _eight() -> str:
    upright = place(stick(156, 45, GREEN), 101, -89)
    leaning = place(stick(140, 42, GREEN), 42, -80, turn=-30)
    top = both_sides(upright + leaning)
    return top + place(top, turn=180)


def _peacock() -> str:
    outer = "".join(place(_plume(GREEN), 0, 8, 0.96, turn) for turn in (-40, 40, -20, 20, 0))
    inner = "".join(place(_plume(GREEN), 0, 8, 0.76, turn) for turn in (-62, 62))
    inner += "".join(place(_plume(GREEN), 0, 8, 0.68, turn) for turn in (-86, 86))
    perch = place(stick(190, 24, GREEN), 0, 158, turn=90)
    legs = line("M-4 108L-10 146M-22 149L-10 145L0 149M22 106L24 146M12 149L24 145L35 149", RED, 6.5)
    outline = (
        "M-38-42C-36-62-8-68 2-48C10-30-6-12-2 8C4 30 44 32 62 66C70 82 76 98 88 112C60 112 48 112 30 116"
        "C-14 124-50 100-50 62C-50 30-24 6-26-18C-27-28-38-28-38-42Z"
    )
    body = shape(outline, IVORY, IVORY, 14) + shape(outline, BLUE)
    wing = shape("M-16 58C0 38 40 48 54 76L68 102C30 106-22 98-16 58Z", RED, IVORY, 4.5)
    wing += brush("0,62,4.5 24,68,4 44,86,1; -2,76,4.5 16,84,4 38,93,1", GOLD)
    beak = shape("M-36-50L-64-38L-35-33Z", GOLD, IVORY, 3)
    eye = disc(-20, -45, 7, IVORY) + disc(-21, -45, 3.8, INK)
    tuft = place(shape(petal(34, 13), RED, IVORY, 3), 0, -4)
    crest = "".join(place(tuft, -14, -56, turn=turn) for turn in (-24, 36, 6))
    return inner + outer + perch + legs + body + crest + wing + beak + eye


def _plume(colour: str) -> str:
    vane = shape("M0 0L-27-130C-34-164-12-176 0-180C12-176 34-164 27-130Z", colour, IVORY, 4.5)
    spot = disc(0, -143, 18, GOLD) + disc(0, -141, 11.5, BLUE)
    return vane + place(shape(petal(84, 5), IVORY), 0, -120, turn=180) + spot
