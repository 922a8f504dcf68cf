"""The one palette, type scale and spacing unit. Lengths are logical pixels until `Look.px` scales them."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pygame import Rect

from game.common.phrases import N_
from game.ui.tile_sets import OwnTiles

Colour = tuple[int, int, int]

UNIT = 8
TOUCH = 44  # the least width and height of anything that can be pressed
RADIUS = 12
TABLET = 600  # the least short side of one
SIZES = ((80, False), (100, False), (100, True), (125, True), (150, True), (200, True))  # percent, and larger text
RIGHT_TO_LEFT = ("ar", "he", "fa", "ur")  # languages
QUICK = 0.14
SLOW = 0.25  # seconds of motion
_LEAST_SIDES = (360, 480)  # every screen fits these, either way up

IVORY: Colour = (250, 244, 228)
INK: Colour = (40, 32, 22)
GOLD: Colour = (244, 196, 92)
BLUE: Colour = (24, 118, 236)
RED: Colour = (214, 48, 44)
SEAL: Colour = (168, 44, 40)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
HINT: Colour = (92, 52, 8)
BLOSSOM: Colour = (248, 190, 200)
LEVEL_TINTS: tuple[Colour, ...] = ((150, 220, 170), (190, 170, 250), (130, 215, 235))  # none like a fault's red
REGION_COLOURS: tuple[Colour, ...] = (
    (200, 55, 45),
    (14, 130, 140),
    (47, 86, 184),
    (184, 108, 4),
    (123, 69, 173),
    (52, 128, 40),
)


class Type(Enum):
    """Each style has its size on a phone, its font, and its size on anything larger."""

    SMALL = 14, "regular", 16
    LABEL = 14, "bold", 16
    BODY = 16, "regular", 18
    STRONG = 16, "bold", 18
    HEADING = 21, "title", 24
    TITLE = 27, "title", 32
    BANNER = 46, "title", 54


@dataclass(frozen=True)
class Theme:
    name: str
    table: Colour  # in the middle, where the light falls
    rim: Colour
    panel: Colour
    tile_back: str
    material: str  # a picture in assets/tables
    picture: str = ""  # the country of a postcard that shows through it
    photo: Path | None = None  # the player's own, instead
    is_vivid: bool = False  # the picture is not darkened, since no words lie on it

    @property
    def raised(self) -> Colour:
        return mix(mix(self.panel, self.table, 0.3), IVORY, 0.05)

    @property
    def muted(self) -> Colour:
        return mix(self.panel, IVORY, 0.86)

    @property
    def faint(self) -> Colour:
        """Returns the colour for what is not yet earned, or cannot be used now."""
        return mix(self.panel, IVORY, 0.4)


THEMES = {
    "jade": Theme(N_("Jade"), (42, 116, 88), (16, 62, 47), (15, 48, 38), "amber", "felt"),
    "walnut": Theme(N_("Walnut"), (130, 88, 56), (68, 42, 26), (52, 33, 22), "jade", "wood"),
    "lagoon": Theme(N_("Lagoon"), (48, 108, 148), (20, 52, 84), (17, 41, 66), "crimson", "linen"),
    "night": Theme(N_("Night"), (54, 59, 78), (26, 28, 40), (17, 18, 27), "indigo", "waves"),
}


@dataclass(frozen=True)
class Look:
    theme: Theme
    scale: float = 1.0
    larger_text: bool = False
    tile_set: str = "classic"
    less_motion: bool = False
    language: str = "en"
    assets: int = 0  # how often more of them have arrived, so that pictures kept by look are made again
    is_tablet: bool = False  # or larger, and so further from the eye than a phone
    usual_scale: float = 1.0  # at 100%
    own_tiles: OwnTiles | None = None  # laid over the classic set

    dims_deeply: bool = False

    @cached_property
    def faces(self) -> dict[Type, Any]:
        """Returns a cache for `Face.of`, which a long list asks thousands of times."""
        return {}

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def text_px(self, style: Type) -> int:
        size: int = style.value[2] if self.is_tablet else style.value[0]
        return self.px(size * (1.0 if not self.larger_text else 1.25 if size < 24 else 1.1))

    @property
    def is_mirrored(self) -> bool:
        return self.language in RIGHT_TO_LEFT

    @property
    def onward(self) -> int:
        """Returns the way in which a line is read: 1 to the right, or -1 to the left."""
        return -1 if self.is_mirrored else 1

    def mirrored(self, rect: Rect, within: Rect) -> Rect:
        """Returns a place as it lies for this language, given how it would lie for one that runs from the left."""
        return rect.move_to(left=within.left + within.right - rect.right) if self.is_mirrored else rect

    @property
    def gap(self) -> int:
        return self.px(UNIT)


def scale_for(size: tuple[int, int], system_scale: float, preferred: float = 1.0) -> float:
    """Returns the system's scale, or more in a window so large that the controls would look lost. It always fits."""
    roomy = int(8 * min(min(size) / 800, max(size) / 1200)) / 8
    return min(most_scale(size), max(system_scale, roomy) * preferred)


def most_scale(size: tuple[int, int]) -> float:
    return max(1.0, min(min(size) / _LEAST_SIDES[0], max(size) / _LEAST_SIDES[1]))


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def eased(share: float) -> float:
    """Returns a motion's progress, which is quick at first and then settles. It is 0 before it and 1 after it."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


class Viewport(Protocol):
    """Has all that decides how a screen is laid out."""

    @property
    def area(self) -> Rect: ...
    @property
    def look(self) -> Look: ...


class View(NamedTuple):
    area: Rect
    look: Look


def sized(view: Viewport, scale: float, larger_text: bool) -> View:
    """Returns the same window with another size of words and buttons."""
    is_tablet = min(view.area.size) >= TABLET * scale
    return View(view.area, replace(view.look, scale=scale, larger_text=larger_text, is_tablet=is_tablet))


def at_usual_size(view: Viewport) -> View:
    return sized(view, view.look.usual_scale, False)
