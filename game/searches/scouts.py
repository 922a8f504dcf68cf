"""With gravity: narrow sweeps, one after another, each from some way short of the furthest dead end."""

from functools import reduce
from itertools import cycle
from random import Random

from game.rules.puzzle import Move, Position
from game.searches.hunt import Hunt
from game.searches.sweep import Plan, Sweep
from game.system.jobs import Checkpoint

# Scouts take these in turn, since each sort is misled in places of its own.
_BACKING = (55, 55, 1000, 35, 1000)  # moves: the mistake may be in the very first
_ROUNDS = (8, 5, 3)
_SLEEP = (False, True)
_FIRST_WIDTH = 500
_GROWTH = 1.4
_WIDEST = 8000
_SLACK = 8  # moves by which a scout's line may be shorter than the one that it replaces


class Scouts:
    def __init__(self, position: Position, hunt: Hunt) -> None:
        self.line: list[Move] | None = None
        self.effort = 0
        self.returned = 0
        self._position = position
        self._hunt = hunt
        self._sorts = zip(cycle(_BACKING), cycle(_ROUNDS), cycle(_SLEEP))
        self._width = _FIRST_WIDTH
        self._furthest: list[Move] = []
        self._lead: list[Move] = []
        self._sweep: Sweep | None = None

    @property
    def held(self) -> int:
        return self._sweep.held if self._sweep else 0

    def step(self, checkpoint: Checkpoint) -> bool:
        """Whether `line` is now the verdict. Only a scout that set off from the start can prove a loss."""
        self._sweep = sweep = self._sweep or self._set_off()
        before = sweep.effort
        has_verdict = sweep.step(checkpoint)
        self.effort += sweep.effort - before
        if sweep.line is not None:
            self.line = self._lead + sweep.line
            return True
        if sweep.is_over:
            self._report(self._lead + sweep.furthest_line(checkpoint))
        return has_verdict and not self._lead

    def _set_off(self) -> Sweep:
        backing, rounds, has_sleep = next(self._sorts)
        self._furthest = max(self._furthest, self._hunt.furthest_line(), key=len)
        self._lead = self._furthest[:-backing]
        start = reduce(Position.without, self._lead, self._position)
        return Sweep(start, Plan(self._width, rounds, has_sleep), Random(self.returned), self._hunt.dash)

    def _report(self, line: list[Move]) -> None:
        if len(line) + _SLACK >= len(self._furthest):
            self._furthest = line
        self._sweep = None
        self._width = min(_WIDEST, int(self._width * _GROWTH))
        self.returned += 1
