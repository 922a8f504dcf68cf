"""The two families whose members match one another. Only a small motif differs within each."""

from tools.art.landmarks.svg import circle, path, placed, stroke
from tools.art.tiles.garden.paint import oval
from tools.art.tiles.sights.paint import BLUE, INK, PAPER, RED, piece
from tools.art.tiles.svg import around, rounded_box

_PLUM = "#8e1f4f"
_PITCH = 40  # few and large, so that the perforations survive on the smallest tile
_HOLE = 11
_CORNER = 14


def stamps() -> list[str]:
    # Askew, so that it is not taken for one of the framed landmarks.
    paper = path(_perforated(4, 6), _PLUM) + path(rounded_box(-66, -106, 132, 212, 6), PAPER)
    panel = path(rounded_box(-58, -98, 116, 196, 3), "#f9c9d8")
    return [placed(0, 0, paper, panel, placed(0, 0, motif, scale=1.35), turn=7) for motif in _motifs(_PLUM)]


def envelopes() -> list[str]:
    stripes = "".join(
        path(f"M{x} -100h38l-200 200h-38Z", (RED, BLUE)[index % 2]) for index, x in enumerate(range(-126, 330, 56))
    )
    folds = stroke("M-100 70L-24 4M100 70L24 4", "#9aa3bd", 4) + path("M-102 -72L0 22L102 -72Z", "#c9dcf8")
    flap = stroke("M-100 -70L0 22L100 -70", INK, 8)
    paper = piece(
        rounded_box(-124, -94, 248, 188, 8), PAPER, stripes, path("M-102 -72H102V72H-102Z", PAPER), folds, flap
    )
    return [
        placed(0, 0, paper, circle(0, 14, 37, BLUE), placed(0, 14, motif, scale=0.85), turn=-7)
        for motif in _motifs(PAPER)
    ]


def _perforated(columns: int, rows: int) -> str:
    flat = _PITCH / 2 - _HOLE
    outline = f"M{-columns * _PITCH / 2 - _CORNER} {-rows * _PITCH / 2 - _CORNER}"
    for x, y, holes in ((1, 0, columns), (0, 1, rows), (-1, 0, columns), (0, -1, rows)):
        tooth = f"l{x * flat} {y * flat}"
        hole = f"a{_HOLE} {_HOLE} 0 0 0 {x * 2 * _HOLE} {y * 2 * _HOLE}"
        corner = f"l{x * _CORNER} {y * _CORNER}"
        outline += corner + (tooth + hole + tooth) * holes + corner
    return outline + "Z"


def _motifs(colour: str) -> list[str]:
    star = around(path("M0 -32L10 -9L0 4L-10 -9Z", colour), 5)
    heart = path("M0 28C-46 -2 -24 -38 0 -14C24 -38 46 -2 0 28Z", colour)
    flower = around(path(oval(0, -19, 10.5, 12), colour), 5) + circle(0, 0, 5, colour)
    moon = path("M10 -28A29 29 0 1 0 26 14A25 25 0 0 1 10 -28Z", colour)
    return [star, heart, flower, moon]
