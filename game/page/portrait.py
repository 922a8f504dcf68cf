"""Keeps a picture of Home, which the next visit shows while Python starts."""

import json

import pygame

from game.app.loop import App
from game.system.browser import bridge


def keep_portrait(app: App) -> None:
    """Draws Home as it would open now, without showing it. Its buttons' places go with it, for an early tap."""
    home = app.scenes[0]
    surface = app.window.surface
    home.refresh()
    home.prepare()
    home.draw(surface, app.time)
    while home.form.owes_pictures:
        home.draw(surface, app.time)
    shrinking = max(1, round(app.window.scale))
    small = pygame.transform.smoothscale(surface, (surface.width // shrinking, surface.height // shrinking))
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    buttons = {key: [length / app.window.scale for length in rect] for key, rect in home.controls().items()}
    bridge.page.keepPortrait(bridge.to_js(pygame.image.tobytes(small, "RGBA")), small.width, json.dumps(buttons))
