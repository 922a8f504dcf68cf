"""A packed board whose rows are split, for the falls inward and outward.

The picture holds row after row, each from the left, with one spare cell at its end.
"""

from game.puzzles.shisen.board import Shisen
from game.puzzles.shisen.gravity.packed_board import FULL, CellPair, PackedBoard
from game.rules.puzzle import Position


class PackedHalves(PackedBoard):
    def __init__(self, position: Position, board: Shisen) -> None:
        self._rows, self._cols = board.rows, board.cols
        stride = board.cols + 1
        chutes = [[y * stride + x for x, y in chute] for chute in board.chutes]
        super().__init__(position, board, stride, chutes, stride * board.rows)
        self._left_edge = sum(FULL << 8 * stride * y for y in range(board.rows))

    def open_pairs(self, picture: int) -> list[CellPair]:
        full = picture & self._full_bits
        across = 8 * self._stride
        found = self._touching(picture, full)
        walled_in = full & (full >> 8) & (full << 8) & (full >> across) & (full << across)
        self._add_joined(found, picture, full, full ^ walled_in)
        return list(found)

    def _lines_of(self, pair: CellPair) -> tuple[int, ...]:
        """Returns every line of up to two turns, less those through a cell that is full because an end rests on it."""
        (y, x), (v, u) = (divmod(cell, self._stride) for cell in pair)
        row, column = self._row, self._column
        lines = {row(y, x, turn) | column(turn, y, v) | row(v, turn, u) for turn in range(-1, self._cols + 1)}
        lines |= {column(x, y, turn) | row(turn, x, u) | column(u, turn, v) for turn in range(-1, self._rows + 1)}
        ends = sum(FULL << 8 * cell for cell in pair)
        beneath = {cell for end in pair for cell in self._chute_of[end][: self.heights[end]]}
        surely_full = sum(FULL << 8 * cell for cell in beneath) & ~ends
        return tuple(sorted((line & ~ends for line in lines if not line & surely_full), key=int.bit_count))

    def _row(self, y: int, start: int, end: int) -> int:
        if not 0 <= y < self._rows:
            return 0
        first, last = max(0, min(start, end)), min(self._cols - 1, max(start, end))
        return (self._full_bits & (1 << 8 * (last - first + 1)) - 1) << 8 * (y * self._stride + first)

    def _column(self, x: int, start: int, end: int) -> int:
        if not 0 <= x < self._cols:
            return 0
        first, last = max(0, min(start, end)), min(self._rows - 1, max(start, end))
        return (self._left_edge & (1 << 8 * self._stride * (last - first + 1)) - 1) << 8 * (first * self._stride + x)
