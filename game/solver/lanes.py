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

Checkpoint = Callable[[], None]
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
        for tiles in self._groups(position):
            first = len(self.pairs)
            self.pairs += combinations(tiles, 2)
            self.kinds.append([(number, *self.pairs[number]) for number in range(first, len(self.pairs))])

    def _groups(self, position: Position) -> list[list[int]]:
        return position.kinds()

    @abstractmethod
    def _opener(self, gone: list[int], lanes: int) -> Callable[[int, int, int], int]:
        """A function that says in which of the wanted lanes two tiles could leave together, as `gone` stands."""

    def play(self, allowed: Sequence[int], lanes: int, taken: Taken) -> int:
        """Takes allowed pairs as they open. Stops as soon as a lane is cleared, and returns those that are."""
        return self._run(allowed, lanes, taken, None)

    def play_at_random(self, lanes: int, noticed: Callable[[], int]) -> int:
        """Plays every lane to its end. An open pair is taken only in the lanes that `noticed` gives, else left."""
        return self._run([lanes] * len(self.pairs), lanes, [], noticed)

    def relax(self, allowed: Sequence[int], lanes: int) -> int:
        """The lanes that clear when a tile may also pair with an allowed partner that has already left.

        Whatever a true game with the allowed pairs removes, this removes too. So a lane that fails here is lost.
        """
        here, gone = self._start(lanes)
        opens = self._opener(gone, lanes)
        busy = [[pair for pair in kind if allowed[pair[0]]] for kind in self.kinds]
        moved = True
        while moved:
            moved, unfinished = False, []
            for kind in busy:
                self.checkpoint()
                wanted = 0
                for number, a, b in kind:
                    if want := allowed[number] & (here[a] | here[b]):
                        if take := opens(a, b, want):
                            gone[a] |= take
                            gone[b] |= take
                            here[a], here[b] = lanes ^ gone[a], lanes ^ gone[b]
                            moved = True
                        wanted = wanted or want != take
                if wanted:
                    unfinished.append(kind)
            busy = unfinished
        return self._cleared(gone, lanes)

    def _run(self, allowed: Sequence[int], lanes: int, taken: Taken, noticed: Callable[[], int] | None) -> int:
        here, gone = self._start(lanes)
        opens = self._opener(gone, lanes)
        busy = self.kinds
        moved = True
        while moved and (noticed or not self._cleared(gone, lanes)):
            moved, unfinished = False, []
            for kind in busy:
                self.checkpoint()
                wanted = 0
                for number, a, b in kind:
                    if want := allowed[number] & here[a] & here[b]:
                        if take := opens(a, b, want):
                            moved = True
                            if noticed:
                                take &= noticed()
                            taken.append((number, take))
                            gone[a] |= take
                            gone[b] |= take
                            here[a] ^= take
                            here[b] ^= take
                        wanted = wanted or want != take
                if wanted:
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

    def _opener(self, gone: list[int], lanes: int) -> Callable[[int, int, int], int]:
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
            self._seats[tile] = (x + 1, y + 1, rows[z], cols[z], members(board.covers(position.left, tile)))

    def _groups(self, position: Position) -> list[list[int]]:
        groups: dict[tuple[int, int], list[int]] = {}
        for number, tiles in enumerate(position.kinds()):
            for tile in tiles:
                groups.setdefault((number, position.board.places[tile][2]), []).append(tile)
        return list(groups.values())

    def _opener(self, gone: list[int], lanes: int) -> Callable[[int, int, int], int]:
        seats = self._seats

        def bridge(rows: list[list[int]], cols: list[list[int]], ax: int, ay: int, bx: int, by: int, want: int) -> int:
            """Lines that run along a's row, across to b's row, and along that. Needs ax <= bx and ay != by."""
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
            ax, ay, rows, cols, above_a = seats[a]
            bx, by, _, _, above_b = seats[b]
            if above_a or above_b:
                for tile in above_a + above_b:
                    want &= gone[tile]
                if not want:
                    return 0
            found = 0
            if ay != by:
                if ax < bx:
                    found = bridge(rows, cols, ax, ay, bx, by, want)
                else:
                    found = bridge(rows, cols, bx, by, ax, ay, want)
            if ax != bx and found != want:
                if ay < by:
                    found |= bridge(cols, rows, ay, ax, by, bx, want ^ found)
                else:
                    found |= bridge(cols, rows, by, bx, ay, ax, want ^ found)
            return found

        return opens


def lanes_for(position: Position, checkpoint: Checkpoint) -> Lanes:
    board = position.board
    if isinstance(board, Shisen):
        return _ShisenLanes(position, board, checkpoint)
    assert isinstance(board, Solitaire)
    return _SolitaireLanes(position, board, checkpoint)
