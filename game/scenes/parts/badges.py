"""The emblems of achievements, and the seals."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.play.achievements import Achievement
from game.ui.images.atlas import sprite
from game.ui.style import Look
from game.ui.widgets.basic import Picture


def badge_picture(name: str, size: float, is_earned: bool = True) -> Picture:
    return Picture(lambda look, *room: badge_image(look, name, min(room), is_earned), size, size)


def achievement_badge(achievement: Achievement, size: float, is_earned: bool = True) -> Picture:
    return badge_picture(achievement.name.lower().replace("'", "").replace(" ", "-"), size, is_earned)


@lru_cache(maxsize=34)
def badge_image(_look: Look, name: str, size: int, is_earned: bool = True) -> Surface:
    """Returns an achievement's badge, which is grey and faint until it is earned."""
    image = sprite("badges", name, size, size)
    if not is_earned:
        image = pygame.transform.grayscale(image)
        image.set_alpha(90)
    return image
