"""With gravity: every position that one more move can reach, and then every one after those.

Done in lanes, a position costs a tenth of what it does depth first. A sweep that drops none and runs out has proved a
loss. One that keeps only the positions with most moves proves none, but finds wins that lie beyond a narrow pass.
"""

from collections.abc import Generator
from copy import copy
from itertools import combinations, compress

from game.rules.bits import mask_of
from game.rules.puzzle import Move, Position
from game.searches.lanes.falling import FallingLanes, Ground
from game.searches.packed_board import PackedBoard
from game.system.jobs import Checkpoint

_LANES = 8192
# The whole sweep goes on until its front is so wide, and then a copy of it keeps so many positions.
_STAGES = ((8000, 1000), (45_000, 1500), (120_000, 4000), (120_000, 12_000))
_MOST_VISITED = 1_500_000  # about 25 MB
_MOST_TILES_FOR_NARROWING = 140  # beyond that, depth first finds wins sooner
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


def sweeps(position: Position, board: PackedBoard, checkpoint: Checkpoint) -> Generator[int, None, list[Move] | None]:
    """Yields the effort of each step, in positions, and returns the verdict. It may never have one."""
    whole = Sweep(position, board, checkpoint)
    for widest, kept in _STAGES:
        while len(whole.front) < widest and whole.visited < _MOST_VISITED:
            yield len(whole.front)
            whole.advance()
            if whole.has_won or not whole.front:
                return whole.line() if whole.front else None
        narrow = whole.fork()
        while narrow.front and position.count <= _MOST_TILES_FOR_NARROWING:
            yield 2 * len(narrow.front)
            narrow.advance(kept)
            if narrow.has_won:
                return narrow.line()
    del whole, narrow
    while True:
        yield _MOST_VISITED


class Sweep:
    def __init__(self, position: Position, board: PackedBoard, checkpoint: Checkpoint) -> None:
        self.front = [position.left]  # sets of tiles
        self.visited = 0
        self._position = position
        self._ground = Ground(position, board)
        self._checkpoint = checkpoint
        self._behind: tuple[list[bytes], ...] = ()  # each earlier front, packed

    @property
    def has_won(self) -> bool:
        return self.front == [0]

    def fork(self) -> "Sweep":
        return copy(self)

    def advance(self, most: int | None = None) -> None:
        """By one move, from all of the front, or from the `most` that have most moves."""
        size = self._ground.size
        reached: set[int] = set()
        behind = []
        for start in range(0, len(self.front), _LANES):
            part = self.front[start : start + _LANES]
            behind.append(b"".join([left.to_bytes(size, "little") for left in part]))
            lanes = FallingLanes(self._ground, behind[-1], self._checkpoint)
            moves = lanes.moves()
            kept = lanes.every if most is None else lanes.freest(moves, 1 + most * len(part) // len(self.front))
            if kept != lanes.every:
                behind[-1] = b"".join([left.to_bytes(size, "little") for left in compress(part, _flags(kept, part))])
            for pair, taking in lanes.worth_making(moves, kept):
                self._checkpoint()
                reached.update(map(pair.__xor__, compress(part, _flags(taking, part))))
        self.visited += len(self.front)
        self._behind = (*self._behind, behind)
        self.front = list(reached)

    def line(self) -> list[Move]:
        """Once it has won, worked out backwards."""
        pairs = [pair for kind in self._ground.kinds for pair in combinations(kind, 2)]
        line: list[Move] = []
        left = 0
        for front in reversed(self._behind):
            line.append(next(pair for pair in pairs if not left & mask_of(pair) and self._leads(front, left, pair)))
            left |= mask_of(line[-1])
        return line[::-1]

    def _leads(self, front: list[bytes], left: int, pair: Move) -> bool:
        """Whether taking the pair leads from some position of that front to `left`."""
        self._checkpoint()
        before = Position(self._position.board, self._position.faces, left | mask_of(pair))
        wanted = before.left.to_bytes(self._ground.size, "little")
        return any(_holds(part, wanted) for part in front) and before.is_legal(pair)


def _flags(lanes: int, part: list[int]) -> bytes:
    return f"{lanes:0{len(part)}b}".encode().translate(_FLAG_OF_DIGIT)


def _holds(packed: bytes, wanted: bytes) -> bool:
    at = packed.find(wanted)
    while at > 0 and at % len(wanted):
        at = packed.find(wanted, at + 1)
    return at >= 0
