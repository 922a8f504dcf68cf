"""Events of our own, which a platform posts among SDL's."""

import pygame

ASSETS_ARRIVED = pygame.event.custom_type()
TOUCH_CANCELLED = pygame.event.custom_type()  # SDL itself reports a touch that the system took away as lifted
