"""What a game in progress asks of the dealers."""

from functools import lru_cache

from game.dealing.deals import shuffle
from game.puzzles.dealer import Deal, TooIntricateError
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Position
from game.solver.advice import since_shuffle
from game.solver.search import never_stop
from game.storage.puzzle_save import PuzzleGame
from game.system.jobs import Checkpoint

_MOST_QUICK_TILES = 228


def is_slow_to_deal(tiles: int) -> bool:
    """Returns whether a deal or a shuffle would hold up a frame, and so must be a job."""
    return tiles > _MOST_QUICK_TILES


def try_shuffle(position: Position, seed: int, no_guess: bool, _checkpoint: Checkpoint) -> Deal | None:
    try:
        return shuffle(position, seed, no_guess)
    except TooIntricateError:
        return None


@lru_cache(maxsize=1)
def can_be_shuffled(position: Position) -> bool:
    return try_shuffle(position, 0, False, never_stop) is not None


def is_without_guessing(game: PuzzleGame) -> bool:
    """Returns whether it is a no-guess deal, and its latest shuffle, if any, could keep that promise."""
    if not game.no_guess:
        return False
    start = since_shuffle(game.session.past)[0]
    return start is game.session.positions[0] or _needs_no_guess(start)


@lru_cache(maxsize=2)
def _needs_no_guess(position: Position) -> bool:
    return puzzle_of(position.board).explainer.needs_no_guess(position)
