"""Mahjong Solitaire in lanes. These are the search's hottest loops."""

from collections.abc import Sequence

from game.puzzles.pairs.lanes import Lanes, Noticed, Taken
from game.puzzles.solitaire.board import Solitaire
from game.rules.bits import members
from game.rules.puzzle import Position
from game.system.jobs import Checkpoint

_Simple = tuple[int, int, int, int]  # a tile, its cover, and its neighbour on each side
_Compound = tuple[int, list[int], list[int], list[int]]  # the same, where there are several of one


class SolitaireLanes(Lanes):
    def __init__(self, position: Position, checkpoint: Checkpoint) -> None:
        super().__init__(position, checkpoint)
        board = position.board
        assert isinstance(board, Solitaire)
        self._members = position.kinds()
        self._wakes = [0] * self.size  # for each tile, the kinds with a tile that it blocks
        self._blockers: list[tuple[int, list[_Simple], list[_Compound]]] = []
        left = position.left
        nothing = [self.size]
        for kind, tiles in enumerate(self._members):
            simple: list[_Simple] = []
            compound: list[_Compound] = []
            self._blockers.append((1 << kind, simple, compound))
            for tile in tiles:
                above, before, after = board.blockers[tile]
                above &= left
                for cover in members(above):
                    above &= ~board.blockers[cover][0]  # once a cover has left, so has all that lay on it
                covers = members(above)
                lefts, rights = (
                    (members(before & left), members(after & left)) if before & left and after & left else ([], [])
                )
                for blocker in (*covers, *lefts, *rights):
                    self._wakes[blocker] |= 1 << kind
                if len(covers) > 1 or len(lefts) > 1 or len(rights) > 1:
                    compound.append((tile, covers, lefts, rights))
                else:
                    simple.append((tile, (covers or nothing)[0], (lefts or nothing)[0], (rights or nothing)[0]))

    def _play_rounds(self, allowed: Sequence[int], lanes: int, taken: Taken | None, noticed: Noticed | None) -> int:
        """A kind is looked at again only after something that blocks it has left."""
        gone = self._start(lanes)[1]
        free = [0] * self.size
        wakes = self._wakes
        nothing = self.size
        kinds = self.kinds
        awake = (1 << len(kinds)) - 1
        while awake and (taken is None or noticed or not self._cleared(gone, lanes)):
            self.checkpoint()
            for (bit, simple, compound), pairs, tiles in zip(self._blockers, kinds, self._members, strict=True):
                if not awake & bit:
                    continue
                awake ^= bit
                for tile, cover, left, right in simple:
                    if left == nothing:
                        free[tile] = gone[cover]
                    elif cover == nothing:
                        free[tile] = gone[left] | gone[right]
                    else:
                        free[tile] = (covered := gone[cover]) and covered & (gone[left] | gone[right])
                for tile, covers, lefts, rights in compound:
                    one_side = lanes
                    for blocker in covers:
                        one_side &= gone[blocker]
                    other_side = one_side
                    for blocker in lefts:
                        one_side &= gone[blocker]
                    for blocker in rights:
                        other_side &= gone[blocker]
                    free[tile] = one_side | other_side
                if taken is None and len(tiles) == 4:  # the loop below, unrolled for the usual kind
                    a, b, c, d = tiles
                    ab, ac, ad, bc, bd, cd = allowed[pairs[0][0] : pairs[0][0] + 6]
                    free_a = free[a]
                    free_b = free[b]
                    free_c = free[c]
                    free_d = free[d]
                    if (now := free_a and free_a & (free_b & ab | free_c & ac | free_d & ad)) != gone[a]:
                        gone[a] = now
                        awake |= wakes[a]
                    if (now := free_b and free_b & (free_a & ab | free_c & bc | free_d & bd)) != gone[b]:
                        gone[b] = now
                        awake |= wakes[b]
                    if (now := free_c and free_c & (free_a & ac | free_b & bc | free_d & cd)) != gone[c]:
                        gone[c] = now
                        awake |= wakes[c]
                    if (now := free_d and free_d & (free_a & ad | free_b & bd | free_c & cd)) != gone[d]:
                        gone[d] = now
                        awake |= wakes[d]
                    continue
                for number, a, b in pairs:
                    if taken is None:
                        take = free[a] and free[a] & free[b] & allowed[number]
                    elif free[a] != gone[a] and free[b] != gone[b]:
                        take = (free[a] ^ gone[a]) & (free[b] ^ gone[b]) & allowed[number]
                    else:
                        continue
                    if not take:
                        continue
                    if noticed:
                        take &= noticed(number)
                        awake |= bit
                    if taken is not None:
                        taken.append((number, take))
                    elif take & gone[a] & gone[b] == take:
                        continue
                    gone[a] |= take
                    gone[b] |= take
                    awake |= wakes[a] | wakes[b]
        return self._cleared(gone, lanes)
