"""Bake the interface icons, white lines 2 wide on a grid of 24: python -m tools.art.icons"""

import math

from tools.art.atlas import bake
from tools.art.tiles.svg import disc, document, line, place, rounded_box, shape

SIZE = 144
GRID = 24
WHITE = "#fff"


def _lines(*outlines: str) -> str:
    return line("".join(outlines), WHITE, 2)


def _solid(outline: str) -> str:
    return shape(outline, WHITE, WHITE, 2)


def _dots(*centres: tuple[float, float], radius: float = 1.25) -> str:
    return "".join(disc(x, y, radius, WHITE) for x, y in centres)


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


def _radial(count: int, corners: tuple[tuple[float, float], ...], centre_y: float = 12) -> str:
    """A closed outline that repeats its corners (degrees from the top, radius) around the centre."""
    points = [(math.radians(360 * step / count + turn), radius) for step in range(count) for turn, radius in corners]
    return "M" + "L".join(f"{12 + r * math.sin(a):.2f} {centre_y - r * math.cos(a):.2f}" for a, r in points) + "Z"


def _mirrored(drawing: str) -> str:
    return place(drawing, GRID, mirror=True)


def _turned(drawing: str, degrees: float) -> str:
    return place(place(drawing, -GRID / 2, -GRID / 2), GRID / 2, GRID / 2, turn=degrees)


def _glint(x: float, y: float, reach: float) -> str:
    """The outline of a star with four points and hollow sides."""
    waist = reach * 0.16
    return (
        f"M{x} {y - reach}Q{x + waist} {y - waist} {x + reach} {y}Q{x + waist} {y + waist} {x} {y + reach}"
        f"Q{x - waist} {y + waist} {x - reach} {y}Q{x - waist} {y - waist} {x} {y - reach}Z"
    )


DIAL = _circle(12, 12, 9.25)
MERIDIANS = "M12 2.75C6.6 7.5 6.6 16.5 12 21.25C17.4 16.5 17.4 7.5 12 2.75"
LENS = _circle(10.5, 10.5, 7) + "M15.8 15.8L21 21"
SPEAKER = "M3 9.5H6.5L11.5 5V19L6.5 14.5H3Z"
TILE = rounded_box(4.5, 2.5, 15, 19, 2.5)
STAR = _radial(5, ((0, 10), (36, 4.9)), 12.8)
BACK = _lines("M20 12H4.5M11 5.5L4.5 12L11 18.5")
FIRST = _lines("M6.5 5.5V18.5M17.5 5.5L11 12L17.5 18.5")
UNDO = _lines("M8.5 4.5L4 9L8.5 13.5M4 9H14.75a5.25 5.25 0 0 1 0 10.5H9")
FALL = _lines("M12 3V16M6.5 10.8L12 16.3L17.5 10.8M4 21H20")
FALL_INWARD = _lines("M12 4V20M1.5 12H8M4.5 8.2L8.3 12L4.5 15.8M22.5 12H16M19.5 8.2L15.7 12L19.5 15.8")
FALL_OUTWARD = _lines("M2 4V20M22 4V20M10.3 12H5.7M9 8.4L5.4 12L9 15.6M13.7 12H18.3M15 8.4L18.6 12L15 15.6")
TRAY = "M3.5 15V18q0 2.5 2.5 2.5H18q2.5 0 2.5-2.5V15"
TREMOR = line("M5 9.5Q4 12 5 14.5M2.5 7.5Q.5 12 2.5 16.5", WHITE, 1.5)
MIRROR = _lines("M12 2.5V4.5M12 8.2V10.2M12 13.8V15.8M12 19.5V21.5M2.5 6.5L8.2 12L2.5 17.5Z") + _solid(
    "M21.5 6.5L15.8 12L21.5 17.5Z"
)

