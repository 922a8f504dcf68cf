"""The names of the files within a data folder."""

import re
from os import urandom

ROSTER = "household.json"
PLAYERS = "players"
UNDO = "undo"
LAST_RESTORE = f"{UNDO}/restore.json"
_ID = "[0-9a-f]{8}"


def new_player_id() -> str:
    return urandom(4).hex()


def is_player_id(name: str) -> bool:
    return bool(re.fullmatch(_ID, name))


def folder_of(player: str) -> str:
    return f"{PLAYERS}/{player}"


def settings_of(player: str) -> str:
    return f"{folder_of(player)}/settings.json"


def records_of(player: str) -> str:
    return f"{folder_of(player)}/records.json"


def save_of(player: str, slot: str) -> str:
    return f"{folder_of(player)}/saves/{slot}.json"


def unrestored_records_of(player: str) -> str:
    """Returns the name of the player's records as they would be without the last Restore."""
    return f"{UNDO}/{player}/records.json"


def split_owner(name: str) -> tuple[str, str]:
    """Returns the id of the player whose file this is, if any, and its name within their folder.

    >>> split_owner("players/0123abcd/saves/world.json"), split_owner("household.json")
    (('0123abcd', 'saves/world.json'), ('', 'household.json'))
    """
    found = re.fullmatch(f"{PLAYERS}/({_ID})/(.+)", name)
    return (found[1], found[2]) if found else ("", name)
