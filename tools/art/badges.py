"""Bake a medal for each achievement, the wax seal and the postmark: python -m tools.art.badges

A medal's picture is drawn about the origin, on a field of enamel with a radius of 100.
"""

import math
from collections.abc import Callable

from tools.art.atlas import bake, coarsen
from tools.art.sparrows import HAZEL, PIP, SAGE, Bird, Mood, flying, stamp, standing
from tools.art.tiles.garden.paint import (
    AMBER,
    BLUE,
    BROWN,
    CREAM,
    GREEN,
    LIME,
    ORANGE,
    PINE,
    PINK,
    RED,
    SNOW,
    SOOT,
    TAN,
    TEAL,
    WATER,
    WHITE,
    YELLOW,
    deeper,
    leaf,
    oval,
    part,
    shine,
    spots,
    stalk,
)
from tools.art.tiles.svg import (
    around,
    both_sides,
    brush,
    clipped,
    disc,
    document,
    faded,
    line,
    petal,
    place,
    ring,
    rounded_box,
    shape,
)

SIZE = 240
GOLD = "#f6c445"
IVORY = "#fffaf0"
STEEL = "#b9c6d6"
WAX = "#c22f2c"
INK = "#8c1f28"

# The enamels
SKY = "#93d5f2"
MINT = "#a8e0bf"
PEACH = "#ffd29c"
ROSE = "#f7bcc6"
JADE = "#17897a"
COBALT = "#2a5fb4"
NIGHT = "#1d2b62"
PLUM = "#64398f"
WINE = "#9c2740"


def _medal(enamel: str, picture: str) -> str:
    # Flat facets shine as well as a gradient does, and cannot band when the colours are coarsened.
    facets = shape("M-104 34A105 105 0 0 1 34-104A118 118 0 0 0-104 34Z", "#fff0b0", "#fff0b0", 2)
    facets += shape("M104-34A105 105 0 0 1-34 104A118 118 0 0 0 104-34Z", "#d9992a", "#d9992a", 2)
    rim = ring(109, "#7a4a10", 21) + ring(109.5, GOLD, 16) + ring(101.5, "#c98a22", 3) + facets
    field = disc(0, 0, 102, enamel) + faded(disc(0, 0, 78, WHITE), 0.12) + picture
    glaze = faded(brush("-86,-30,1 -70,-58,7 -44,-79,7 -16,-89,1", WHITE), 0.4)
    return clipped("field", oval(0, 0, 102), field + glaze) + rim


def _star(x: float, y: float, radius: float) -> str:
    corners = [(math.pi * step / 5, radius * (0.5 if step % 2 else 1)) for step in range(10)]
    outline = "M" + "L".join(f"{x + r * math.sin(a):.1f} {y - r * math.cos(a):.1f}" for a, r in corners) + "Z"
    return part(outline, YELLOW, shade=3)


def _glints(colour: str, *places: tuple[float, float, float]) -> str:
    glint = shape("M0-10Q1.6-1.6 10 0Q1.6 1.6 0 10Q-1.6 1.6-10 0Q-1.6-1.6 0-10Z", colour)
    return "".join(place(glint, x, y, reach / 10) for x, y, reach in places)


def _box(x: float, y: float, width: float, height: float, colour: str, markings: str = "") -> str:
    return part(rounded_box(x, y, width, height, min(8, width / 3, height / 3)), colour, markings, 4)


def _tile(face: str, colour: str = IVORY, back: str = GREEN) -> str:
    body = shape(rounded_box(-29, -38, 66, 86, 10), back, deeper(back), 4)
    return body + shape(rounded_box(-34, -44, 64, 84, 9), colour, "#8a6a3c", 3.5) + place(face, -2, -2)


def _dot_face(colour: str) -> str:
    return ring(20, colour, 6) + around(disc(0, -8, 5.5, RED), 5) + disc(0, 0, 4, YELLOW)


def _globe(colour: str) -> str:
    return line(oval(0, 0, 30) + oval(0, 0, 13, 30) + "M-27-11H27M-27 11H27", colour, 5)


def _cloud(x: float, y: float, scale: float) -> str:
    return place(shape(oval(-20, 4, 13) + oval(0, -5, 18) + oval(21, 4, 13) + "M-20 0H21V17H-20Z", WHITE), x, y, scale)


