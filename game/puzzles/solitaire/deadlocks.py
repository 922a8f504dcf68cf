"""Finds a few tiles that hold one another in, however the other kinds are paired.

It plays a relaxation, in which a free tile may leave as soon as any copy of it is free or gone. What stays is lost in
real play too. Tiles are then lifted off one at a time, for as long as some still stay.
"""

from game.puzzles.explaining import Deadlock, Trap
from game.puzzles.solitaire.board import Solitaire
from game.rules.bits import members
from game.rules.puzzle import Position
from game.rules.seeded_random import SeededRandom

_BOTH_SIDES = (1, 2)  # as indices into a tile's blockers
_ORDERS = 12  # in which the tiles are lifted; the smallest result is kept


def smallest_deadlock(lost: Position) -> Deadlock | None:
    """Returns None where the loss hangs on how further kinds are paired."""
    relaxation = _Relaxation(lost)
    if not (stuck := relaxation.remainder(lost.left)):
        return None
    rng = SeededRandom("deadlock")
    found = [relaxation.drawn(relaxation.minimal(stuck, rng.shuffled(members(stuck)))) for _ in range(_ORDERS)]
    return min(found, key=lambda it: (sum(map(len, it.kinds)), len(it.tiles)))


class _Relaxation:
    def __init__(self, position: Position) -> None:
        assert isinstance(position.board, Solitaire)
        self._board = position.board
        self._copies = {tile: [it for it in tiles if it != tile] for tiles in position.kinds() for tile in tiles}

    def remainder(self, left: int) -> int:
        """Returns the tiles that stay when the relaxation has been played out."""
        board = self._board
        waiting = members(left)
        while waiting:
            tile = waiting.pop()
            if left >> tile & 1 and board.is_free(left, tile):
                copies = self._copies[tile]
                if any(not left >> it & 1 or board.is_free(left, it) for it in copies):
                    left ^= 1 << tile
                    waiting += [*board.held_by[tile], *copies]
        return left

    def minimal(self, stuck: int, order: list[int]) -> int:
        for tile in order:
            if stuck >> tile & 1:
                stuck = self.remainder(stuck ^ 1 << tile) or stuck
        return stuck

    def drawn(self, stuck: int) -> Deadlock:
        """Groups each free tile with the copies that it waits for, and says which free tiles hold those in."""
        free = [tile for tile in members(stuck) if self._board.is_free(stuck, tile)]
        kinds = tuple((tile, *self._copies[tile]) for tile in reversed(free))
        holds = tuple((holder, held) for kind in kinds for held in kind[1:] for holder in self._holders(stuck, held))
        is_twins = len(kinds) == 1 and stuck.bit_count() == 2
        return Deadlock(Trap.TWINS if is_twins else Trap.KNOT, tuple(members(stuck)), kinds, holds)

    def _holders(self, stuck: int, tile: int) -> list[int]:
        """Returns the free tiles that lie over this one, or else those that end its row."""
        holders = 0
        seen = set()
        waiting: list[tuple[int, tuple[int, ...]]] = [(tile, _BOTH_SIDES)]
        while waiting:
            if (step := waiting.pop()) in seen:
                continue
            seen.add(step)
            tile, sides = step
            blockers = self._board.blockers[tile]
            if self._board.is_free(stuck, tile):
                holders |= 1 << tile
            elif above := stuck & blockers[0]:
                waiting += [(cover, _BOTH_SIDES) for cover in members(above)]
            else:
                waiting += [(other, (side,)) for side in sides for other in members(stuck & blockers[side])]
        return members(holders)
