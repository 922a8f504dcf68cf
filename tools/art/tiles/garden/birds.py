"""Nine birds, which stand for the Characters."""

from tools.art.tiles.garden.paint import (
    AMBER,
    BROWN,
    CREAM,
    ORANGE,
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
    eye,
    leaf,
    oval,
    part,
    spots,
    stalk,
)
from tools.art.tiles.svg import both_sides, disc, line, petal, place, shape


def _sparrow() -> str:
    chestnut = "#b5602e"
    twig = stalk("M-92 124Q-10 104 92 114", BROWN, 9) + leaf(-48, 118, 54, 28, -142) + leaf(52, 114, 52, 28, 132)
    tail = part("M-36-10L-74-96Q-90-102-96-86Q-110-82-106-66L-68 30Z", BROWN, line("M-54 0L-92-80", TAN, 4), 5)
    plumage = shape("M-90 30V100H110V-76C70-92 40-92 22-68C16-40 20-10 0 20Z", "#f7dfb4")
    plumage += shape(oval(56, -58, 34, 27), WHITE) + shape("M100-58L84-58C76-46 74-34 78-20Q88-28 100-24Z", SOOT)
    body = (
        "M88-66C84-102 56-118 28-112C0-106-10-84-18-60C-30-30-58-16-72 10C-66 60-28 84 10 82"
        "C66 80 98 36 96-16C96-34 92-50 88-66Z"
    )
    bars = line("M-4-28Q-22-2-2 16Q8 24 28 20", CREAM, 6) + line("M-24 10L-62 24M-10 28L-48 38", TAN, 5)
    wing = part("M24-16C42 10 22 46-16 48C-44 50-68 42-88 30C-62 16-44-8-24-22C-8-32 12-30 24-16Z", BROWN, bars, 5)
    beak = part("M84-78L112-64L86-52Z", AMBER, shade=3)
    return (
        twig
        + stalk("M-4 80V108M30 78V108", TAN, 5)
        + tail
        + beak
        + part(body, chestnut, plumage)
        + wing
        + eye(60, -66, 10)
    )


def _owl() -> str:
    dusk = "#8467b3"
    pale = "#e6daf5"
    body = "M0-112Q34-112 52-120L82-142Q90-112 80-88C100-50 100 20 84 60C70 100 40 118 0 118"
    body += "C-40 118-70 100-84 60C-100 20-100-50-80-88Q-90-112-82-142L-52-120Q-34-112 0-112Z"
    feathers = "".join(
        f"M{x - 10} {y}q10 15 20 0" for x, y in ((-16, 28), (16, 28), (-30, 54), (0, 54), (30, 54), (-16, 80), (16, 80))
    )
    breast = shape(oval(0, 62, 56, 62), pale) + line(feathers, dusk, 5)
    face = both_sides(disc(37, -54, 43, CREAM)) + "".join(disc(x, -54, 28, AMBER) + eye(x, -54, 19) for x in (-37, 37))
    wings = both_sides(part("M86-10C112 20 106 74 74 104C52 70 52 20 86-10Z", "#64479a", shade=6))
    beak = part("M0-38L12-24L0 0L-12-24Z", ORANGE, shade=3)
    claws = both_sides(stalk("M18 114V130M31 112V130", AMBER, 8))
    return stalk("M-102 130H102", BROWN, 13) + part(body, dusk, breast + face) + wings + beak + claws


def _flamingo() -> str:
    rose = "#ee5a8a"
    pool = line("M-36 156H62M-72 156H-58", WATER, 10)
    legs = stalk("M12 40V152M30 40L72 92L-8 104L-14 116", rose, 6)
    body = (
        "M-72-132C-68-164-16-170-6-132C2-100-44-68-46-40C-46-28-38-24-28-30C-6-52 40-56 70-28C86-12 96 4 110 14"
        "C84 18 70 50 14 50C-36 50-70 16-70-34C-70-74-26-104-30-124C-34-130-42-114-60-114Z"
    )
    beak = part(
        "M-68-138C-92-132-102-114-96-90C-84-104-72-112-56-116Z", CREAM, shape("M-110-130L-74-104L-100-80Z", SOOT), 0
    )
    wing = part("M-12-6C4-32 50-30 82 4Q70 10 60 8Q64 18 66 22C30 36-14 28-12-6Z", rose, shade=5)
    return pool + legs + part(body, PINK, shade=7) + beak + wing + eye(-48, -137, 6.5)


