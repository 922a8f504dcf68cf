"""Three sparrows on a branch of plum blossom, for the start screen."""

from tools.art.tiles.flowers import blossom
from tools.art.tiles.sparrow import contour, sparrow
from tools.art.tiles.svg import brush, disc, document, faded, petal, place, shape

BOUGH = "24,372,10 90,348,27 210,334,27 330,340,24 450,326,22 570,334,19 690,322,15 790,284,10 868,216,4"
TWIGS = (
    "100,346,14 72,290,10 66,214,7 84,96,3; 68,262,6 42,246,5 24,222,3; 320,342,13 372,382,9 446,402,6 500,424,3;"
    "700,320,10 764,356,7 850,368,3; 850,238,6 864,170,5 840,96,3; 570,336,9 604,376,6 656,400,3;"
    "170,338,11 196,384,7 244,410,3"
)
# x, y, scale, turn
BLOSSOMS = (
    (66, 176, 0.8, 10),
    (58, 312, 0.62, 40),
    (116, 370, 0.9, -15),
    (204, 392, 0.62, 20),
    (372, 382, 0.88, 0),
    (440, 402, 0.6, 30),
    (606, 378, 0.72, -20),
    (770, 356, 0.85, 15),
    (836, 268, 0.7, -10),
    (862, 150, 0.62, 25),
)
BUDS = ((84, 96), (26, 224), (246, 410), (500, 424), (658, 400), (850, 368), (868, 216), (840, 96))
LEAVES = ((70, 176, 55), (112, 372, -130), (368, 384, -125), (372, 384, 170), (772, 358, 135), (836, 270, 140))


def sprites() -> dict[str, str]:
    wood = brush(f"{BOUGH};{TWIGS}", "#b08a66")
    wood += place(brush(BOUGH, "#83603f", 0.42), 0, 5) + place(brush(BOUGH, "#d6b58e", 0.18), 0, -6)
    leaves = "".join(place(shape(petal(62, 26), "#8fc274"), x, y, turn=turn) for x, y, turn in LEAVES)
    bloom = blossom("#ffdfe5", "#ee9db2", "#cf4d74")
    flowers = "".join(place(bloom, *spot) for spot in BLOSSOMS)
    flowers += "".join(disc(x, y, 9, "#f39bb3") + disc(x - 2, y - 2, 5, "#ffdfe5") for x, y in BUDS)
    birds = (
        place(_bird(16, dozing=True), 214, 325, 0.98, 1)
        + place(_bird(26), 686, 317, 1.06, -7, mirror=True)
        + place(_bird(-14, singing=True), 464, 321, 1.3, -5)
    )
    drift = "".join(
        place(shape("M0 0C-12-6-11-20 0-20C11-20 12-6 0 0Z", "#ffdfe5"), x, y, turn=turn)
        for x, y, turn in ((168, 130, 40), (318, 96, -50), (690, 78, 70))
    )
    return {"sparrows": document(900, 450, place(wood + leaves + birds + flowers + faded(drift, 0.85), 0, -18))}


def _bird(tail_lift: float, singing: bool = False, dozing: bool = False) -> str:
    return contour("#f3dfbd", 4.5, tail_lift) + sparrow(tail_lift, singing, dozing)
