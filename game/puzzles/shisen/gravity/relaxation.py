"""A relaxation of the rules with gravity. It finds every tile that might leave, for a position in each lane.

A tile that might leave is *loose*, and one that cannot yet is *firm*. A loose tile counts as gone wherever that helps,
and as there wherever that helps: as a partner, or to hold another at the right height. So a tile that never comes loose
can never leave. And how many come loose in a few rounds tells a wrong turn long before its dead end.
"""

from functools import reduce
from operator import or_

from game.puzzles.shisen.gravity.geometry import ByTile, Geometry, Moves, Stack, Twins
from game.system.jobs import Checkpoint

_AtMost = list[int]  # for each height, the lanes in which something is no higher
_Heights = list[tuple[int, int]]  # those that a tile has, each with its lanes
_Reach = dict[int, int]  # for some rows, the lanes in which a tile gets there
_OVER, _UNDER = -1, -2  # stand for rows: the ways over the tops of the stacks, and behind their wall


class Relaxation:
    """`moves` are the first round. A pair that is `asleep` waits until a tile above one of its own is loose."""

    def __init__(self, geometry: Geometry, has: ByTile, every: int, moves: Moves, asleep: dict[Twins, int]) -> None:
        self._geometry = geometry
        self._has = has
        self._every = every
        self._asleep = asleep
        self.firm = has
        self._lowest: dict[int, _AtMost] = {}
        for stack in geometry.stacks:
            self._pile(stack.tiles)
        self._heights = {tile: _exactly(self._lowest[tile], lanes) for tile, lanes in has.items()}
        self.moving = self._loosen(moves)

    def play_a_round(self, checkpoint: Checkpoint) -> None:
        checkpoint()
        reach = self._reaches(checkpoint)
        firm = self.firm
        moves = []
        for pair in self._geometry.pairs:
            a, b, row, other_row, _, _ = pair
            if firm[a] or firm[b]:
                lanes = self._touching(a, b, row == other_row) if other_row - row < 2 else 0
                mine, others = reach[a], reach[b]
                for shared in mine.keys() & others.keys() if mine and others else ():
                    lanes |= mine[shared] & others[shared]
                if lanes:
                    moves.append((pair, lanes))
        self.moving = self._loosen(moves)

    @property
    def alive(self) -> int:
        """Returns the lanes in which tiles are still coming loose, or all have. The others are lost."""
        return self.moving | self._every ^ reduce(or_, self.firm.values())

    @property
    def firm_count(self) -> int:
        return sum(map(int.bit_count, self.firm.values()))

    def _loosen(self, moves: Moves) -> int:
        """Returns the lanes in which a tile has newly come loose."""
        firm = self.firm.copy()
        asleep = self._asleep
        moving = 0
        for pair, lanes in moves:
            if pair in asleep:
                lanes ^= lanes & asleep[pair]
            for tile in (pair.first, pair.second):
                if fresh := firm[tile] & lanes:
                    firm[tile] ^= fresh
                    moving |= fresh
        self.firm = firm
        self._wake()
        return moving

    def _wake(self) -> None:
        undisturbed = {}
        for stack in self._geometry.stacks if self._asleep else ():
            lanes = self._every
            for tile in reversed(stack.tiles):
                undisturbed[tile] = lanes
                if lanes:
                    lanes ^= lanes & (self._has[tile] ^ self.firm[tile])
        self._asleep = {
            pair: still
            for pair, lanes in self._asleep.items()
            if (still := lanes & undisturbed[pair.first] & undisturbed[pair.second])
        }

    def _touching(self, a: int, b: int, share_a_row: bool) -> int:
        """Returns the lanes in which two tiles, of one row or of neighbouring rows, might come to touch."""
        if not share_a_row:
            level = _no_lower(self._heights[a], self._lowest[b])
            return level and level & _no_lower(self._heights[b], self._lowest[a])
        if (between := self._geometry.between(a, b)) is None:
            return 0
        lanes = self._has[a] & self._has[b]
        for tile in between:
            if not (lanes := lanes ^ lanes & self.firm[tile]):
                break
        return lanes

    def _pile(self, tiles: list[int]) -> _AtMost:
        """Returns how high the firm tiles stand, and notes how low each tile could fall."""
        every, firm, lowest = self._every, self.firm, self._lowest
        at_most = [every] * self._geometry.columns
        low = high = 0
        for tile in tiles:
            lowest[tile] = at_most
            if lanes := firm[tile]:
                others = every ^ lanes
                at_most = at_most.copy()
                for height in range(high, low, -1):
                    at_most[height] = at_most[height] & others | at_most[height - 1]
                at_most[low] &= others
                high += at_most[high] != every
                low += not at_most[low]
        return at_most

    def _reaches(self, checkpoint: Checkpoint) -> dict[int, _Reach]:
        geometry = self._geometry
        bare = [self._every] * geometry.columns
        skylines = {stack.columns[0]: [bare] * geometry.rows for stack in geometry.stacks}  # by wall
        for row, columns, tiles in geometry.stacks:
            skylines[columns[0]][row] = self._pile(tiles)
        reach: dict[int, _Reach] = {}
        for stack in geometry.stacks:
            checkpoint()
            skyline = skylines[stack.columns[0]]
            through = next((other[stack.row][0] for other in skylines.values() if other is not skyline), 0)
            reach |= self._ends(stack, through)
            self._look_across(stack, skyline, reach)
        return reach

    def _ends(self, stack: Stack, through: int) -> dict[int, _Reach]:
        """Returns the ways out at a stack's two ends.

        Where tiles fall two ways, a line may run `through` the other half.
        """
        reach: dict[int, _Reach] = {}
        uncovered = self._every
        for tile in reversed(stack.tiles):
            reach[tile] = mine = {}
            top = uncovered & self._has[tile]
            bottom = self._lowest[tile][0] & self._has[tile]
            if through:
                top, bottom = top | bottom & through, bottom | top & through
            if top:
                mine[stack.row] = mine[_OVER] = top
            if bottom:
                mine[_UNDER] = bottom
            if uncovered:
                uncovered ^= uncovered & self.firm[tile]
        return reach

    def _look_across(self, stack: Stack, skyline: list[_AtMost], reach: dict[int, _Reach]) -> None:
        every = self._every
        ways = range(stack.row - 1, -1, -1), range(stack.row + 1, len(skyline))
        for tile in stack.tiles:
            if not (heights := self._heights[tile]):
                continue
            least, most, mine = heights[0][0], heights[-1][0], reach[tile]
            for way in ways:
                lanes = self._has[tile]
                for row in way:
                    at_most = skyline[row]
                    if not at_most[most] or (
                        at_most[least] != every and not (lanes := lanes & _no_lower(heights, at_most))
                    ):
                        break
                    mine[row] = lanes


def _exactly(at_most: _AtMost, lanes: int) -> _Heights:
    found = []
    for height, some in enumerate(at_most):
        if some and (some := some & lanes):
            found.append((height, some))
            if not (lanes := lanes ^ some):
                break
    return found


def _no_lower(heights: _Heights, at_most: _AtMost) -> int:
    lanes = 0
    for height, lying in heights:
        lanes |= lying & at_most[height]
    return lanes