def _sailing_boat() -> str:
    sails = part("M4-74Q52-34 58 24H4Z", SNOW, shape("M0-14H70V4H0Z", RED), 5)
    sails += part("M-10-54Q-22-10-58 24H-10Z", YELLOW, shade=5)
    hull = part("M-62 36H64Q54 68 30 70H-34Q-56 64-62 36Z", RED, line("M-62 45H64", IVORY, 5), 5)
    sea = part("M-112 62" + "q14 12 28 0" * 8 + "V110H-112Z", BLUE, shade=0)
    return _cloud(-58, -38, 0.7) + stalk("M-2-80V36", BROWN, 3) + sails + hull + sea


def _three_sparrows() -> str:
    elders = place(standing(HAZEL, Mood.CALM), -45, 84, 0.48, -3) + place(standing(SAGE, Mood.CALM), 45, 84, 0.48, 3)
    return elders + place(standing(PIP, Mood.CALM), -3, 130, 0.48)


def _camera() -> str:
    body = _box(-70, -34, 140, 90, CREAM, shape("M-80-10H80V38H-80Z", BROWN) + disc(52, -22, 6, RED))
    lens = part(oval(0, 12, 36), STEEL, shade=4) + disc(0, 12, 26, NIGHT) + disc(0, 12, 17, BLUE)
    top = _box(-56, -46, 20, 14, RED) + part("M-28-30L-18-56H18L28-30Z", STEEL, shade=4)
    return top + body + lens + disc(-8, 3, 7, WHITE)


def _falling_apple() -> str:
    outline = "M0-32C26-52 60-34 56 6C52 44 26 66 0 54C-26 66-52 44-56 6C-60-34-26-52 0-32Z"
    apple = stalk("M0-30Q-2-48-10-58", BROWN, 5) + part(outline, RED, shine("M-40 0Q-40-20-24-24"))
    gusts = line("M-62-30V-56M-42-48V-72M64-18V-46", WHITE, 7)
    return gusts + place(apple + leaf(0, -42, 48, 24, 55), 0, 16, turn=12)


def _six_arrows() -> str:
    arrow = "M-10-18V-48H-25L0-84L25-48H10V-18Z"
    colours = (RED, ORANGE, YELLOW, LIME, WATER, PINK)
    arrows = "".join(place(part(arrow, colour, shade=4), turn=60 * step) for step, colour in enumerate(colours))
    return arrows + part(oval(0, 0, 19), IVORY, shade=4)


def _boot() -> str:
    rock = part("M-90 90L-64 52L46 40L96 76V110H-90Z", "#8f9bab")
    leather = shape("M24-10Q20 16 30 44H80V-10ZM-60 0Q-26 4-24 44H-60Z", BROWN)
    upper = part("M-50-52H4Q6-18 34-8Q70 0 68 34H-54Q-58 8-50-14Z", "#d98a3a", leather, 6)
    sole = part("M-56 32H70V40Q68 48 58 48H-6L-12 42H-22V48H-56Z", "#5a4638", shade=0)
    laces = line("M-10-36L7-40M-5-21L12-28M5-8L21-18", IVORY, 6)
    return rock + place(
        _box(-46, -72, 46, 24, RED) + upper + sole + _box(-55, -56, 62, 12, CREAM) + laces, -2, 0, 1, -6
    )


def _stopwatch() -> str:
    ticks = around(line("M0-40V-34", SOOT, 4), 12)
    dial = disc(0, 0, 46, IVORY, deeper(GOLD), 3) + shape("M0 0V-44A44 44 0 0 1 38-22Z", PINK) + ticks
    crown = stalk("M0-56V-70", GOLD, 9) + _box(-15, -80, 30, 12, GOLD) + stalk("M40-42L48-51", GOLD, 11)
    watch = crown + part(oval(0, 0, 57), GOLD, shade=4) + dial + line("M0 0L28-17", RED, 7) + disc(0, 0, 7, SOOT)
    return line("M-76-16H-52M-88 8H-56M-76 32H-52", IVORY, 9) + place(watch, 18, 8, turn=8)


def _telescope() -> str:
    tube = _box(-76, -10, 34, 20, GOLD) + _box(-48, -16, 50, 32, SNOW) + _box(-4, -22, 62, 44, RED)
    legs = stalk("M0 8L-34 80M0 8L34 80M0 8V84", TAN, 7)
    sky = _star(-36, -56, 17) + _glints(WHITE, (4, -76, 9), (66, 26, 12), (-70, -18, 8))
    return sky + legs + place(tube + _box(52, -27, 17, 54, GOLD), 0, -6, turn=-27) + part(oval(0, 14, 9), GOLD, shade=2)


