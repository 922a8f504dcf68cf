"""The player's choices."""

from typing import Annotated, Literal

import msgspec

from game.storage.formats import Format

_Pixels = Annotated[int, msgspec.Meta(ge=1, le=16384)]
CpuLevel = Literal["easy", "normal", "hard"]


class Settings(msgspec.Struct, frozen=True):
    language: str = ""  # empty: the system's
    theme: str = "jade"
    larger_text: bool = False
    high_contrast: bool = False
    less_motion: bool = False
    hide_clock: bool = False
    dim_blocked: bool = True
    markers: bool = False
    safety_net: bool = False
    sound: bool = False
    voice: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=10)] = 7
    coach: bool = False
    cpu_level: CpuLevel = "normal"
    difficulty: Literal["any", "gentle", "tricky", "fiendish"] = "any"
    gravity: bool = False
    window_size: tuple[_Pixels, _Pixels] | None = None
    fullscreen: bool = False
    guides_offered: tuple[str, ...] = ()
    recent_saves: tuple[str, ...] = ()  # the last one first; an order, since the system clock may jump


SETTINGS = Format(1, Settings, lambda settings: settings)
