"""With gravity: every position that one more move can reach, and then every one after those.

Done in lanes, a position costs a tenth of what it does depth first. A sweep that runs out has proved a loss.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress

from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.searches.lanes.falling import FallingLanes, Ground
from game.searches.search import Stepper
from game.system.jobs import Checkpoint

Front = list[int]  # sets of tiles, all of one size
_LANES = 8192
_EFFORT_OF_TILE = 10  # in a step, however few its positions
_WIDEST = 200_000
_MOST_VISITED = 2_000_000  # about 35 MB
_FORESIGHT = 4  # moves
_HOPELESS = 600_000  # positions in the front that it foresees
_SHARES = {"hopeful": 24, "hopeless": 1}
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


class WholeSweep(Stepper):
    """Where it grows too large, it gives up its share."""

    share = _SHARES["hopeful"]

    def __init__(self, position: Position, ground: Ground) -> None:
        self._position = position
        self._ground = ground
        self._front = [position.left]
        self._reached: set[int] = set()
        self._behind: list[list[bytes]] = [[]]  # each front, packed, as far as it has been looked at

    def step(self, checkpoint: Checkpoint) -> bool:
        if self._front == [0]:
            self.line = line_through(self._position, list(map(self._ground.unpack, self._behind[:-1])), checkpoint)
            return True
        start = _LANES * len(self._behind[-1])
        part = self._front[start : start + _LANES]
        packed = self._ground.pack(part)
        lanes = FallingLanes(self._ground, packed, checkpoint)
        for pair, taking in lanes.worth_making(lanes.moves(), lanes.every):
            checkpoint()
            self._reached.update(after(part, pair, taking))
        self._behind[-1].append(packed)
        self.effort += effort_of(part)
        if start + _LANES < len(self._front):
            return False
        if not self._reached:
            return True
        self._move_on()
        return False

    def _move_on(self) -> None:
        growth = len(self._reached) / len(self._front)
        self._front, self._reached = list(self._reached), set()
        self._behind.append([])
        self.share = _SHARES["hopeful" if len(self._front) * growth**_FORESIGHT < _HOPELESS else "hopeless"]
        if len(self._front) > _WIDEST or self.effort > _MOST_VISITED:
            self.share, self._front, self._behind = 0, [], []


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
