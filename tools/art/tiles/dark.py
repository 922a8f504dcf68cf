"""The traditional faces again, in luminous inks for the slate tile."""

import re

from tools.art.tiles import faces
from tools.art.tiles.bodies import SLATE
from tools.art.tiles.safe_area import SAFE_X, SAFE_Y
from tools.art.tiles.seasons import season
from tools.art.tiles.style import BARK, BLUE, CENTRE_X, CENTRE_Y, GOLD, GREEN, HEIGHT, IVORY, LEAF, RED, WIDTH
from tools.art.tiles.svg import document, line, place, rounded_box

MOONLIGHT = "#f1f5ff"
NIGHT_SKY = "#27499e"
SHRINK = 0.89  # brings the widest traditional face inside the safe area

# Paints that are not listed are bright enough already. Ivory stands for uncut surface, so it becomes slate.
INKS = {
    IVORY: SLATE.dark,
    faces.WRITING: MOONLIGHT,
    BLUE: "#7ccfff",
    RED: "#ff827a",
    GREEN: "#5cf0ae",
    LEAF: "#aeee7c",
    GOLD: "#ffd45e",
    BARK: "#d2a276",
    "#8d141d": "#ffa9a0",  # the bowl's lip
    "#e0457b": "#ff8fbc",  # plum blossom
    "#6d32a3": "#b78cff",  # the orchid's sepals
    "#a05bcf": "#e0c2ff",  # the orchid's petals
    "#e07b12": "#ffab3d",  # the chrysanthemum's outer petals
    "#f2a01e": "#ffc94f",  # its middle petals
    "#fbc640": "#ffe58a",  # its inner petals
    "#9ed08b": "#17754e",  # the veins of its leaves
}


def sprites() -> dict[str, str]:
    drawings = {name: _repainted(drawing, INKS) for name, drawing in faces.drawings().items()}
    # The Seasons' signs are light on dark as they are, and their only ivory is the snowflake.
    for number in range(1, 5):
        drawings[f"{number}e"] = _repainted(season(number, NIGHT_SKY), INKS | {IVORY: MOONLIGHT})
    drawings["5z"] = _white_dragon()
    return {
        name: document(WIDTH, HEIGHT, place(place(drawing, -CENTRE_X, -CENTRE_Y), SAFE_X, SAFE_Y, SHRINK))
        for name, drawing in drawings.items()
    }


def _repainted(drawing: str, inks: dict[str, str]) -> str:
    return re.sub(r"#[0-9a-f]{6}\b", lambda paint: inks.get(paint[0], paint[0]), drawing)


def _white_dragon() -> str:
    """A frame, since a blank slate would look like a gap in the board."""
    outer = line(rounded_box(-100, -146, 200, 292, 14), MOONLIGHT, 16)
    notch = "A24 24 0 0 0"
    inner = f"M-48-118H48{notch} 72-94V94{notch} 48 118H-48{notch}-72 94V-94{notch}-48-118Z"
    return place(outer + line(inner, INKS[BLUE], 8), CENTRE_X, CENTRE_Y)
