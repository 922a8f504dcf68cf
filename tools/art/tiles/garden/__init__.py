"""The garden faces: pictures alone, for players who find the characters hard to tell apart."""

from tools.art.tiles.garden.birds import BIRDS
from tools.art.tiles.garden.butterflies import BUTTERFLIES
from tools.art.tiles.garden.fruits import FRUITS
from tools.art.tiles.garden.plants import PLANTS
from tools.art.tiles.garden.things import THINGS
from tools.art.tiles.garden.weathers import WEATHERS
from tools.art.tiles.safe_area import fitted
from tools.art.tiles.style import HEIGHT, WIDTH
from tools.art.tiles.svg import document

SUITS = {"m": BIRDS, "p": PLANTS, "s": FRUITS, "z": THINGS, "f": BUTTERFLIES, "e": WEATHERS}


def sprites() -> dict[str, str]:
    return {
        f"{number}{suit}": document(WIDTH, HEIGHT, fitted(draw()))
        for suit, pictures in SUITS.items()
        for number, draw in enumerate(pictures, 1)
    }
