"""Numbered deals, daily deals and shuffles, each with a line of moves that clears it."""

from datetime import date

from game.dealing import LAST_NUMBER
from game.puzzles.dealer import Deal, Dealer, NoSuchDealError
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Board, Position
from game.rules.seeded_random import SeededRandom


def daily_number(day: date) -> int:
    return SeededRandom("daily", day.isoformat()).below(LAST_NUMBER) + 1


def dealer_of(board: Board, no_guess: bool) -> Dealer:
    puzzle = puzzle_of(board)
    dealer = puzzle.no_guess_dealer if no_guess else puzzle.dealer
    if dealer is None:
        raise NoSuchDealError("only Solitaire has no-guess deals")
    return dealer


def deal(board: Board, number: int, no_guess: bool = False) -> Deal:
    """Returns the deal with this number. Raises ValueError where the shape has none."""
    return dealer_of(board, no_guess).deal(board, number)


def shuffle(position: Position, seed: int, no_guess: bool = False) -> Deal | None:
    """Deals the remaining tiles again onto their places. Returns None if no order of them can be cleared.

    With `no_guess` the order needs no guess, where the places allow that.
    """
    sure = dealer_of(position.board, True).shuffle(position, seed) if no_guess else None
    return sure or dealer_of(position.board, False).shuffle(position, seed)
