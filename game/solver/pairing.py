"""The exact search for boards without gravity.

There, taking a pair never blocks another, so a game is decided by which tiles are paired with which (de Bondt,
arXiv 1203.6559). Most wins are found by playing many games at once, each round varying the best game of the last.
Most losses show at once in relaxed play, or in the few kinds that a good game leaves behind. The rest go to the
exhaustive search in `branching.py`.
"""

from collections.abc import Collection, Iterator
from itertools import islice
from random import Random

from game.rules.bits import mask_of
from game.rules.puzzle import Move, Position
from game.solver.branching import Tree
from game.solver.lanes import lanes_for
from game.solver.lanes.wishes import allow, longest_game, rare_wishes
from game.solver.worker import Checkpoint

_GAMES = 1200
_ROUNDS = 4  # of games, before the tree is begun
_PATIENCE = 6  # rounds of the tree, before games go on beside it
_STALL = 8  # rounds without a longer game
_THEFTS, _WHIMS, _FIRST_WHIMS = 2.0, 1.2, 12.0  # pairs that a lane insists on, on average
_SAMPLES = {"solitaire": 2048, "shisen": 512}


class PairingSearch:
    """After `run`, `ruled_out` holds pairs that no win from this position contains."""

    def __init__(self, position: Position, checkpoint: Checkpoint, ruled_out: Collection[Move] = ()) -> None:
        self.ruled_out = set(ruled_out)
        self._position, self._table = position, lanes_for(position, checkpoint)
        self._candidates = [number for number, pair in enumerate(self._table.pairs) if pair not in self.ruled_out]
        self._random = Random(1)

    def run(self, liked: Collection[Move] = ()) -> list[Move] | None:
        """The moves that clear the position, or None. `liked` pairs, from an earlier win, are tried first."""
        table, climb = self._table, self._climb(list(liked))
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
        tree = Tree(table, self._random, _SAMPLES[self._position.board.game])
        for rounds, line in enumerate(tree.rounds(mask_of(self._candidates))):
            self.ruled_out.update(tree.ruled_out)
            # One bad early branch can hold the tree for long, so the games go on beside it.
            if self._clears(line) or (rounds >= _PATIENCE and self._clears(line := next(climb))):
                return line
        return None

    def _clears(self, line: list[Move]) -> bool:
        return 2 * len(line) == len(self._table.tiles)

    def _climb(self, line: list[Move]) -> Iterator[list[Move]]:
        """Game after game, each the longest of many variations on the last. It starts afresh when it stalls."""
        record = stalled = 0
        while True:
            yield (line := self._vary(line))
            record, stalled = (len(line), 0) if len(line) > record else (record, stalled + 1)
            if stalled == _STALL:
                line, record = [], 0

    def _vary(self, line: list[Move]) -> list[Move]:
        """Each lane holds to the line's pairs but for a few others.

        A stuck game gets further only if a free tile that was left over steals a partner that was played.
        """
        lanes, kept, pairs = (1 << _GAMES) - 1, set(line), self._table.pairs
        played = {tile for move in line for tile in move}
        free = set(self._position.without(played).free_tiles()) if line else set()
        others = [number for number in self._candidates if pairs[number] not in kept]
        thefts = [n for n in others if not free.isdisjoint(pairs[n]) and not played.isdisjoint(pairs[n])]
        wishes = rare_wishes(self._random, thefts, _GAMES, _THEFTS)
        for number, wish in rare_wishes(self._random, others, _GAMES, _WHIMS if line else _FIRST_WHIMS).items():
            wishes.setdefault(number, wish)
        wishes |= {number: lanes for number in self._candidates if pairs[number] in kept}
        return longest_game(self._table, allow(self._table, wishes, lanes), lanes)

    def _remnant_is_lost(self, line: list[Move]) -> bool:
        """Whether the few kinds that a good game left behind are lost even with all other tiles out of the way."""
        position = self._position
        stuck = position.without(tile for move in line for tile in move)
        remnant = position.without(
            tile for tiles in position.kinds() if not any(map(stuck.has, tiles)) for tile in tiles
        )
        return 0 < remnant.count <= position.count // 2 and PairingSearch(remnant, self._table.checkpoint).run() is None
