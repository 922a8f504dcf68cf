"""The Dots suit."""

from tools.art.tiles.style import BLUE, CENTRE_X, CENTRE_Y, GOLD, GREEN, IVORY, RED
from tools.art.tiles.svg import around, disc, petal, place, ring, shape

Coin = tuple[float, float, str]


def _pairs(reach: float, *rows: tuple[float, str]) -> list[Coin]:
    return [(x, y, colour) for y, colour in rows for x in (-reach, reach)]


def _corners(x: float, y: float) -> list[Coin]:
    return [(-x, -y, BLUE), (x, -y, GREEN), (-x, y, GREEN), (x, y, BLUE)]


# The radius of the coins and their places, measured from the middle of the face.
LAYOUTS: dict[int, tuple[float, list[Coin]]] = {
    2: (75, [(0, -86, GREEN), (0, 86, BLUE)]),
    3: (57, [(-66, -106, BLUE), (0, 0, RED), (66, 106, GREEN)]),
    4: (56, _corners(65, 84)),
    5: (52, [*_corners(70, 106), (0, 0, RED)]),
    6: (49, _pairs(57, (-117, GREEN), (14, RED), (118, RED))),
    7: (41, [(-83, -128, GREEN), (0, -95, GREEN), (83, -62, GREEN), *_pairs(51, (40, RED), (128, RED))]),
    8: (40, _pairs(51, (-129, BLUE), (-43, BLUE), (43, BLUE), (129, BLUE))),
    9: (40, [(x, y, colour) for y, colour in ((-112, BLUE), (0, RED), (112, GREEN)) for x in (-85, 0, 85)]),
}


def dots(number: int) -> str:
    if number == 1:
        return place(_medallion(), CENTRE_X, CENTRE_Y)
    radius, coins = LAYOUTS[number]
    coin = _large_coin if number == 2 else _coin
    return "".join(place(coin(colour), CENTRE_X + x, CENTRE_Y + y, radius / 50) for x, y, colour in coins)


def _coin(colour: str) -> str:
    rosette = around(disc(0, -19, 12.5, colour), 6) + disc(0, 0, 20, colour)
    return ring(43.5, colour, 13) + rosette + disc(0, 0, 9.5, colour, IVORY, 4.5)


def _large_coin(colour: str) -> str:
    rim = ring(43, colour, 14) + around(disc(0, -43, 2.3, IVORY), 16)
    rosette = around(disc(0, -22, 9.5, colour), 8) + disc(0, 0, 23, colour)
    return rim + rosette + around(place(shape(petal(14, 5), IVORY), 0, -13), 8) + disc(0, 0, 8.5, RED, IVORY, 3)


def _medallion() -> str:
    rim = around(disc(0, -111, 16, GREEN), 24) + ring(105, GREEN, 26) + around(disc(0, -108, 5, IVORY), 24)
    petals = around(place(shape(petal(42, 20), IVORY), 0, -38), 12)
    tips = around(disc(0, -73, 4.5, GOLD), 12, 15)
    heart = disc(0, 0, 46, RED, IVORY, 6) + around(place(shape(petal(24, 11), IVORY), 0, -13), 8) + disc(0, 0, 9, GOLD)
    return rim + disc(0, 0, 85, BLUE) + petals + tips + heart
