"""What boards, variants and opponents are called."""

from game.common.phrases import N_, Oriented, Phrase, Words
from game.layouts.catalogue import listing_of
from game.rules.board_key import BoardKey
from game.rules.falls import Fall
from game.rules.puzzle import Board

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


_LONG = 1.3  # columns to rows
_TURNED: dict[Fall, Fall] = {"down": "left", "left": "up", "up": "right", "right": "down"}


def is_long(board: Board) -> bool:
    """Returns whether an upright window shows the board turned a quarter."""
    return board.grid is not None and board.grid[1] > _LONG * board.grid[0]


def turned_fall(fall: Fall) -> Fall:
    """Returns the way that tiles are seen to fall on a turned board."""
    return _TURNED.get(fall, fall)


def board_name(title: str, board_id: str) -> Words:
    """Returns a board's name, to be translated only if it is one of ours. Only our own boards have an id."""
    if board_id.startswith("pattern-"):
        return Phrase("Pattern {number}", number=board_id.rpartition("-")[2])
    return Phrase(title) if board_id else title


def board_id_of(key: str, title: str) -> str:
    """Returns the id of a shipped board that was stored without one, or "" for any other board."""
    parsed = BoardKey.parse(key)
    listing = parsed and listing_of(str(parsed._replace(fall=None)), title)
    return listing.id if listing else ""


def with_fall(name: Words, board: Board) -> Words:
    """Adds a board's gravity to its name, with the way that the player sees the tiles fall."""
    if (fall := board.fall) is None:
        return name
    wide = with_gravity(name, fall)
    return Oriented(wide, with_gravity(name, turned_fall(fall))) if is_long(board) else wide


def with_gravity(name: Words, fall: Fall) -> Phrase:
    if fall == "down":
        return Phrase("{board} with gravity", board=name)
    return Phrase("{board} with gravity ({way})", board=name, way=Phrase(FALL_NAMES[fall]))
