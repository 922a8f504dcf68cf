"""From bare places to a board, refusing what the rules cannot be played on."""

from collections.abc import Sequence

from game.phrases import quoted
from game.rules.falls import Fall
from game.rules.puzzle import MOST_HALF_TILES, MOST_LEVELS, MOST_TILES, Board, Game, Place, Position
from game.rules.shisen import Shisen
from game.rules.solitaire import Solitaire
from game.rules.tiles import FACES

__all__ = ["MOST_HALF_TILES", "MOST_LEVELS", "MOST_TILES", "check_position", "first_overlap", "make_board"]

_BOARDS: dict[Game, type[Board]] = {board.game: board for board in (Solitaire, Shisen)}


def make_board(game: Game, places: Sequence[Place], gravity: bool = False, fall: Fall = "down") -> Board:
    """A board of one of the two classic puzzles. The game itself asks the table in `game.puzzles`."""
    return _BOARDS[game].on(places, fall if gravity else None)


def first_overlap(places: Sequence[Place], span: int) -> tuple[Place, Place] | None:
    owners: dict[Place, Place] = {}
    for place in places:
        x, y, z = place
        for cell in [(x + dx, y + dy, z) for dx in range(span) for dy in range(span)]:
            if cell in owners:
                return owners[cell], place
            owners[cell] = place
    return None


def check_position(position: Position) -> None:
    """Raises ValueError, naming the cause, unless a position that came from outside can be played."""
    board = position.board
    if len(board.places) > MOST_TILES:
        raise ValueError(f"more than {MOST_TILES:,} tiles")
    if len(position.faces) != len(board.places):
        raise ValueError("the faces do not fit the places")
    if unknown := [face for face in position.faces if face not in FACES]:
        raise ValueError(f"unknown face {quoted(unknown[0])}")
    if overlap := first_overlap(board.places, board.span):
        raise ValueError(f"the tiles at {list(overlap[0])} and {list(overlap[1])} overlap")
    if len({z for _, _, z in board.places}) > MOST_LEVELS:
        raise ValueError(f"more than {MOST_LEVELS} levels")
    board.check()