def _swan() -> str:
    body = (
        "M84-92C80-132 22-138 12-92C4-54 54-16 50 14C46 34 10 30-20 26L-108 10C-100 66-66 96 0 96C60 96 92 72 90 22"
        "C88-24 38-66 42-86C46-96 54-78 72-76Z"
    )
    wing = "M30 54C30 10-10 6-34-18Q-46-30-52-48Q-70-30-62-8Q-78-12-90-26Q-98 2-76 20Q-86 22-98 18C-84 76 10 96 30 54Z"
    quills = line("M-62-8Q-48 20-16 32M-76 20Q-56 44-24 50", "#aebdd6", 4)
    beak = part("M82-96L112-64Q92-64 72-76Z", ORANGE, shade=3) + shape("M72-96L85-100L85-90L72-76Z", SOOT, SOOT, 3)
    pond = "M-110 86q18-16 37 0t37 0t37 0t37 0t37 0t37 0C104 122 60 134 0 134S-102 122-110 86Z"
    water = part(pond, "#3f97dc", line("M-56 110H-10M12 114H48", "#bfe6fa", 6), 6)
    return part(body, SNOW, shade=7) + part(wing, SNOW, quills, 6) + beak + eye(58, -103, 6.5) + water


def _kingfisher() -> str:
    azure = "#1f8fe0"
    navy = "#1c5cb8"
    body = "M-46-100C-34-138 30-146 50-104C58-86 56-70 60-56C86-20 88 40 70 84C20 96-40 62-44 0C-46-24-36-44-44-70Z"
    plumage = shape("M-60-62L-10-58C20-30 20 40 70 100H-60Z", ORANGE) + shape("M-60-78L-8-66Q-20-44-60-44Z", WHITE)
    plumage += shape("M-6-98Q20-100 34-88L26-72Q8-82-6-82Z", ORANGE) + shape("M32-90L54-80L50-60L24-72Z", WHITE)
    plumage += spots("#9fe4fa", (-8, -119, 3.5), (10, -122, 3.5), (26, -112, 3.5))
    dapples = spots("#9fe4fa", (40, -20, 4), (58, -14, 4), (44, 2, 4), (64, 8, 4))
    wing = part("M36-46C76-44 94 20 88 92C44 68 12 30 14-12C14-30 22-44 36-46Z", navy, dapples, 6)
    tail = part("M46 70L70 146Q88 148 96 134L80 60Z", azure, shade=5)
    beak = part("M-42-102L-112-74L-40-74Z", "#454055", shade=5)
    perch = stalk("M-74 114L50 100", BROWN, 11) + stalk("M0 70L-6 106M22 76L18 104", RED, 6)
    return perch + tail + beak + part(body, azure, plumage) + wing + eye(-16, -92, 9)


def _chick() -> str:
    legs = stalk("M-22 90V128M-42 134L-22 126L-4 136M26 90V128M8 136L26 126L46 134", ORANGE, 6)
    tuft = "".join(place(part(petal(38, 14), YELLOW, shade=0), 16, -104, turn=turn) for turn in (-42, 30, -6))
    body = oval(20, -50, 60) + "M-96-12Q-70 4-40-8L60-16C104 30 76 102 0 102C-66 102-98 52-96-12Z"
    wing = part("M6 24C-10 10-34 22-58 18C-56 56-30 72-8 64C10 56 16 38 6 24Z", "#fdbb2a", shade=5)
    beak = part("M74-64L106-50L76-34Z", ORANGE, line("M74-49H104", deeper(ORANGE), 3), 0)
    return legs + tuft + beak + part(body, YELLOW, disc(34, -30, 12, "#ffa257"), 11) + wing + eye(46, -60, 10)


