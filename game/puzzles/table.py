"""Every puzzle, by the `game` of its board."""

from game.phrases import quoted
from game.puzzles.puzzle import Puzzle
from game.puzzles.shisen import SHISEN
from game.puzzles.solitaire import SOLITAIRE
from game.rules.puzzle import Board, Game

PUZZLES: dict[Game, Puzzle] = {puzzle.game: puzzle for puzzle in (SOLITAIRE, SHISEN)}


def puzzle_named(game: str) -> Puzzle:
    """For a name that came from outside."""
    if game not in PUZZLES:
        raise ValueError(f"the game is {quoted(game)}; it must be {' or '.join(PUZZLES)}")
    return PUZZLES[game]


def puzzle_of(board: Board) -> Puzzle:
    """A row speaks only for its very own class: a subclass may have changed the rules that its search relies on."""
    puzzle = PUZZLES.get(board.game)
    return puzzle if puzzle and type(board) is puzzle.board else Puzzle(type(board), first_board="")
