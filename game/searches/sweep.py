"""With gravity: every position that one more move can reach, and then every one after those.

Done in lanes, a position costs a seventh of what it does depth first. A whole sweep that runs out has proved a loss.
A narrow one proves none, but finds wins that lie beyond a tight pass. It keeps the positions with most moves, and some
for every pair that few of them can take: the way through is mostly a rare move.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import combinations, compress, cycle, islice
from random import Random

from game.rules.bits import mask_of
from game.rules.puzzle import Move, Position
from game.searches.lanes.falling import FallingLanes, Ground
from game.system.jobs import Checkpoint

Steps = Generator[int, None, list[Move] | None]  # the effort of each, in a sweep's positions; and then the verdict
_LANES = 8192
_STEP = 1200  # the effort of a step, however few its positions
_WIDEST = 120_000
_MOST_VISITED = 1_500_000  # about 25 MB
_NARROW_WIDTHS = (150, 400, 400, 150, 1000, 400, 1500)
_CHOICE = 5  # positions that are looked at for each one that a narrow sweep keeps
_FLAG_OF_DIGIT = bytes.maketrans(b"01", b"\0\1")


def whole_sweep(position: Position, ground: Ground, checkpoint: Checkpoint) -> Steps:
    """Where it grows too large, its steps go on for ever and do nothing."""
    sweep = _Sweep(position, ground, checkpoint)
    visited = 0
    while len(sweep.front) < _WIDEST and visited < _MOST_VISITED:
        visited += len(sweep.front)
        yield from sweep.advance()
        if sweep.front in ([], [0]):
            return sweep.line() if sweep.front else None
    del sweep
    while True:
        yield _MOST_VISITED


def narrow_sweeps(position: Position, ground: Ground, checkpoint: Checkpoint, random: Random) -> Steps:
    """One after another, until one wins."""
    tastes = zip(cycle(_NARROW_WIDTHS), cycle((True, False)))
    while True:
        width, likes_kinds_cleared = next(tastes)
        sweep = _Sweep(position, ground, checkpoint)
        while sweep.front:
            random.shuffle(sweep.front)
            yield len(sweep.front) + _STEP
            sweep.advance_narrowly(width, likes_kinds_cleared)
            if sweep.front == [0]:
                return sweep.line()


class _Sweep:
    def __init__(self, position: Position, ground: Ground, checkpoint: Checkpoint) -> None:
        self.front = [position.left]  # sets of tiles
        self._position = position
        self._ground = ground
        self._checkpoint = checkpoint
        self._behind: list[list[bytes]] = []  # each earlier front, packed

    def advance(self) -> Iterator[int]:
        """By one move. Yields the effort of each part."""
        reached: set[int] = set()
        self._behind.append([])
        for start in range(0, len(self.front), _LANES):
            part = self.front[start : start + _LANES]
            yield len(part) + _STEP
            lanes = self._lanes_of(part)
            for pair, taking in lanes.worth_making(lanes.moves(), lanes.every):
                reached.update(self._after(part, pair, taking))
        self.front = list(reached)

    def advance_narrowly(self, width: int, likes_kinds_cleared: bool) -> None:
        self._behind.append([])
        lanes = self._lanes_of(self.front)
        moves = lanes.moves()
        kept = lanes.best([*moves.values(), *(lanes.cleared_kinds() if likes_kinds_cleared else ())], width // 2)
        share = 2 + width // 80
        for taking in moves.values():
            if (taking & kept).bit_count() < share:
                kept |= lanes.some(taking, 2 * share)
        rarest_first = sorted(lanes.worth_making(moves, kept), key=lambda move: move[1].bit_count())
        reached: set[int] = set()
        for done, (pair, taking) in enumerate(rarest_first):
            room = (_CHOICE * width - len(reached)) // (len(rarest_first) - done)
            reached.update(islice(self._after(self.front, pair, taking), room))
        self.front = list(reached)

    def _lanes_of(self, part: list[int]) -> FallingLanes:
        size = self._ground.size
        self._behind[-1].append(packed := b"".join([left.to_bytes(size, "little") for left in part]))
        return FallingLanes(self._ground, packed, self._checkpoint)

    def _after(self, part: list[int], pair: int, lanes: int) -> Iterable[int]:
        self._checkpoint()
        return map(pair.__xor__, compress(part, f"{lanes:0{len(part)}b}".encode().translate(_FLAG_OF_DIGIT)))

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


def _holds(packed: bytes, wanted: bytes) -> bool:
    at = packed.find(wanted)
    while at > 0 and at % len(wanted):
        at = packed.find(wanted, at + 1)
    return at >= 0
