"""Bake the three sparrows, Pip, Hazel and Sage, in six poses each: python -m tools.art.sparrows"""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np
from PIL import Image

from tools.art.atlas import ASSETS, bake
from tools.art.tiles.svg import both_sides, brush, clipped, disc, document, faded, line, place, shape

SIZE = 384
GROUND = 356
FACE_SHIFT = 9  # the face sits right of the middle, so that the bird seems turned a little that way
CHESTNUT = "#a4512a"
UMBER = "#63391f"
TAN = "#cd8f52"
CREAM = "#fffaf0"
SOOT = "#2a1d1a"
RED = "#d8352c"
DARK_RED = "#a01f22"
GOLD = "#f4c04a"
WHITE = "#ffffff"
BEAK = "#f2b444"
BEAK_SHADE = "#d68d28"
LEG = "#dd9768"
BLUSH = "#f58f80"
SPECTACLES = "#8a5a14"
PALE_RIM = (240, 224, 188)
DARK_RIM = (100, 60, 40)
HEAD = "M0-78C52-78 86-42 88 6C90 54 50 76 0 76C-50 76-90 54-88 6C-86-42-52-78 0-78Z"
HALF_CAP = "M1-8C-8-24-18-38-38-38C-62-38-70-10-104 14V-90H1Z"
FOLDED_WING = "M0-16C26-14 32 20 26 52C22 80 12 104 2 120C-24 98-38 64-36 32C-34 4-22-16 0-16Z"


@dataclass(frozen=True)
class Plumage:
    cap: str
    cap_lit: str
    quills: str
    coverts: str
    shoulder: str
    belly: str
    belly_shade: str


@dataclass(frozen=True)
class Bird:
    plumage: Plumage
    half_width: float
    half_height: float
    head_height: float
    eye_radius: float
    wing_scale: float


PIP = Bird(Plumage("#d98a3a", "#eeab55", "#96592a", "#d98a3a", "#f5c474", "#ffe9a6", "#f5cb74"), 108, 94, 170, 17, 0.72)
HAZEL = Bird(Plumage(CHESTNUT, "#c26a36", UMBER, CHESTNUT, TAN, "#fbefd8", "#e6cda6"), 98, 98, 226, 14, 1)
SAGE = Bird(Plumage("#737c88", "#939ca7", "#474d59", "#737c88", "#aab1b9", "#d9dcdd", "#b7bcc3"), 102, 100, 224, 11, 1)
BIRDS = {"pip": PIP, "hazel": HAZEL, "sage": SAGE}


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    WORRIED = auto()
    CHEERING = auto()


HEAD_TILT = {Mood.CALM: 0, Mood.THINKING: -9, Mood.PLEASED: 8, Mood.WORRIED: -3, Mood.CHEERING: -4}
BROW_TILTS = {Mood.THINKING: (-14, 10), Mood.WORRIED: (-24, -24)}
HAPPY = (Mood.PLEASED, Mood.CHEERING)


def standing(bird: Bird, mood: Mood) -> str:
    return outlined(figure(bird, mood) + _aside(bird, mood))


def figure(bird: Bird, mood: Mood) -> str:
    """The bird from the front, with its feet at the origin and no line round it."""
    sunk = 10 if mood is Mood.WORRIED else 0
    neck_y = sunk - bird.head_height
    head = place(_head(bird, mood), 2, neck_y, turn=HEAD_TILT[mood])
    scarf = place(_scarf(), 2, neck_y, turn=HEAD_TILT[mood] / 2) if bird is HAZEL else ""
    tail = place(_tail(bird), -58, -46, bird.wing_scale * 0.5 + 0.55, turn=-14 if mood is Mood.WORRIED else -4)
    behind, beside, in_front = _wings(bird, mood)
    layers = behind + tail + _feet(mood) + _body(bird) + beside + head + scarf + in_front
    hop = -12 if mood is Mood.CHEERING else 0
    return place(layers, 0, hop)