ICONS = {
    "back": BACK,
    "forward": _mirrored(BACK),
    "up": _lines("M5 15.5L12 8.5L19 15.5"),
    "down": _lines("M5 8.5L12 15.5L19 8.5"),
    "first": FIRST,
    "last": _mirrored(FIRST),
    "close": _lines("M5.5 5.5L18.5 18.5M18.5 5.5L5.5 18.5"),
    "check": _lines("M4.5 13L9.5 18L19.5 6.5"),
    "plus": _lines("M12 4.5V19.5M4.5 12H19.5"),
    "minus": _lines("M4.5 12H19.5"),
    "menu": _lines("M4 6H20M4 12H20M4 18H20"),
    "home": _lines("M2.5 11.5L12 3L21.5 11.5M5 9.5V20.5H9.75V14.5H14.25V20.5H19V9.5"),
    "play": _lines("M7 4.5L19.5 12L7 19.5Z"),
    "pause": _lines(rounded_box(5.5, 4.5, 4, 15, 1), rounded_box(14.5, 4.5, 4, 15, 1)),
    "undo": UNDO,
    "redo": _mirrored(UNDO),
    "restart": _lines("M4.3 15A8.3 8.3 0 1 0 5.6 6.9L4 8.8M3.7 3.8V9H9"),
    "shuffle": _lines(
        "M3 17H5C11 17 10 7 16 7H21M3 7H5Q7 7 8.3 8.6M12.7 15.4Q14 17 16 17H21M18 4L21 7L18 10M18 14L21 17L18 20"
    ),
    "hint": _lines("M9 17.5C9 14 5.5 13.3 5.5 9a6.5 6.5 0 0 1 13 0C18.5 13.3 15 14 15 17.5ZM10 21.2H14"),
    "zoom-in": _lines(LENS, "M7.7 10.5H13.3M10.5 7.7V13.3"),
    "zoom-out": _lines(LENS, "M7.7 10.5H13.3"),
    "markers": _lines(TILE, "M8.2 7.6L10.2 6.2V12.5") + _dots((14.6, 16.4), radius=2),
    "sound-on": _lines(SPEAKER, "M15.2 9Q17.4 12 15.2 15M18.4 5.8Q23.4 12 18.4 18.2"),
    "sound-off": _lines(SPEAKER, "M16 9.5L21 14.5M21 9.5L16 14.5"),
    "voice": _lines(
        "M6 3.5H18q3 0 3 3V14q0 3-3 3H11.5L7 21V17H6q-3 0-3-3V6.5q0-3 3-3ZM8 9.3V11.3M12 7.3V13.3M16 8.8V11.8"
    ),
    "settings": _lines(_radial(8, ((-14, 7.2), (-9, 9.7), (9, 9.7), (14, 7.2))), _circle(12, 12, 3)),
    "help": _lines(DIAL, "M9.2 9.5C9.4 6.2 14.8 6.2 14.8 9.5C14.8 11.6 12 11.4 12 13.4") + _dots((12, 16.9)),
    "book": _lines("M12 6.5Q8.5 3.5 2.5 4.5V18Q8.5 17 12 20Q15.5 17 21.5 18V4.5Q15.5 3.5 12 6.5V20"),
    "fullscreen": _lines("M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15"),
    "windowed": _lines("M4 9H9V4M15 4V9H20M20 15H15V20M9 20V15H4"),
    "calendar": _lines(rounded_box(3.5, 5, 17, 16, 2.5), "M3.5 10H20.5M8 2.8V6.5M16 2.8V6.5")
    + _dots((8, 13.8), (12, 13.8), (16, 13.8), (8, 17.3), (12, 17.3), radius=1.1),
    "trophy": _lines(
        "M7 3.5H17V10a5 5 0 0 1-10 0ZM7 5.5H3Q2.8 11 7.3 11.5M17 5.5H21Q21.2 11 16.7 11.5M12 15V20.5M7.5 20.5H16.5"
    ),
    "star": _lines(STAR),
    "star-filled": _solid(STAR),
    "search": _lines(LENS),
    "folder": _lines("M3 6.5q0-2 2-2H9L11.5 7.5H19q2 0 2 2V17.5q0 2-2 2H5q-2 0-2-2Z"),
    "warning": _lines("M12 3.2L21.8 20.2H2.2ZM12 9.8V13.6") + _dots((12, 16.9)),
    "clock": _lines(DIAL, "M12 6.8V12L15.6 14.2"),
    "tiles": _lines(rounded_box(3.5, 2.5, 12.5, 15.5, 2.5), "M20.3 7.5V18q0 3.7-3.7 3.7H8.5")
    + _dots((9.75, 10.25), radius=2.2),
    "number": _lines("M10.2 3.5L7.8 20.5M16.2 3.5L13.8 20.5M4.5 8.8H20.5M3.5 15.2H19.5"),
    "backspace": _lines("M8.5 5H19.5q2 0 2 2V17q0 2-2 2H8.5L2.3 12ZM11.5 9.5L16.5 14.5M16.5 9.5L11.5 14.5"),
    "copy": _lines(rounded_box(8.5, 8.5, 12.5, 12.5, 2.5), "M4.7 15.3Q3 15 3 13V5.5Q3 3 5.5 3H13Q15 3 15.3 4.7"),
    "review": _lines(
        "M2.5 17.5H11.5M17.5 17.5H21.5M4.5 12.5V9.5M9.5 11.5V6.5M14.5 10.5V3.5M19.5 11.5V8", _circle(14.5, 17.5, 3)
    ),
    "finish": _lines("M5 21.5V3M5 4.5C10 1.5 14 7.5 20 4.5V14C14 17 10 11 5 14"),
    "coach": _lines("M12 4L22 9L12 14L2 9ZM6 11.3V16.5Q12 22 18 16.5V11.3M22 9V15"),
    "language": _lines(DIAL, "M2.75 12H21.25", MERIDIANS),
    "text-size": _lines("M2 19.5L7.5 4.5L13 19.5M3.9 14.7H11.1M16 19.5L19.2 11L22.4 19.5M17.2 17.2H21.2"),
    "contrast": _lines(DIAL) + shape("M12 2.75a9.25 9.25 0 0 1 0 18.5Z", WHITE),
    "motion": _lines(_circle(16, 12, 5.5), "M4.5 7H8.5M2 12H6.8M4.5 17H8.5"),
    "shield": _lines("M12 2.7Q15.5 5.5 20 5.5V11.5Q20 18.3 12 21.5Q4 18.3 4 11.5V5.5Q8.5 5.5 12 2.7Z"),
    "gravity": _lines(rounded_box(8, 2.5, 8, 7, 1.5), "M12 9.5V17M8.3 13.6L12 17.3L15.7 13.6M4 21H20"),
    "dice": _lines(rounded_box(3.5, 3.5, 17, 17, 3.5))
    + _dots((8.2, 8.2), (15.8, 8.2), (12, 12), (8.2, 15.8), (15.8, 15.8), radius=1.4),
    "flame": _lines(
        "M11.5 2.5C16 5.5 19 10 19 14.5a7 7 0 0 1-14 0Q5 11 7.3 8.5Q7.8 10.8 9.6 11.3C11.8 9 12.3 6 11.5 2.5Z"
    )
    + shape("M12 14Q14.3 15.8 14.3 17a2.3 2.1 0 0 1-4.6 0Q9.7 15.8 12 14Z", WHITE),
    "quit": _lines("M10 3.5H6q-2 0-2 2V18.5q0 2 2 2H10M10 12H21M16.5 7.5L21 12L16.5 16.5"),
    "grid": _lines(*(rounded_box(x, y, 6.5, 6.5, 1.5) for x in (3.5, 14) for y in (3.5, 14))),
    "hand": _lines(
        "M8.5 14.5V4.2a2 2 0 0 1 4 0V11.5M12.5 10.2a1.9 1.9 0 0 1 3.8 0V12.2M16.3 11.4a1.9 1.9 0 0 1 3.8 0V15.5"
        "Q20.1 21.7 14 21.7Q10 21.7 8 19.2L3.9 14.4C2.7 12.8 4.8 11 6.2 12.3L8.5 14.5"
    ),
    "space": _lines("M3.5 11V15.5H20.5V11"),
    "skip": _lines("M5 5L15 12L5 19ZM19 5V19"),
    "dim": _lines(TILE) + line("M4.5 17L19.5 7M5.5 21L19.5 11.7M12 21.4L19.5 16.4", WHITE, 1.5),
    "eye": _lines("M2 12C6.5 3.3 17.5 3.3 22 12C17.5 20.7 6.5 20.7 2 12Z", _circle(12, 12, 2.9)),
    "fall-down": FALL,
    "fall-up": _turned(FALL, 180),
    "fall-left": _turned(FALL, 90),
    "fall-right": _turned(FALL, -90),
    "fall-inward": FALL_INWARD,
    "fall-outward": FALL_OUTWARD,
    "fall-inward-turned": _turned(FALL_INWARD, 90),
    "fall-outward-turned": _turned(FALL_OUTWARD, 90),
    "download": _lines(TRAY, "M12 3.5V15M7.5 10.8L12 15.3L16.5 10.8"),
    "upload": _lines(TRAY, "M12 15.3V3.8M7.5 8L12 3.5L16.5 8"),
    "map": _lines("M2.5 6.5L8.8 3.8L15.2 6.5L21.5 3.8V17.5L15.2 20.2L8.8 17.5L2.5 20.2ZM8.8 3.8V17.5M15.2 6.5V20.2"),
    "lock": _lines(rounded_box(4.5, 10.5, 15, 11, 2.5), "M8 10.5V7a4 4 0 0 1 8 0V10.5M12 14.8V17.2"),
    "hourglass": _lines("M5 2.5H19M5 21.5H19M7 2.5V6Q7 9 12 12Q17 15 17 18V21.5M17 2.5V6Q17 9 12 12Q7 15 7 18V21.5")
    + shape("M7 21.5L12 16.3L17 21.5Z", WHITE),
    "combo": _lines("M13.5 2.5L4.5 13.8H11.3L10.5 21.5L19.5 10.2H12.7Z"),
    "veil": _lines(TILE, "M9.3 9.3C9.5 6 14.7 6 14.7 9.3C14.7 11.4 12 11.2 12 13.2") + _dots((12, 16.8)),
    "gold": _lines(TILE) + shape("M12 6Q12.7 11.2 17 12Q12.7 12.8 12 18Q11.3 12.8 7 12Q11.3 11.2 12 6Z", WHITE),
    "fork": _lines("M12 21.5V15.5Q12 12.5 10 10.5L4 4.5M12 15.5Q12 12.5 14 10.5L20 4.5M3.7 9.5V4.2H9M20.3 9.5V4.2H15"),
    "medal": _lines(_circle(12, 15.5, 6), "M8.2 10.6L4 2.5H9L12 8.3L15 2.5H20L15.8 10.6")
    + _dots((12, 15.5), radius=2.2),
    "infinity": _lines("M12 12C10 9.3 8.5 7.6 6.4 7.6a4.4 4.4 0 0 0 0 8.8C8.5 16.4 10 14.7 12 12")
    + _lines("M12 12C14 9.3 15.5 7.6 17.6 7.6a4.4 4.4 0 0 1 0 8.8C15.5 16.4 14 14.7 12 12"),
    "postcard": _lines(rounded_box(2, 4.5, 20, 15, 2.5), "M6 11.8H10.5M6 15.5H14") + _solid("M15.3 8.7h2.7v2.7h-2.7Z"),
    "fast-forward": _lines("M3 6L12 12L3 18ZM12.5 6L21.5 12L12.5 18Z"),
    "ear": _lines(
        "M5.5 9a6.5 6.5 0 0 1 13 0C18.5 14 13.8 14.3 13.4 18C13 22.3 7.3 22.5 6.6 18.3"
        "M14.6 9a2.6 2.6 0 0 0-5.2 0V10Q12.2 12 9.4 14"
    ),
    "upright": _lines(rounded_box(6.5, 2, 11, 20, 2.5), "M11 18.3H13"),
    "layers": _lines("M12 3L21.5 7.8L12 12.6L2.5 7.8ZM2.5 12.2L12 17L21.5 12.2M2.5 16.6L12 21.4L21.5 16.6"),
    "person": _lines(_circle(12, 7.5, 4.2), "M4.5 21Q4.5 15 10 15H14Q19.5 15 19.5 21"),
    "people": _lines(
        _circle(9, 7.8, 3.8),
        "M2 20.5Q2 15 7 15H11Q16 15 16 20.5M16.2 4.2a3.8 3.8 0 0 1 0 7.2M18.6 15.2Q22 16.2 22 20.5",
    ),
    "flag": _lines("M4 21.5V3.5H21V15.5H4")
    + shape("M4 3.5h4.6v4H4ZM12.5 3.5h3.9v4h-3.9ZM8.6 7.5h3.9v4H8.6ZM16.4 7.5H21v4h-4.6Z", WHITE)
    + shape("M4 11.5h4.6v4H4ZM12.5 11.5h3.9v4h-3.9Z", WHITE),
    "share": _lines(
        _circle(18, 5.3, 2.8), _circle(6, 12, 2.8), _circle(18, 18.7, 2.8), "M8.6 10.6L15.4 6.7M8.6 13.4L15.4 17.3"
    ),
    "paste": _lines(
        rounded_box(8.5, 2.5, 7, 4.2, 1.3),
        "M8.5 4.6H7q-2.5 0-2.5 2.5V19q0 2.5 2.5 2.5H17q2.5 0 2.5-2.5V7.1q0-2.5-2.5-2.5H15.5M8.7 12H15.3M8.7 16.3H13",
    ),
    "pencil": _turned(_lines("M12 23.5L9 18V3q0-2 2-2h2q2 0 2 2V18ZM9 5.8H15"), 45),
    "eraser": _lines("M8 20.5L3.4 15.9Q2 14.5 3.4 13.1L12.6 3.9Q14 2.5 15.4 3.9L20.6 9.1Q22 10.5 20.6 11.9L12 20.5")
    + _lines("M8 20.5H21M7.3 9.2L15.3 17.2"),
    "mirror-across": MIRROR,
    "mirror-down": _turned(MIRROR, 90),
    "move": "".join(_turned(_lines("M12 12V2.5M9 5.4L12 2.4L15 5.4"), degrees) for degrees in range(0, 360, 90)),
    "half-step": _lines(rounded_box(2.5, 13, 19, 8, 2), "M12 13V21") + _solid(rounded_box(7.5, 3, 9, 6.8, 1.5)),
    "photo": _lines(rounded_box(2.5, 4, 19, 16, 2.5), "M2.8 17.3L8.5 11.3L14 17L17 14L21.2 18")
    + _dots((15.8, 9), radius=1.8),
    "rotate": _turned(_lines(rounded_box(8.2, 4.7, 7.6, 14.6, 2)), -45)
    + "".join(_turned(_lines("M14.5 2.5Q20.5 3 21.5 9M18.6 7.6L21.5 9.2L22.5 6"), degrees) for degrees in (0, 180)),
    "options": _lines("M3 5.5H21M3 12H21M3 18.5H21") + _dots((15.5, 5.5), (8, 12), (14, 18.5), radius=2.8),
    "turns": _lines("M4 7.5H20M15.8 3.3L20 7.5L15.8 11.7M20 16.5H4M8.2 12.3L4 16.5L8.2 20.7"),
    "chart": _lines(rounded_box(2.5, 2.5, 19, 19, 2.5), "M2.5 12H21.5M12 2.5V21.5")
    + _dots((7.25, 7.25), (15.5, 8.5), (18, 6), (6, 18), (8.5, 15.5), (16.75, 16.75)),
    "sparkle": _lines(_glint(10, 13.5, 8)) + shape(_glint(19, 5, 3.2), WHITE, WHITE, 1.2) + _dots((19.5, 19.5)),
    "trash": _lines(
        "M3.5 6.5H20.5M9 6.5V4q0-1.3 1.3-1.3h3.4Q15 2.7 15 4V6.5M10 11V16.8M14 11V16.8",
        "M5.5 6.5L6.4 19.3q.15 2 2.1 2h7q1.95 0 2.1-2L18.5 6.5",
    ),
    "problem": _lines("M3 7.5H7.8a2.9 2.9 0 1 1 4 0H16.5V12.2a2.9 2.9 0 1 1 0 4V21H3V16.4a2.9 2.9 0 1 0 0-4.4Z"),
    "music": _lines(_circle(8.5, 17.5, 3.7), "M12.2 17.5V2.8C13 6.8 19.8 6.3 18.6 12.3"),
    "bird": _lines(
        "M1.8 13.2L7.6 12.2Q9 11.5 9 9a3.9 3.9 0 0 1 7.7-.8V12Q16.7 18.3 10.5 18.3Q5 18.3 1.8 13.2Z",
        "M9 18.3V21.7M12.6 18.3V21.7",
    )
    + shape("M16.7 7.2L19.6 7.2L17.6 8.8L19.4 10.2L16.7 10.4Z", WHITE, WHITE, 0.8)
    + line("M7.8 15Q12 15.8 12.8 12.4M20.6 4.9L22 3.4M21.6 8.5H23M20.7 12.2L22 13.4", WHITE, 1.5)
    + _dots((13.4, 8.8), radius=1.05),
    "tray": _lines("M1.8 14V17q0 2.5 2.5 2.5H19.7q2.5 0 2.5-2.5V14")
    + "".join(line(rounded_box(x, 5.5, 5.9, 10.3, 1.3), WHITE, 1.5) for x in (4.8, 13.3))
    + _dots((7.75, 10.65), (16.25, 9), (16.25, 12.3), radius=1.1),
    "vibration": _lines(rounded_box(7.8, 3.5, 8.4, 17, 2), "M11.5 17.2H12.5") + TREMOR + _mirrored(TREMOR),
    "glasses": _lines(
        _circle(6, 15, 3.9),
        _circle(18, 15, 3.9),
        "M9.9 14.3Q12 12.3 14.1 14.3M2.2 14L4.6 6.6Q5.4 4.5 7.6 5.4M21.8 14L19.4 6.6Q18.6 4.5 16.4 5.4",
    ),
    "globe": _lines(DIAL, MERIDIANS, "M3.5 8.8H20.5M3.5 15.2H20.5"),
    "more": _dots((4.5, 12), (12, 12), (19.5, 12), radius=2.1),
}


def main() -> None:
    sprites = {name: document(SIZE, SIZE, place(drawing, scale=SIZE / GRID)) for name, drawing in ICONS.items()}
    bake("icons", sprites, {"large": 1.0, "small": 1 / 3})


if __name__ == "__main__":
    main()
