"""The 42 traditional faces, as ink on nothing."""

from tools.art.tiles.bamboo import bamboo
from tools.art.tiles.calligraphy import written
from tools.art.tiles.dots import dots
from tools.art.tiles.flowers import flower
from tools.art.tiles.seasons import season
from tools.art.tiles.style import CENTRE_X, CENTRE_Y, GREEN, HEIGHT, RED, WIDTH
from tools.art.tiles.svg import document

WRITING = "#14265a"

# With the light at the top left, a cut is shaded inside its upper edge and glints below its lower one.
# Ivory paint stands for uncut surface, so the colour matrix leaves it out.
ENGRAVING = f"""
<filter id="engrave" filterUnits="userSpaceOnUse" x="0" y="0" width="{WIDTH}" height="{HEIGHT}">
  <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  -1 -1 -1 0 2.85"/>
  <feComposite operator="in" in2="SourceAlpha" result="ink"/>
  <feOffset dx="2.5" dy="3"/><feGaussianBlur stdDeviation="1.2" result="floor"/>
  <feFlood flood-opacity=".36"/><feComposite operator="out" in2="floor"/><feComposite operator="in" in2="ink"/>
  <feComposite operator="atop" in2="SourceGraphic" result="cut"/>
  <feFlood flood-color="#fff" flood-opacity=".9"/><feComposite operator="in" in2="ink"/>
  <feOffset dx="2" dy="2"/><feComposite in="cut"/>
</filter>"""


def sprites() -> dict[str, str]:
    return {name: document(WIDTH, HEIGHT, _engraved(drawing)) for name, drawing in drawings().items()}


def drawings() -> dict[str, str]:
    """The faces in flat paint, before they are engraved."""
    faces: dict[str, str] = {}
    for suit, draw, count in (
        ("m", _characters, 9),
        ("p", dots, 9),
        ("s", bamboo, 9),
        ("z", _honour, 7),
        ("f", flower, 4),
        ("e", season, 4),
    ):
        faces |= {f"{number}{suit}": draw(number) for number in range(1, count + 1)}
    return faces


def _engraved(drawing: str) -> str:
    return f'{ENGRAVING}<g filter="url(#engrave)">{drawing}</g>' if drawing else ""


def _characters(number: int) -> str:
    numeral = written("一二三四五六七八九"[number - 1], CENTRE_X, 102, 184, 138, WRITING, 1.2)
    return numeral + written("萬", CENTRE_X, 278, 228, 184, RED, 1.2)


def _honour(number: int) -> str:
    if number <= 4:
        return written("東南西北"[number - 1], CENTRE_X, CENTRE_Y, 244, 288, WRITING, 1.22)
    if number == 6:
        return written("發", CENTRE_X, CENTRE_Y, 254, 292, GREEN, 1.25)
    if number == 7:
        return written("中", CENTRE_X, CENTRE_Y, 228, 316, RED, 1.25)
    return ""