def flying(bird: Bird) -> str:
    """The bird from the side, facing right, about the origin."""
    colours = bird.plumage
    outline = "M96-20C106 50 56 96-6 92C-56 90-92 60-116 22C-70 6-40-30 10-44Z"
    if bird is PIP:
        outline = _fluff(4, 24, 98, 80)
    back = shape("M-130 34Q-50 40 20-10V-80H-130Z", colours.cap)
    body = clipped("flank", outline, shape(outline, colours.belly_shade) + _oval(30, 4, 104, 74, colours.belly) + back)
    feet = line("M-14 86L-34 106M-48 106L-34 106L-38 119M16 90L-2 112M-16 112L-2 112L-6 124", LEG, 7)
    wing_scale = bird.wing_scale * 0.6 + 0.52
    far_wing = place(_open_wing(replace(colours, quills=colours.coverts)), 6, -18, wing_scale * 0.98, 14)
    near_wing = place(_open_wing(colours), -10, 30, wing_scale, -22)
    scarf = place(_streaming_scarf(), 10) if bird is HAZEL else ""
    head = place(_head_in_profile(bird), 70, -22 if bird is PIP else -30)
    tail = place(_tail(bird), -84, 36, bird.wing_scale * 0.7 + 0.38, turn=-16)
    return outlined(far_wing + tail + feet + body + head + scarf + near_wing)


def stamp(colour: str) -> str:
    """Pip at rest in one colour, about the origin and within a radius of 150, for a ground darker than the colour."""
    # These are the shades of a mask, through which any ground shows.
    full, half, cut = WHITE, "#999", "#000"
    down = brush("-14,0,2 -7,7,5 0,9,5 7,7,5 14,0,2", half)
    body = shape(_fluff(0, -114, PIP.half_width, PIP.half_height), full, cut, 6)
    body += "".join(place(down, x, y) for x, y in ((-20, -84), (26, -84), (3, -60)))
    scallops = line("M-40 34Q-29 58-17 42Q-5 62 6 43Q18 56 30 34", cut, 6)
    wing = shape(FOLDED_WING, half) + clipped("stamp-wing", FOLDED_WING, scallops) + line(FOLDED_WING, cut, 7)
    wings = both_sides(place(wing, -90, -140, 0.76, 10))
    eyes = both_sides(place(line("M-14 7Q0-14 14 7", cut, 9), -36, 4))
    beak = shape("M0-11Q12-10 16 0Q9 11 0 18Q-9 11-16 0Q-12-10 0-11Z", cut)
    marks = both_sides(shape(HALF_CAP, half) + _oval(-54, 35, 14, 10, "#ccc")) + eyes + place(beak, 0, 25)
    head = place(_tuft(half), 4, -72) + clipped("stamp-head", HEAD, shape(HEAD, full) + marks)
    feet = both_sides(place(line("M0-24V0M-15 6Q0-8 15 6M0 0V9", full, 8), -30, -6))
    bird = place(feet + body + place(head, 0, -PIP.head_height) + wings, 0, 138)
    return f'<mask id="stamp">{bird}</mask><g mask="url(#stamp)">{disc(0, 0, 170, colour)}</g>'


def portrait() -> str:
    """Hazel's head and scarf about the origin, in shapes bold enough for a picture 16 pixels wide."""
    eye = _oval(0, 0, 16, 17.5, SOOT) + disc(4, -5, 4, WHITE)
    markings = both_sides(shape(HALF_CAP, CHESTNUT, CHESTNUT, 6) + faded(_oval(-56, 34, 16, 11, BLUSH), 0.6))
    head = clipped("head", HEAD, shape(HEAD, CREAM) + markings) + line(HEAD, UMBER, 7)
    beak = shape("M0 12Q16 13 21 27Q12 42 0 50Q-12 42-21 27Q-16 13 0 12Z", "#e8951c")
    return head + place(eye, -34, 4) + place(eye, 34, 4) + _scarf() + beak


