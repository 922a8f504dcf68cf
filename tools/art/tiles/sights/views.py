"""The landmarks, reframed upright.

In World Mahjong a region's three posters share a sky, to show that they belong together. Here each matches only itself,
so each gets a sky of its own, and those that are alike in colour or in lightness get frames of different shapes.
"""

from tools.art.landmarks import africa, asia, europe, north_america, south_america, south_pacific
from tools.art.landmarks.great_wall import great_wall
from tools.art.landmarks.poster import MIDDLE, SIZE, Poster
from tools.art.landmarks.svg import circle, clipped, faded, stroke
from tools.art.tiles.sights.paint import INK, RED
from tools.art.tiles.svg import rounded_box

_WIDTH, _HEIGHT = 222, 312
_CARD = rounded_box(-111, -156, _WIDTH, _HEIGHT, 20)
_FOOT = "V136q0 20 -20 20H-91q-20 0 -20 -20Z"
_ARCH = f"M-111 -45a111 111 0 0 1 222 0{_FOOT}"
_OGEE = f"M-111 -46C-111 -124 -34 -122 0 -156C34 -122 111 -124 111 -46{_FOOT}"
_GABLE = f"M-111 -62L0 -156L111 -62{_FOOT}"
_STEPS = f"M-111 -76H-82V-116H-52V-156H52V-116H82V-76H111{_FOOT}"
_OCTAGON = "M-111 -104L-59 -156H59L111 -104V104L59 156H-59L-111 104Z"
_OVAL = "M-111 0C-111 -96 -70 -156 0 -156S111 -96 111 0S70 156 0 156S-111 96 -111 0Z"
_SHIELD = "M-111 -136q0 -20 20 -20H91q20 0 20 20V30Q111 122 0 156Q-111 122 -111 30Z"


def views() -> list[str]:
    """In the order jp cn in au nz fj fr it gb, eg mg ml us ca mx br pe cl."""
    rising_sun = circle(104, 34, 50, RED)
    return [
        _view(asia.mount_fuji(), _CARD, ("#fff4ee", "#ffc9c4"), 216, x=136, omit=(0, 1, 8), behind=rising_sun),
        _view(great_wall(), _SHIELD, ("#f9a03c", "#fff0c8"), 222, x=134, height=256, omit=(0,)),
        _view(asia.taj_mahal(), _OGEE, ("#a3175e", "#f58aa8"), 240, height=280, omit=(0, 1, 2)),
        _view(south_pacific.opera_house(), _CARD, ("#0a8794", "#4cc6c0"), 244, height=236, foot=250, omit=(0, 1, 2)),
        _view(south_pacific.cape_reinga(), _OVAL, ("#1c3fa0", "#5ba4ea"), 172, x=114, foot=254, omit=(2, 3, 8)),
        _view(south_pacific.navala_house(), _GABLE, ("#9fe8dc", "#effcee"), 200, x=118, height=256, omit=(0, 5)),
        _view(europe.eiffel_tower(), _ARCH, ("#c4dcfa", "#ffffff"), 184, omit=(1, 2, 3, 4)),
        _view(europe.colosseum(), _OCTAGON, ("#2447ac", "#7fb0f0"), 244, height=250, omit=(0, 1)),
        _view(europe.big_ben(), _OGEE, ("#7cc4f4", "#e4f4fd"), 138, x=126, foot=208, height=212, omit=(0, 1, 2, 7)),
        _view(africa.giza_pyramids(), _SHIELD, ("#ffe45c", "#fffbe0"), 224, x=136, height=250, omit=(0, 7)),
        _view(africa.baobab_avenue(), _CARD, ("#ffd9b8", "#fff6e6"), 226, x=122, height=256, omit=(9, 10)),
        _view(africa.djenne_mosque(), _CARD, ("#b4e8fa", "#ffffff"), 214, foot=250, height=246, omit=(0, 1)),
        _view(
            north_america.statue_of_liberty(), _CARD, ("#4f2488", "#9560c4"), 178, x=132, foot=250, omit=(2, 4, 5, 6)
        ),
        _view(north_america.cn_tower(), _ARCH, ("#b01622", "#e8483f"), 150, x=112, foot=240, height=242, omit=(0, 1)),
        _view(north_america.chichen_itza(), _STEPS, ("#c23c08", "#f07f1c"), 232, foot=256, height=262, omit=(0, 1)),
        _view(south_america.christ_the_redeemer(), _SHIELD, ("#14602e", "#7cc05a"), 254, height=268, omit=(0, 1, 2)),
        _view(south_america.machu_picchu(), _OGEE, ("#f3fadc", "#d5eeb0"), 206, x=124, height=272, omit=(0,)),
        _view(south_america.moai(), _OVAL, ("#e3d2f7", "#fff4f6"), 176, x=124, height=256, omit=(0, 1, 2, 6, 7)),
    ]


def _view(
    poster: Poster,
    frame: str,
    sky: tuple[str, str],
    width: float,
    *,
    x: float = MIDDLE,
    foot: float = SIZE,
    height: float | None = None,
    omit: tuple[int, ...] = (),
    behind: str = "",
) -> str:
    """Frame the part of a poster that is `width` across, centred on `x`, and ends at `foot`.

    A `height` out of proportion draws a broad landmark taller, lest half its face be sky. The layers to `omit` are
    those that would be specks at this size, or that show another face's subject: the camel, the palm and the bus.
    """
    across = _WIDTH / width
    down = _HEIGHT / height if height else across
    layers = behind + "".join(layer for index, layer in enumerate(poster.layers) if index not in omit)
    scene = f'<g transform="translate(0 {_HEIGHT / 2}) scale({across} {down}) translate({-x} {-foot})">{layers}</g>'
    return clipped(frame, faded(frame, *sky), scene) + stroke(frame, INK, 6)
