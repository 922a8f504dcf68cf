"""Tells luck from error. It deals the hidden tiles again, and counts how often a losing move would have been safe."""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.solver.search import OutOfTimeError, solve, within
from game.system.jobs import Checkpoint

_WINNABLE_DEALS = 40
_MISSES = 5  # deals in a row that cannot be won, after which half as many tiles are dealt again
_FEWEST_DEALT = 6
_FEWEST_FOR_A_VERDICT = 8
_SECONDS = 1.0  # on a slow device it judges by fewer deals
_SECONDS_FOR_ONE = 0.15  # a deal that takes longer is left out


class Fault(Enum):
    SEEN = auto()  # the move loses in every winnable deal
    GAMBLE = auto()
    BAD_LUCK = auto()  # it is safe in four of five


class Blame(NamedTuple):
    safe: int
    winnable: int

    @property
    def fault(self) -> Fault:
        return Fault.SEEN if not self.safe else Fault.BAD_LUCK if 5 * self.safe >= 4 * self.winnable else Fault.GAMBLE

    @property
    def safe_in_ten(self) -> int:
        """Returns the odds, rounded so that they never contradict the verdict."""
        tenths = round(10 * self.safe / self.winnable)
        return min(9, max(8, tenths)) if self.fault is Fault.BAD_LUCK else min(7, max(1, tenths))


def blame(before: Position, move: Move, hidden: int, checkpoint: Checkpoint) -> Blame | None:
    """Judges a move that lost a winnable position. Returns None if too few winnable deals were found to say."""
    tiles = members(hidden)
    if len({before.faces[tile] for tile in tiles}) < 2:
        return Blame(0, 1)
    rng = SeededRandom("blame")
    timed = within(_SECONDS, checkpoint)
    faces = before.faces
    outcomes: list[bool] = []
    misses = 0
    with suppress(OutOfTimeError):
        while len(outcomes) < _WINNABLE_DEALS:
            timed()
            # Where few deals can be won, it walks from one to the next by dealing only some of the tiles again.
            some = rng.shuffled(tiles)[: max(_FEWEST_DEALT, len(tiles) >> misses // _MISSES)]
            dealt = dict(zip(some, rng.shuffled(faces[tile] for tile in some), strict=True))
            other = Position(before.board, tuple(dealt.get(tile, face) for tile, face in enumerate(faces)), before.left)
            if (is_safe := _is_safe(other, move, timed)) is None:
                misses += 1
            else:
                faces = other.faces
                outcomes.append(is_safe)
                misses = max(0, misses - _MISSES)
    return Blame(sum(outcomes), len(outcomes)) if len(outcomes) >= _FEWEST_FOR_A_VERDICT else None


def _is_safe(position: Position, move: Move, checkpoint: Checkpoint) -> bool | None:
    """Returns None where the position cannot be won with any move, or no proof comes quickly."""
    timed = within(_SECONDS_FOR_ONE, checkpoint)
    with suppress(OutOfTimeError):
        if solve(position.after(move), timed) is not None:
            return True
        if solve(position, timed) is not None:
            return False
    return None
