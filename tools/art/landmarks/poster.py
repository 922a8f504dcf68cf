"""What makes the landmarks one set: the frame, the regions' skies and the scenery. Light falls from the left."""

from dataclasses import dataclass

from tools.art.landmarks.svg import circle, clipped, document, faded, path, placed, stroke

SIZE = 264
MIDDLE = SIZE / 2
_FRAME = "M26 0H238A26 26 0 0 1 264 26V238A26 26 0 0 1 238 264H26A26 26 0 0 1 0 238V26A26 26 0 0 1 26 0Z"


@dataclass(frozen=True)
class Sky:
    """A region's colour and three paler tints of it, from overhead to the horizon."""

    deep: str
    middle: str
    pale: str
    glow: str


ASIA = Sky("#c8372d", "#e8664c", "#f7a47c", "#ffe0b4")
SOUTH_PACIFIC = Sky("#0e8c96", "#2fb0b3", "#82d6cc", "#dcf6e2")
EUROPE = Sky("#2f56b8", "#5585dc", "#9bc0f2", "#e4effb")
AFRICA = Sky("#c77a08", "#eca426", "#fbcf66", "#fff0b8")
NORTH_AMERICA = Sky("#7b45ad", "#a06bcb", "#d3a3df", "#fbdfe4")
SOUTH_AMERICA = Sky("#3a8a2e", "#6cb44c", "#b3dc82", "#f1f7c6")


@dataclass(frozen=True)
class Poster:
    backdrop: str
    layers: tuple[str, ...]  # back to front; the postcards set them in wider scenes
    frame_colour: str

    @property
    def svg(self) -> str:
        return document(SIZE, clipped(_FRAME, self.backdrop, *self.layers, stroke(_FRAME, self.frame_colour, 7)))


def poster(sky: Sky, *layers: str, bright: bool = False) -> Poster:
    """A framed scene, back to front. A dark landmark needs a `bright` sky to stand out; a white one a deep sky."""
    tints = (sky.middle, sky.pale, sky.glow, sky.glow) if bright else (sky.deep, sky.middle, sky.pale, sky.glow)
    backdrop = faded(f"M0 0H{SIZE}V230H0Z", *tints) + path(f"M0 229H{SIZE}V{SIZE}H0Z", sky.glow)
    return Poster(backdrop, layers, sky.deep)


def sun(x: float, y: float, radius: float, colour: str = "#fff6dc") -> str:
    return circle(x, y, radius * 1.28, colour, 0.2) + circle(x, y, radius, colour)


def cloud(x: float, y: float, scale: float = 1, opacity: float = 0.55) -> str:
    outline = "M-34 0a7 7 0 0 1 8 -9a11 11 0 0 1 15 -6a14 14 0 0 1 27 2a9 9 0 0 1 11 6a6 6 0 0 1 8 7Z"
    return placed(x, y, path(outline, "#fff", opacity), scale=scale)


def bird(x: float, y: float, colour: str, scale: float = 1) -> str:
    return placed(x, y, path("M-10 -3Q-4 -7 0 -1Q4 -8 11 -5Q4 -4 0 3Q-4 -3 -10 -3Z", colour), scale=scale)


def water(top: float, far: str, near: str) -> str:
    return faded(f"M0 {top}H{SIZE}V{SIZE}H0Z", far, near)


def ripples(colour: str, *dashes: tuple[float, float, float]) -> str:
    """Glints on water, each given as (x, y, length)."""
    return stroke("".join(f"M{x} {y}h{length}" for x, y, length in dashes), colour, 2.4, 0.7)


def bush(x: float, y: float, scale: float, lit: str, shade: str) -> str:
    crown = path("M-24 0a11 11 0 0 1 4 -19a14 14 0 0 1 25 -7a11 11 0 0 1 14 10a9 9 0 0 1 4 16Z", shade)
    light = path("M-26 -7a11 11 0 0 1 6 -12a14 14 0 0 1 25 -7a9 9 0 0 1 -9 10a9 9 0 0 1 -12 6a7 7 0 0 1 -10 3Z", lit)
    return placed(x, y, crown, light, scale=scale)
