"""A packed board whose tiles all fall to one wall. It is turned so that the wall is the floor.

The picture holds column after column, each from the bottom up, with one spare cell on top.
"""

from game.puzzles.shisen.board import Shisen
from game.puzzles.shisen.gravity.packed_board import FULL, CellPair, PackedBoard
from game.rules.puzzle import Position


class PackedColumns(PackedBoard):
    def __init__(self, position: Position, board: Shisen) -> None:
        stride = max(map(len, board.stacks)) + 1
        size = stride * len(board.stacks)
        self._bottoms = range(0, size, stride)
        columns = [list(range(bottom, bottom + stride - 1)) for bottom in self._bottoms]
        super().__init__(position, board, stride, columns, size)

    def open_pairs(self, picture: int) -> list[CellPair]:
        """Returns twins that touch, twins on the bottom row, and twins on the skyline that a line joins."""
        full = picture & self._full_bits
        across = 8 * self._stride
        found = self._touching(picture, full)
        seen: dict[int, tuple[int, ...]] = {}
        for cell, kind in zip(self._bottoms, picture.to_bytes(self._size, "little")[:: self._stride], strict=True):
            if kind not in seen:
                seen[kind] = (cell,)
            elif kind:
                for other in seen[kind]:
                    found.add((other, cell))
                seen[kind] += (cell,)
        skyline = full ^ (full & (full >> 8) & (full >> across) & (full << across))
        self._add_joined(found, picture, full, skyline)
        return list(found)

    def _lines_of(self, pair: CellPair) -> tuple[int, ...]:
        """Settled columns leave few kinds of line, since above an empty cell all are empty.

        Two tops meet over the skyline. Otherwise the higher tile sets off along its row, and comes down before the
        other, on it or behind it.
        """
        (x, y), (u, v) = sorted((divmod(cell, self._stride) for cell in pair), key=lambda place: -place[1])
        if y == 0:
            return (0,)  # under the floor
        way = 1 if u > x else -1
        row = [(between, y) for between in range(x + way, u, way)]
        lines = [[(x, y + 1), (u, v + 1)]]
        if x == u:
            lines += [[(u - 1, v)], [(u + 1, v)]]
        elif y == v:
            lines.append(row)
        else:
            lines += [[*row, (u - way, v)], [*row, (u, v + 1)], [*row, (u, y), (u + way, v)]]
        return tuple(
            sum(FULL << 8 * (column * self._stride + height) for column, height in {*line} if column >= 0)
            for line in lines
        )
