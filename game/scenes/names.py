"""What games, boards and variants are called."""

from game.layouts.catalogue import listing_of
from game.phrases import N_
from game.rules.board_key import BoardKey
from game.rules.falls import Fall
from game.scenes.parts.sparrows import OPPONENTS
from game.scenes.presentations.every import PRESENTATIONS
from game.storage.slot import WORLD_GAME, Slot
from game.ui.language import _, day_text

BAND_NAMES = {"any": N_("Any"), "gentle": N_("Gentle"), "tricky": N_("Tricky"), "fiendish": N_("Fiendish")}
LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
FALL_NAMES: dict[Fall, str] = {
    "down": N_("Down"),
    "up": N_("Up"),
    "left": N_("Left"),
    "right": N_("Right"),
    "inward": N_("Inward"),
    "outward": N_("Outward"),
}


def game_name(game: str) -> str:
    return _("World Mahjong") if game == WORLD_GAME else _(PRESENTATIONS[game].name)


def opponent_name(level: str) -> str:
    return f"{_(OPPONENTS[level].name)} · {_(LEVEL_NAMES[level])}"


def slot_name(slot: Slot) -> str:
    if slot.stop:
        return _("The Journey")
    return f"{game_name(slot.game)}, {day_text(slot.day)}" if slot.day else game_name(slot.game)


def board_name(title: str, board_id: str) -> str:
    """Only our own boards have an id. A player's text is never translated."""
    if board_id.startswith("pattern-"):
        return _("Pattern {number}").format(number=board_id.rpartition("-")[2])
    return _(title) if board_id else title


def board_id_of(key: str, title: str) -> str:
    """For what was stored without an id."""
    parsed = BoardKey.parse(key)
    listing = parsed and listing_of(str(parsed._replace(fall=None)), title)
    return listing.id if listing else ""


def board_title(title: str, key: str, board_id: str = "") -> str:
    """With its variant."""
    name, parsed = board_name(title, board_id or board_id_of(key, title)), BoardKey.parse(key)
    return with_fall(name, parsed.fall if parsed else None)


def with_fall(name: str, fall: Fall | None) -> str:
    if fall is None:
        return name
    if fall == "down":
        return _("{board} with gravity").format(board=name)
    return _("{board} with gravity ({way})").format(board=name, way=_(FALL_NAMES[fall]))
