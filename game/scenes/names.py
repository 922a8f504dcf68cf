"""What the three games are called."""

from datetime import date

from game.phrases import N_
from game.ui.language import _, day_text

GAME_NAMES = {"solitaire": N_("Mahjong Solitaire"), "shisen": N_("Shisen-Sho"), "world": N_("World Mahjong")}
BAND_NAMES = {"any": N_("Any"), "gentle": N_("Gentle"), "tricky": N_("Tricky"), "fiendish": N_("Fiendish")}
LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}


def slot_name(slot: str) -> str:
    if slot in GAME_NAMES:
        return _(GAME_NAMES[slot])
    game, day = slot.split("-", 2)[1:]
    return f"{_(GAME_NAMES[game])}, {day_text(date.fromisoformat(day))}"


def board_title(title: str, gravity: bool) -> str:
    return _("{board} with gravity").format(board=_(title)) if gravity else _(title)
