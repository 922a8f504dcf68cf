"""The posters' flat colour, lit from the left, with an edge added because these pictures stand on bare ivory."""

from tools.art.landmarks.svg import path, solid, stroke

INK = "#22263f"
PAPER = "#fffdf6"
STEEL = "#c3cbdc"
GLASS = "#cdeafa"
SKY = "#54b0ee"
BLUE = "#2f62c8"
NAVY = "#233a7c"
TEAL = "#0e8c96"
LEAF = "#55b04a"
GREEN = "#1f7a45"
GOLD = "#f7bd2e"
SAND = "#f6d98c"
ORANGE = "#f5821f"
RED = "#d92b28"
ROSE = "#d92f7c"
VIOLET = "#7b45ad"
BROWN = "#7c4c26"

_EDGE = 3.5


def piece(outline: str, fill: str, *details: str) -> str:
    """A filled shape with an edge, whose details cannot spill over it."""
    return stroke(outline, INK, 2 * _EDGE) + solid(outline, fill, *details)


def rod(outline: str, colour: str, width: float) -> str:
    return stroke(outline, INK, width + 2 * _EDGE) + stroke(outline, colour, width)


def shade(outline: str) -> str:
    return path(outline, "#2a1848", 0.24)


def light(outline: str) -> str:
    return path(outline, "#fff", 0.28)
