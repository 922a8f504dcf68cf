"""Mahjong Solitaire in lanes."""

from collections.abc import Sequence

from game.rules.bits import members
from game.rules.puzzle import Position
from game.rules.solitaire import Solitaire
from game.solver.lanes.base import Lanes, Noticed, Taken
from game.solver.worker import Checkpoint


class SolitaireLanes(Lanes):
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

    def _sweep(self, allowed: Sequence[int], lanes: int, taken: Taken | None, noticed: Noticed | None) -> int:
        """The search's hottest loop. A tile's freedom is worked out again only after one of its blockers has left."""
        gone, free = self._start(lanes)[1], [0] * self.size
        blockers, wakes = self._blockers, self._wakes
        partners: list[list[tuple[int, int]]] = [[] for _ in range(self.size)]
        for (a, b), allow in zip(self.pairs, allowed, strict=True) if taken is None else ():
            if allow:
                partners[a].append((b, allow))
                partners[b].append((a, allow))
        awake = set(range(len(self.kinds)))
        while awake and (taken is None or noticed or not self._cleared(gone, lanes)):
            for kind, tiles in enumerate(self._kind_tiles):
                if kind not in awake:
                    continue
                awake.remove(kind)
                freed = noticed is not None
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
                if not freed:
                    continue
                if taken is None:
                    for tile in tiles:
                        if free[tile] != gone[tile]:
                            met = 0
                            for partner, allow in partners[tile]:
                                met |= allow & free[partner]
                            met &= free[tile]
                            if met != gone[tile]:
                                gone[tile] = met
                                awake |= wakes[tile]
                    continue
                for number, a, b in self.kinds[kind]:
                    if (take := free[a] ^ gone[a]) and (take := take & (free[b] ^ gone[b]) & allowed[number]):
                        if noticed:
                            take &= noticed(number)
                            awake.add(kind)
                        taken.append((number, take))
                        gone[a] |= take
                        gone[b] |= take
                        awake |= wakes[a]
                        awake |= wakes[b]
            self.checkpoint()
        return self._cleared(gone, lanes)
