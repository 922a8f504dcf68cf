"""The part of a face that no higher tile covers: x from 8% to 87%, y from 7% to 89%."""

from tools.art.atlas import render
from tools.art.tiles.svg import document, place

# A little inside the limits at the left and top, so that a picture still looks centred on a free tile.
SAFE_X = 145
SAFE_Y = 196
SAFE_WIDTH = 228
SAFE_HEIGHT = 318
CANVAS = 500


def fitted(drawing: str) -> str:
    """Scale a drawing made around the origin until its ink just fills the safe area."""
    middle = CANVAS / 2
    ink = render(document(CANVAS, CANVAS, place(drawing, middle, middle))).getbbox()
    if ink is None:
        raise ValueError("The drawing is blank.")
    left, top, right, bottom = ink
    scale = min(SAFE_WIDTH / (right - left), SAFE_HEIGHT / (bottom - top))
    return place(place(drawing, middle - (left + right) / 2, middle - (top + bottom) / 2), SAFE_X, SAFE_Y, scale)
