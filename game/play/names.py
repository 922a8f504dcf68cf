"""What boards, variants and opponents are called."""

from game.layouts.catalogue import listing_of
from game.phrases import N_, Phrase, Words
from game.rules.board_key import BoardKey
from game.rules.falls import Fall

SCORE = "{name} {count}"  # the same in every language
BAND_NAMES = {"any": N_("Any"), "gentle": N_("Gentle"), "tricky": N_("Tricky"), "fiendish": N_("Fiendish")}
LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}
OPPONENT_NAMES = {"easy": N_("Pip"), "normal": N_("Hazel"), "hard": N_("Sage")}
FALL_NAMES: dict[Fall, str] = {
    "down": N_("Down"),
    "up": N_("Up"),
    "left": N_("Left"),
    "right": N_("Right"),
    "inward": N_("Inward"),
    "outward": N_("Outward"),
}


def board_name(title: str, board_id: str) -> Words:
    """Only our own boards have an id. A player's text is never translated."""
    if board_id.startswith("pattern-"):
        return Phrase("Pattern {number}", number=board_id.rpartition("-")[2])
    return Phrase(title) if board_id else title


def board_id_of(key: str, title: str) -> str:
    """For what was stored without an id."""
    parsed = BoardKey.parse(key)
    listing = parsed and listing_of(str(parsed._replace(fall=None)), title)
    return listing.id if listing else ""


def board_title(title: str, key: str, board_id: str = "") -> Words:
    """With its variant."""
    parsed = BoardKey.parse(key)
    return with_fall(board_name(title, board_id or board_id_of(key, title)), parsed.fall if parsed else None)


def with_fall(name: Words, fall: Fall | None) -> Words:
    if fall is None:
        return name
    if fall == "down":
        return Phrase("{board} with gravity", board=name)
    return Phrase("{board} with gravity ({way})", board=name, way=Phrase(FALL_NAMES[fall]))
