"""Numbered deals, daily deals and shuffles, each with a line of moves that clears it."""

from datetime import date

from game.dealing import LAST_NUMBER
from game.puzzles.dealer import Deal
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Board, Position
from game.rules.seeded_random import SeededRandom


def daily_number(day: date) -> int:
    return SeededRandom("daily", day.isoformat()).below(LAST_NUMBER) + 1


def deal(board: Board, number: int) -> Deal:
    return puzzle_of(board).dealer.deal(board, number)


def shuffle(position: Position, seed: int) -> Deal | None:
    """Deals the remaining tiles again onto their places. Returns None if no order of them can be cleared."""
    return puzzle_of(position.board).dealer.shuffle(position, seed)
