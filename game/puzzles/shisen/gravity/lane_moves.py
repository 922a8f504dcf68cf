"""Finds the moves of thousands of positions at once, with one position in each lane.

A tile never leaves its row, and a row's empty cells lie together, or at its two ends where tiles fall inward. So a line
that leaves both its tiles across the rows needs only a row that both can reach; and one that leaves them along their
rows, a clear column.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain

from game.puzzles.shisen.gravity.geometry import ByTile, Geometry, Moves, Stack, Twins
from game.system.jobs import Checkpoint

_Reach = dict[int, int]  # for some rows or some columns, a set of lanes


class FallingLanes:
    def __init__(self, geometry: Geometry, has: ByTile, count: int, checkpoint: Checkpoint) -> None:
        self.every = (1 << count) - 1
        self.has = has
        self._geometry = geometry
        self._checkpoint = checkpoint
        self._is_top: dict[int, int] = {}
        self._shows: dict[int, int] = {}  # where the tile lies beside an empty cell
        self._columns_of: dict[int, _Reach] = {}  # those that the tile lies in, or could slide to
        self._rows_of: dict[int, _Reach] = {}  # the others that it could cross to
        self._empty_in_row = [[self.every] * geometry.columns for _ in range(geometry.rows)]
        for stack in geometry.stacks:
            checkpoint()
            self._settle(stack)
        self._empty_in_column = list(zip(*self._empty_in_row, strict=True))
        for stack in geometry.stacks:
            checkpoint()
            self._look_across(stack)
            self._look_along(stack)

    def _settle(self, stack: Stack) -> None:
        columns = stack.columns
        lowest = 0
        heights = [self.every]  # the lanes in which the stack so far is of each height, from the lowest
        for tile in stack.tiles:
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
            self._empty_in_row[stack.row][column] = empty
        uncovered = self.every
        for tile in reversed(stack.tiles):
            self._is_top[tile] = top = uncovered & self.has[tile]
            uncovered ^= top

    def _look_across(self, stack: Stack) -> None:
        ways = range(stack.row - 1, -1, -1), range(stack.row + 1, self._geometry.rows)
        before, after = self._empty_in_row[stack.row - 1], self._empty_in_row[stack.row + 1]
        for tile in stack.tiles:
            reach = self._rows_of.setdefault(tile, {})
            for column, lanes in self._columns_of[tile].items():
                if before[column] or after[column]:
                    _extend(reach, lanes, self._empty_in_column[column], ways)
            self._shows[tile] = reach.get(stack.row - 1, 0) | reach.get(stack.row + 1, 0) | self._is_top[tile]

    def _look_along(self, stack: Stack) -> None:
        """Only the tile at the wall can slide that way, and only the top one the other."""
        wall = stack.columns[0]
        empty = self._empty_in_row[stack.row]
        behind, ahead = range(wall - 1, -1, -1), range(wall + 1, self._geometry.columns)
        if stack.columns[-1] < wall:
            behind, ahead = ahead, behind
        for tile in stack.tiles:
            reach = self._columns_of[tile]
            at_wall = reach.get(wall, 0)
            if top := self._is_top[tile]:
                sliding = top & at_wall
                for column in ahead:
                    if lanes := sliding & empty[column] | top & reach.get(column, 0):
                        reach[column] = lanes | reach.get(column, 0)
                    sliding = lanes
            if at_wall:
                self._shows[tile] |= at_wall
                _extend(reach, at_wall, empty, (behind,))

    def moves(self) -> Moves:
        bare = [reduce(int.__and__, row) for row in self._empty_in_row]
        columns_of, rows_of, shows = self._columns_of, self._rows_of, self._shows
        moves = []
        for pair in self._geometry.pairs:
            a, b, row, other_row, is_parted, _ = pair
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

    def worth_making(self, moves: Moves, lanes: int) -> Iterator[tuple[Twins, int]]:
        """Yields each pair with the lanes that should take it.

        A lane that has a harmless move, as `PackedBoard.harmless` has it, makes no other.
        """
        for pair, open_in in moves:
            on_top = open_in & lanes & self._is_top[pair.first] & self._is_top[pair.second]
            if on_top and (harmless := on_top & self._at_most_a_pair(pair.kind)):
                lanes ^= harmless
                yield pair, harmless
        yield from ((pair, free) for pair, open_in in moves if (free := open_in & lanes))

    def placings(self) -> Iterator[int]:
        """Returns, for each tile and each column, the lanes in which the tile lies there or could slide there."""
        return chain.from_iterable(reach.values() for reach in self._columns_of.values())

    def _at_most_a_pair(self, kind: int) -> int:
        one = two = three = 0
        for tile in self._geometry.kinds[kind]:
            has = self.has[tile]
            one, two, three = one | has, two | one & has, three | two & has
        return self.every ^ three


def _extend(reach: _Reach, start: int, empty: Sequence[int], ways: tuple[range, ...]) -> None:
    """Adds the places that are reached each way, and in which of the lanes."""
    for way in ways:
        lanes = start
        for place in way:
            if not (lanes := lanes & empty[place]):
                break
            reach[place] = reach.get(place, 0) | lanes
