"""Mahjong Solitaire: two matching tiles leave when both are free."""

from collections.abc import Callable
from dataclasses import dataclass

from game.puzzles.pairs.board import PairBoard
from game.puzzles.stacks import StackedBoard
from game.rules.bits import members


@dataclass(frozen=True)
class Solitaire(StackedBoard, PairBoard):
    """In a row of three tiles, only the ends are free:

    >>> row = Solitaire.on([(0, 0, 0), (2, 0, 0), (4, 0, 0)])
    >>> row.why_not_pair(row.full, 0, 1).reason.name, row.why_not_pair(row.full, 0, 2)
    ('BOTH_SIDES', None)
    """

    game = "solitaire"

    @property
    def moves_can_block(self) -> bool:
        return False

    def holds_nothing(self, left: int, tile: int) -> bool:
        """Returns whether the tile lies on no other, and each tile that it touches has its other side open."""
        _above, before, after = self.blockers[tile]
        return not (
            left & self.beneath[tile]
            or any(left & self.blockers[other][1] for other in members(left & before))
            or any(left & self.blockers[other][2] for other in members(left & after))
        )

    def pair_test(self, left: int) -> Callable[[int, int], bool]:
        return lambda a, b: self.is_free(left, a) and self.is_free(left, b)
