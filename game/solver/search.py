"""Solves a position with its puzzle's search, and sets limits on the time that may take."""

import time
from collections.abc import Collection

from game.puzzles.search import Lessons
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Move, Position
from game.system.jobs import Checkpoint


class OutOfTimeError(Exception):
    """The search was stopped before it had a proof either way."""


def never_stop() -> None:
    """Does nothing. It is the checkpoint for callers that can wait."""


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
    """Returns moves that clear the position, or None where none do. `checkpoint` is called often, and may raise."""
    board = position.board
    if board.is_plainly_lost(position):
        return None
    return puzzle_of(board).search(board).solve(position, checkpoint, lessons or Lessons(), liked)
