"""The exhaustive half of the search: a tree of ever smaller sets of candidate pairs, a few dozen nodes at a time.

A node is a bit set of pair numbers. A round gives each node of a batch one lane in each of many blocks:

- a *probe* block for each pair, which insists on that pair alone. If even relaxed play then fails, no win within the
  node holds the pair, and it is struck out;
- *sample* blocks, which insist on many random pairs. How often they fail says which tile is worth branching on;
- a plain block, which insists on nothing.

The lanes that survive are then played for real, where any win ends the search. Only failed relaxed play ever rules
anything out, and the branches of a node cover it, so chance affects the speed and never the verdict.
"""

from collections.abc import Iterator, Sequence
from math import ceil, log
from random import Random
from typing import NamedTuple

from game.puzzles.pairs.forced_pairs import ForcedPairs, allow, longest_game, some_lanes
from game.puzzles.pairs.lanes import Lanes
from game.rules.bits import mask_of, members
from game.rules.puzzle import Move

_PROBE_LANES = 2000
_SURVIVING_SHARE = 0.3  # samples say most about their pairs when about this many survive
_WIDTH_DISCOUNT = 0.4  # 1 would rank tiles by their mean survival alone; less favours those with fewer partners


class _Findings(NamedTuple):
    nodes: list[int]  # each less its failed pairs; 0 where it is lost
    survival: dict[int, float]  # for each probed pair, the share of its samples that survived
    game: list[Move]


class Tree:
    def __init__(self, table: Lanes, random: Random, samples: int) -> None:
        self.ruled_out: list[Move] = []  # at the root, so for good
        self._table = table
        self._random = random
        self._samples = samples
        self._forced_share = 0.5  # the share of undecided tiles on whose partner a sample insists
        self._pairs_of = pairs_of = [0] * table.size
        for kind in table.kinds:
            table.checkpoint()
            for number, a, b in kind:
                pairs_of[a] |= 1 << number
                pairs_of[b] |= 1 << number
        # A pivot is the pairs of one tile. In a kind of four, the first tile's partner settles the other pair too.
        self._pivots: list[int] = []
        self._implied: dict[int, int] = {}
        for kind in table.kinds:
            if len(kind) == 6:
                self._pivots.append(pairs_of[kind[0][1]])
                self._implied |= {kind[at][0]: kind[5 - at][0] for at in range(3)}
            elif len(kind) > 6:
                self._pivots += [pairs_of[tile] for tile in sorted({tile for pair in kind for tile in pair[1:]})]

    def rounds(self, root: int) -> Iterator[list[Move]]:
        """Yields each round's longest game. If none of them is a win, there is none."""
        for pair, other in self._implied.items():
            if not root >> pair & root >> other & 1:  # what was ruled out when the kind was larger may be lopsided
                root &= ~(1 << pair | 1 << other)
        nodes = [root]
        size = 1
        while nodes:
            batch = nodes[-size:]
            nodes = nodes[:-size]
            found = self._round(batch)
            if batch == [root]:
                self.ruled_out = [self._table.pairs[number] for number in members(root ^ found.nodes[0])]
            yield found.game
            scores: dict[int, float] = {}
            for before, node in zip(batch, found.nodes, strict=True):
                # With no choice left, a node is settled by the first round that finds nothing to strike out.
                nodes += self._branches(node, found.survival, scores) or ([node] if node and node != before else [])
            size = max(1, _PROBE_LANES // len(found.survival)) if found.survival else size

    def _round(self, batch: list[int]) -> _Findings:
        table = self._table
        width = len(batch)
        holders = _transposed(batch, len(table.pairs))  # for each pair, the nodes that hold it
        held = mask_of(number for number, nodes in enumerate(holders) if nodes)
        pivots = [members(pivot & held) for pivot in self._pivots if (pivot & held).bit_count() > 1]
        probed = list({number for numbers in pivots for number in numbers})
        if len(probed) > _PROBE_LANES:
            probed = self._random.sample(probed, _PROBE_LANES)
        block = (1 << width) - 1
        samples = ceil(self._samples / width) * width
        lanes = (1 << samples + width * (len(probed) + 1)) - 1
        every_block = lanes // block
        within = [nodes * every_block for nodes in holders]

        forced = dict.fromkeys(members(held), 0) | self._sample_forced_pairs(pivots, samples)
        for at, number in enumerate(probed):
            forced[number] = (forced[number] | block << samples + at * width) & within[number]
        allowed = [open_ & inside for open_, inside in zip(allow(table, forced, lanes), within, strict=True)]
        alive = table.relax(allowed, lanes)

        living = self._strike_out(holders, probed, alive >> samples, width)
        alive &= living * every_block
        if not alive:
            return _Findings([0] * width, {}, [])
        sampled = (1 << samples) - 1 & living * every_block
        survivors = alive & sampled
        self._tune_forced_share(survivors.bit_count(), sampled.bit_count())
        survival = {
            n: ((forced[n] & survivors).bit_count() + 1) / ((forced[n] & sampled).bit_count() + 2) for n in probed
        }
        nodes = _transposed([nodes & living for nodes in holders], width)
        return _Findings(nodes, survival, longest_game(table, allowed, alive))

    def _strike_out(self, holders: list[int], probed: list[int], alive: int, width: int) -> int:
        """Takes each failed pair from its nodes, and returns the nodes in which every tile still has a partner."""
        for number in probed:
            holders[number] &= alive
            alive >>= width
            if number in self._implied:
                holders[self._implied[number]] &= holders[number]
        for pivot in self._pivots:
            partnered = 0
            for number in members(pivot):
                partnered |= holders[number]
            alive &= partnered
        return alive

    def _sample_forced_pairs(self, pivots: list[list[int]], samples: int) -> ForcedPairs:
        forced: ForcedPairs = {}
        for numbers in pivots:
            lanes = some_lanes(self._random, samples, self._forced_share)
            for index, number in enumerate(numbers):
                forcing = lanes & some_lanes(self._random, samples, 1 / (len(numbers) - index))
                forced[number] = forced.get(number, 0) | forcing
                lanes ^= forcing
        return forced

    def _tune_forced_share(self, survivors: int, samples: int) -> None:
        share = (survivors + 1) / (samples + 2)
        self._forced_share = min(1.0, max(0.06, self._forced_share * (log(_SURVIVING_SHARE) / log(share)) ** 0.35))

    def _branches(self, node: int, survival: dict[int, float], scores: dict[int, float]) -> list[int]:
        """Returns a node for each partner of the tile whose samples failed most, the safest last.

        `scores` is a memo.
        """

        def room(choices: int) -> float:
            if choices not in scores:
                scores[choices] = (
                    sum(survival.get(n, 1.0) for n in members(choices)) / choices.bit_count() ** _WIDTH_DISCOUNT
                )
            return scores[choices]

        self._table.checkpoint()
        undecided = [choices for pivot in self._pivots if (choices := pivot & node) & choices - 1]
        numbers = sorted(members(min(undecided, key=room, default=0)), key=lambda number: survival.get(number, 1.0))
        ends = (self._table.pairs[number] for number in numbers)
        return [node & ~(self._pairs_of[a] ^ self._pairs_of[b]) for a, b in ends]


def _transposed(rows: Sequence[int], width: int) -> list[int]:
    """Bit j of row i becomes bit i of row j."""
    digits = "".join([format(row, f"0{width}b") for row in reversed(rows)])
    return [int(digits[at::width], 2) for at in range(width - 1, -1, -1)]