def _body(bird: Bird) -> str:
    colours = bird.plumage
    across = bird.half_width
    up = bird.half_height
    middle = -20 - up
    outline = _fluff(0, middle, across, up) if bird is PIP else _ellipse(0, middle, across, up)
    down = brush("-12,0,1 -6,7,4 0,9,3 6,7,4 12,0,1", colours.belly_shade)
    marks = "".join(place(down, x, y) for x, y in ((-20, -78), (26, -82), (4, -58)))
    lit = _oval(10, middle - 16, across - 8, up - 2, colours.belly)
    # Each bird's clip has its own name, so that several birds can share a picture.
    return clipped(f"body{across}", outline, shape(outline, colours.belly_shade) + lit + marks)


def _feet(mood: Mood) -> str:
    foot = line("M0-30V0M-15 6Q0-8 15 6M0 0V9", LEG, 8)
    splay = 18 if mood is Mood.CHEERING else 0
    return place(both_sides(place(foot, -30 - splay / 2, -2, turn=splay)), 4)


def _tail(bird: Bird) -> str:
    colours = bird.plumage
    feather = shape("M10-10L-74-13Q-92 0-74 13L10 10Z", colours.quills) + brush("0,0,4 -74,0,3", colours.shoulder)
    return "".join(place(feather, turn=turn) for turn in (-10, 10, 0))


def _wings(bird: Bird, mood: Mood) -> tuple[str, str, str]:
    """The wings in three layers: behind the body, on the body, and in front of the head."""
    scale = bird.wing_scale
    reach = bird.half_width
    shoulder_y = -132 if bird is PIP else -168
    wing = _folded_wing(bird.plumage)
    if mood is Mood.CHEERING:
        raised = place(_open_wing(bird.plumage), 30 - reach, shoulder_y + 28, scale * 0.4 + 0.56, -14)
        return both_sides(raised), "", ""
    resting = place(wing, 20 - reach, shoulder_y, scale * 0.45 + 0.45, 42 if mood is Mood.PLEASED else 4)
    if mood is Mood.THINKING:
        to_chin = place(wing, reach - 2, 98 * scale + 10 - bird.head_height, scale * 0.4 + 0.44, 122, mirror=True)
        return "", resting, to_chin
    if mood is Mood.WORRIED:
        return "", "", both_sides(place(wing, 14 - reach, shoulder_y + 44 * scale, scale * 0.5 + 0.32, -64))
    return "", both_sides(resting), ""


def _folded_wing(colours: Plumage) -> str:
    """The left wing, hanging from its shoulder at the origin, in three tiers of feathers."""
    quills = brush("-20,50,4 -14,80,4 -3,106,1; -3,56,4 -1,84,4 2,106,1; 14,52,4 11,78,4 6,100,1", colours.shoulder)
    coverts = shape("M-46 44Q-34 66-21 52Q-12 72 0 56Q12 70 20 50Q30 58 40 40V-30H-46Z", colours.coverts, CREAM, 4.5)
    shoulder = shape("M-40 14Q-28 36-16 22Q-5 40 6 23Q18 36 34 12V-30H-40Z", colours.shoulder)
    streaks = brush("-17,0,1 -19,7,4 -19,14,1; -2,2,1 -3,10,4.5 -3,18,1; 12,1,1 13,8,4 13,15,1", colours.quills)
    return clipped("wing", FOLDED_WING, shape(FOLDED_WING, colours.quills) + quills + coverts + shoulder + streaks)


