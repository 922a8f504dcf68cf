"""The modern faces: flat colour, and a large numeral on a shape that tells the suit without its colour."""

from tools.art.tiles.monoline import penned
from tools.art.tiles.safe_area import SAFE_X, SAFE_Y
from tools.art.tiles.style import HEIGHT, WIDTH
from tools.art.tiles.svg import around, both_sides, disc, document, line, place, rounded_box, shape

WHITE = "#ffffff"
NAVY = "#1c2742"
STEEL = "#6c7fa6"
RED = "#e5303f"
BLUE = "#1d4ed0"
GREEN = "#08915a"
VIOLET = "#66219c"
ORCHID = "#f79ae0"
AMBER = "#ffbe2e"

DIAMOND = (
    "M-15-152Q0-168 15-152Q76-98 110-20Q119 0 110 20Q76 98 15 152"
    "Q0 168-15 152Q-76 98-110 20Q-119 0-110-20Q-76-98-15-152Z"
)
LEAF = "M-98-50A106 106 0 0 1 8-156H88Q98-156 98-146V50A106 106 0 0 1-8 156H-88Q-98 156-98 146Z"
SUIT_SHAPES = {"m": shape(DIAMOND, RED), "p": disc(0, 0, 114, BLUE), "s": shape(LEAF, GREEN)}
WINDS = (("E", 90), ("S", 180), ("W", 270), ("N", 0))


def sprites() -> dict[str, str]:
    drawings = {
        f"{number}{suit}": ground + penned(str(number), 0, 0, 136, WHITE, 28)
        for suit, ground in SUIT_SHAPES.items()
        for number in range(1, 10)
    }
    drawings |= {f"{number}z": _wind(letter, bearing) for number, (letter, bearing) in enumerate(WINDS, 1)}
    drawings["5z"] = line(rounded_box(-86, -134, 172, 268, 26), STEEL, 30)
    drawings["6z"] = penned("發", 0, 0, 288, GREEN, 24)
    drawings["7z"] = penned("中", 0, 0, 276, RED, 36)
    drawings |= {f"{number}f": _flower(bloom) for number, bloom in enumerate(_blooms(), 1)}
    drawings |= {f"{number}e": _season(sign) for number, sign in enumerate(_season_signs(), 1)}
    return {name: document(WIDTH, HEIGHT, place(drawing, SAFE_X, SAFE_Y)) for name, drawing in drawings.items()}


def _wind(letter: str, bearing: float) -> str:
    needle = shape("M0-96L80 88L0 48L-80 88Z", NAVY, NAVY, 16) + shape("M0-80L68 74L0 40Z", STEEL)
    return place(needle, 0, -54, turn=bearing) + penned(letter, 0, 116, 66, NAVY, 19)


def _flower(bloom: str) -> str:
    """Any Flower matches any other, so all four stand in the same arch on the same stem."""
    arch = shape("M-110-48A110 110 0 0 1 110-48V140Q110 158 92 158H-92Q-110 158-110 140Z", VIOLET)
    stem = line("M0 0V132", ORCHID, 12) + both_sides(shape("M4 138Q6 78 76 76Q74 136 4 138Z", ORCHID))
    return arch + stem + place(bloom, 0, -42)


def _blooms() -> list[str]:
    plum = around(disc(0, -50, 34, WHITE), 5) + disc(0, 0, 40, WHITE) + disc(0, 0, 25, VIOLET)
    tulip = shape("M-52-62L-26-28L0-74L26-28L52-62V16A52 52 0 0 1-52 16Z", WHITE, WHITE, 10)
    aster = around(line("M0-50V-76", WHITE, 20), 10) + disc(0, 0, 27, WHITE)
    wing = shape("M0 58C-60 58-86 16-88-32C-30-32 0 8 0 58Z", WHITE, VIOLET, 8)
    lotus = shape("M0 50C-60 10-50-42 0-82C50-42 60 10 0 50Z", WHITE) + both_sides(wing)
    return [plum, tulip, aster, lotus]


def _season(sign: str) -> str:
    """Any Season matches any other, so all four lie on the same amber card."""
    return shape(rounded_box(-110, -158, 220, 316, 18), AMBER) + line("M-70-124H70M-70 124H70", WHITE, 12) + sign


def _season_signs() -> list[str]:
    sprout = line("M0 82V0M-46 84H46", NAVY, 14) + shape("M0 24Q-84 24-84-54Q0-54 0 24ZM0 0Q0-86 84-86Q84 0 0 0Z", NAVY)
    sun = disc(0, 0, 46, NAVY) + around(line("M0-68V-86", NAVY, 16), 8)
    veins = line("M0 56V-56M0 28L-30-2M0 28L30-2M0-10L-20-30M0-10L20-30", AMBER, 9)
    leaf = place(
        shape("M0 72C-84 44-66-48 0-108C66-48 84 44 0 72Z", NAVY) + veins + line("M0 66V104", NAVY, 13), 0, -4, turn=36
    )
    snowflake = around(line("M0 0V-90M-22-72L0-50L22-72", NAVY, 13), 6)
    return [sprout, sun, leaf, snowflake]
