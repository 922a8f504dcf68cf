"""The exact search for boards on which taking a pair never blocks another.

There a game is decided by which tiles are paired with which (de Bondt,
arXiv 1203.6559). Most wins are found by playing many games at once, each round varying the best game of the last.
Most losses show at once in relaxed play, or in the few kinds that a good game leaves behind. The rest go to the
exhaustive search in `branching.py`.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

from game.puzzles.pairs.branching import Tree
from game.puzzles.pairs.forced_pairs import allow, longest_game, random_forced_pairs
from game.puzzles.pairs.lanes import Lanes
from game.puzzles.search import Lessons, Search
from game.rules.bits import mask_of
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.system.jobs import Checkpoint

_GAMES = 1200
_ROUNDS = 4  # of games, before the tree is begun
_TREE_ROUNDS = 6  # rounds of the tree, before games go on beside it
_STALL = 8  # rounds without a longer game
_SWAPS = 2.0
_MUTATIONS = 1.2
_FIRST_MUTATIONS = 12.0  # pairs that a lane insists on, on average
_RATING_GAMES = 256


@dataclass(frozen=True)
class ByPairing(Search):
    lanes: type[Lanes]
    samples: int  # lanes in each round of the tree

    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        search = PairingSearch(self, position, checkpoint, lessons.ruled_out)
        line = search.run(liked)
        lessons.ruled_out = search.ruled_out
        return line

    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        """The player notices half of the open pairs, and three quarters of the raised ones."""
        lanes = self.lanes(position, checkpoint)
        places = position.board.places
        rng = SeededRandom("rating")
        coins = [sum(rng.below(1 << 32) << at for at in range(0, _RATING_GAMES, 32)) for _ in range(16)]
        raised = [places[a][2] + places[b][2] > 1 for a, b in lanes.pairs]
        everyone = (1 << _RATING_GAMES) - 1

        def noticed(pair: int) -> int:
            coins.append(coins.pop(0) ^ (coins[8] << 7 | coins[8] >> _RATING_GAMES - 7) & everyone)
            return coins[-1] | coins[4] if raised[pair] else coins[-1]

        return lanes.play_at_random(everyone, noticed).bit_count() / _RATING_GAMES


class PairingSearch:
    """After `run`, `ruled_out` holds pairs that no win from this position contains."""

    def __init__(
        self, settings: ByPairing, position: Position, checkpoint: Checkpoint, ruled_out: Collection[Move] = ()
    ) -> None:
        self.ruled_out = set(ruled_out)
        self._settings = settings
        self._position = position
        self._table = settings.lanes(position, checkpoint)
        self._candidates = [number for number, pair in enumerate(self._table.pairs) if pair not in self.ruled_out]
        self._random = Random(1)

    def run(self, liked: Collection[Move] = ()) -> list[Move] | None:
        """Returns the moves that clear the position, or None. `liked` pairs, from an earlier win, are tried first."""
        table = self._table
        climb = self._climb(list(liked))
        best: list[Move] = []
        for attempt, line in enumerate(islice(climb, _ROUNDS)):
            if self._clears(line):
                return line
            if attempt == 0 and not table.relax(allow(table, dict.fromkeys(self._candidates, 0), 1), 1):
                return None
            if attempt and len(line) <= len(best):
                break
            best = line
        if self._remnant_is_lost(best):
            return None
        tree = Tree(table, self._random, self._settings.samples)
        for rounds, line in enumerate(tree.rounds(mask_of(self._candidates))):
            self.ruled_out.update(tree.ruled_out)
            # One bad early branch can hold the tree for long, so the games go on beside it.
            if self._clears(line) or (rounds >= _TREE_ROUNDS and self._clears(line := next(climb))):
                return line
        return None

    def _clears(self, line: list[Move]) -> bool:
        return 2 * len(line) == len(self._table.tiles)

    def _climb(self, line: list[Move]) -> Iterator[list[Move]]:
        """Climbs hills: it yields games, each the longest of many variations on the last.

        It starts afresh when it stalls.
        """
        record = stalled = 0
        while True:
            yield (line := self._vary(line))
            record, stalled = (len(line), 0) if len(line) > record else (record, stalled + 1)
            if stalled == _STALL:
                line = []
                record = 0

    def _vary(self, line: list[Move]) -> list[Move]:
        """Returns the longest of many games, each of which keeps to the line's pairs but for a few.

        A stuck game gets further only if a free tile that was left over swaps in for one that was played. Any other
        change is a mutation.
        """
        lanes = (1 << _GAMES) - 1
        kept = set(line)
        pairs = self._table.pairs
        played = {tile for move in line for tile in move}
        free = set(self._position.without(played).free_tiles) if line else set()
        others = [number for number in self._candidates if pairs[number] not in kept]
        swaps = [n for n in others if not free.isdisjoint(pairs[n]) and not played.isdisjoint(pairs[n])]
        forced = random_forced_pairs(self._random, swaps, _GAMES, _SWAPS)
        for number, forcing in random_forced_pairs(
            self._random, others, _GAMES, _MUTATIONS if line else _FIRST_MUTATIONS
        ).items():
            forced.setdefault(number, forcing)
        forced |= {number: lanes for number in self._candidates if pairs[number] in kept}
        return longest_game(self._table, allow(self._table, forced, lanes), lanes)

    def _remnant_is_lost(self, line: list[Move]) -> bool:
        """Returns whether the few kinds that a good game left behind are lost even with all other tiles removed."""
        position = self._position
        stuck = position.without(tile for move in line for tile in move)
        remnant = position.without(
            tile for tiles in position.kinds() if not any(map(stuck.has, tiles)) for tile in tiles
        )
        is_few = 0 < remnant.count <= position.count // 2
        return is_few and PairingSearch(self._settings, remnant, self._table.checkpoint).run() is None