def _pyramid() -> str:
    blocks = "".join(
        _box(36 * column - 18 * count + 2, 27 * count - 83, 32, 23, (CREAM, "#f7dc9c")[(count + column) % 2])
        for count in range(1, 6)
        for column in range(count)
    )
    sand = part("M-110 76H110V110H-110Z", TAN, shade=0)
    return disc(48, -44, 27, YELLOW) + blocks + _box(-16, -56, 32, 23, GOLD) + sand


def _thought() -> str:
    puffs = ((-44, -10, 30), (-22, -42, 30), (20, -44, 32), (50, -14, 30), (28, 14, 30), (-12, 14, 32), (0, -14, 40))
    cloud = part("".join(oval(*puff) for puff in puffs), SNOW, shade=6)
    arrow = line("M-24-30H14a20 20 0 0 1 0 40H-8", RED, 12) + shape("M-40-30L-18-48V-12Z", RED, RED, 5)
    return cloud + place(arrow, 4, -2) + part(oval(-40, 58, 11), SNOW, shade=3) + part(oval(-16, 78, 6), SNOW, shade=2)


def _dividers() -> str:
    grid = faded(line("".join(f"M{at}-100V100M-100 {at}H100" for at in range(-75, 76, 30)), WHITE, 2), 0.3)
    leg = shape("M-41 48L-48 74L-32 52Z", SNOW, SNOW, 3) + stalk("M-3-44L-36 48", GOLD, 12)
    hinge = stalk("M0-60V-78", GOLD, 8) + part(oval(0, -46, 17), GOLD, shade=4) + disc(0, -46, 7, RED)
    return grid + line("M-70 54Q0 104 70 54", WHITE, 4) + stalk("M-42 2Q0 22 42 2", STEEL, 5) + both_sides(leg) + hinge


def _magnifier() -> str:
    lozenge = "M0-10L10 0L0 10L-10 0Z"
    cells = [(column, row) for column in range(-4, 5) for row in range(-4, 5)]
    pattern = "".join(
        place(shape(lozenge, (RED, TEAL)[(column + row) % 2]), 21 * column, 21 * row) for column, row in cells
    )
    lens = part(oval(0, 0, 56), GOLD, shade=4) + disc(0, 0, 46, IVORY, deeper(GOLD), 4)
    lens += clipped("lens", oval(0, 0, 44), place(pattern, scale=1.4))
    return faded(place(pattern, scale=1.1), 0.2) + stalk("M28 28L60 60", BROWN, 18) + place(lens, -14, -14)


def _hourglass() -> str:
    sand = shape("M-40-30H40L2 2V34Q20 38 40 62H-40Q-20 38-2 34V2Z", AMBER)
    outline = "M-36-60H36C40-20 8-14 7 0C8 14 40 20 36 60H-36C-40 20-8 14-7 0C-8-14-40-20-36-60Z"
    glass = part(outline, SNOW, sand, 4)
    frame = both_sides(stalk("M47-60V60", GOLD, 4)) + _box(-54, -72, 108, 14, TAN) + _box(-54, 58, 108, 14, TAN)
    return place(glass + frame, turn=10)


def _pip_in_flight() -> str:
    return _cloud(48, 66, 1.2) + _cloud(-62, -34, 0.8) + place(flying(PIP), 0, 10, 0.48, -10)


def _curtains() -> str:
    folds = line("M-34-90Q-42-20-76 18M-62-90Q-62-30-82 14M-78 34Q-66 60-66 90", deeper(RED, 0.75), 4)
    curtain = part("M-110-110H0Q-6-22-68 24Q-50 54-48 110H-110Z", RED, folds, 5) + stalk("M-98 28L-68 24", GOLD, 8)
    light = shape("M0-90L80 100H-80Z", BLUE)
    return light + place(_tile(_dot_face(BLUE)), 0, 30, 0.98) + both_sides(curtain)


def _pickaxe() -> str:
    pick = stalk("M0-56V84", TAN, 11) + part("M-66-30Q0-96 66-30Q0-60-66-30Z", STEEL, shade=4)
    nugget = _tile(_glints(WHITE, (0, 0, 26)), YELLOW, ORANGE)
    tool = place(pick + _box(-11, -68, 22, 28, STEEL), -4, -6, turn=-38)
    return tool + place(nugget, 26, 26, 0.95, 12) + _glints(YELLOW, (-52, 52, 16), (58, -44, 13))


