"""How hard a deal is: how often a fixed, seeded, plausible player clears it.

The player takes a pair that it happens to notice, never looks ahead and never undoes. As people do, it notices high
tiles more readily than low ones.
"""

from typing import Literal, get_args

from game.dealing import LAST_NUMBER
from game.dealing.deals import dealer_of
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Board, Position
from game.rules.seeded_random import SeededRandom
from game.system.jobs import Checkpoint

Band = Literal["gentle", "tricky", "fiendish"]
BANDS: tuple[Band, ...] = get_args(Band)

_TILES_TO_TRY = 8000  # dealt, before the deal nearest to the band will do
_AIMED_TILES_TO_TRY = 1500  # where the number says which band a deal is meant to have


def clearing_share(position: Position, checkpoint: Checkpoint) -> float:
    return puzzle_of(position.board).search(position.board).clearing_share(position, checkpoint)


def _shares(board: Board) -> dict[Band, tuple[float, float]]:
    low, high = puzzle_of(board).bands(board)
    return {"gentle": (high, 1.0), "tricky": (low, high), "fiendish": (0.0, low)}


def band_of(board: Board, share: float) -> Band:
    return next(band for band, (least, _) in _shares(board).items() if share >= least)


def rate(position: Position, checkpoint: Checkpoint) -> Band:
    return band_of(position.board, clearing_share(position, checkpoint))


def pick_number(
    board: Board, band: Band, seed: int, checkpoint: Checkpoint, no_guess: bool = False
) -> tuple[int, bool]:
    """Returns a deal's number, and whether it is in the band. If none is found, it is the nearest one seen."""
    rng = SeededRandom("pick", seed)
    dealer = dealer_of(board, no_guess)
    (least, most) = _shares(board)[band]
    tiles_to_try = _AIMED_TILES_TO_TRY if dealer.harder else _TILES_TO_TRY // (4 if board.moves_can_block else 1)
    misses = {}
    for _ in range(max(8, tiles_to_try // len(board.places))):
        number = (
            3 * rng.below(LAST_NUMBER // 3) + BANDS.index(band) + 1 if dealer.harder else rng.below(LAST_NUMBER) + 1
        )
        share = clearing_share(dealer.deal(board, number).position, checkpoint)
        if least <= share < most or share == most == 1:
            return number, True
        misses[number] = max(least - share, share - most)
    return min(misses, key=misses.__getitem__), False
