"""The exact search for boards without gravity.

There, taking a pair never blocks another, so a game is decided by which tiles are paired with which (de Bondt,
arXiv 1203.6559). Most positions fall to many games played at once, each round varying the best game of the last.
For the rest, the search narrows a set of candidate pairs, and at each step runs two sorts of lanes together:

- a *probe* for each candidate, which insists on that pair alone. If even relaxed play then fails, no win holds it;
- *samples*, which insist on many random pairs. How often they fail says which tile is worth branching on, and
  those that survive are played for real, where any win ends the search.

Only failed relaxed play and exhausted branches ever rule anything out, so chance affects the speed, never the verdict.
"""

from collections.abc import Collection, Iterator
from itertools import islice
from math import log
from random import Random

from game.rules.puzzle import Move, Position
from game.solver.lanes import Taken, lanes_for
from game.solver.worker import Checkpoint

_GAMES = 480
_ROUNDS = 4  # of games, before the search begins
_PATIENCE = 3  # steps of the search, before games go on beside it
_STALL = 8  # rounds without a longer game
_THEFTS, _WHIMS, _FIRST_WHIMS = 2.0, 0.7, 12.0  # pairs that a lane insists on, on average
_SAMPLES = {"solitaire": 2048, "shisen": 512}
_MOST_PROBES = 1024
_SURVIVING_SHARE = 0.3  # samples say most about their pairs when about this many survive

Candidates = list[int]  # pair numbers