def _toucan() -> str:
    coal = "#3a3648"
    body = "M6-128C-40-144-78-116-80-66C-100-20-96 40-74 76L-88 150Q-64 160-42 150L-34 84C16 72 34 10 14-50Z"
    bib = shape("M10-120C-30-128-52-104-48-72C-44-36-14-14 30-16Z", CREAM) + shape("M-50 96Q-44 50 20 40V96Z", RED)
    bands = shape("M0-94Q60-100 130-70V-40H0Z", ORANGE) + shape("M92-130Q78-96 92-50H130V-130Z", RED)
    bands += line("M4-94Q64-98 112-68", deeper(ORANGE), 3.5)
    beak = part("M4-130C64-146 118-118 116-58C90-76 46-72 8-66Q-4-98 4-130Z", AMBER, bands, 0)
    wing = part("M-66-44C-24-36-14 30-80 84C-102 40-100-20-66-44Z", "#57526e", shade=6)
    perch = stalk("M-100 104L70 90", BROWN, 11) + leaf(40, 92, 62, 30, 48) + leaf(34, 94, 56, 28, 140)
    feet = stalk("M-18 76V100M-2 64V98", WATER, 7)
    return perch + feet + part(body, coal, bib) + wing + beak + disc(-21, -96, 15, WATER) + eye(-21, -96, 9)


def _hummingbird() -> str:
    emerald = "#25ad6c"
    wing = "M0 0C-30-30-34-100 0-150C16-140 20-126 18-112C30-102 32-88 28-76C38-64 38-48 32-38C36-20 26-4 0 0Z"
    quills = line("M6-14Q-4-70 18-112M10-12Q10-50 28-76", deeper(TEAL, 0.85), 3.5)
    wings = place(part(wing, TEAL, shade=0), 12, -10, 1, 4) + place(part(wing, "#6fd6c4", quills, 5), 18, 8, 1.04, 34)
    tail = "".join(place(part(petal(92, 24), TEAL, shade=5), 36, 66, turn=turn) for turn in (136, 188, 162))
    body = "M-62-44C-58-78-14-84-2-52C4-34 20-22 34 0C50 26 54 56 46 84C10 78-38 50-46 6C-48-12-56-20-62-44Z"
    plumage = shape("M-60 0C-10-10 4 40 44 90H-60Z", "#e4f7cf") + shape(
        "M-70-38C-30-40-14-20-16 2Q-36 14-60 6Z", "#e5397e"
    )
    beak = shape("M-56-60L-102-98L-63-45Z", SOOT, SOOT, 4)
    return tail + wings + beak + part(body, emerald, plumage, 7) + eye(-36, -52, 8)


def _rooster() -> str:
    russet = "#d4402a"
    sickle = "M0 0C10-70-30-120-70-84C-78-76-82-64-82-52C-54-80-30-56-28 6Z"
    tail = "".join(
        place(part(sickle, colour, shade=5), -34, 30, scale, turn)
        for colour, scale, turn in (("#1d6b66", 0.72, -46), (TEAL, 0.95, -14), ("#1d6b66", 1.14, 16))
    )
    legs = stalk("M0 90V138M-16 142L0 136L20 144M32 88L38 136M24 144L38 134L58 140", AMBER, 6)
    comb = part(oval(30, -118, 14) + oval(50, -132, 15) + oval(72, -124, 14) + oval(52, -112, 20), RED, shade=4)
    body = "M24-84C24-120 80-122 82-84C84-54 100-26 98 16C96 70 60 100 14 100C-34 100-62 60-64 6C-20 20 20-10 24-84Z"
    hackle = shape("M0-130H110V-6L88-18L78 4L62-14L48 6L36-16L18-2L0-20Z", AMBER)
    wing = part(
        "M52 36C40 14 0 26-36 28C-26 70 10 82 36 70C52 62 58 48 52 36Z",
        "#9c2a22",
        line("M-8 44Q10 60 32 54", ORANGE, 5),
        5,
    )
    face = part(oval(84, -58, 10, 17), RED, shade=3) + part("M80-94L108-82L82-72Z", YELLOW, shade=3) + eye(60, -86, 7.5)
    return tail + legs + comb + part(body, russet, hackle) + wing + face


BIRDS = (_sparrow, _owl, _flamingo, _swan, _kingfisher, _chick, _toucan, _hummingbird, _rooster)
