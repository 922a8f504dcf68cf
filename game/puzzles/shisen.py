"""Shisen-Sho's row."""

from collections.abc import Sequence

from game.dealing.deals import DAILY_BOARDS
from game.phrases import Phrase
from game.puzzles.puzzle import Puzzle, ShapeFault
from game.rules.falls import FALLS, Fall
from game.rules.puzzle import Board, Place, Position
from game.rules.shisen import Shisen
from game.searches.gravity import WithGravity
from game.searches.lanes.shisen import ShisenLanes
from game.searches.pairing import ByPairing


def _shape_fault(_board: Board, as_written: Sequence[Place]) -> ShapeFault | None:
    for level in sorted({z for _, _, z in as_written}):
        tiles = tuple(tile for tile, place in enumerate(as_written) if place[2] == level)
        if len(tiles) % 2:
            reason = Phrase("no deal can clear it: level {level} has an odd number of tiles", level=level + 1)
            return ShapeFault(reason, tiles)
    return None


def _falls(slots: Sequence[Place]) -> tuple[Fall, ...]:
    """Gravity is offered on full, flat rectangles."""
    cols, rows, levels = (max(axis) + 1 for axis in zip(*slots, strict=True))
    return FALLS if levels == 1 and len(slots) == rows * cols else ()


def _crossed_square(position: Position) -> tuple[int, ...]:
    if position.board.gravity and position.count > 4:
        return ()  # other moves can shake a square apart
    places = position.board.places_of(position.left)
    diagonals: dict[tuple[int, int, int], tuple[int, int]] = {}
    for a, b in (tiles for tiles in position.kinds() if len(tiles) == 2):
        (ax, ay, z) = places[a]
        (bx, by, other_z) = places[b]
        if z == other_z and abs(ax - bx) == abs(ay - by) == 1:
            centre = (ax + bx, ay + by, z)
            if centre in diagonals:
                return (*diagonals[centre], a, b)
            diagonals[centre] = (a, b)
    return ()


SHISEN = Puzzle(
    Shisen,
    first_board="small",
    guided_deal=303,
    daily_board=DAILY_BOARDS["shisen"],
    names=("shisensho",),
    search=lambda board: WithGravity() if board.gravity else ByPairing(ShisenLanes, samples=512),
    shape_fault=_shape_fault,
    bands=lambda board: (0.25, 0.6) if board.gravity else (0.6, 0.9),  # without gravity it forgives far more
    falls=_falls,
    knot=_crossed_square,
)
