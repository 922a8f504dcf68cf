"""The three sparrows, as pictures."""

from functools import lru_cache
from typing import Literal

from pygame import Surface

from game.ui.atlas import sprite
from game.ui.widgets import Picture

Bird = Literal["pip", "hazel", "sage"]
Mood = Literal["calm", "thinking", "pleased", "worried", "cheering", "flying"]
BIRDS: tuple[Bird, ...] = ("pip", "hazel", "sage")


def sparrow(bird: Bird, mood: Mood, size: float) -> Picture:
    return Picture(lambda _look, width, height: sparrow_image(bird, mood, min(width, height)), size, size)


@lru_cache(maxsize=12)
def sparrow_image(bird: Bird, mood: Mood, size: int) -> Surface:
    return sprite("sparrows", f"{bird}-{mood}", size, size)
