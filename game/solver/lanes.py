"""Plays hundreds of games of one position at once, one in each bit of a Python integer.

Every value here is a set of *lanes*. `gone[tile]` holds the lanes in which that tile has left, so a rule such as
"nothing on top, and one side clear" is a few ANDs and ORs that decide it for all lanes together. The interpreter's
cost per operation is far above the cost of a few hundred more bits, which makes the extra games nearly free.

This works for boards without gravity, where taking a pair never blocks another.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import combinations

from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.rules.shisen import Shisen
from game.rules.solitaire import Solitaire
from game.solver.worker import Checkpoint

Pair = tuple[int, int, int]  # the pair's number and its two tiles
Taken = list[tuple[int, int]]  # pair numbers in the order of play, each with the lanes that took it then


class Lanes(ABC):
    """`pairs` lists every two tiles of a kind that could ever leave together; other arguments go by that list."""

    def __init__(self, position: Position, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.size = len(position.faces)
        self.tiles = members(position.left)
        self.pairs: list[Move] = []
        self.kinds: list[list[Pair]] = []
        for tiles in position.board.rivals(position.kinds()):
            first = len(self.pairs)
            self.pairs += combinations(tiles, 2)
            self.kinds.append([(number, *self.pairs[number]) for number in range(first, len(self.pairs))])

    @abstractmethod
    def _opener(self, gone: list[int]) -> Callable[[int, int, int], int]:
        """A function that says in which of the wanted lanes two tiles could leave together, as `gone` stands."""

    def play(self, allowed: Sequence[int], lanes: int, taken: Taken) -> int:
        """Takes allowed pairs as they open. Stops as soon as a lane is cleared, and returns those that are."""
        return self._run(allowed, lanes, taken)

    def play_at_random(self, lanes: int, noticed: Callable[[int], int]) -> int:
        """Plays every lane to its end. An open pair is taken in the lanes that `noticed` gives for its number."""
        return self._run([lanes] * len(self.pairs), lanes, [], noticed)

    def relax(self, allowed: Sequence[int], lanes: int) -> int:
        """The lanes that clear when a tile may also pair with an allowed partner that has already left.

        Whatever a true game with the allowed pairs removes, this removes too. So a lane that fails here is lost.
        """
        return self._run(allowed, lanes, None)

    def _run(
        self, allowed: Sequence[int], lanes: int, taken: Taken | None, noticed: Callable[[int], int] | None = None
    ) -> int:
        here, gone = self._start(lanes)
        opens = self._opener(gone)
        busy, moving, hurried = self.kinds, lanes, taken is not None and not noticed
        while moving and not (hurried and self._cleared(gone, lanes)):
            # A lane that stood still for a whole round is stuck for good, and is not looked at again.
            live, moving, unfinished = moving, 0, []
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
                            here[a], here[b] = lanes ^ gone[a], lanes ^ gone[b]
                        unmet = unmet or want != take
                if unmet:
                    unfinished.append(kind)
            busy = unfinished
        return self._cleared(gone, lanes)

    def _start(self, lanes: int) -> tuple[list[int], list[int]]:
        """One entry more than there are tiles: the last stands for any place that is always empty."""
        here, gone = [0] * (self.size + 1), [lanes] * (self.size + 1)
        for tile in self.tiles:
            here[tile], gone[tile] = lanes, 0
        return here, gone

    def _cleared(self, gone: list[int], lanes: int) -> int:
        for tile in self.tiles:
            lanes &= gone[tile]
            if not lanes:
                break
        return lanes


class _SolitaireLanes(Lanes):
    def __init__(self, position: Position, board: Solitaire, checkpoint: Checkpoint) -> None:
        super().__init__(position, checkpoint)
        self._blockers: list[tuple[list[int], list[int], list[int]]] = [([], [], [])] * self.size
        left = position.left
        for tile in self.tiles:
            above, before, after = board.blockers[tile]
            above &= left
            for cover in members(above):
                above &= ~board.blockers[cover][0]  # once a cover has left, so has all that lay on it
            if not (before & left and after & left):
                before = after = 0
            self._blockers[tile] = (members(above), members(before & left), members(after & left))
        self._kind_tiles = position.kinds()
        self._wakes: list[set[int]] = [set() for _ in range(self.size)]
        for number, tiles in enumerate(self._kind_tiles):
            for tile in tiles:
                for side in self._blockers[tile]:
                    for blocker in side:
                        self._wakes[blocker].add(number)

    def relax(self, allowed: Sequence[int], lanes: int) -> int:
        """The search's hottest loop: here each tile's freedom is worked out once, and only after a blocker left."""
        _, gone = self._start(lanes)
        free, blockers, wakes = [0] * self.size, self._blockers, self._wakes
        partners: list[list[tuple[int, int]]] = [[] for _ in range(self.size)]
        for (a, b), allow in zip(self.pairs, allowed, strict=True):
            if allow:
                partners[a].append((b, allow))
                partners[b].append((a, allow))
        awake = set(range(len(self.kinds)))
        while awake:
            self.checkpoint()
            for kind, tiles in enumerate(self._kind_tiles):
                if kind not in awake:
                    continue
                awake.remove(kind)
                freed = False
                for tile in tiles:
                    above, before, after = blockers[tile]
                    now = lanes
                    for blocker in above:
                        now &= gone[blocker]
                    if before and now:
                        other = now
                        for blocker in before:
                            now &= gone[blocker]
                        for blocker in after:
                            other &= gone[blocker]
                        now |= other
                    if now != free[tile]:
                        free[tile], freed = now, True
                if freed:
                    for tile in tiles:
                        if free[tile] != gone[tile]:
                            met = 0
                            for partner, allow in partners[tile]:
                                met |= allow & free[partner]
                            met &= free[tile]
                            if met != gone[tile]:
                                gone[tile] = met
                                awake |= wakes[tile]
        return self._cleared(gone, lanes)

    def _opener(self, gone: list[int]) -> Callable[[int, int, int], int]:
        blockers = self._blockers

        def opens(a: int, b: int, want: int) -> int:
            for above, before, after in blockers[a], blockers[b]:
                for tile in above:
                    want &= gone[tile]
                if not want:
                    return 0
                if before:
                    other = want
                    for tile in before:
                        want &= gone[tile]
                    for tile in after:
                        other &= gone[tile]
                    want |= other
                    if not want:
                        return 0
            return want

        return opens


class _ShisenLanes(Lanes):
    def __init__(self, position: Position, board: Shisen, checkpoint: Checkpoint) -> None:
        super().__init__(position, checkpoint)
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

    def _opener(self, gone: list[int]) -> Callable[[int, int, int], int]:
        seats = self._seats

        def bridge(rows: list[list[int]], cols: list[list[int]], ends: tuple[int, int, int, int], want: int) -> int:
            """Lines that run along a's row, across to b's row, and along that. Needs ax <= bx and ay != by."""
            ax, ay, bx, by = ends
            row_a, row_b = rows[ay], rows[by]
            low, high = (ay + 1, by) if ay < by else (by + 1, ay)
            # Both tiles slide towards each other: `from_a[i]` holds the lanes where a reaches column ax + i.
            from_a, reach = [want], want
            for tile in row_a[ax + 1 : bx + 1]:
                reach &= gone[tile]
                if not reach:
                    break
                from_a.append(reach)
            a_at_b, b_at_a, found, x = reach, want, 0, bx
            while True:
                if x - ax < len(from_a) and (line := from_a[x - ax] & b_at_a):
                    for tile in cols[x][low:high]:
                        line &= gone[tile]
                        if not line:
                            break
                    else:
                        found |= line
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
                    line = both = both & gone[row_a[x]] & gone[row_b[x]]
                    for tile in cols[x][low:high]:
                        line &= gone[tile]
                        if not line:
                            break
                    else:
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
            sideways, upright = want & (gone[west] | gone[east]), want & (gone[north] | gone[south])
            if not (sideways or upright):
                return 0
            west, east, north, south = round_b
            b_open = gone[west] | gone[east] | gone[north] | gone[south]
            sideways &= b_open
            upright &= b_open
            # Each bridge finds the lines on which a sets off its way, and the straight line the other way.
            if ax == bx:
                sideways, upright = sideways | upright, 0
            elif ay == by:
                sideways, upright = 0, sideways | upright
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


def lanes_for(position: Position, checkpoint: Checkpoint) -> Lanes:
    board = position.board
    if isinstance(board, Shisen):
        return _ShisenLanes(position, board, checkpoint)
    assert isinstance(board, Solitaire)
    return _SolitaireLanes(position, board, checkpoint)