def _light_bulb() -> str:
    rays = "".join(place(line("M0-60V-74", YELLOW, 8), 0, -12, turn=turn) for turn in range(-120, 121, 40))
    filament = line("M-8 44L-17-4L-6 4L0-6L6 4L17-4L8 44", ORANGE, 5) + shine("M-30-16Q-28-38-8-42")
    glass = part("M-20 44C-20 22-45 16-45-12a45 45 0 0 1 90 0C45 16 20 22 20 44Z", YELLOW, filament, 6)
    cap = _box(-20, 46, 40, 26, STEEL, line("M-20 55H20M-20 64H20", deeper(STEEL), 3))
    return rays + disc(0, 72, 11, deeper(STEEL)) + glass + cap


def _postcard() -> str:
    fronds = "".join(place(shape(petal(38, 15), PINE), -26, -14, turn=turn) for turn in (-115, -65, -10, 55, 110))
    view = shape("M-70-50H70V50H-70Z", SKY) + disc(14, 10, 17, YELLOW) + shape("M-70 12H70V50H-70Z", BLUE)
    view += shape(oval(-30, 44, 60, 20), "#f7dc9c") + brush("-36,32,9 -35,8,7 -26,-14,5", BROWN) + fronds
    stamp = shape("M32-34H56V-6H32Z", RED, WHITE, 4) + disc(44, -20, 6, YELLOW)
    return place(_box(-73, -51, 146, 102, SNOW) + clipped("view", "M-65-43H65V43H-65Z", view) + stamp, turn=-9)


def _teacup() -> str:
    band = line("M-60 4H60", BLUE, 7) + place(around(disc(0, -8, 5.5, BLUE), 5) + disc(0, 0, 4, GOLD), -4, 29)
    cup = stalk("M44 4C82-4 80 38 34 42", SNOW, 7) + part("M-54-10H50Q50 50 18 58H-22Q-54 50-54-10Z", SNOW, band, 6)
    tea = shape(oval(-2, -10, 52, 9), "#c9802f", SNOW, 4)
    saucer = part("M-64 56H60Q46 74-2 74Q-50 74-64 56Z", SNOW, shade=4)
    return saucer + cup + tea + _star(-44, -46, 17) + _star(0, -60, 21) + _star(44, -46, 17)


def _birdhouse() -> str:
    heart = shape("M0 30C-46 0-26-34 0-12C26-34 46 0 0 30Z", "#5c2f1c")
    walls = part("M0-58L50-12L42 58H-42L-50-12Z", CREAM, heart, 6)
    shrubs = part(oval(-58, 80, 36) + oval(58, 80, 36) + oval(0, 104, 40), GREEN)
    house = stalk("M0 60V104", BROWN, 14) + walls + stalk("M-64-8L0-66L64-8", RED, 14) + stalk("M-48 58H48", TAN, 7)
    return shrubs + house + disc(0, 42, 5, BROWN)


def _cherries() -> str:
    stems = stalk("M-36 10Q-26-36 6-62Q30-26 36 14", LIME, 5)
    cherry = part("M0-26C22-40 38-18 33 6C28 38-28 38-33 6C-38-18-22-40 0-26Z", RED, shine("M-21-2Q-21-15-11-17", 7), 7)
    return (
        stems + leaf(6, -62, 58, 28, -98) + leaf(6, -62, 54, 26, 108) + place(cherry, -37, 28) + place(cherry, 37, 34)
    )


def _envelope() -> str:
    folds = line("M-72 48L-14-4M72 48L14-4", TAN, 4) + shape("M-76-50L0 14L76-50Z", IVORY, TAN, 4)
    return place(_box(-72, -48, 144, 96, CREAM, folds) + place(_seal(), 0, 8, 0.29), turn=8)


def _portrait(bird: Bird) -> str:
    sprig = "".join(place(leaf(-80, 0, 26, 14, 8, GOLD), turn=turn) for turn in range(-32, 60, 18))
    return both_sides(sprig) + place(standing(bird, Mood.CALM), -3, 140, 0.68)


