"""Deals and shuffles as jobs, for boards so large that making one would hold up a frame."""

from game.dealing.deals import shuffle
from game.puzzles.dealer import Deal, TooIntricateError
from game.rules.puzzle import Position
from game.system.jobs import Checkpoint

_MOST_QUICK_TILES = 228


def is_slow_to_deal(tiles: int) -> bool:
    return tiles > _MOST_QUICK_TILES


def try_shuffle(position: Position, seed: int, _checkpoint: Checkpoint) -> Deal | None:
    try:
        return shuffle(position, seed)
    except TooIntricateError:
        return None
