"""Four weathers, which stand for the Seasons. They match each other, so they share one square-cornered window."""

from tools.art.tiles.garden.paint import BLUE, GREEN, ORANGE, RED, SNOW, SOOT, WHITE, YELLOW, eye, oval, part
from tools.art.tiles.svg import around, both_sides, clipped, disc, line, petal, place, rounded_box, shape

NAVY = "#234a94"
SKY = "#a9dcf7"
PANE = rounded_box(-96, -122, 192, 244, 8)
CLOUD = oval(-44, 10, 28) + oval(-4, -12, 40) + oval(42, 8, 30) + "M-44 0H42V38H-44Z"


def _framed(view: str) -> str:
    frame = part(rounded_box(-110, -136, 220, 272, 16), NAVY, shade=0)
    return frame + clipped("pane", PANE, shape(PANE, SKY) + view) + line(PANE, WHITE, 4)


def _rainbow() -> str:
    bands = ((RED, 132), (ORANGE, 114), (YELLOW, 96), (GREEN, 78), (BLUE, 60))
    bow = "".join(disc(60, 60, radius, "none", colour, 19) for colour, radius in bands)
    ground = shape("M-100 64H100V130H-100Z", SKY)
    return _framed(place(bow, 12, -14) + ground + place(part(CLOUD, SNOW), -12, 64))


def _sun() -> str:
    rays = around(part("M-12-58L0-86L12-58Z", ORANGE, shade=0), 12)
    face = (
        eye(-17, -8, 6)
        + eye(17, -8, 6)
        + line("M-14 14Q0 28 14 14", SOOT, 4.5)
        + both_sides(disc(31, 10, 8, "#ffa257"))
    )
    return _framed(rays + part(oval(0, 0, 52), YELLOW, face, 7))


def _rain() -> str:
    drop = part(petal(36, 21), BLUE, shade=4)
    drops = "".join(place(drop, x, y, turn=12) for x, y in ((-50, 48), (2, 48), (54, 48), (-30, 102), (24, 102)))
    return _framed(drops + place(part(CLOUD, "#7787a6"), 0, -50, 1.08))


def _snow() -> str:
    arm = "M0 0V-86M-22-62L0-42L22-62"
    flake = around(line(arm, NAVY, 21), 6) + around(line(arm, WHITE, 13), 6)
    drift = part("M-110 100Q-50 82 0 102T110 96V140H-110Z", SNOW, shade=0)
    return _framed(drift + place(flake, 0, -14, 0.92))


WEATHERS = (_rainbow, _sun, _rain, _snow)
