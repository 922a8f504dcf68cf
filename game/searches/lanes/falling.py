"""With gravity: the moves of thousands of positions at once, one position in each lane."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import combinations
from operator import or_

from game.rules.bits import mask_of, members
from game.rules.puzzle import Position
from game.searches.packed_board import Drop, PackedBoard
from game.system.jobs import Checkpoint

_Cells = dict[int, int]  # for some cells, a set of lanes
LanesByPair = dict[int, int]  # a pair is a set of two tiles
_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class Ground:
    """What all the positions that follow from one have in common."""

    def __init__(self, position: Position, board: PackedBoard) -> None:
        self.size = (position.left.bit_length() + 7) // 8  # of a position's set of tiles, in bytes
        self.kinds = position.kinds()
        self.stacks = board.stacks()
        self.steps = (1, -1, board.stride, -board.stride)
        self._board = board
        self._lines: dict[Drop, list[list[int]]] = {}

    def lines_between(self, cell: int, other: int) -> list[list[int]]:
        drop = (cell, other) if cell < other else (other, cell)
        if drop not in self._lines:
            self._lines[drop] = [[bit >> 3 for bit in members(line)] for line in self._board.lines_of(drop)]
        return self._lines[drop]


class FallingLanes:
    """`positions` holds one set of tiles after another. The first is the highest lane."""

    def __init__(self, ground: Ground, positions: bytes, checkpoint: Checkpoint) -> None:
        self.every = (1 << len(positions) // ground.size) - 1
        self._ground = ground
        self._checkpoint = checkpoint
        self._has: dict[int, int] = {}
        self._is_top: dict[int, int] = {}
        self._lies: dict[int, _Cells] = {}
        self._empty: _Cells = {}  # a cell that is not here is empty in every lane
        for cells, stack in ground.stacks:
            checkpoint()
            for tile in stack:
                self._has[tile] = int(positions[tile >> 3 :: ground.size].translate(_DIGIT_OF_BIT[tile & 7]), 2)
            self._settle(cells, stack)
        self._shows = self._exposed()

    def _settle(self, cells: list[int], stack: list[int]) -> None:
        heights = {0: self.every}
        for tile in stack:
            self._lies[tile] = {}
            for height, lanes in sorted(heights.items(), reverse=True):
                if risen := lanes & self._has[tile]:
                    self._lies[tile][cells[height]] = risen
                    self._empty[cells[height]] = self._empty.get(cells[height], self.every) ^ risen
                    heights[height + 1] = heights.get(height + 1, 0) | risen
                    heights[height] = lanes ^ risen
        covered = 0
        for tile in reversed(stack):
            self._is_top[tile] = self.every ^ covered
            covered |= self._has[tile]

    def _exposed(self) -> dict[int, list[tuple[int, int]]]:
        """Where each tile lies beside an empty cell."""
        empty = self._empty
        beside = {
            cell: reduce(or_, (empty.get(cell + step, self.every) for step in self._ground.steps)) for cell in empty
        }
        return {
            tile: [(cell, seen) for cell, lanes in cells.items() if (seen := lanes & beside[cell])]
            for tile, cells in self._lies.items()
        }

    def moves(self) -> LanesByPair:
        pairs = (pair for kind in self._ground.kinds for pair in combinations(kind, 2))
        return {mask_of(pair): lanes for pair in pairs if (lanes := self._open(*pair))}

    def _open(self, a: int, b: int) -> int:
        self._checkpoint()
        found = 0
        others = self._lies[b]
        for cell, lanes in self._lies[a].items():
            for step in self._ground.steps:
                if cell + step in others:
                    found |= lanes & others[cell + step]
        for cell, lanes in self._shows[a]:
            for other, other_lanes in self._shows[b]:
                if both := lanes & other_lanes:
                    found |= self._joined(both, cell, other)
        return found

    def _joined(self, lanes: int, cell: int, other: int) -> int:
        empty = self._empty
        parted = lanes
        for line in self._ground.lines_between(cell, other):
            clear = parted
            for on_the_way in line:
                if on_the_way in empty and not (clear := clear & empty[on_the_way]):
                    break
            else:
                if not (parted := parted ^ clear):
                    break
        return lanes ^ parted

    def worth_making(self, moves: LanesByPair, lanes: int) -> Iterator[tuple[int, int]]:
        """In those lanes. One that has a harmless move, as `PackedBoard.harmless` has it, makes no other."""
        for kind in self._ground.kinds:
            for a, b in combinations(kind, 2):
                if on_top := moves.get(pair := mask_of((a, b)), 0) & lanes & self._is_top[a] & self._is_top[b]:
                    others = reduce(or_, (self._has[tile] for tile in kind if tile not in (a, b)), 0)
                    if harmless := on_top & ~others:
                        lanes ^= harmless
                        yield pair, harmless
        yield from ((pair, free) for pair, open_in in moves.items() if (free := open_in & lanes))

    def cleared_kinds(self) -> list[int]:
        return [self.every ^ reduce(or_, map(self._has.__getitem__, kind)) for kind in self._ground.kinds]

    def best(self, merits: Iterable[int], count: int) -> int:
        """About so many lanes, of those that are in most of the `merits`."""
        at_least = [self.every]
        for lanes in merits:
            steps = zip(at_least, [*at_least[1:], 0], strict=True)
            at_least = [self.every, *filter(None, (more | fewer & lanes for fewer, more in steps))]
        better = 0
        for lanes in reversed(at_least):
            if lanes.bit_count() >= count:
                return better | self.some(lanes ^ better, count - better.bit_count())
            better = lanes
        return better

    def some(self, lanes: int, count: int) -> int:
        """About so many of them, where they are evenly spread."""
        return lanes & (1 << self.every.bit_length() * min(count, lanes.bit_count()) // lanes.bit_count()) - 1
