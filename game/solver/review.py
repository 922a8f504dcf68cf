"""Finds the moves that lost a game, and for each how it could have been won and where it leads instead."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from game.puzzles.explaining import Deadlock, Trap
from game.puzzles.table import puzzle_of
from game.rules.puzzle import Move, Position, ordered
from game.rules.seeded_random import SeededRandom
from game.solver.advice import Advisor, since_shuffle
from game.solver.search import OutOfTimeError, solve, within
from game.system.jobs import Checkpoint

_GRAVITY_SECONDS = 6
_KNOT_SECONDS = 0.4  # for the searches that narrow a loss down to a few tiles
_TRIES = 10


@dataclass(frozen=True)
class Mistake:
    index: int  # the last winnable position; the move from it lost the game
    better: Move
    deadlock: Deadlock
    pairing: tuple[Move, ...] = ()  # a winning way to pair the kind that was paired wrongly; none where moves can block
    winning: tuple[Move, ...] = ()  # a line that clears the position
    best_try: tuple[Move, ...] = ()  # from after the mistake to a dead end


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
        timed = within(_GRAVITY_SECONDS, checkpoint) if past[0].board.moves_can_block else checkpoint
        try:
            if advisor.line_from(past, timed) is None:
                index = advisor.last_winnable(past, timed)
                lost.update(range(index + 1, len(past)))
                if line := advisor.line_from(past[: index + 1], timed):
                    mistakes.insert(0, _explained(index, past[index], past[index + 1], line, checkpoint))
        except OutOfTimeError:
            for index in range(len(past) - advisor.best_known(past).undo, len(past)):
                (lost if advisor.best_known(past[: index + 1]).lost else unproved).add(index)
        past = past[: -len(run)]
    return Review(tuple(mistakes), frozenset(unproved), frozenset(lost))


def _explained(index: int, before: Position, after: Position, line: Sequence[Move], checkpoint: Checkpoint) -> Mistake:
    explainer = puzzle_of(before.board).explainer
    search = partial(solve, checkpoint=checkpoint)
    better, winning, pairing = explainer.correction(before, after, line, search)
    deadlock = Deadlock(Trap.NO_MOVE if after.is_stuck else Trap.DEEP)
    with suppress(OutOfTimeError):
        deadlock = explainer.trap(after, partial(solve, checkpoint=within(_KNOT_SECONDS, checkpoint)))
    return Mistake(index, better, deadlock, pairing, winning, _best_try(after, winning, checkpoint))


def _best_try(lost: Position, line: Sequence[Move], checkpoint: Checkpoint) -> tuple[Move, ...]:
    """Returns the longest of a few games that keep to the winning line's pairs while they can."""
    liked = set(map(ordered, line))
    rng = SeededRandom("best try")

    def game() -> tuple[Move, ...]:
        position = lost
        moves = []
        while open_pairs := position.legal_moves:
            checkpoint()
            moves.append(rng.choice([move for move in open_pairs if move in liked] or open_pairs))
            position = position.after(moves[-1])
        return tuple(moves)

    return max((game() for _ in range(_TRIES)), key=len)
