"""Finished and abandoned games, as the records keep them."""

from dataclasses import replace
from datetime import date

import msgspec

from game.storage.formats import NewerFormatError
from game.storage.puzzle_save import PUZZLE, PuzzleGame, replayed
from game.storage.saves import format_of
from game.storage.slot import Slot
from game.storage.standing import PastGame
from game.storage.world_save import WORLD, WorldGame

AnyGame = PuzzleGame | WorldGame
_PAST_PUZZLE = replace(PUZZLE, revive=replayed)


def as_past(game: PuzzleGame | WorldGame, day: date, won: bool) -> PastGame:
    """A puzzle's clock must have stopped."""
    data = format_of(game.slot).encode(game.stored())
    return PastGame(game.id, game.slot, day, won, data.decode())


def game_of(past: PastGame) -> PuzzleGame | WorldGame | None:
    """Returns a past game replayed from its save, or None if that is damaged."""
    slot = Slot.named(past.slot)
    try:
        return (WORLD if slot and slot.is_match else _PAST_PUZZLE).decode(past.save.encode())
    except (ValueError, NewerFormatError):
        return None


class _Help(msgspec.Struct):
    helps: list[str] = []


def had_help(past: PastGame) -> bool:
    """Returns whether a past puzzle was played with help, without replaying it. A damaged one had none."""
    try:
        return bool(msgspec.json.decode(past.save, type=_Help).helps)
    except msgspec.DecodeError:
        return False
