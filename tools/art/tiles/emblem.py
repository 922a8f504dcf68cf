"""Bake the emblem, Pip, Hazel and Sage on a branch of plum blossom: python -m tools.art.tiles.emblem"""

from tools.art.atlas import bake, coarsen
from tools.art.sparrows import HAZEL, PIP, SAGE, Mood, figure, outlined
from tools.art.tiles.flowers import blossom
from tools.art.tiles.svg import brush, disc, document, line, petal, place, shape

BOUGH = "30,392,14 100,374,29 220,366,31 340,374,29 450,376,27 570,372,25 690,364,21 790,334,15 858,270,8"
TWIGS = (
    "104,372,17 70,318,13 58,236,10 80,128,6; 64,290,9 42,270,7 28,244,6; 320,376,14 356,402,10 404,416,6;"
    "740,352,13 796,384,9 860,392,6; 842,290,9 850,206,8 826,116,6"
)
# x, y, scale, turn
BLOSSOMS = (
    (62, 196, 0.95, 10),
    (66, 312, 0.7, 40),
    (122, 388, 1.0, -15),
    (340, 392, 0.85, 0),
    (566, 390, 0.92, -20),
    (790, 378, 0.98, 15),
    (842, 278, 0.8, -10),
    (846, 180, 0.85, 25),
)
BUDS = ((80, 126), (28, 244), (406, 416), (862, 392), (826, 114))
LEAVES = ((62, 190, -28), (118, 390, -118), (128, 392, 112), (334, 394, -110), (572, 392, 110), (786, 382, -122))


def sprites() -> dict[str, str]:
    wood = brush(f"{BOUGH};{TWIGS}", "#b08560")
    wood += place(brush(BOUGH, "#8c6240", 0.36), 0, 7) + place(brush(BOUGH, "#d6b58e", 0.18), 0, -6)
    leaf = shape(petal(70, 30), "#7fbb62", "#4c8a45", 2.5) + line("M0 0V-52", "#4c8a45", 2.5)
    leaves = "".join(place(leaf, x, y, turn=turn) for x, y, turn in LEAVES)
    bloom = blossom("#ffdfe5", "#e5849f", "#cf4d74")
    flowers = "".join(place(bloom, *spot) for spot in BLOSSOMS)
    flowers += "".join(disc(x, y, 12, "#f39bb3") + disc(x - 3, y - 3, 6, "#ffdfe5") for x, y in BUDS)
    # The elders turn inwards, to Pip.
    birds = (
        place(figure(HAZEL, Mood.CALM), 238, 358, 1.04, 4),
        place(figure(SAGE, Mood.CALM), 668, 358, 1.04, -4, mirror=True),
        place(figure(PIP, Mood.PLEASED), 452, 366, 0.98),
    )
    # The pale line goes behind the branch, or it would part the feet from their perch.
    behind = outlined("".join(birds))
    scene = behind + "".join(outlined(layer, pale=False) for layer in (wood, leaves + flowers, *birds))
    return {"sparrows": document(900, 450, place(scene, 0, -4))}


def main() -> None:
    bake("emblem", sprites(), {"large": 1.0, "small": 1 / 3})
    coarsen("emblem", 5)


if __name__ == "__main__":
    main()
