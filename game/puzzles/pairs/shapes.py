"""The fault that any shape for pairs can have."""

from game.common.phrases import Phrase
from game.puzzles.row import ShapeFault
from game.rules.puzzle import Board


def odd_count(board: Board) -> ShapeFault | None:
    count = len(board.places)
    return ShapeFault(Phrase("an odd number of tiles ({count})", count=count)) if count % 2 else None
