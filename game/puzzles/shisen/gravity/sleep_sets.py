"""Sleep sets, by which the beam search avoids trying the same moves in every order.

Cells only ever empty, so a move can spoil another only by taking one of its tiles, or one from under them. Where a
search tries one move and then another, the first is *asleep* in all that follows the other, until a tile on or above
its own is taken. Nothing is missed: a game that made the move while it slept could as well have begun with it.

A *node* is a position's set of tiles, with a bit above those for each pair that is asleep.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from game.puzzles.pairs.transposing import lanes_of_bits
from game.puzzles.shisen.gravity.geometry import ByTile, Geometry, Twins
from game.rules.bits import mask_of


class Nodes:
    def __init__(self, geometry: Geometry) -> None:
        self._geometry = geometry
        self._tile_bits = max(geometry.heights, default=0) + 1
        self.tiles = (1 << self._tile_bits) - 1
        self._places: dict[Twins, int] = {}  # few pairs are ever open, so they get theirs as they are met

    def in_lanes(self, nodes: Sequence[int]) -> tuple[ByTile, dict[Twins, int]]:
        """Returns where each tile is there, and where each pair is asleep."""
        lanes = lanes_of_bits(nodes, self._tile_bits + len(self._places))
        has = {tile: lanes[tile] for tile in self._geometry.heights}
        return has, {pair: lanes[place] for pair, place in self._places.items() if lanes[place]}

    def effects(self, pairs: Iterable[Twins]) -> dict[Twins, tuple[int, int]]:
        """Returns, for each pair, the bit that puts it to sleep, and all the bits that stay when it is taken."""
        places = {pair: self._places.setdefault(pair, self._tile_bits + len(self._places)) for pair in pairs}
        sleepers: dict[int, int] = defaultdict(int)
        for pair, place in self._places.items():
            sleepers[pair.first] |= 1 << place
            sleepers[pair.second] |= 1 << place
        woken = {}
        for stack in self._geometry.stacks:
            under = 0
            for tile in stack.tiles:
                woken[tile] = under = under | sleepers[tile]
        every = (1 << self._tile_bits + len(self._places)) - 1
        return {
            pair: (1 << place, every ^ (mask_of(pair[:2]) | woken[pair.first] | woken[pair.second]))
            for pair, place in places.items()
        }
