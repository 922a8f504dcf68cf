"""Finds the moves that lost a game, a pair that would have kept it alive, and a short reason where there is one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.solver.advice import Advisor, since_shuffle
from game.solver.search import OutOfTimeError, solve, within
from game.solver.worker import Checkpoint

_SHORT_REASON = 10  # tiles
_GRAVITY_SECONDS = 6


class Trap(Enum):
    TWINS = auto()  # the last two of a kind, one on the other
    CROSSED = auto()  # two last pairs on the diagonals of a square
    KNOT = auto()  # a few tiles that hold one another in
    NO_MOVE = auto()
    DEEP = auto()  # every line of play was tried


@dataclass(frozen=True)
class Mistake:
    index: int  # the last winnable position; the move from it lost the game
    better: Move
    trap: Trap
    trapped: tuple[int, ...]


@dataclass(frozen=True)
class Review:
    mistakes: tuple[Mistake, ...]  # at most one between two shuffles
    unproved: frozenset[int]  # positions that no search settled in time; only with gravity
    lost: frozenset[int]


def review(past: Sequence[Position], advisor: Advisor, checkpoint: Checkpoint) -> Review:
    mistakes: list[Mistake] = []
    unproved: set[int] = set()
    lost: set[int] = set()
    while past:
        run = since_shuffle(past)
        timed = within(_GRAVITY_SECONDS, checkpoint) if past[0].board.gravity else checkpoint
        try:
            if advisor.line_from(past, timed) is None:
                index = advisor.last_winnable(past, timed)
                lost.update(range(index + 1, len(past)))
                if line := advisor.line_from(past[: index + 1], timed):
                    better = _alternative(past[index], past[index + 1], line)
                    mistakes.insert(0, Mistake(index, better, *find_trap(past[index + 1], checkpoint)))
        except OutOfTimeError:
            for index in range(len(past) - advisor.best_known(past).undo, len(past)):
                (lost if advisor.best_known(past[: index + 1]).lost else unproved).add(index)
        past = past[: -len(run)]
    return Review(tuple(mistakes), frozenset(unproved), frozenset(lost))


def _alternative(before: Position, after: Position, line: Sequence[Move]) -> Move:
    """Without gravity any open pair of a winning line will do; one of the same kind shows the choice best."""
    taken = members(before.left ^ after.left)[0]
    if not before.board.gravity:
        for move in line:
            if before.is_legal(move) and (taken in move or before.matches(taken, move[0])):
                return move
    return line[0]


def find_trap(lost: Position, checkpoint: Checkpoint) -> tuple[Trap, tuple[int, ...]]:
    last_pairs = [tiles for tiles in lost.kinds() if len(tiles) == 2]
    for a, b in last_pairs:
        if lost.board.covers(1 << a, b) or lost.board.covers(1 << b, a):
            return Trap.TWINS, (a, b)
    # With gravity, other moves can shake a square apart.
    if (not lost.board.gravity or lost.count == 4) and (square := _crossed_square(lost, last_pairs)):
        return Trap.CROSSED, square
    knot = lost if lost.board.gravity else _smallest_knot(lost, checkpoint)
    if knot.count <= _SHORT_REASON:
        return Trap.KNOT, tuple(members(knot.left))
    return (Trap.NO_MOVE if lost.is_stuck else Trap.DEEP), ()


def _crossed_square(position: Position, last_pairs: list[list[int]]) -> tuple[int, ...]:
    if position.board.game != "shisen":
        return ()
    places = position.board.places_of(position.left)
    diagonals: dict[tuple[int, int, int], tuple[int, int]] = {}
    for a, b in last_pairs:
        (ax, ay, z), (bx, by, other_z) = places[a], places[b]
        if z == other_z and abs(ax - bx) == abs(ay - by) == 1:
            centre = (ax + bx, ay + by, z)
            if centre in diagonals:
                return (*diagonals[centre], a, b)
            diagonals[centre] = (a, b)
    return ()


def _smallest_knot(lost: Position, checkpoint: Checkpoint) -> Position:
    """Kinds that are lost even with every other tile off the table, none of which can be spared."""
    for tiles in sorted(lost.kinds(), key=len, reverse=True):
        if solve(fewer := lost.without(tiles), checkpoint) is None:
            lost = fewer
    return lost
