"""A player's name, and their sparrow on its coloured ground."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.scenes.parts.frames import is_short
from game.scenes.parts.sparrows import BIRDS, sparrow_image
from game.scenes.scene import Stage
from game.storage.household import Player
from game.ui.images.shapes import dot
from game.ui.language import say
from game.ui.style import Colour, Type
from game.ui.widgets.basic import Label, Picture
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Action, Card

_GROUNDS: tuple[Colour, ...] = (
    *((86, 160, 220), (240, 200, 90), (226, 110, 100), (150, 120, 210)),
    *((110, 196, 140), (244, 160, 196), (250, 244, 228), (70, 80, 110)),
)


def name_of_player(player: Player) -> str:
    return say(player.label)


def avatar(number: int, size: float) -> Picture:
    return Picture(lambda _look, *room: avatar_image(number, min(room)), size, size)


@lru_cache(maxsize=12)
def avatar_image(number: int, size: int) -> Surface:
    image = Surface((size, size), pygame.SRCALPHA)
    dot(image, image.get_rect().center, size // 2, _GROUNDS[number])
    bird = sparrow_image(BIRDS[number % len(BIRDS)], "pleased", size * 86 // 100)
    image.blit(bird, bird.get_rect(center=image.get_rect().center))
    return image


def player_card(host: Stage, player: Player, action: Action, chosen: bool = False) -> Card:
    face = Column(
        avatar(player.sparrow, 44 if is_short(host) else 84), Label(name_of_player(player), Type.STRONG, align=0.5)
    )
    return Card(f"player-{player.id}", face, action, 8, chosen=chosen)
