"""Shisen-Sho's row."""

from collections.abc import Sequence

from game.common.phrases import Phrase
from game.puzzles.pairs.explaining import PairExplainer
from game.puzzles.pairs.mending import MENDING_DEALER
from game.puzzles.pairs.pairing_search import ByPairing
from game.puzzles.pairs.shapes import odd_count
from game.puzzles.row import Puzzle, ShapeFault
from game.puzzles.shisen.board import Shisen
from game.puzzles.shisen.gravity.search import WithGravity
from game.puzzles.shisen.lanes import ShisenLanes
from game.rules.falls import FALLS, Fall
from game.rules.puzzle import Board, Place, Position


def _shape_fault(board: Board, as_written: Sequence[Place]) -> ShapeFault | None:
    if fault := odd_count(board):
        return fault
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


class _ShisenExplainer(PairExplainer):
    def crossed_square(self, position: Position) -> tuple[int, ...]:
        if position.board.fall and position.count > 4:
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
    dealer=MENDING_DEALER,
    guided_deal=303,
    daily_board="medium",
    names=("shisensho",),
    search=lambda board: WithGravity() if board.fall else ByPairing(ShisenLanes, samples=512),
    explainer=_ShisenExplainer(),
    shape_fault=_shape_fault,
    bands=lambda board: (0.25, 0.6) if board.fall else (0.6, 0.9),  # without gravity it forgives far more
    falls=_falls,
    can_take_turns=True,
)
