"""Shisen-Sho without gravity, in lanes."""

from collections.abc import Callable, Sequence

from game.puzzles.pairs.lanes import Lanes, Noticed, Taken
from game.puzzles.shisen.board import Shisen
from game.rules.bits import members
from game.rules.puzzle import Position
from game.system.jobs import Checkpoint


class ShisenLanes(Lanes):
    def __init__(self, position: Position, checkpoint: Checkpoint) -> None:
        super().__init__(position, checkpoint)
        board = position.board
        assert isinstance(board, Shisen)
        levels = {board.places[tile][2] for tile in self.tiles}
        rows = {z: [[self.size] * (board.cols + 2) for _ in range(board.rows + 2)] for z in levels}
        cols = {z: [[self.size] * (board.rows + 2) for _ in range(board.cols + 2)] for z in levels}
        self._seats = {}
        for tile in self.tiles:
            x, y, z = board.places[tile]
            rows[z][y + 1][x + 1] = cols[z][x + 1][y + 1] = tile
        for tile in self.tiles:
            x, y, z = board.places[tile]
            row, column = rows[z][y + 1], cols[z][x + 1]
            neighbours = (row[x], row[x + 2], column[y], column[y + 2])
            covers = members(board.covers(position.left, tile))
            self._seats[tile] = (x + 1, y + 1, rows[z], cols[z], covers, neighbours)

    def _play_rounds(self, allowed: Sequence[int], lanes: int, taken: Taken | None, noticed: Noticed | None) -> int:
        here, gone = self._start(lanes)
        opens = self._opener(gone)
        busy = self.kinds
        moving = lanes
        hurried = taken is not None and not noticed
        while moving and not (hurried and self._cleared(gone, lanes)):
            # A lane that stood still for a whole round is stuck for good, and is not looked at again.
            live = moving
            moving = 0
            unfinished = []
            for kind in busy:
                self.checkpoint()
                unmet = False
                for number, a, b in kind:
                    want = here[a] | here[b] if taken is None else here[a] & here[b]
                    if want and (want := want & allowed[number] & live):
                        if take := opens(a, b, want):
                            moving |= take
                            if noticed:
                                take &= noticed(number)
                            if taken is not None:
                                taken.append((number, take))
                            gone[a] |= take
                            gone[b] |= take
                            here[a] = lanes ^ gone[a]
                            here[b] = lanes ^ gone[b]
                        unmet = unmet or want != take
                if unmet:
                    unfinished.append(kind)
            busy = unfinished
        return self._cleared(gone, lanes)

    def _opener(self, gone: list[int]) -> Callable[[int, int, int], int]:
        """Returns a function that says in which of the wanted lanes a line joins two tiles, as `gone` stands."""
        seats = self._seats

        def through(tiles: list[int], line: int) -> int:
            """Returns those lanes of `line` in which all these tiles have left."""
            for tile in tiles:
                line &= gone[tile]
                if not line:
                    break
            return line

        def bridge(rows: list[list[int]], cols: list[list[int]], ends: tuple[int, int, int, int], want: int) -> int:
            """Returns the lanes with a line along a's row, across to b's, and along that.

            It needs ax <= bx, ay != by.
            """
            ax, ay, bx, by = ends
            row_a = rows[ay]
            row_b = rows[by]
            low, high = (ay + 1, by) if ay < by else (by + 1, ay)
            # Both tiles slide towards each other: `from_a[i]` holds the lanes where a reaches column ax + i.
            from_a = [want]
            reach = want
            for tile in row_a[ax + 1 : bx + 1]:
                reach &= gone[tile]
                if not reach:
                    break
                from_a.append(reach)
            a_at_b = reach
            b_at_a = want
            found = 0
            x = bx
            while True:
                if x - ax < len(from_a) and (line := from_a[x - ax] & b_at_a):
                    found |= through(cols[x][low:high], line)
                    if found == want:
                        return want
                if x == ax:
                    break
                x -= 1
                b_at_a &= gone[row_b[x]]
                if not b_at_a:
                    break
            # Or one slides past the other's column, and they travel on side by side: a U.
            for both, x, step, end in ((a_at_b, bx, 1, len(cols) - 1), (b_at_a, ax, -1, 0)):
                both ^= both & found
                while both and x != end:
                    x += step
                    both &= gone[row_a[x]] & gone[row_b[x]]
                    if line := through(cols[x][low:high], both):
                        found |= line
                        both ^= line
            return found

        def opens(a: int, b: int, want: int) -> int:
            ax, ay, rows, cols, above_a, round_a = seats[a]
            bx, by, _, _, above_b, round_b = seats[b]
            if above_a or above_b:
                for tile in above_a + above_b:
                    want &= gone[tile]
            if b in round_a:
                return want
            # Most pairs fail for the plainest reason: one of them is still walled in.
            west, east, north, south = round_a
            sideways = want & (gone[west] | gone[east])
            upright = want & (gone[north] | gone[south])
            if not (sideways or upright):
                return 0
            west, east, north, south = round_b
            b_open = gone[west] | gone[east] | gone[north] | gone[south]
            sideways &= b_open
            upright &= b_open
            # Each bridge finds the lines on which a sets off its way, and the straight line the other way.
            if ax == bx:
                sideways = sideways | upright
                upright = 0
            elif ay == by:
                upright = sideways | upright
                sideways = 0
            found = 0
            if sideways:
                ends = (ax, ay, bx, by) if ax < bx else (bx, by, ax, ay)
                found = bridge(rows, cols, ends, sideways)
                upright ^= upright & found
            if upright:
                ends = (ay, ax, by, bx) if ay < by else (by, bx, ay, ax)
                found |= bridge(cols, rows, ends, upright)
            return found

        return opens
