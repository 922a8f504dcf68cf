"""Which slots hold saved games, and in what format."""

from collections.abc import Iterable
from typing import Any

from game.storage.formats import Format
from game.storage.slot import WORLD_GAME, Slot


def format_of(slot: str) -> Format[Any, Any]:
    """Saves bring in the rules of their game, which a first frame without any should not wait for."""
    if (named := Slot.named(slot)) and named.is_match:
        from game.storage.world_save import WORLD

        return WORLD
    from game.storage.puzzle_save import PUZZLE

    return PUZZLE


def slots_among(names: Iterable[str]) -> list[Slot]:
    """Returns the slots that these names stand for, leaving out any of a game that this release does not have."""
    return [slot for slot in map(Slot.named, names) if slot and _is_a_game(slot.game)]


def _is_a_game(game: str) -> bool:
    from game.puzzles.table import PUZZLES

    return game == WORLD_GAME or game in PUZZLES