class PairingSearch:
    """After `run`, `ruled_out` holds pairs that no win from this position contains."""

    def __init__(self, position: Position, checkpoint: Checkpoint, ruled_out: Collection[Move] = ()) -> None:
        self.position = position
        self.lanes = lanes_for(position, checkpoint)
        self.pairs = self.lanes.pairs
        self.ruled_out = set(ruled_out)
        self.random = Random(1)
        self.samples = _SAMPLES[position.board.game]
        self.insistence = 0.5  # the share of undecided tiles on whose partner a sample insists

    def run(self, liked: Collection[Move] = ()) -> list[Move] | None:
        """The moves that clear the position, or None. `liked` pairs, from an earlier win, are tried first."""
        candidates = [number for number, pair in enumerate(self.pairs) if pair not in self.ruled_out]
        climb = self._climb(candidates, list(liked))
        best: list[Move] = []
        for attempt, line in enumerate(islice(climb, _ROUNDS)):
            if self._clears(line):
                return line
            if attempt == 0 and not self.lanes.relax(self._allow(dict.fromkeys(candidates, 0), 1), 1):
                return None
            if attempt and len(line) <= len(best):
                break
            best = line
        if self._remnant_is_lost(best):
            return None
        # One bad early branch can hold the search for long, so the games go on beside it.
        for steps, line in enumerate(self._search(candidates)):
            if not line and steps >= _PATIENCE:
                line = next(climb)
            if self._clears(line):
                return line
        return None

    def _clears(self, line: list[Move]) -> bool:
        return 2 * len(line) == len(self.lanes.tiles)

    def _climb(self, candidates: Candidates, line: list[Move]) -> Iterator[list[Move]]:
        """Game after game, each the longest of many variations on the last. It starts afresh when it stalls."""
        record = stalled = 0
        while True:
            yield (line := self._vary(candidates, line))
            record, stalled = (len(line), 0) if len(line) > record else (record, stalled + 1)
            if stalled == _STALL:
                line, record = [], 0

    def _vary(self, candidates: Candidates, line: list[Move]) -> list[Move]:
        """Each lane holds to the line's pairs but for a few others.

        A stuck game gets further only if a free tile that was left over takes a partner that was played.
        """
        lanes, kept = (1 << _GAMES) - 1, set(line)
        stuck = self.position.without(tile for move in line for tile in move)
        free = set(stuck.free_tiles()) if line else set()
        others = [number for number in candidates if self.pairs[number] not in kept]
        thefts = {n for n in others if not free.isdisjoint(self.pairs[n]) and not all(map(stuck.has, self.pairs[n]))}
        wishes = {n: self._some(_GAMES, _THEFTS / len(thefts), 7) for n in thefts}
        share = (_WHIMS if line else _FIRST_WHIMS) / max(1, len(others))
        wishes |= {n: self._some(_GAMES, min(share, 0.1), 8) for n in others if n not in thefts}
        wishes |= {n: lanes for n in candidates if self.pairs[n] in kept}
        return self._play(self._allow(wishes, lanes), lanes)

    def _remnant_is_lost(self, line: list[Move]) -> bool:
        """Whether the few kinds that a good game left behind are lost even with all other tiles out of the way."""
        stuck = self.position.without(tile for move in line for tile in move)
        finished = [tile for tiles in self.position.kinds() if not any(map(stuck.has, tiles)) for tile in tiles]
        remnant = self.position.without(finished)
        if not 0 < remnant.count <= self.position.count // 2:
            return False
        return PairingSearch(remnant, self.lanes.checkpoint).run() is None

    def _search(self, candidates: Candidates) -> Iterator[list[Move]]:
        """Yields at each step: a win, or nothing yet. If it ends without one, there is none."""
        branches: list[Iterator[Candidates]] = [iter([candidates])]
        while branches:
            if (branch := next(branches[-1], None)) is None:
                branches.pop()
                continue
            line, narrowed, choices = self._narrow(branch, eager=len(branches) == 1)
            if len(branches) == 1:
                self.ruled_out.update(self.pairs[number] for number in set(branch).difference(narrowed))
            branches.append(self._branches(narrowed, choices))
            yield line

    def _narrow(self, candidates: Candidates, eager: bool) -> tuple[list[Move], Candidates, Candidates]:
        """A win if one turns up, the candidates that survive their probes, and the pairs to branch on (none: lost)."""
        partners = self._partners(candidates)
        while all(partners.values()):
            pivots = self._pivots(partners)
            probed = list({number for numbers in partners.values() if len(numbers) > 1 for number in numbers})
            if len(probed) > _MOST_PROBES:
                probed = self.random.sample(probed, _MOST_PROBES)
            plain = 1 << self.samples + len(probed)  # the top lane insists on nothing
            wishes = self._sample_wishes(candidates, pivots)
            for lane, number in enumerate(probed, self.samples):
                wishes[number] |= 1 << lane
            allowed = self._allow(wishes, 2 * plain - 1)
            alive = self.lanes.relax(allowed, 2 * plain - 1)
            if not alive & plain:
                break
            self._tune_insistence(alive)
            survivors = alive >> self.samples
            if failed := {number for lane, number in enumerate(probed) if not survivors >> lane & 1}:
                candidates = [number for number in candidates if number not in failed]
                partners = self._partners(candidates)
            if (not failed or (eager and all(partners.values()))) and self._clears(line := self._play(allowed, alive)):
                return line, candidates, []
            if not failed:
                return [], candidates, _riskiest(pivots, wishes, alive)
        return [], [], []

    def _pivots(self, partners: dict[int, Candidates]) -> list[Candidates]:
        """The pairs of some undecided tiles, so chosen that settling one of them seldom settles another."""
        pivots: list[Candidates] = []
        settled: set[int] = set()
        for tile, numbers in partners.items():
            if len(numbers) > 1 and tile not in settled:
                pivots.append(numbers)
                nearest = [self.pairs[number] for number in numbers]
                if len(numbers) == 2:
                    nearest += [self.pairs[number] for pair in nearest for end in pair for number in partners[end]]
                for pair in nearest:
                    settled.update(pair)
        return pivots

    def _sample_wishes(self, candidates: Candidates, pivots: list[Candidates]) -> dict[int, int]:
        wishes = dict.fromkeys(candidates, 0)
        for numbers in pivots:
            lanes = self._some(self.samples, self.insistence)
            for index, number in enumerate(numbers):
                wishes[number] = lanes & self._some(self.samples, 1 / (len(numbers) - index))
                lanes ^= wishes[number]
        return wishes

    def _tune_insistence(self, alive: int) -> None:
        share = ((alive & (1 << self.samples) - 1).bit_count() + 1) / (self.samples + 2)
        self.insistence = min(1.0, max(0.06, self.insistence * (log(_SURVIVING_SHARE) / log(share)) ** 0.35))

    def _some(self, width: int, share: float, digits: int = 4) -> int:
        """About `share` of the lanes, at random: each binary digit of the share is one AND or OR."""
        steps, bits = max(1, round(share * (1 << digits))), self.random.getrandbits
        if steps >> digits:
            return (1 << width) - 1
        lanes = bits(width)
        for digit in range((steps & -steps).bit_length(), digits):
            lanes = lanes | bits(width) if steps >> digit & 1 else lanes & bits(width)
        return lanes

    def _branches(self, candidates: Candidates, choices: Candidates) -> Iterator[Candidates]:
        for chosen in choices:
            tiles = set(self.pairs[chosen])
            yield [number for number in candidates if number == chosen or tiles.isdisjoint(self.pairs[number])]

    def _partners(self, candidates: Candidates) -> dict[int, Candidates]:
        found: dict[int, Candidates] = {tile: [] for tile in self.lanes.tiles}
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
            if wish:
                a, b = self.pairs[number]
                wishes[number] = wish = wish & unspoken[a] & unspoken[b]
                unspoken[a] ^= wish
                unspoken[b] ^= wish
        allowed = [0] * len(self.pairs)
        for number, wish in wishes.items():
            a, b = self.pairs[number]
            allowed[number] = wish | unspoken[a] & unspoken[b]
        return allowed

    def _play(self, allowed: list[int], lanes: int) -> list[Move]:
        """The moves of the lane that gets furthest."""
        taken: Taken = []
        furthest = self.lanes.play(allowed, lanes, taken) or _busiest(lanes, taken)
        lane = furthest & -furthest
        return [self.pairs[number] for number, took in taken if took & lane]


def _busiest(lanes: int, taken: Taken) -> int:
    """The lanes with most moves, counted in binary with one integer for each digit."""
    digits = [0] * len(taken).bit_length()
    for _, carry in taken:
        place = 0
        while carry:
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
            place += 1
    for digit in reversed(digits):
        lanes = lanes & digit or lanes
    return lanes


def _riskiest(pivots: list[Candidates], wishes: dict[int, int], alive: int) -> Candidates:
    """The pairs of the tile whose samples failed most, safest first."""

    def survival(number: int) -> float:
        return ((wishes[number] & alive).bit_count() + 1) / (wishes[number].bit_count() + 2)

    numbers = min(pivots, key=lambda numbers: sum(map(survival, numbers)) / len(numbers) ** 0.7, default=[])
    return sorted(numbers, key=survival, reverse=True)