def _top_hat() -> str:
    ear = place(part(petal(76, 32), SNOW, place(shape(petal(52, 15), PINK), 0, -8), 4), 13, -12, turn=14)
    crown = part("M-42 0H42L47 66Q0 82-47 66Z", "#4a4560", shape("M-50 18Q0 34 50 18V38Q0 54-50 38Z", RED))
    brim = part(oval(0, 4, 68, 17), "#4a4560", shade=3) + shape(oval(0, 2, 40, 9), SOOT)
    rabbit = both_sides(ear) + part("M-30 6C-32-36 32-36 30 6Q0 14-30 6Z", SNOW, shade=4)
    face = spots(SOOT, (-12, -7, 4), (12, -7, 4)) + disc(0, 2, 4, PINK)
    return crown + brim + rabbit + face + _star(-60, -36, 12) + _star(60, -36, 12)


def _boomerang() -> str:
    bands = both_sides(line("M20 10L58-14", RED, 9) + line("M28 22L64-2M13-1L52-25", IVORY, 5))
    outline = "M0-54C28-54 52-6 70 28C78 48 56 56 44 38C30 16 14-14 0-14C-14-14-30 16-44 38C-56 56-78 48-70 28"
    wood = part(outline + "C-52-6-28-54 0-54Z", AMBER, bands + disc(0, -34, 8, RED), 6)
    trail = line("M24-58C84-48 88 44 26 58", WHITE, 7) + shape("M10 60L30 45L33 70Z", WHITE, WHITE, 4)
    return trail + place(wood, -18, -2, 0.95, -80)


def _fan_of_tiles() -> str:
    cane = line("M0-26V26", PINE, 11) + line("M-6-9H6M-6 10H6", LIME, 4)
    canes = place(cane + both_sides(place(shape(petal(26, 11), GREEN), 4, 8, turn=42)), -4)
    dots = spots(BLUE, (-14, -22, 10), (14, 22, 10)) + disc(0, 0, 10, RED)
    hand = ((canes, -28), (dots, 28), (_dot_face(PINE), 0))
    tiles = "".join(place(place(_tile(face), 0, -112, 0.92), 0, 108, turn=turn) for face, turn in hand)
    return tiles + _glints(YELLOW, (0, 66, 18), (-34, -64, 11), (36, -64, 11))


def _blue_moon() -> str:
    craters = spots("#4aa3e0", (-46, -8, 9), (-28, 36, 11), (10, 54, 7), (-42, -36, 5))
    moon = part("M4-72A72 72 0 1 0 68 26A56 56 0 0 1 4-72Z", "#8fd8ff", craters, 5)
    return moon + _star(38, -26, 17) + _glints(WHITE, (72, -14, 9), (42, -66, 10))


def _jar_of_marbles() -> str:
    marbles = (
        (-32, 52, RED), (0, 53, YELLOW), (32, 52, BLUE), (-17, 25, TEAL),
        (16, 25, PINK), (-32, -2, AMBER), (0, -3, BLUE), (32, -2, RED),
    )  # fmt: skip
    heap = "".join(disc(x, y, 15, colour, deeper(colour), 3) + disc(x - 5, y - 5, 4, WHITE) for x, y, colour in marbles)
    outline = "M-34-56H34V-44Q52-38 52-18V54Q52 72 34 72H-34Q-52 72-52 54V-18Q-52-38-34-44Z"
    return part(outline, SNOW, heap, 4) + _box(-40, -72, 80, 18, RED)


def _passport() -> str:
    cover = place(_globe(GOLD), 3, -14) + line("M-20 36H26M-10 50H16", GOLD, 6) + line("M-40-70V70", deeper(WINE), 3)
    pages = place(_box(-44, -62, 96, 126, SNOW), 8, 0, turn=10)
    return pages + place(_box(-50, -66, 98, 132, "#b32c45", cover), -6, 0, turn=-8)


def _seal() -> str:
    swells = (5, -2, 7, 1, -3, 6, 8, -2, 3, -3, 7)
    points = [(math.tau * step / len(swells), 88 + swell) for step, swell in enumerate(swells)]
    puddle = "".join(oval(round((r - 18) * math.sin(a)), round((r - 18) * math.cos(a)), 34) for a, r in points)
    lit = "#ee6e5c"
    dark = deeper(WAX, 0.68)
    wax = part(puddle + oval(0, 0, 100), WAX, shade=6) + brush("-92,-20,1 -76,-56,7 -44,-82,6 -18,-92,1", lit)
    well = disc(2, 2.5, 80, lit) + disc(-1.5, -2, 80, dark) + disc(1, 1.5, 77, "#a92225")
    beads = around(disc(0, -69, 2.4, "#d9493e"), 36)
    bird = place(stamp(dark), 3, 4, 0.4) + place(stamp("#f58f7b"), 1, 1, 0.4)
    return wax + well + beads + bird


