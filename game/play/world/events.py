"""All that a player can do at the World Mahjong table, and all that can happen there."""

from typing import Literal

from msgspec import Struct

from game.rules.world.hand import Action, Hand

Shout = Literal["tsumo", "ron", "pon", "chi", "riichi", "draw"]


class Choose(Struct, frozen=True):
    action: Action


class SkipPause(Struct, frozen=True):
    pass


class Hurry(Struct, frozen=True):
    """Runs the automatic discards of Riichi up to the next choice."""


Command = Choose | SkipPause | Hurry


class Acted(Struct, frozen=True):
    """The seat `before.turn` has acted."""

    action: Action
    before: Hand


class Announced(Struct, frozen=True):
    seat: int | None
    shout: Shout


class Resumed(Struct, frozen=True):
    """The announcements are over."""


class Coached(Struct, frozen=True):
    pass


class OffTheLesson(Struct, frozen=True):
    """The guided hand refused a choice."""


Event = Acted | Announced | Resumed | Coached | OffTheLesson
