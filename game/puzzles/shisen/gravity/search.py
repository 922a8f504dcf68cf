"""The exact search for Shisen-Sho with gravity, where a move can block others, even the last two of a kind.

`hunt.py` settles most positions at once. For the rest it takes turns with `sweep.py`; and where the dead ends lie far
off, with scouts. A search that is stopped is kept, so that what was done while the player thought is not done again.
"""

from collections.abc import Collection
from functools import cached_property, reduce
from random import Random

from game.puzzles.search import Lessons, Resumable, Search
from game.puzzles.shisen.gravity.beam import Pass, Sweep
from game.puzzles.shisen.gravity.depth_first import Hunt, packed
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import Chance
from game.system.jobs import Checkpoint

_HEAD_START = 1700  # positions for the hunt alone
_SWEPT_FOR_ONE_HUNTED = 150
_WHOLE = (Pass(500, rounds=4), Pass(5000, rounds=6), Pass(100_000, rounds=6))
_FAR = 55  # moves to a dead end, beyond which a loss is seldom proved, and a pass from the start is dear
_SCOUTED_FOR_ONE_SWEPT = 30
_BACKING = (30, 55, 80, 1000)  # moves, for each scout in turn: the mistake may be in the very first
_SCOUT_WIDTH = 300
_SCOUT_GROWTH = 1.1
_WIDEST_SCOUT = 5000
_SCOUT_ROUNDS = 3
_SLACK = 8  # moves by which a scout's line may be shorter than the one that it replaces
_RATING_GAMES = 20


class _Scouts:
    """Narrow sweeps, one after another, each from some way short of the furthest dead end. They prove no loss."""

    def __init__(self, position: Position, hunt: Hunt) -> None:
        self.line: list[Move] | None = None
        self.effort = 0
        self._position = position
        self._hunt = hunt
        self._furthest: list[Move] = []
        self._lead: list[Move] = []
        self._sweep: Sweep | None = None
        self._count = 0
        self._width = float(_SCOUT_WIDTH)

    @property
    def held(self) -> int:
        return self._sweep.held if self._sweep else 0

    @property
    def are_needed(self) -> bool:
        return max(len(self._furthest), self._hunt.depth) > _FAR

    def step(self, checkpoint: Checkpoint) -> bool:
        self._sweep = sweep = self._sweep or self._set_off()
        before = sweep.effort
        is_over = sweep.step(checkpoint) or sweep.has_given_up
        self.effort += sweep.effort - before
        if sweep.line is not None:
            self.line = self._lead + sweep.line
        elif is_over:
            line = self._lead + sweep.furthest_line(checkpoint)
            if len(line) + _SLACK >= len(self._furthest):
                self._furthest = line
            self._sweep = None
        return self.line is not None

    def _set_off(self) -> Sweep:
        self._furthest = max(self._furthest, self._hunt.furthest_line(), key=len)
        self._lead = self._furthest[: -_BACKING[self._count % len(_BACKING)]]
        self._count += 1
        self._width = min(_WIDEST_SCOUT, self._width * _SCOUT_GROWTH)
        start = reduce(Position.without, self._lead, self._position)
        return Sweep(start, (Pass(int(self._width), _SCOUT_ROUNDS),), Random(self._count), self._hunt.dash)


class _ByTurns(Resumable):
    def __init__(self, position: Position, lost: set[int], liked: Collection[Move]) -> None:
        self._position = position
        self._hunt = Hunt(position, lost, liked)
        self._scouts = _Scouts(position, self._hunt)

    @cached_property
    def _sweep(self) -> Sweep:
        return Sweep(self._position, _WHOLE, Random(0), self._hunt.dash)

    @property
    def held(self) -> int:
        return self._sweep.held + self._scouts.held if self._hunt.effort >= _HEAD_START else 0

    def finish(self, checkpoint: Checkpoint) -> list[Move] | None:
        while True:
            search = self._whose_turn()
            if search.step(checkpoint):
                return search.line

    def _whose_turn(self) -> Hunt | Sweep | _Scouts:
        ahead = self._hunt.effort - _HEAD_START
        if ahead < 0:
            return self._hunt
        sweep, scouts = self._sweep, self._scouts
        if sweep.effort + scouts.effort > _SWEPT_FOR_ONE_HUNTED * ahead:
            return self._hunt
        if sweep.has_given_up or (scouts.are_needed and scouts.effort <= _SCOUTED_FOR_ONE_SWEPT * sweep.effort):
            return scouts
        return sweep


class WithGravity(Search):
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        key = position.key
        if key not in lessons.unfinished:
            lessons.unfinished[key] = _ByTurns(position, lessons.lost_pictures, liked)
        line = lessons.unfinished[key].finish(checkpoint)
        del lessons.unfinished[key]
        return line

    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        """The player notices two pairs, and takes the higher."""
        board = packed(position)
        chance = Chance("rating")
        cleared = 0
        for _ in range(_RATING_GAMES):
            picture = board.start
            while drops := sorted(board.drops(picture)):
                checkpoint()
                noticed = chance.choice(drops), chance.choice(drops)
                picture = board.after(picture, max(noticed, key=lambda drop: sum(board.heights[at] for at in drop)))
            cleared += not picture
        return cleared / _RATING_GAMES