def _postmark() -> str:
    wings = "M10 0C14-22 2-48-22-62Q-27-54-22-48Q-34-50-33-40Q-42-38-36-29Q-42-22-33-18Q-34-4-16 8Z"
    wings += "M14-6C30-22 30-44 18-60Q10-56 11-48L6-44Q18-24 14-6Z"
    body = "M62-4L49-9C42-24 22-22 16-8C0 4-20 8-34 14L-64 14L-56 24L-58 35L-28 26C4 44 42 30 49 2Z"
    cuts = disc(38, -7, 3.2, "#000") + line("M-24-36L-4-16M-26-21L-8-7M18 6Q30 14 42 6", "#000", 2.6)
    bird = place(shape(wings, WHITE) + shape(body, WHITE) + cuts, 0, 10, 0.84)
    frame = disc(0, 0, 84, "#000", WHITE, 6) + ring(66, WHITE, 3) + around(disc(0, -74.5, 2.6, WHITE), 24)
    waves = "".join(line(f"M4 {y}q14-11 28 0t28 0t28 0t24 0", WHITE, 5) for y in range(-38, 39, 19))
    # Noise eats into the ink, as the grain of the card would.
    wear = (
        '<filter id="wear"><feTurbulence type="fractalNoise" baseFrequency=".16" numOctaves="2" seed="4"/>'
        '<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 -9 0 0 0 6.6"/>'
        '<feComposite in="SourceGraphic" operator="in"/></filter>'
    )
    die = f'<mask id="die"><g filter="url(#wear)">{waves}{place(frame + bird, -29, 0, turn=-10)}</g></mask>'
    return wear + die + f'<g mask="url(#die)">{shape("M-120-120H120V120H-120Z", INK)}</g>'


MEDALS: dict[str, tuple[str, Callable[[], str]]] = {
    "on-your-own": (SKY, _sailing_boat),
    "three-sparrows": (JADE, _three_sparrows),
    "sightseer": (WINE, _camera),
    "windfall": (MINT, _falling_apple),
    "every-which-way": (NIGHT, _six_arrows),
    "sure-footed": (SKY, _boot),
    "swift": (JADE, _stopwatch),
    "far-sighted": (NIGHT, _telescope),
    "giants-work": (COBALT, _pyramid),
    "second-thoughts": (PLUM, _thought),
    "architect": (COBALT, _dividers),
    "pattern-seeker": (PEACH, _magnifier),
    "grain-by-grain": (WINE, _hourglass),
    "in-full-flight": (WATER, _pip_in_flight),
    "unveiled": (NIGHT, _curtains),
    "prospector": ("#5b4034", _pickaxe),
    "clear-thinker": (JADE, _light_bulb),
    "wish-you-were-here": (ROSE, _postcard),
    "connoisseur": (PLUM, _teacup),
    "home-again": (SKY, _birdhouse),
    "both-at-once": (PEACH, _cherries),
    "sealed": (COBALT, _envelope),
    "a-match-for-hazel": (COBALT, lambda: _portrait(HAZEL)),
    "a-match-for-sage": (PLUM, lambda: _portrait(SAGE)),
    "hat-trick": (ROSE, _top_hat),
    "comeback": (JADE, _boomerang),
    "a-fine-hand": (WINE, _fan_of_tiles),
    "once-in-a-blue-moon": (NIGHT, _blue_moon),
    "collector": (MINT, _jar_of_marbles),
    "full-passport": (SKY, _passport),
}


def sprites() -> dict[str, str]:
    drawings = {name: _medal(enamel, picture()) for name, (enamel, picture) in MEDALS.items()}
    drawings |= {"seal": _seal(), "postmark": _postmark()}
    return {name: document(SIZE, SIZE, place(drawing, SIZE / 2, SIZE / 2)) for name, drawing in drawings.items()}


def main() -> None:
    bake("badges", sprites(), {"large": 192 / SIZE, "small": 96 / SIZE})
    coarsen("badges", 15)


if __name__ == "__main__":
    main()
