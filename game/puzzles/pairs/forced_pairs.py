"""What the searches do with lanes: have each insist on some pairs, and read off the game that got furthest."""

from collections.abc import Collection
from functools import lru_cache
from math import log2
from random import Random

from game.puzzles.pairs.lane_scores import Tally
from game.puzzles.pairs.lanes import Lanes, Taken
from game.rules.puzzle import Move

Wishes = dict[int, int]  # for each candidate pair's number, the lanes that insist on it


def some_lanes(random: Random, width: int, share: float, digits: int = 4) -> int:
    """About `share` of the lanes, at random: each binary digit of the share is one AND or OR."""
    steps = max(1, round(share * (1 << digits)))
    bits = random.getrandbits
    if steps >> digits:
        return (1 << width) - 1
    lanes = bits(width)
    for digit in range((steps & -steps).bit_length(), digits):
        lanes = lanes | bits(width) if steps >> digit & 1 else lanes & bits(width)
    return lanes


def rare_wishes(random: Random, numbers: Collection[int], width: int, each_lane: float) -> Wishes:
    """Wishes such that a lane has about so many. They are dealt from a stock, since making each afresh is slow."""
    digits = max(3, round(log2(max(1, len(numbers)) / each_lane)))
    stock = _stock(width, digits, (2 * len(numbers)).bit_length())
    start = random.randrange(len(stock))
    stride = random.randrange(1, len(stock) + 1, 2)
    return {number: stock[(start + at * stride) % len(stock)] for at, number in enumerate(numbers)}


@lru_cache(maxsize=64)
def _stock(width: int, digits: int, size: int) -> list[int]:
    random = Random(size)
    return [some_lanes(random, width, 0, digits) for _ in range(1 << min(size, 13))]


def allow(table: Lanes, wishes: Wishes, lanes: int) -> list[int]:
    """The lanes open to each pair, once every wish is granted whose tiles are unspoken for. Trims `wishes`."""
    table.checkpoint()
    unspoken = [lanes] * table.size
    pairs = table.pairs
    for number, wish in wishes.items():
        if wish:
            a, b = pairs[number]
            wishes[number] = wish = wish & unspoken[a] & unspoken[b]
            unspoken[a] ^= wish
            unspoken[b] ^= wish
    allowed = [0] * len(pairs)
    for number, wish in wishes.items():
        a, b = pairs[number]
        allowed[number] = wish | unspoken[a] & unspoken[b]
    return allowed


def longest_game(table: Lanes, allowed: list[int], lanes: int) -> list[Move]:
    taken: Taken = []
    furthest = table.play(allowed, lanes, taken) or _busiest(lanes, taken)
    lane = furthest & -furthest
    return [table.pairs[number] for number, took in taken if took & lane]


def _busiest(lanes: int, taken: Taken) -> int:
    moves = Tally(lanes.bit_length())
    for _, took in taken:
        moves.add(took)
    return moves.best(lanes, 1)
