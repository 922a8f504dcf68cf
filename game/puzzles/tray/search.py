"""Solves the tray by a depth-first search, with a table of lost positions.

One step of it completes a set, together with just the tiles that are in the way of that set. Nothing is missed by
that: any other tile could as well be taken after the set has gone, when there is more room.
"""

from collections.abc import Collection, Iterator
from itertools import combinations, product

from game.puzzles.search import Lessons, Search
from game.puzzles.tray.board import kinds_in, tray_board
from game.puzzles.tray.rating import clearing_share
from game.rules.bits import mask_of, members
from game.rules.puzzle import Move, Position
from game.system.jobs import Checkpoint

_MOST_REMEMBERED = 300_000


class SetBySet(Search):
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        lost = lessons.dead_ends.setdefault(position.faces, set())
        steps = _Steps(position, liked)
        stack = [(position.left, steps.from_(position.left))]
        while stack:
            left, untried = stack[-1]
            if not left:
                return steps.line_through([left for left, _untried in stack])
            step = next(untried, None)
            if step is None:
                if len(lost) > _MOST_REMEMBERED:
                    lost.clear()
                lost.add(left)
                stack.pop()
            elif left ^ step not in lost:
                checkpoint()
                stack.append((left ^ step, steps.from_(left ^ step)))
        return None

    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        return clearing_share(position, checkpoint)


class _Steps:
    """Lists the steps from a position. A step is the set of tiles that it takes."""

    def __init__(self, position: Position, liked: Collection[Move]) -> None:
        self._board = tray_board(position)
        self._kinds = list(kinds_in(position.faces, self._board.held).values())
        self._turn = dict.fromkeys(range(len(position.faces)), len(liked))  # of each tile, in an earlier win
        self._turn |= {move[0]: turn for turn, move in enumerate(liked)}

    def from_(self, left: int) -> Iterator[int]:
        """Yields the steps that need no digging, and only then works out the others."""
        size = self._board.set_size
        lacking = [(tiles & left, size - ((tiles & ~left).bit_count() + held) % size) for tiles, held in self._kinds]
        spare = self._board.room - sum(size - count for _tiles, count in lacking)
        wanted = [(tiles, count) for tiles, count in lacking if tiles and count <= spare]
        blockers = self._board.blockers
        free = mask_of(
            tile
            for tiles, _count in wanted
            for tile in members(tiles)
            if not (left & blockers[tile][0] or (left & blockers[tile][1] and left & blockers[tile][2]))
        )
        # When every copy of a kind is free, taking them all can do no harm.
        for tiles, count in wanted:
            if not tiles & ~free:
                yield mask_of(members(tiles)[:count])
                return
        easy = [mask_of(some) for tiles, count in wanted for some in combinations(members(tiles & free), count)]
        yield from sorted(easy, key=self._lateness)
        ways = _Ways(self._board.blockers, left, spare)
        dug = {step for tiles, count in wanted for step in ways.to_take(tiles, count)}
        yield from sorted(dug.difference(easy), key=self._lateness)

    def _lateness(self, step: int) -> tuple[int, int, int]:
        """Returns a sort key: by the earlier win if there was one, then short steps, and then high tiles."""
        return max(map(self._turn.__getitem__, members(step))), step.bit_count(), -step

    def line_through(self, positions: list[int]) -> list[Move]:
        line: list[Move] = []
        left = positions[0]
        for goal in positions[1:]:
            while left != goal:
                tile = next(tile for tile in members(left ^ goal)[::-1] if self._board.is_free(left, tile))
                line.append((tile,))
                left ^= 1 << tile
        return line


class _Ways:
    """Finds the sets of at most `most` tiles whose taking reaches a tile. Each includes the tile itself."""

    def __init__(self, blockers: list[tuple[int, int, int]], left: int, most: int) -> None:
        self._blockers = blockers
        self._left = left
        self._most = most
        self._found: dict[tuple[int, int], set[int]] = {}

    def to_take(self, tiles: int, count: int) -> Iterator[int]:
        """Yields the ways to take so many of these tiles."""
        reachable = [ways for tile in members(tiles) if (ways := self._to_reach(tile))]
        for some in combinations(reachable, count):
            yield from self._joined(some)

    def _to_reach(self, tile: int) -> set[int]:
        return self._from_side(tile, 1) | self._from_side(tile, 2)

    def _from_side(self, tile: int, side: int) -> set[int]:
        """Returns the ways in which the tile leaves by one side: 1 is its left, and 2 its right."""
        if (tile, side) not in self._found:
            above, beside = (self._blockers[tile][at] & self._left for at in (0, side))
            is_near = (above | beside).bit_count() < self._most
            # A neighbour is shut in by this tile, so it can only leave by the same side.
            parts = (
                [*map(self._to_reach, members(above)), *(self._from_side(it, side) for it in members(beside))]
                if is_near
                else [set()]
            )
            self._found[tile, side] = self._joined([{1 << tile}, *parts])
        return self._found[tile, side]

    def _joined(self, parts: Collection[set[int]]) -> set[int]:
        joined = {0}
        for ways in parts:
            joined = {both for so_far, way in product(joined, ways) if (both := so_far | way).bit_count() <= self._most}
        return joined
