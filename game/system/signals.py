"""Events of our own, which a platform posts among SDL's."""

import pygame

ASSETS_ARRIVED = pygame.event.custom_type()
GAMEPAD_NAMED = pygame.event.custom_type()  # `instance_id` and `name`, for one that SDL did not open
PREFERENCES_CHANGED = pygame.event.custom_type()
TOUCH_CANCELLED = pygame.event.custom_type()  # SDL itself reports a touch that the system took away as lifted
FIELD_CHANGED = pygame.event.custom_type()  # on a page: all that its text field now holds
