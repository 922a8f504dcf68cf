"""The numerals, letters and characters of the modern faces, drawn with one round pen."""

from tools.art.tiles.svg import line, place

# Centre lines, 100 high, around the origin. Open shapes and straight tails keep 3, 5, 6, 8 and 9 apart when small.
STROKES = {
    "1": "M-20-33L7-50V50",
    "2": "M-28-28C-24-58 28-58 28-24C28-4 4 14-28 50H31",
    "3": "M-29-50H27L-8-6C42-12 42 51-2 51Q-21 51-30 38",
    "4": "M-2-50L-35 23H36M17-10V50",
    "5": "M30-50H-26V-14H-2C44-14 42 50-4 50H-28",
    "6": "M11-50L-26 4M-31 20a31 31 0 1 1 62 0a31 31 0 1 1-62 0Q-31 11-26 4",
    "7": "M-30-50H31L-10 50",
    "8": "M0-4C-38-18-30-51 0-51S38-18 0-4C-46 12-38 51 0 51S46 12 0-4",
    "9": "M-11 50L26-4M31-20a31 31 0 1 1-62 0a31 31 0 1 1 62 0Q31-11 26-4",
    "E": "M28-50H-26V50H28M-26 0H20",
    "S": "M27-38C12-60-30-54-29-25C-28 4 31-6 31 25C31 56-16 60-31 36",
    "W": "M-56-50L-30 50L0-30L30 50L56-50",
    "N": "M-34 50V-50L34 50V-50",
    "中": "M0-50V50M-32-24H32V14H-32Z",
    "發": "M-27-46H-7Q-14-26-35-16M-28-35L-21-28M4-48Q14-26 35-16M24-46L13-35M33-35L23-26"
    "M-27-8H-10V8H-27V25H-9V38Q-9 48-22 47M3 9Q9 4 9-8H23V7H34M5 20H30Q24 40 3 48M9 30Q19 43 34 48",
}


def penned(sign: str, x: float, y: float, height: float, colour: str, pen: float) -> str:
    """Write a sign centred on (x, y). The height is that of its centre lines, and `pen` their width."""
    scale = height / 100
    return place(line(STROKES[sign], colour, pen / scale), x, y, scale)
