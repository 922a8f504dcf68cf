"""The tree sparrow of the icon, the tile backs and the seal. It faces right, with its feet at the origin."""

from tools.art.tiles.svg import brush, clipped, disc, faded, gradient, line, place, shape

CHESTNUT = "#a4512a"
UMBER = "#63391f"
TAN = "#cd8f52"
CREAM = "#fffaf0"
SOOT = "#2a1d1a"

BODY = (
    "M76-126C70-152 48-166 24-162C0-158-12-142-19-125C-30-104-60-90-80-58L-84-42"
    "C-66-24-42-10-4-10C46-10 79-44 79-86C79-100 78-112 76-126Z"
)
WING = "M8-102C30-88 26-56-4-44C-32-33-70-34-100-38C-76-62-58-88-34-102C-20-109-4-109 8-102Z"
TAIL = "M22-14L-80-17Q-90-14-86-6L-80-1Q-90 6-80 10L22 16Z"
BEAK = "M72-133Q88-130 100-120Q88-112 73-111Q68-122 72-133Z"
LEGS = "M-12-16L-7 0M-18 5Q-7-5 7 5M20-16L25 0M14 5Q25-5 39 5"


def contour(colour: str, width: float, tail_lift: float) -> str:
    """A line around the whole bird, to be laid under it where it would melt into the ground."""
    return line(BODY + WING, colour, width) + place(line(TAIL, colour, width), -66, -50, turn=tail_lift)


def sparrow(tail_lift: float = 0) -> str:
    tail = shape(TAIL, UMBER) + brush("0,-6,4 -40,-8,4 -78,-10,2; 0,6,4 -40,5,4 -76,4,2", TAN)
    return (
        line(LEGS, "#dd9f78", 5.5)
        + place(tail, -66, -50, turn=tail_lift)
        + clipped("sparrow-body", BODY, _plumage())
        + clipped("sparrow-wing", WING, _wing())
        + _beak()
        + _eye()
    )


def silhouette(colour: str, ground: str) -> str:
    """The bird in one colour, with its wing and eye cut out in the colour of the ground."""
    bird = shape(BODY, colour) + shape(BEAK, colour) + place(shape(TAIL, colour), -66, -50, turn=20)
    cuts = brush("6,-102,2 20,-78,6 -4,-46,7 -62,-36,2; -4,-80,2 -24,-62,6 -58,-54,2", ground)
    return bird + line(LEGS, colour, 6) + cuts + disc(50, -130, 7, ground)


def _plumage() -> str:
    belly = gradient("belly", (50, -96), (-10, -4), "#fdf3df", "#f1dfc0", "#cdae86") + shape(BODY, "url(#belly)")
    back = shape("M10-112L-20-135L-100-60L-84-40L-30-60Z", "#b5723c")
    cheek = shape("M-24-124C-6-96 30-84 80-96V-140H-20Z", CREAM)
    cap = gradient("cap", (40, -165), (10, -115), "#c26a36", CHESTNUT, "#873e20")
    cap += shape("M80-130C66-134 58-138 46-135C28-130 14-128 6-116C-2-114-12-118-22-124L-20-175H80Z", "url(#cap)")
    spot = brush("22,-119,2 24,-111,9 31,-105,9 40,-104,1", "#7b5540")
    bib = shape("M80-116L70-114C62-106 58-94 62-82Q66-86 68-78Q72-82 80-78Z", SOOT)
    down = faded(brush("52,-62,1 49,-54,3 44,-48,1; 38,-46,1 33,-39,3 27,-35,1; 56,-44,1 51,-37,3 45,-33,1", TAN), 0.5)
    return belly + back + cheek + cap + spot + bib + down


def _wing() -> str:
    quills = brush("-20,-50,4 -56,-42,4 -94,-39,1; -28,-62,4 -56,-52,4 -86,-46,1; -36,-74,4 -58,-63,4 -78,-55,1", TAN)
    coverts = shape("M-54-92Q-56-76-42-76Q-44-60-28-62Q-28-46-12-50Q-6-38 8-46L40-70V-120H-40Z", CHESTNUT, CREAM, 4)
    shoulder = shape("M-34-108Q-36-90-22-91Q-22-76-8-78Q-4-64 10-68Q16-60 28-68V-120Z", TAN)
    streaks = brush("-10,-103,1 -17,-99,4 -24,-97,1; 4,-95,1 -3,-89,4.5 -11,-86,1; 15,-85,1 10,-79,4 3,-75,1", UMBER)
    return shape(WING, UMBER) + quills + coverts + shoulder + streaks


def _beak() -> str:
    return shape(BEAK, "#e9ad4b") + line("M73-121L96-120", "#a96f22", 1.6)


def _eye() -> str:
    return disc(54, -127, 8.6, CREAM) + disc(54, -127, 7.2, SOOT) + disc(56, -129.5, 2.4, "#fff")