def _open_wing(colours: Plumage) -> str:
    """A wing spread up and to the left of its shoulder at the origin."""
    feather = "M-7 0C-18-50-21-88-7-99Q0-103 7-99C19-88 16-50 7 0Z"
    fan = ((-66, 0.92), (-53, 1.1), (-40, 1.28), (-27, 1.46), (-14, 1.6))
    shaft = brush("0,-56,3 0,-76,3 0,-92,1", colours.shoulder)
    quills = "".join(place(shape(feather, colours.quills) + shaft, 0, 0, length, turn) for turn, length in fan)
    covert = "M-10 0C-24-50-22-98 0-100C22-98 24-50 10 0Z"

    def tier(share: float, colour: str) -> str:
        return "".join(place(shape(covert, colour, colour, 4), 0, 0, size * share, turn) for turn, size in fan)

    return quills + tier(0.68, CREAM) + tier(0.64, colours.coverts) + tier(0.42, colours.shoulder)


def _head(bird: Bird, mood: Mood) -> str:
    colours = bird.plumage
    cap = both_sides(shape(HALF_CAP, colours.cap))
    shine = brush("-58,-44,2 -40,-60,9 -14,-68,8 4,-68,2", colours.cap_lit)
    blush = faded(_oval(-52, 32, 16, 11, BLUSH), 0.75 if mood in HAPPY or bird is PIP else 0.35)
    # A tree sparrow's cheek spot comes with its adult feathers. Its black bib is left out: it looks like a shout.
    spot = "" if bird is PIP else brush("-74,14,2 -73,25,10 -66,35,9 -58,39,1", colours.quills)
    markings = cap + both_sides(blush + spot)
    cheeks = "#fff6d4" if bird is PIP else CREAM
    skull = clipped("head", HEAD, shape(HEAD, cheeks) + place(markings, FACE_SHIFT) + shine)
    face = place(_eye(bird, mood), -34, 4) + place(_eye(bird, mood), 34, 4)
    if bird is SAGE:
        face += _beard() + both_sides(disc(-34, 4, 26, "none", SPECTACLES, 6)) + line("M-8 0Q0-7 8 0", SPECTACLES, 5)
    tuft = place(_tuft(colours.cap), 4, -72) if bird is PIP else ""
    return tuft + skull + place(face + _brows(bird, mood) + place(_beak(mood), 0, 25), FACE_SHIFT)


def _head_in_profile(bird: Bird) -> str:
    colours = bird.plumage
    outline = _ellipse(0, 0, 68, 64)
    cap = shape("M72-8C56-22 46-36 22-34C-8-32-20-2-70 22V-70H72Z", colours.cap)
    cap += brush("-40,-34,2 -22,-49,8 4,-55,7 20,-53,2", colours.cap_lit)
    spot = "" if bird is PIP else brush("-14,8,2 -12,19,10 -4,28,9 6,30,1", colours.quills)
    marks = cap + faded(_oval(18, 25, 15, 10, BLUSH), 0.6) + spot
    head = clipped("head", outline, shape(outline, "#fff6d4" if bird is PIP else CREAM) + marks)
    beak = shape("M60 2L92 7Q80 21 61 20Z", BEAK_SHADE) + shape("M60-12Q82-10 98 5Q78 10 59 8Q54-2 60-12Z", BEAK)
    face = place(_eye(bird, Mood.CALM), 30, -4, 0.92)
    if bird is SAGE:
        face += place(_beard(), 58, -12, 0.8, 22) + line("M6-6L-30-10", SPECTACLES, 5)
        face += disc(30, -4, 23, "none", SPECTACLES, 6) + place(_bushy_brow(), 28, -34, 0.95, 8)
    tuft = place(_tuft(colours.cap), -4, -58, 0.9, -24) if bird is PIP else ""
    return tuft + head + face + beak


def _eye(bird: Bird, mood: Mood) -> str:
    radius = bird.eye_radius
    if mood is Mood.PLEASED or (mood is Mood.CHEERING and bird is not PIP):
        return line("M-13 5Q0-14 13 5", SOOT, 7)
    glints = disc(radius * 0.3, -radius * 0.4, radius * 0.38, WHITE)
    glints += disc(-radius * 0.35, radius * 0.45, radius * (0.26 if mood is Mood.WORRIED else 0.16), WHITE)
    eye = _oval(0, 0, radius, radius * 1.12, SOOT) + glints
    return place(eye, 6, -5, 0.92) if mood is Mood.THINKING else eye


