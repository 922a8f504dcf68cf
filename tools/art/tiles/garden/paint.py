"""The garden's one style: flat colour, a crescent of shade, and an edge in a deeper tone of the same colour."""

from zlib import crc32

from tools.art.tiles.svg import clipped, disc, faded, line, petal, place, shape

EDGE_WIDTH = 4

WHITE = "#ffffff"
SNOW = "#f8faff"
CREAM = "#fff0d0"
YELLOW = "#ffd23a"
AMBER = "#f9ab24"
ORANGE = "#f7821f"
RED = "#e2352f"
PINK = "#f985a8"
VIOLET = "#8552c4"
BLUE = "#3f72dc"
WATER = "#59b4e6"
TEAL = "#1ba39c"
LIME = "#a9d24a"
GREEN = "#4aa84a"
PINE = "#23804a"
TAN = "#dba463"
BROWN = "#96592f"
SOOT = "#2c2834"


def deeper(colour: str, brightness: float = 0.6) -> str:
    """A darker and richer tone. Mixing in black would turn the yellows to mud."""
    if colour == SNOW:
        return "#566a94"  # White has no hue to deepen, and a grey edge would be lost on ivory.
    return "#" + "".join(f"{round(255 * brightness * (value / 255) ** 1.7):02x}" for value in bytes.fromhex(colour[1:]))


def part(outline: str, colour: str, markings: str = "", shade: float = 9) -> str:
    """One piece of a picture. The edge lies under the fill, so overlapping clockwise outlines merge into one."""
    name = f"part{crc32(f'{outline}{shade}'.encode())}"
    lit = place(shape(outline, "#000"), -shade, -shade * 0.8)
    crescent = f'<mask id="{name}-shade">{shape(outline, WHITE)}{lit}</mask>'
    crescent += f'<g mask="url(#{name}-shade)">{faded(shape(outline, deeper(colour)), 0.26)}</g>'
    base = line(outline, deeper(colour), 2 * EDGE_WIDTH) + shape(outline, colour)
    return base + clipped(name, outline, markings + crescent)


def stalk(outline: str, colour: str, width: float) -> str:
    return line(outline, deeper(colour), width + 2 * EDGE_WIDTH) + line(outline, colour, width)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The outline of an ellipse with these radii, or of a circle."""
    arc = f"a{across} {down or across} 0 1 1"
    return f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0Z"


def leaf(x: float, y: float, length: float, width: float, turn: float, colour: str = GREEN) -> str:
    vein = line(f"M0 0V{-length * 0.68}", deeper(colour, 0.8), 3.5)
    return place(part(petal(length, width), colour, vein, width / 6), x, y, turn=turn)


def eye(x: float, y: float, radius: float = 8) -> str:
    return disc(x, y, radius, SOOT) + disc(x - radius * 0.3, y - radius * 0.35, radius * 0.34, WHITE)


def shine(outline: str, width: float = 9) -> str:
    return faded(line(outline, WHITE, width), 0.62)


def spots(colour: str, *places: tuple[float, float, float]) -> str:
    return "".join(disc(x, y, radius, colour) for x, y, radius in places)
