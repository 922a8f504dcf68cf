"""From bare places to a board, refusing what the rules cannot be played on."""

from collections import Counter
from collections.abc import Sequence

from game.rules.puzzle import Board, Game, Place, Position
from game.rules.shisen import Shisen
from game.rules.solitaire import Solitaire
from game.rules.tiles import FACES

MOST_TILES = 1000
MOST_LEVELS = 20
MOST_HALF_TILES = 200


def make_board(game: Game, places: Sequence[Place], gravity: bool = False) -> Board:
    """The board for places whose coordinates start at 0; in Shisen-Sho the lane runs round their bounding box."""
    if game == "solitaire":
        return Solitaire(tuple(places), gravity)
    cols, rows = (max((place[axis] for place in places), default=0) + 1 for axis in (0, 1))
    return Shisen(tuple(places), gravity, rows=rows, cols=cols)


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
        raise ValueError(f"unknown face {unknown[0]!r}")
    if overlap := first_overlap(board.places, board.span):
        raise ValueError(f"the tiles at {list(overlap[0])} and {list(overlap[1])} overlap")
    if len({z for _, _, z in board.places}) > MOST_LEVELS:
        raise ValueError(f"more than {MOST_LEVELS} levels")
    if isinstance(board, Shisen):
        _check_grid(board)
    elif board.gravity:
        raise ValueError("gravity needs a Shisen-Sho board")


def _check_grid(board: Shisen) -> None:
    if not (0 < board.rows <= MOST_HALF_TILES and 0 < board.cols <= MOST_HALF_TILES):
        raise ValueError(f"rows and cols must be from 1 to {MOST_HALF_TILES}")
    for x, y, z in board.places:
        if not (0 <= x < board.cols and 0 <= y < board.rows):
            raise ValueError(f"the tile at {[x, y, z]} is outside the {board.rows} × {board.cols} grid")
    if board.gravity:
        if len({z for _, _, z in board.places}) > 1:
            raise ValueError("gravity needs a flat board, and this one is stacked")
        heights = Counter(x for x, _, _ in board.places)
        for x, y, _ in board.places:
            if y < board.rows - heights[x]:
                raise ValueError(f"gravity needs settled columns, and column {x} has a gap")
