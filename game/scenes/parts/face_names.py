"""The markers and names of the puzzles' faces."""

from game.common.phrases import N_
from game.play.journey.countries import COUNTRY_FACTS
from game.rules.tiles import FLOWERS
from game.ui.language import _
from game.ui.style import Look
from game.ui.tile_sets import TILE_SETS

_MARKERS = {"1z": "east", "2z": "south", "3z": "west", "4z": "north", "5z": "W", "6z": "", "7z": ""}
_SUITS = {"m": N_("{number} of Characters"), "p": N_("{number} of Dots"), "s": N_("{number} of Bamboo")}
_NAMES = {
    "z": (
        *(N_("East Wind"), N_("South Wind"), N_("West Wind"), N_("North Wind")),
        *(N_("White Dragon"), N_("Green Dragon"), N_("Red Dragon")),
    ),
    "f": (N_("Flower: plum"), N_("Flower: orchid"), N_("Flower: chrysanthemum"), N_("Flower: bamboo")),
    "e": (N_("Season: spring"), N_("Season: summer"), N_("Season: autumn"), N_("Season: winter")),
}
_PICTURES = {
    "m": (
        *(N_("Sparrow"), N_("Owl"), N_("Flamingo"), N_("Swan"), N_("Kingfisher")),
        *(N_("Chick"), N_("Toucan"), N_("Hummingbird"), N_("Rooster")),
    ),
    "p": (
        *(N_("Tulip"), N_("Sunflower"), N_("Bluebell"), N_("Lotus"), N_("Iris")),
        *(N_("Daisy"), N_("Maple Leaf"), N_("Clover"), N_("Fern")),
    ),
    "s": (
        *(N_("Cherries"), N_("Pear"), N_("Grapes"), N_("Strawberry"), N_("Orange")),
        *(N_("Banana"), N_("Watermelon"), N_("Pineapple"), N_("Blueberries")),
    ),
    "z": (N_("Watering Can"), N_("Birdhouse"), N_("Mushroom"), N_("Boot"), N_("Snail"), N_("Frog"), N_("Ladybird")),
    "f": (N_("Butterfly"),) * 4,
    "e": (N_("Weather"),) * 4,
}


_LANDMARKS = [facts.landmark for facts in COUNTRY_FACTS.values()]
_SIGHTS = {
    "m": _LANDMARKS[:9],
    "p": _LANDMARKS[9:],
    "s": (
        *(N_("Balloon"), N_("Steam train"), N_("Sailing boat"), N_("Aeroplane"), N_("Bicycle")),
        *(N_("Suitcase"), N_("Camera"), N_("Compass"), N_("Globe")),
    ),
    "z": (N_("Anchor"), N_("Tent"), N_("Sun hat"), N_("Binoculars"), N_("Camel"), N_("Palm tree"), N_("Bus")),
    "f": (N_("Postage stamp"),) * 4,
    "e": (N_("Envelope"),) * 4,
}


def marker_of(face: str) -> str:
    return _MARKERS.get(face, {"f": "F", "e": "S"}.get(face[1], face[0]))


def face_name(face: str, look: Look) -> str:
    """Returns a face's name, after what the player's tile set shows."""
    number = int(face[0])
    suit = face[1]
    if not TILE_SETS[look.tile_set].has_suits:
        return _((_SIGHTS if look.tile_set == "landmarks" else _PICTURES)[suit][number - 1])
    return _(_SUITS[suit]).format(number=number) if suit in _SUITS else _(_NAMES[suit][number - 1])


def bonus_rule(face: str, look: Look) -> str:
    """Returns what a Flower or a Season matches."""
    if TILE_SETS[look.tile_set].has_suits:
        rules = _("Any Flower matches any Flower."), _("Any Season matches any Season, but never a Flower.")
    elif look.tile_set == "landmarks":
        rules = _("Any stamp matches any stamp."), _("Any envelope matches any envelope.")
    else:
        rules = _("Any butterfly matches any butterfly."), _("Any weather tile matches any weather tile.")
    return rules[0] if face in FLOWERS else rules[1]
