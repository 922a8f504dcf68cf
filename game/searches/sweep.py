"""With gravity: every position that one more move can reach, and then every one after those.

Done in lanes, a position costs a tenth of what it does depth first. A sweep that runs out has proved a loss.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import compress

from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.searches.lanes.falling import FallingLanes, Ground
from game.system.jobs import Checkpoint

Steps = Generator[int, None, list[Move] | None]  # the effort of each, in a sweep's positions; and then the verdict
Front = list[int]  # sets of tiles, all of one size
_LANES = 8192
_EFFORT_OF_TILE = 10  # in a step, however few its positions
_WIDEST = 200_000
_MOST_VISITED = 2_000_000  # about 35 MB
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


def whole_sweep(position: Position, ground: Ground, checkpoint: Checkpoint) -> Steps:
    """Where it grows too large, its steps go on for ever and do nothing."""
    front = [position.left]
    behind: list[list[bytes]] = []  # each earlier front, packed
    visited = 0
    while len(front) < _WIDEST and visited < _MOST_VISITED:
        visited += len(front)
        reached: set[int] = set()
        behind.append([])
        for start in range(0, len(front), _LANES):
            part = front[start : start + _LANES]
            yield effort_of(part)
            behind[-1].append(ground.pack(part))
            lanes = FallingLanes(ground, behind[-1][-1], checkpoint)
            for pair, taking in lanes.worth_making(lanes.moves(), lanes.every):
                checkpoint()
                reached.update(after(part, pair, taking))
        front = list(reached)
        if not front:
            return None
        if front == [0]:
            return line_through(position, [ground.unpack(parts) for parts in behind], checkpoint)
    del front, behind, reached
    while True:
        yield _MOST_VISITED


def effort_of(front: Front) -> int:
    return len(front) + _EFFORT_OF_TILE * front[0].bit_count()


def after(front: Front, pair: int, lanes: int) -> Iterator[int]:
    """The positions of those lanes, once the pair has left."""
    return map(pair.__xor__, compress(front, f"{lanes:0{len(front)}b}".encode().translate(_FLAG_OF_DIGIT)))


def line_through(position: Position, fronts: Sequence[Iterable[int]], checkpoint: Checkpoint) -> list[Move]:
    """The moves of a sweep that has won, worked out backwards."""
    line: list[Move] = []
    left = 0
    for front in reversed(fronts):
        for before in front:
            checkpoint()
            if before & left == left:
                first, second = members(before ^ left)
                if Position(position.board, position.faces, before).is_legal((first, second)):
                    line.append((first, second))
                    left = before
                    break
    return line[::-1]
