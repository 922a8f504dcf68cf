"""Deals and shuffles as jobs, for boards so large that making one would hold up a frame."""

from game.dealing.clearing import TooIntricateError
from game.dealing.deals import Deal
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Board, Position
from game.system.jobs import Checkpoint

_MOST_QUICK_TILES = 228


def is_slow_to_deal(tiles: int) -> bool:
    return tiles > _MOST_QUICK_TILES


def deal_number(board: Board, number: int, _checkpoint: Checkpoint) -> Deal:
    return puzzle_of(board).dealer.deal(board, number)


def try_shuffle(position: Position, seed: int, _checkpoint: Checkpoint) -> Deal | None:
    try:
        return puzzle_of(position.board).dealer.shuffle(position, seed)
    except TooIntricateError:
        return None
