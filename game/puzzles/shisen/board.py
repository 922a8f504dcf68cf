"""Shisen-Sho: two identical tiles leave when a line with at most two turns joins them. Coordinates are cells."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self

from game.puzzles.pairs.board import PairBoard
from game.rules.bits import members
from game.rules.falls import Chute, Fall, chutes
from game.rules.puzzle import MOST_HALF_TILES, Cell, Move, Place, Position, Reason, Refusal


@dataclass(frozen=True, kw_only=True)
class Shisen(PairBoard):
    """An empty lane runs round the `rows` × `cols` grid, at -1 and one past the end."""

    game = "shisen"
    span = 1

    rows: int
    cols: int

    @classmethod
    def on(cls, places: Sequence[Place], fall: Fall | None = None, grid: tuple[int, int] | None = None) -> Self:
        """With no grid given, the lane runs round the places' bounding box."""
        rows, cols = grid or (max((place[axis] for place in places), default=0) + 1 for axis in (1, 0))
        return cls(tuple(places), fall, rows=rows, cols=cols)

    @property
    def grid(self) -> tuple[int, int]:
        return self.rows, self.cols

    @property
    def moves_can_block(self) -> bool:
        return self.fall is not None

    def check(self) -> None:
        if not (0 < self.rows <= MOST_HALF_TILES and 0 < self.cols <= MOST_HALF_TILES):
            raise ValueError(f"rows and cols must be from 1 to {MOST_HALF_TILES}")
        for x, y, z in self.places:
            if not (0 <= x < self.cols and 0 <= y < self.rows):
                raise ValueError(f"the tile at {[x, y, z]} is outside the {self.rows} × {self.cols} grid")
        if not self.fall:
            return
        if len({z for _, _, z in self.places}) > 1:
            raise ValueError("gravity needs a flat board, and this one is stacked")
        for tile, (x, y, z) in self.places_of(self.full).items():
            if (x, y, z) != self.places[tile]:
                what, number = ("column", x) if self.fall in ("down", "up") else ("row", y)
                raise ValueError(f"gravity needs settled {what}s, and {what} {number} has a gap")

    @cached_property
    def above(self) -> list[int]:
        stacks: dict[Cell, list[int]] = {}
        for tile, (x, y, _) in enumerate(self.places):
            stacks.setdefault((x, y), []).append(tile)
        found = [0] * len(self.places)
        for stack in stacks.values():
            if len(stack) > 1:
                for tile in stack:
                    found[tile] = sum(1 << other for other in stack if self.places[other][2] > self.places[tile][2])
        return found

    @cached_property
    def chutes(self) -> list[Chute]:
        assert self.fall
        return chutes(self.fall, self.rows, self.cols)

    @cached_property
    def stacks(self) -> list[list[int]]:
        """Returns the tiles of each chute, from its wall outwards."""
        tile_at = {(x, y): tile for tile, (x, y, _) in enumerate(self.places)}
        return [[tile_at[cell] for cell in chute if cell in tile_at] for chute in self.chutes]

    def places_of(self, left: int) -> dict[int, Place]:
        if not self.fall:
            return super().places_of(left)
        return {
            tile: (x, y, self.places[tile][2])
            for chute, stack in zip(self.chutes, self.stacks, strict=True)
            for (x, y), tile in zip(chute, [tile for tile in stack if left >> tile & 1], strict=False)
        }

    def covers(self, left: int, tile: int) -> int:
        return left & self.above[tile]

    def obstacle(self, left: int, tile: int) -> Refusal | None:
        covers = self.covers(left, tile)
        return Refusal(Reason.COVERED, tuple(members(covers))) if covers else None

    def pair_test(self, left: int) -> Callable[[int, int], bool]:
        places = self.places_of(left)
        above = self.above
        # Each level's rows and columns as bit sets, shifted by one to make room for the lane.
        levels = {z: ([0] * (self.rows + 2), [0] * (self.cols + 2)) for z in {place[2] for place in places.values()}}
        for x, y, z in places.values():
            rows, cols = levels[z]
            rows[y + 1] |= 2 << x
            cols[x + 1] |= 2 << y

        def joins(a: int, b: int) -> bool:
            (ax, ay, z) = places[a]
            (bx, by, other_z) = places[b]
            if z != other_z or left & (above[a] | above[b]):
                return False
            rows, cols = levels[z]
            return _bridges(rows, ax + 1, ay + 1, bx + 1, by + 1) or _bridges(cols, ay + 1, ax + 1, by + 1, bx + 1)

        return joins

    def pairable_groups(self, position: Position) -> list[list[int]]:
        """Splits each kind by level, since both tiles of a pair must lie on the same one.

        >>> board = Shisen.on([(0, 0, 0), (1, 0, 0), (0, 0, 1), (1, 0, 1)])
        >>> board.pairable_groups(Position.dealt(board, ["1m"] * 4))
        [[0, 1], [2, 3]]
        """
        groups: dict[tuple[int, int], list[int]] = {}
        for number, tiles in enumerate(position.kinds()):
            for tile in tiles:
                groups.setdefault((number, self.places[tile][2]), []).append(tile)
        return list(groups.values())

    def why_not_pair(self, left: int, a: int, b: int) -> Refusal | None:
        if covered := self.obstacle(left, b) or self.obstacle(left, a):
            return covered
        if self.places[a][2] != self.places[b][2]:
            return Refusal(Reason.DIFFERENT_LEVELS, (a, b))
        if self.pair_test(left)(a, b):
            return None
        line = self._winding_line(left, a, b)
        return Refusal(Reason.TOO_MANY_TURNS if line else Reason.BLOCKED, (a, b), line)

    def line(self, left: int, move: Move) -> list[Cell]:
        """Returns the line with fewest turns that joins a legal pair; if several tie, the shortest."""
        (ax, ay), (bx, by), walls = self._level(left, *move)
        routes = [[(ax, ay), (x, ay), (x, by), (bx, by)] for x in range(-1, self.cols + 1) if ay != by or x == ax]
        routes += [[(ax, ay), (ax, y), (bx, y), (bx, by)] for y in range(-1, self.rows + 1) if ax != bx or y == ay]
        lines = [list(dict.fromkeys(route)) for route in routes]
        clear = [line for line in lines if walls.isdisjoint(cells_along(line))]
        return min(clear, key=lambda line: (len(line), len(cells_along(line))))

    def _level(self, left: int, a: int, b: int) -> tuple[Cell, Cell, set[Cell]]:
        places = self.places_of(left)
        walls = {(x, y) for tile, (x, y, z) in places.items() if z == places[a][2] and tile not in (a, b)}
        return places[a][:2], places[b][:2], walls

    def _winding_line(self, left: int, a: int, b: int) -> tuple[Cell, ...]:
        """Returns the ends and corners of a line with fewest turns, however many; empty where there is none."""
        start, goal, walls = self._level(left, a, b)
        lines: dict[Cell, tuple[Cell, ...]] = {start: (start,)}
        corners = [start]
        for corner in corners:
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                x, y = corner[0] + dx, corner[1] + dy
                while (x, y) not in walls and -1 <= x <= self.cols and -1 <= y <= self.rows:
                    if (x, y) == goal:
                        return *lines[corner], goal
                    if (x, y) not in lines:
                        lines[x, y] = (*lines[corner], (x, y))
                        corners.append((x, y))
                    x, y = x + dx, y + dy
        return ()


def cells_along(line: list[Cell]) -> list[Cell]:
    """Returns every cell that a line enters after its first."""
    cells = []
    for (x, y), (to_x, to_y) in pairwise(line):
        while (x, y) != (to_x, to_y):
            x, y = x + (to_x > x) - (to_x < x), y + (to_y > y) - (to_y < y)
            cells.append((x, y))
    return cells


def _reach(row: int, at: int) -> int:
    """Returns the run of empty cells round `at`, itself included.

    It is endless (negative) if it reaches the far lane.
    """
    before = row & (1 << at) - 1
    after = row >> at + 1 << at + 1
    return (after & -after) - (1 << before.bit_length())


def _bridges(rows: list[int], ax: int, ay: int, bx: int, by: int) -> bool:
    """Returns whether both tiles can slide along their rows to one column that is empty between those rows."""
    shared = _reach(rows[ay], ax) & _reach(rows[by], bx)
    if shared:
        for row in rows[ay + 1 : by] if ay < by else rows[by + 1 : ay]:
            shared &= ~row
    return bool(shared)
