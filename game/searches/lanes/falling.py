"""With gravity: the moves of thousands of positions at once, one position in each lane.

The board is turned so that tiles fall along its rows, and has an empty cell all round. A tile never leaves its row, and
a row's empty cells lie together, or at its two ends where tiles fall inward. So a line that leaves both its tiles
across the rows needs only a row that both can reach; and one that leaves them along their rows, a clear column.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain, combinations
from operator import or_
from typing import NamedTuple

from game.rules.puzzle import Position
from game.rules.shisen import Shisen
from game.system.jobs import Checkpoint

_Reach = dict[int, int]  # for some rows or some columns, a set of lanes
_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class _Chute(NamedTuple):
    row: int
    columns: list[int]  # from the wall outwards
    tiles: list[int]


class Pair(NamedTuple):
    """Two tiles of a kind. The first is in the earlier row, or earlier in the same one."""

    mask: int
    first: int
    second: int
    first_row: int
    second_row: int
    is_parted: bool  # by the middle, to which tiles fall
    kind: int


class Ground:
    """What all the positions that follow from one have in common."""

    def __init__(self, position: Position) -> None:
        board = position.board
        assert isinstance(board, Shisen)
        along = int(board.fall in ("down", "up"))
        self.size = (position.left.bit_length() + 7) // 8  # of a position's set of tiles, in bytes
        self.kinds = position.kinds()
        self.rows, self.columns = (board.cols + 2, board.rows + 2) if along else (board.rows + 2, board.cols + 2)
        self.chutes = [
            _Chute(cells[0][1 - along] + 1, [cell[along] + 1 for cell in cells], list(filter(position.has, stack)))
            for cells, stack in zip(board.chutes, board.stacks, strict=True)
            if cells
        ]
        seats = {
            tile: (row, column, columns[0])
            for row, columns, tiles in self.chutes
            for tile, column in zip(tiles, columns, strict=False)
        }
        is_split = board.fall == "inward"
        self.pairs = [
            Pair(1 << a | 1 << b, a, b, seats[a][0], seats[b][0], is_split and seats[a][2] != seats[b][2], kind)
            for kind, tiles in enumerate(self.kinds)
            for a, b in combinations(sorted(tiles, key=seats.__getitem__), 2)
        ]

    def pack(self, positions: Iterable[int]) -> bytes:
        return b"".join([left.to_bytes(self.size, "little") for left in positions])

    def unpack(self, parts: Iterable[bytes]) -> Iterator[int]:
        size = self.size
        return (int.from_bytes(part[at : at + size], "little") for part in parts for at in range(0, len(part), size))


Moves = list[tuple[Pair, int]]  # each with the lanes in which it is open


class FallingLanes:
    """`positions` holds one set of tiles after another. The first is the highest lane."""

    def __init__(self, ground: Ground, positions: bytes, checkpoint: Checkpoint) -> None:
        self.every = (1 << len(positions) // ground.size) - 1
        self.has: dict[int, int] = {}
        self._ground = ground
        self._checkpoint = checkpoint
        self._is_top: dict[int, int] = {}
        self._shows: dict[int, int] = {}  # where the tile lies beside an empty cell
        self._columns_of: dict[int, _Reach] = {}  # those that the tile lies in, or could slide to
        self._rows_of: dict[int, _Reach] = {}  # the others that it could cross to
        self._empty_in_row = [[self.every] * ground.columns for _ in range(ground.rows)]
        eights = [positions[byte :: ground.size] for byte in range(ground.size)]
        for chute in ground.chutes:
            checkpoint()
            for tile in chute.tiles:
                self.has[tile] = int(eights[tile >> 3].translate(_DIGIT_OF_BIT[tile & 7]), 2)
            self._settle(chute)
        self._empty_in_column = list(zip(*self._empty_in_row, strict=True))
        for chute in ground.chutes:
            checkpoint()
            self._look_across(chute)
            self._look_along(chute)

    def _settle(self, chute: _Chute) -> None:
        columns = chute.columns
        lowest = 0
        heights = [self.every]  # the lanes in which the stack so far is of each height, from the lowest
        for tile in chute.tiles:
            has = self.has[tile]
            self._columns_of[tile] = lies = {}
            if not has:
                continue
            risen = 0
            for extra, lanes in enumerate(heights):
                rising = lanes & has
                heights[extra] = lanes ^ rising | risen
                if risen := rising:
                    lies[columns[lowest + extra]] = rising
            if risen:
                heights.append(risen)
            if not heights[0]:
                del heights[0]
                lowest += 1
        empty = 0
        for height, column in enumerate(columns):
            if 0 <= height - lowest < len(heights):
                empty |= heights[height - lowest]
            self._empty_in_row[chute.row][column] = empty
        uncovered = self.every
        for tile in reversed(chute.tiles):
            self._is_top[tile] = top = uncovered & self.has[tile]
            uncovered ^= top

    def _look_across(self, chute: _Chute) -> None:
        ways = range(chute.row - 1, -1, -1), range(chute.row + 1, self._ground.rows)
        before, after = self._empty_in_row[chute.row - 1], self._empty_in_row[chute.row + 1]
        for tile in chute.tiles:
            reach = self._rows_of.setdefault(tile, {})
            for column, lanes in self._columns_of[tile].items():
                if before[column] or after[column]:
                    _extend(reach, lanes, self._empty_in_column[column], ways)
            self._shows[tile] = reach.get(chute.row - 1, 0) | reach.get(chute.row + 1, 0) | self._is_top[tile]

    def _look_along(self, chute: _Chute) -> None:
        wall = chute.columns[0]
        for tile in chute.tiles:
            reach = self._columns_of[tile]
            if self._is_top[tile] or wall in reach:
                self._shows[tile] |= reach.get(wall, 0)
                for column, lanes in list(reach.items()):
                    ways = range(column - 1, -1, -1), range(column + 1, self._ground.columns)
                    _extend(reach, lanes, self._empty_in_row[chute.row], ways)

    def moves(self) -> Moves:
        bare = [reduce(int.__and__, row) for row in self._empty_in_row]
        columns_of, rows_of, shows = self._columns_of, self._rows_of, self._shows
        moves = []
        for pair in self._ground.pairs:
            _, a, b, row, other_row, is_parted, _ = pair
            both_show = shows[a] & shows[b]
            if not both_show and other_row - row > 1:
                continue
            found = 0
            mine, others = columns_of[a], columns_of[b]
            if row == other_row:
                for column, lanes in mine.items():
                    if column + 1 in others:
                        found |= lanes & others[column + 1]
            else:
                for column in mine.keys() & others.keys():
                    lanes = mine[column] & others[column]
                    for empty in self._empty_in_column[column][row + 1 : other_row]:
                        if not (lanes := lanes & empty):
                            break
                    found |= lanes
            if both_show:
                self._checkpoint()
                mine, others = rows_of[a], rows_of[b]
                for shared in mine.keys() & others.keys():
                    lanes = mine[shared] & others[shared]
                    found |= lanes & bare[shared] if is_parted else lanes
            if found:
                moves.append((pair, found))
        return moves

    def worth_making(self, moves: Moves, lanes: int) -> Iterator[tuple[int, int]]:
        """Sets of two tiles, with those of the lanes that should take them.

        A lane that has a harmless move, as `PackedBoard.harmless` has it, makes no other.
        """
        for pair, open_in in moves:
            on_top = open_in & lanes & self._is_top[pair.first] & self._is_top[pair.second]
            if on_top and (harmless := on_top & self.at_most_a_pair(pair.kind)):
                lanes ^= harmless
                yield pair.mask, harmless
        yield from ((pair.mask, free) for pair, open_in in moves if (free := open_in & lanes))

    def placings(self) -> Iterator[int]:
        """For each tile and each column, the lanes in which it lies there or could slide there."""
        return chain.from_iterable(reach.values() for reach in self._columns_of.values())

    def cleared_kinds(self) -> list[int]:
        return [self.every ^ reduce(or_, map(self.has.__getitem__, kind)) for kind in self._ground.kinds]

    def at_most_a_pair(self, kind: int) -> int:
        one = two = three = 0
        for tile in self._ground.kinds[kind]:
            has = self.has[tile]
            one, two, three = one | has, two | one & has, three | two & has
        return self.every ^ three


def _extend(reach: _Reach, start: int, empty: Sequence[int], ways: tuple[range, range]) -> None:
    """Adds the places that are reached each way, and in which of the lanes."""
    for way in ways:
        lanes = start
        for place in way:
            if not (lanes := lanes & empty[place]):
                break
            reach[place] = reach.get(place, 0) | lanes
