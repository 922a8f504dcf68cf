"""The three sparrows: their pictures, and who plays at which level."""

from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import Surface

from game.common.phrases import N_
from game.play.names import OPPONENT_NAMES
from game.ui.images.atlas import sprite
from game.ui.widgets.basic import Picture

Bird = Literal["pip", "hazel", "sage"]
Mood = Literal["calm", "thinking", "pleased", "worried", "cheering", "flying"]
BIRDS: tuple[Bird, ...] = ("pip", "hazel", "sage")


class Opponent(NamedTuple):
    bird: Bird
    name: str
    on_winning: str  # a match, or a great hand
    on_losing: str


OPPONENTS = {
    "easy": Opponent("pip", OPPONENT_NAMES["easy"], N_("Was that really me?"), N_("Again! Let's play again!")),
    "normal": Opponent(
        "hazel", OPPONENT_NAMES["normal"], N_("Quick wings catch the seed."), N_("Nicely done. I'll be quicker.")
    ),
    "hard": Opponent("sage", OPPONENT_NAMES["hard"], N_("It was worth the wait."), N_("I had not seen that coming.")),
}


def sparrow(bird: Bird, mood: Mood, size: float) -> Picture:
    return Picture(lambda _look, width, height: sparrow_image(bird, mood, min(width, height)), size, size)


@lru_cache(maxsize=12)
def sparrow_image(bird: Bird, mood: Mood, size: int) -> Surface:
    return sprite("sparrows", f"{bird}-{mood}", size, size)


@lru_cache(maxsize=1)
def emblem_image(width: int, height: int) -> Surface:
    """Returns a picture of all three sparrows on their branch."""
    height = min(height, width // 2)
    return sprite("emblem", "sparrows", 2 * height, height)
