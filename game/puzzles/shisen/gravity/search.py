"""The exact search for Shisen-Sho with gravity, where a move can block others, even the last two of a kind.

It is a portfolio of three searches that take turns. The depth-first search settles most positions in its head start.
The beam search finds most hard wins, and proves most hard losses. Where the dead ends lie far off, narrow probes get
most of the time. A search that is stopped is kept, so that work done while the player thought is not done again.
"""

from collections.abc import Collection
from functools import cached_property, reduce
from random import Random

from game.puzzles.search import Lessons, Resumable, Search
from game.puzzles.shisen.gravity.beam import BeamSearch, Pass
from game.puzzles.shisen.gravity.depth_first import DepthFirstSearch, packed
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.system.jobs import Checkpoint

_HEAD_START = 1700  # positions for the depth-first search alone
_BEAM_PER_DEPTH_FIRST = 150
_WHOLE = (Pass(500, rounds=4), Pass(5000, rounds=6), Pass(100_000, rounds=6))
_FAR = 55  # moves to a dead end, beyond which a loss is seldom proved, and a pass from the start is dear
_PROBES_PER_BEAM = 30
_BACKING = (30, 55, 80, 1000)  # moves, for each probe in turn: the mistake may be in the very first
_PROBE_WIDTH = 300
_PROBE_GROWTH = 1.1
_WIDEST_PROBE = 5000
_PROBE_ROUNDS = 3
_SLACK = 8  # moves by which a probe's line may be shorter than the one that it replaces
_RATING_GAMES = 20


class _Probes:
    """Runs narrow beam searches, each from some way short of the furthest dead end. They cannot prove a loss."""

    def __init__(self, position: Position, depth_first: DepthFirstSearch) -> None:
        self.line: list[Move] | None = None
        self.effort = 0
        self._position = position
        self._depth_first = depth_first
        self._furthest: list[Move] = []
        self._lead: list[Move] = []
        self._beam: BeamSearch | None = None
        self._count = 0
        self._width = float(_PROBE_WIDTH)

    @property
    def held(self) -> int:
        return self._beam.held if self._beam else 0

    @property
    def are_needed(self) -> bool:
        return max(len(self._furthest), self._depth_first.depth) > _FAR

    def step(self, checkpoint: Checkpoint) -> bool:
        self._beam = beam = self._beam or self._start_probe()
        before = beam.effort
        is_over = beam.step(checkpoint) or beam.has_given_up
        self.effort += beam.effort - before
        if beam.line is not None:
            self.line = self._lead + beam.line
        elif is_over:
            line = self._lead + beam.furthest_line(checkpoint)
            if len(line) + _SLACK >= len(self._furthest):
                self._furthest = line
            self._beam = None
        return self.line is not None

    def _start_probe(self) -> BeamSearch:
        self._furthest = max(self._furthest, self._depth_first.furthest_line(), key=len)
        self._lead = self._furthest[: -_BACKING[self._count % len(_BACKING)]]
        self._count += 1
        self._width = min(_WIDEST_PROBE, self._width * _PROBE_GROWTH)
        start = reduce(Position.without, self._lead, self._position)
        return BeamSearch(
            start, (Pass(int(self._width), _PROBE_ROUNDS),), Random(self._count), self._depth_first.restart
        )


class _Portfolio(Resumable):
    def __init__(self, position: Position, lost: set[int], liked: Collection[Move]) -> None:
        self._position = position
        self._depth_first = DepthFirstSearch(position, lost, liked)
        self._probes = _Probes(position, self._depth_first)

    @cached_property
    def _beam(self) -> BeamSearch:
        return BeamSearch(self._position, _WHOLE, Random(0), self._depth_first.restart)

    @property
    def held(self) -> int:
        return self._beam.held + self._probes.held if self._depth_first.effort >= _HEAD_START else 0

    def finish(self, checkpoint: Checkpoint) -> list[Move] | None:
        while True:
            search = self._whose_turn()
            if search.step(checkpoint):
                return search.line

    def _whose_turn(self) -> DepthFirstSearch | BeamSearch | _Probes:
        ahead = self._depth_first.effort - _HEAD_START
        if ahead < 0:
            return self._depth_first
        beam, probes = self._beam, self._probes
        if beam.effort + probes.effort > _BEAM_PER_DEPTH_FIRST * ahead:
            return self._depth_first
        if beam.has_given_up or (probes.are_needed and probes.effort <= _PROBES_PER_BEAM * beam.effort):
            return probes
        return beam


class WithGravity(Search):
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        key = position.key
        if key not in lessons.unfinished:
            lessons.unfinished[key] = _Portfolio(position, lessons.lost_pictures, liked)
        line = lessons.unfinished[key].finish(checkpoint)
        del lessons.unfinished[key]
        return line

    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        """The player notices two pairs, and takes the higher."""
        board = packed(position)
        rng = SeededRandom("rating")
        cleared = 0
        for _ in range(_RATING_GAMES):
            picture = board.start
            while open_pairs := sorted(board.open_pairs(picture)):
                checkpoint()
                noticed = rng.choice(open_pairs), rng.choice(open_pairs)
                picture = board.after(picture, max(noticed, key=lambda pair: sum(board.heights[at] for at in pair)))
            cleared += not picture
        return cleared / _RATING_GAMES
