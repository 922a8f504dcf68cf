"""The exact search for boards without gravity.

There, taking a pair never blocks another, so a game is decided by which tiles are paired with which (de Bondt,
arXiv 1203.6559). The search narrows a set of candidate pairs. At each step it runs many lanes at once:

- a *probe* for each candidate, which insists on that pair alone. If even relaxed play then fails, no win holds it;
- *samples*, which insist on many random pairs. How often they fail says which tile is worth branching on, and
  those that survive are played for real, where any win ends the search.

Only probes and exhausted branches ever rule anything out, so chance affects the speed and never the verdict.
"""

from collections.abc import Collection, Iterator
from random import Random

from game.rules.puzzle import Move, Position
from game.solver.lanes import Checkpoint, Taken, lanes_for

_FIRST_LANES = 240
_SAMPLES = 1024
_MOST_PROBES = 1024


class PairingSearch:
    """After `run`, `ruled_out` holds pairs that no win from this position contains."""

    def __init__(self, position: Position, checkpoint: Checkpoint, ruled_out: Collection[Move] = ()) -> None:
        self.lanes = lanes_for(position, checkpoint)
        self.pairs = self.lanes.pairs
        self.ruled_out = set(ruled_out)
        self.random = Random(1)

    def run(self, liked: Collection[Move] = ()) -> list[Move] | None:
        """The moves that clear the position, or None. `liked` pairs, from an earlier win, are tried first."""
        candidates = [number for number, pair in enumerate(self.pairs) if pair not in self.ruled_out]
        if (line := self._first_try(candidates, set(liked))) is not None:
            return line
        branches: list[Iterator[list[int]]] = [iter([candidates])]
        while branches:
            if (branch := next(branches[-1], None)) is None:
                branches.pop()
                continue
            line, narrowed, risks = self._narrow(branch)
            if len(branches) == 1:
                self.ruled_out.update(self.pairs[number] for number in set(branch).difference(narrowed))
            if line is not None:
                return line
            if narrowed:
                branches.append(self._branches(narrowed, risks))
        return None

    def _first_try(self, candidates: list[int], liked: set[Move]) -> list[Move] | None:
        """Most positions fall to plain play with a few random pairs insisted on."""
        lanes, bits = (1 << _FIRST_LANES) - 1, self.random.getrandbits
        keen = (1 << _FIRST_LANES // 2) - 1 if liked else 0
        # From one lane in 8 down to one in 32, so that the lanes range from stubborn to easy-going.
        spread = bits(_FIRST_LANES) | bits(_FIRST_LANES)
        wishes = {}
        for number in candidates:
            wish = bits(_FIRST_LANES) & bits(_FIRST_LANES) & bits(_FIRST_LANES) & bits(_FIRST_LANES) & spread
            wishes[number] = (wish | keen) ^ (wish & keen >> 1) if self.pairs[number] in liked else wish & ~keen
        return self._play(self._allow(wishes, lanes), lanes)

    def _narrow(self, candidates: list[int]) -> tuple[list[Move] | None, list[int], dict[int, float]]:
        """A win, if one turns up; else the candidates that survive their probes (none: lost), with their risks."""
        bits = self.random.getrandbits
        while True:
            partners = self._partners(candidates)
            if not all(partners.values()):
                return None, [], {}
            open_ = [n for n in candidates if any(len(partners[tile]) > 1 for tile in self.pairs[n])]
            probed = open_ if len(open_) <= _MOST_PROBES else self.random.sample(open_, _MOST_PROBES)
            plain = 1 << _SAMPLES + len(probed)  # the top lane insists on nothing
            lanes = 2 * plain - 1
            wishes = dict.fromkeys(candidates, 0)
            for number in open_:
                # A quarter of the samples each wish for a pair with chance 1/4, 1/8, 1/16 and 1/32.
                wish = bits(_SAMPLES) & bits(_SAMPLES)
                for share in (1, 2, 3):
                    kept = _SAMPLES * share // 4
                    wish &= bits(_SAMPLES - kept) << kept | (1 << kept) - 1
                wishes[number] = wish
            for lane, number in enumerate(probed, _SAMPLES):
                wishes[number] |= 1 << lane
            allowed = self._allow(wishes, lanes)
            alive = self.lanes.relax(allowed, lanes)
            if not alive & plain:
                return None, [], {}
            failed = {number for lane, number in enumerate(probed, _SAMPLES) if not alive >> lane & 1}
            candidates = [number for number in candidates if number not in failed]
            if failed and not all(self._partners(candidates).values()):
                return None, [], {}
            if (line := self._play(allowed, alive)) is not None:
                return line, candidates, {}
            if not failed:
                if not open_:
                    return None, [], {}
                risks = {n: 1 - ((wishes[n] & alive).bit_count() + 1) / (wishes[n].bit_count() + 2) for n in open_}
                return None, candidates, risks

    def _branches(self, candidates: list[int], risks: dict[int, float]) -> Iterator[list[int]]:
        """One branch for each partner of the tile that has least room to survive, safest partner first."""
        undecided = (numbers for numbers in self._partners(candidates).values() if len(numbers) > 1)
        choices = min(undecided, key=lambda numbers: sum(1 - risks[number] for number in numbers))
        for chosen in sorted(choices, key=risks.__getitem__):
            tiles = set(self.pairs[chosen])
            yield [number for number in candidates if number == chosen or tiles.isdisjoint(self.pairs[number])]

    def _partners(self, candidates: list[int]) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {tile: [] for tile in self.lanes.tiles}
        for number in candidates:
            a, b = self.pairs[number]
            found[a].append(number)
            found[b].append(number)
        return found

    def _allow(self, wishes: dict[int, int], lanes: int) -> list[int]:
        """The lanes open to each pair, once every wish is granted whose tiles are unspoken for. Trims `wishes`."""
        self.lanes.checkpoint()
        unspoken = [lanes] * self.lanes.size
        for number, wish in wishes.items():
            a, b = self.pairs[number]
            wishes[number] = wish = wish & unspoken[a] & unspoken[b]
            unspoken[a] ^= wish
            unspoken[b] ^= wish
        allowed = [0] * len(self.pairs)
        for number, wish in wishes.items():
            a, b = self.pairs[number]
            allowed[number] = wish | unspoken[a] & unspoken[b]
        return allowed

    def _play(self, allowed: list[int], lanes: int) -> list[Move] | None:
        taken: Taken = []
        won = self.lanes.play(allowed, lanes, taken)
        lane = won & -won
        return [self.pairs[number] for number, took in taken if took & lane] if won else None
