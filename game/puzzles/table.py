"""Every puzzle, by the `game` of its board."""

from game.common.phrases import quoted
from game.puzzles.row import Puzzle
from game.puzzles.shisen.row import SHISEN
from game.puzzles.solitaire.row import SOLITAIRE
from game.puzzles.tray.row import PAIRS, TRIPLES
from game.rules.puzzle import Board, Game

PUZZLES: dict[Game, Puzzle] = {puzzle.game: puzzle for puzzle in (SOLITAIRE, SHISEN, PAIRS, TRIPLES)}


def puzzle_named(game: str) -> Puzzle:
    """Returns the puzzle for a name that came from outside. Raises ValueError if there is none."""
    if game not in PUZZLES:
        raise ValueError(f"the game is {quoted(game)}; it must be one of {', '.join(PUZZLES)}")
    return PUZZLES[game]


def puzzle_of(board: Board) -> Puzzle:
    """Returns the board's row. A subclass may have changed the rules, so it gets the general search and reasons."""
    puzzle = PUZZLES[board.game]
    return puzzle if type(board) is puzzle.board else Puzzle(type(board), puzzle.first_board, puzzle.dealer)
