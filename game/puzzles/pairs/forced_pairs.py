"""Forces chosen pairs on each lane, and reads off the game that got furthest."""

from collections.abc import Collection
from functools import lru_cache
from math import log2
from random import Random

from game.puzzles.pairs.lane_scores import LaneScores
from game.puzzles.pairs.lanes import Lanes, Taken
from game.rules.puzzle import Move

ForcedPairs = dict[int, int]  # for each candidate pair's number, the lanes that insist on it


def some_lanes(random: Random, width: int, share: float, digits: int = 4) -> int:
    """Returns about `share` of the lanes, at random. Each binary digit of the share costs one AND or OR."""
    steps = max(1, round(share * (1 << digits)))
    bits = random.getrandbits
    if steps >> digits:
        return (1 << width) - 1
    lanes = bits(width)
    for digit in range((steps & -steps).bit_length(), digits):
        lanes = lanes | bits(width) if steps >> digit & 1 else lanes & bits(width)
    return lanes


def random_forced_pairs(random: Random, numbers: Collection[int], width: int, each_lane: float) -> ForcedPairs:
    """Forces about `each_lane` random pairs on each lane. The sets come from a stock, since making new ones is slow."""
    digits = max(3, round(log2(max(1, len(numbers)) / each_lane)))
    stock = _stock(width, digits, (2 * len(numbers)).bit_length())
    start = random.randrange(len(stock))
    stride = random.randrange(1, len(stock) + 1, 2)
    return {number: stock[(start + at * stride) % len(stock)] for at, number in enumerate(numbers)}


@lru_cache(maxsize=64)
def _stock(width: int, digits: int, size: int) -> list[int]:
    random = Random(size)
    return [some_lanes(random, width, 0, digits) for _ in range(1 << min(size, 13))]


def allow(table: Lanes, forced: ForcedPairs, lanes: int) -> list[int]:
    """Returns the lanes that may take each pair. A forced pair claims its tiles; `forced` loses those that clash."""
    table.checkpoint()
    unclaimed = [lanes] * table.size
    pairs = table.pairs
    for number, forcing in forced.items():
        if forcing:
            a, b = pairs[number]
            forced[number] = forcing = forcing & unclaimed[a] & unclaimed[b]
            unclaimed[a] ^= forcing
            unclaimed[b] ^= forcing
    allowed = [0] * len(pairs)
    for number, forcing in forced.items():
        a, b = pairs[number]
        allowed[number] = forcing | unclaimed[a] & unclaimed[b]
    return allowed


def longest_game(table: Lanes, allowed: list[int], lanes: int) -> list[Move]:
    taken: Taken = []
    furthest = table.play(allowed, lanes, taken) or _busiest(lanes, taken)
    lane = furthest & -furthest
    return [table.pairs[number] for number, took in taken if took & lane]


def _busiest(lanes: int, taken: Taken) -> int:
    moves = LaneScores(lanes.bit_length())
    for _, took in taken:
        moves.add(took)
    return moves.best(lanes, 1)