def _brows(bird: Bird, mood: Mood) -> str:
    if bird is SAGE:
        brow = _bushy_brow()
        height = -36 if mood in HAPPY else -31
    elif mood in BROW_TILTS:
        brow = brush("-13,2,3 0,-1,6.5 12,0,5", UMBER)
        height = -24
    else:
        return ""
    left, right = BROW_TILTS.get(mood, (0, 0))
    return place(brow, -34, height, turn=left) + place(brow, 34, height, turn=-right, mirror=True)


def _bushy_brow() -> str:
    outline = "M20 2C22-14 0-19-18-13Q-34-8-50-12Q-46-3-38 0Q-46 6-56 8Q-38 16-22 7Q-2 0 12 7Q19 8 20 2Z"
    return shape(outline, WHITE, SAGE.plumage.quills, 2.5)


def _beard() -> str:
    outline = "M-16 30Q-40 48-36 80L-26 73Q-26 98-14 110L-9 102Q-6 120 4 130Q16 114 17 100L23 105Q32 88 29 72L37 77"
    strands = brush("-14,58,1 -14,76,3 -9,92,1; 3,64,1 3,88,3 4,108,1; 17,56,1 19,70,3 18,84,1", "#cfd3d8")
    return shape(outline + "Q38 46 16 30Z", WHITE, "#aab1b9", 2.5) + strands


def _tuft(colour: str) -> str:
    return brush("-6,4,14 -14,-14,13 -28,-22,3; 0,4,14 0,-22,15 12,-38,3; 6,4,12 17,-11,11 32,-14,3", colour)


def _beak(mood: Mood) -> str:
    upper = shape("M0-14Q13-13 19 0Q10 7 1 13Q-9 7-18 0Q-12-13 0-14Z", BEAK) + brush("-8,-5,2 0,-9,4 5,-8,2", "#ffe19a")
    if mood not in HAPPY:
        return shape("M-15 1H16Q10 16 1 20Q-9 16-15 1Z", BEAK_SHADE) + upper
    gape = 42 if mood is Mood.CHEERING else 32
    mouth = shape(f"M-15 1C-14 {gape} 15 {gape} 16 1Z", "#7c2024", BEAK_SHADE, 5)
    return mouth + _oval(0.5, gape * 0.75 - 7, 7, 5, BLUSH) + upper


def _scarf_end(colour: str) -> str:
    fringe = line("M-13 62v9M-3 62v10M7 62v10M16 62v9", colour, 6)
    return shape("M-15 0H13L20 62H-17Z", colour) + line("M-14 46H16", CREAM, 5) + fringe


def _scarf() -> str:
    band = shape("M-82 42Q0 84 84 42Q96 54 86 70Q0 118-84 70Q-94 54-82 42Z", RED)
    fold = brush("-78,62,1 -40,79,6 10,83,6 60,72,1", DARK_RED)
    knot = shape(_ellipse(-42, 82, 17, 15), RED, DARK_RED, 3)
    return place(_scarf_end(DARK_RED), -46, 82, 0.8, 24) + place(_scarf_end(RED), -40, 84, 1, -6) + band + fold + knot


def _streaming_scarf() -> str:
    ends = place(_scarf_end(DARK_RED), 34, 40, 0.85, 34) + place(_scarf_end(RED), 30, 38, 1.1, 66)
    band = shape("M-2-14Q28 36 102 24Q112 36 100 50Q14 68-18 4Q-16-12-2-14Z", RED)
    return ends + band + brush("-4,8,1 26,36,5 60,42,5 92,38,1", DARK_RED)


