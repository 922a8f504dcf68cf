"""The one door to the exact searches."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from game.rules.puzzle import Move, Position
from game.solver.gravity import solve_with_gravity
from game.solver.pairing import PairingSearch
from game.solver.worker import Checkpoint


class OutOfTimeError(Exception):
    """The search was stopped before it had a proof either way."""


@dataclass
class Lessons:
    """What a search may start from, and adds to."""

    ruled_out: set[Move] = field(default_factory=set)  # holds only for positions played on from this one
    lost_pictures: set[int] = field(default_factory=set)  # holds for the whole game


def never_stop() -> None:
    """A checkpoint for callers that can wait."""


def within(seconds: float, checkpoint: Checkpoint = never_stop) -> Checkpoint:
    deadline = time.monotonic() + seconds

    def check() -> None:
        checkpoint()
        if time.monotonic() > deadline:
            raise OutOfTimeError

    return check


def solve(
    position: Position,
    checkpoint: Checkpoint = never_stop,
    lessons: Lessons | None = None,
    liked: Collection[Move] = (),
) -> list[Move] | None:
    """Moves that clear the position, or None where none do. `checkpoint` is called often, and may raise."""
    lessons = lessons or Lessons()
    if any(len(tiles) % 2 for tiles in position.board.rivals(position.kinds())):
        return None
    if position.board.gravity:
        return solve_with_gravity(position, checkpoint, lessons.lost_pictures)
    search = PairingSearch(position, checkpoint, lessons.ruled_out)
    line = search.run(liked)
    lessons.ruled_out = search.ruled_out
    return line
