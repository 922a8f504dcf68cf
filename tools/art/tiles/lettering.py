"""Outlines of single characters from the Noto fonts (Debian: fonts-noto-cjk-extra, fonts-noto-core)."""

from functools import cache
from pathlib import Path
from typing import Any

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

FONT_FOLDER = Path("/usr/share/fonts")
SERIF = "NotoSerifCJK-Black.ttc"
SANS = "NotoSansCJK-Bold.ttc"
LATIN = "NotoSans-Bold.ttf"


def glyph(
    character: str, font: str, x: float, y: float, width: float, height: float, colour: str, spread: float = 0
) -> str:
    """Centre a character's ink on (x, y), as large as fits the box, and thickened by `spread`."""
    outline, (left, bottom, right, top) = _outline(character, font)
    scale = min(width / (right - left), height / (top - bottom))
    return (
        f'<path d="{outline}" fill="{colour}" stroke="{colour}" stroke-width="{spread / scale}" transform="'
        f'translate({x} {y}) scale({scale} {-scale}) translate({-(left + right) / 2} {-(top + bottom) / 2})"/>'
    )


@cache
def _outline(character: str, font: str) -> tuple[str, tuple[float, float, float, float]]:
    glyphs, names = _load(font)
    path = SVGPathPen(glyphs)
    bounds = BoundsPen(glyphs)
    for pen in (path, bounds):
        glyphs[names[ord(character)]].draw(pen)
    return path.getCommands(), bounds.bounds


@cache
def _load(font: str) -> tuple[Any, dict[int, str]]:
    file = next(FONT_FOLDER.rglob(font), None)
    if file is None:
        raise SystemExit(f"The font {font} is not under {FONT_FOLDER}. Install the Noto fonts.")
    loaded = TTFont(file, fontNumber=0, lazy=True)
    return loaded.getGlyphSet(), loaded.getBestCmap()