def _aside(bird: Bird, mood: Mood) -> str:
    """What floats beside the head, so that the mood still shows when the face is a few pixels wide."""
    top = -bird.head_height
    if mood is Mood.THINKING:
        return "".join(
            disc(x, top - up, radius, CREAM) for x, up, radius in ((106, 44, 6), (126, 66, 9), (152, 94, 14))
        )
    if mood is Mood.WORRIED:
        drop = shape("M0-26C8-12 16-4 16 6a16 16 0 0 1-32 0C-16-4-8-12 0-26Z", "#8fd3f4") + disc(-6, 6, 4, WHITE)
        return place(drop, 110, top - 42, turn=-14)
    if mood is Mood.PLEASED:
        heart = shape("M0 20C-34-2-20-28 0-11C20-28 34-2 0 20Z", "#f0728c")
        return place(heart, 126, top - 62, turn=16)
    if mood is Mood.CHEERING:
        star = shape("M0-18Q3-3 16 0Q3 3 0 18Q-3 3-16 0Q-3-3 0-18Z", GOLD)
        return place(star, -92, top - 100) + place(star, 98, top - 102, 0.8) + place(star, 146, -70, 0.9)
    return ""


def outlined(drawing: str, pale: bool = True) -> str:
    """A dark line for ivory grounds inside a pale one for dark grounds. Both are the figure's own shadow, hardened."""
    rims = "".join(
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{blur}"/><feColorMatrix result="{name}" '
        f'values="0 0 0 0 {red / 255} 0 0 0 0 {green / 255} 0 0 0 0 {blue / 255} 0 0 0 {gain} -0.6"/>'
        for name, blur, gain, (red, green, blue) in (("pale", 3.8, 30, PALE_RIM), ("dark", 2.4, 12, DARK_RIM))
    )
    shown = ("pale", "dark") if pale else ("dark",)
    layers = "".join(f'<feMergeNode in="{name}"/>' for name in (*shown, "SourceGraphic"))
    rim = "-".join(shown)
    return f'<filter id="{rim}">{rims}<feMerge>{layers}</feMerge></filter><g filter="url(#{rim})">{drawing}</g>'


def _ellipse(x: float, y: float, across: float, up: float) -> str:
    return f"M{x - across} {y}a{across} {up} 0 1 0 {2 * across} 0a{across} {up} 0 1 0 {-2 * across} 0Z"


def _oval(x: float, y: float, across: float, up: float, colour: str) -> str:
    return shape(_ellipse(x, y, across, up), colour)


def _fluff(x: float, y: float, across: float, up: float) -> str:
    """The outline of an ellipse made of puffs of down."""
    angles = [math.tau * (step + 0.5) / 18 for step in range(19)]
    points = [(x + (across - 3) * math.sin(angle), y - (up - 3) * math.cos(angle)) for angle in angles]
    puffs = "".join(f"A24 24 0 0 1 {right:.1f} {down:.1f}" for right, down in points[1:])
    return f"M{points[0][0]:.1f} {points[0][1]:.1f}{puffs}Z"


def sprites() -> dict[str, str]:
    drawings = {}
    for name, bird in BIRDS.items():
        for mood in Mood:
            drawings[f"{name}-{mood.name.lower()}"] = place(standing(bird, mood), SIZE / 2, GROUND)
        drawings[f"{name}-flying"] = place(flying(bird), SIZE / 2 + 2, 218)
    return {name: document(SIZE, SIZE, drawing) for name, drawing in drawings.items()}


def _shrink(suffix: str) -> None:
    """Save an atlas again with fewer shades, which no eye tells apart and which pack far smaller."""
    file = ASSETS / "atlases" / f"sparrows-{suffix}.png"
    pixels = np.array(Image.open(file))
    pixels[..., :3] &= 0b11111100
    pixels[pixels[..., 3] < 128, :3] = PALE_RIM
    Image.fromarray(pixels).save(file, optimize=True)


def main() -> None:
    scales = {"large": 1.0, "small": 1 / 3}
    bake("sparrows", sprites(), scales)
    for suffix in scales:
        _shrink(suffix)


if __name__ == "__main__":
    main()
