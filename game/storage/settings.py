"""The player's choices."""

from typing import Annotated, Any, Literal

import msgspec

from game.rules.falls import Fall
from game.storage.formats import Document, Format, only_additions

_Pixels = Annotated[int, msgspec.Meta(ge=1, le=16384)]
_Coordinate = Annotated[int, msgspec.Meta(ge=-65536, le=65536)]
_Volume = Annotated[int, msgspec.Meta(ge=0, le=10)]
Difficulty = Literal["any", "gentle", "tricky", "fiendish"]
Pace = Literal["calm", "brisk", "fast"]
CpuLevel = Literal["easy", "normal", "hard"]

OF_THE_SCREEN = ("window_size", "window_position", "maximised", "fullscreen", "advice_given")  # whoever is playing
OF_THE_PERSON = ("name", "sparrow", "renamings")
_OF_THIS_DEVICE = (*OF_THE_SCREEN, "recent_saves", "unseen_result", "device", "device_place")
LONGEST_NAME = 16
_PART_OF_BIG_AND_SIMPLE = ("high_contrast", "larger_text", "hide_clock", "dim_blocked")
FOLLOWING_THE_SYSTEM = ("less_motion", "high_contrast")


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
    sound: bool = False  # effects, music and ambience
    voice: bool = True
    volume: _Volume = 7
    coach: bool = False
    cpu_level: CpuLevel = "normal"
    difficulty: Difficulty = "any"  # for a puzzle with no entry in `difficulties`
    gravity: bool = False
    window_size: tuple[_Pixels, _Pixels] | None = None
    fullscreen: bool = False
    guides_offered: tuple[str, ...] = ()
    recent_saves: tuple[str, ...] = ()  # the last one first; an order, since the system clock may jump
    difficulties: dict[str, Difficulty] = {}
    fall: Fall = "down"
    tile_set: str = "classic"  # unless `high_contrast`
    size_percent: Annotated[int, msgspec.Meta(ge=50, le=300)] = 100
    follow_tiles: bool = True
    window_position: tuple[_Coordinate, _Coordinate] | None = None
    maximised: bool = False
    pace: Pace = "calm"
    renchan_once: bool = True
    lift_first: bool | None = None  # None: on a phone
    partner_glow: bool = True
    count_pairs: bool = True
    table_picture: Annotated[str, msgspec.Meta(pattern="^[a-z0-9-]{0,20}$")] = (
        ""  # a postcard's country, or a photo's name
    )
    speech: bool = False
    advice_given: tuple[str, ...] = ()  # about this browser
    device: str = ""  # whose counts in the records are this profile's
    device_place: str = ""  # where it lay when it got that name: a copy that lies elsewhere takes a new one
    unseen_result: str = ""  # the id of a finished game whose verdict has not been shown
    name: Annotated[str, msgspec.Meta(max_length=200)] = ""  # the player's
    renamings: Annotated[int, msgspec.Meta(ge=0)] = 0  # of two devices, the one with more has the present name
    sparrow: Annotated[int, msgspec.Meta(ge=0, lt=8)] = 0
    page_address: Annotated[str, msgspec.Meta(max_length=200)] = ""  # for the links that a desktop shares
    short_trip: bool = False
    no_guess: bool = True
    hint_in_steps: bool = False
    big_and_simple: bool = False
    set_by_big_and_simple: tuple[str, ...] = ()  # the switches that go off again with it
    music: _Volume = 8  # as a share of `volume`, and so is the next
    ambience: _Volume = 8
    vibration: bool = True
    modes: dict[str, str] = {}  # for a game with several, the puzzle that its card on Home leads to
    chosen: tuple[str, ...] = ()  # of those that follow the system until the player sets them

    def portable(self) -> dict[str, Any]:
        """Returns those that go with the player to another device."""
        return {name: value for name, value in msgspec.structs.asdict(self).items() if name not in _OF_THIS_DEVICE}

    def chosen_difficulty(self, game: str) -> Difficulty:
        return self.difficulties.get(game, self.difficulty)

    def difficulty_of(self, game: str) -> Difficulty:
        chosen = self.chosen_difficulty(game)
        return "gentle" if self.big_and_simple and chosen == "any" else chosen

    def switching_big_and_simple(self, on: bool) -> dict[str, Any]:
        """Returns the changes that the switch makes. Off, it takes back only what it switched on itself."""
        if not on:
            return dict.fromkeys((*self.set_by_big_and_simple, "big_and_simple"), False) | {"set_by_big_and_simple": ()}
        names = tuple(name for name in _PART_OF_BIG_AND_SIMPLE if not getattr(self, name))
        any_deal = {"difficulty": "any", "difficulties": {}}
        return dict.fromkeys((*names, "big_and_simple"), True) | any_deal | {"set_by_big_and_simple": names}


def _note_what_was_chosen(settings: Document) -> Document:
    """Migrates from version 2, in which these settings were off unless the player had switched them on."""
    return settings | {"chosen": [name for name in FOLLOWING_THE_SYSTEM if settings.get(name)]}


SETTINGS = Format(4, Settings, lambda settings: settings, (only_additions, _note_what_was_chosen, only_additions))
