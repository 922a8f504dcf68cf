"""The one switch that sets the game up for someone who sees or taps with difficulty."""

from dataclasses import replace

from pygame import Surface

from game.scenes.parts.tile_sketches import drawn, sketch
from game.scenes.scene import Stage
from game.ui.language import _
from game.ui.style import Look
from game.ui.widgets.basic import Picture
from game.ui.widgets.buttons import Card, switch

_SAMPLE = sketch("7z 5p-")


def big_and_simple_switch(host: Stage, is_brief: bool = False) -> Card:
    def change(on: bool) -> None:
        host.change_settings(**host.settings.switching_big_and_simple(on))

    about = "" if is_brief else _("Large, clear tiles and words. Gentle deals, no clock, and only three buttons.")
    picture = Picture(_paint_sample, *((32, 48) if is_brief else (56, 84)))
    return switch("big_and_simple", _("Big and simple"), picture, host.settings.big_and_simple, change, about)


def _paint_sample(look: Look, width: int, height: int) -> Surface:
    return drawn(replace(look, dims_deeply=True), (width, height), _SAMPLE, (), 72)
