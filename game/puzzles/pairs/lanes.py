"""Plays hundreds of games of one position at once, one in each bit of a Python integer. Each bit is a *lane*.

Every value here is a set of lanes. `gone[tile]` holds the lanes in which that tile has left, so a rule is a few ANDs
and ORs. That is fast because the interpreter's cost for an operation is far greater than the cost of more bits. It
works wherever taking a pair never blocks another. For gravity, see `shisen/gravity/lane_moves.py`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import combinations

from game.puzzles.pairs.board import pair_board
from game.rules.bits import members
from game.rules.puzzle import Position
from game.system.jobs import Checkpoint

Noticed = Callable[[int], int]
Pair = tuple[int, int, int]  # the pair's number and its two tiles
Taken = list[tuple[int, int]]  # pair numbers in the order of play, each with the lanes that took it then


class Lanes(ABC):
    """`pairs` lists every two tiles of a kind that could ever leave together; other arguments go by that list."""

    def __init__(self, position: Position, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.size = len(position.faces)
        self.tiles = members(position.left)
        self.pairs: list[tuple[int, int]] = []
        self.kinds: list[list[Pair]] = []
        for tiles in pair_board(position).pairable_groups(position):
            first = len(self.pairs)
            self.pairs += combinations(tiles, 2)
            self.kinds.append([(number, *self.pairs[number]) for number in range(first, len(self.pairs))])

    def play(self, allowed: Sequence[int], lanes: int, taken: Taken) -> int:
        """Takes allowed pairs as they open. Stops as soon as a lane is cleared, and returns those that are."""
        return self._play_rounds(allowed, lanes, taken, None)

    def play_at_random(self, lanes: int, noticed: Noticed) -> int:
        """Plays every lane to its end. An open pair is taken in the lanes that `noticed` gives for its number."""
        return self._play_rounds([lanes] * len(self.pairs), lanes, [], noticed)

    def relax(self, allowed: Sequence[int], lanes: int) -> int:
        """Returns the lanes that clear when a tile may also pair with an allowed partner that has already left.

        Whatever a true game with the allowed pairs removes, this removes too. So a lane that fails here is lost.
        """
        return self._play_rounds(allowed, lanes, None, None)

    @abstractmethod
    def _play_rounds(self, allowed: Sequence[int], lanes: int, taken: Taken | None, noticed: Noticed | None) -> int:
        """Goes round the kinds until nothing more can leave. Without `taken`, play is relaxed."""

    def _start(self, lanes: int) -> tuple[list[int], list[int]]:
        """Returns the lanes in which each tile is there, and is gone. An extra last entry stands for an empty place."""
        here = [0] * (self.size + 1)
        gone = [lanes] * (self.size + 1)
        for tile in self.tiles:
            here[tile] = lanes
            gone[tile] = 0
        return here, gone

    def _cleared(self, gone: list[int], lanes: int) -> int:
        for tile in self.tiles:
            lanes &= gone[tile]
            if not lanes:
                break
        return lanes
