"""The markers and names of the puzzles' faces."""

from game.phrases import N_
from game.ui.language import _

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


def marker_of(face: str) -> str:
    return _MARKERS.get(face, {"f": "F", "e": "S"}.get(face[1], face[0]))


def face_name(face: str) -> str:
    number, suit = face[0], face[1]
    return _(_SUITS[suit]).format(number=number) if suit in _SUITS else _(_NAMES[suit][int(number) - 1])
