"""Finds the moves that lost a game, and for each how it could have been won and where it leads instead."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.puzzles.table import puzzle_of
from game.rules.bits import members
from game.rules.chance import Chance
from game.rules.puzzle import Move, Position, ordered
from game.solver.advice import Advisor, since_shuffle
from game.solver.search import OutOfTimeError, solve, within
from game.system.jobs import Checkpoint

_SHORT_REASON = 10  # tiles
_GRAVITY_SECONDS = 6
_TRIES = 10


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
    """Where no move blocks another, only the pairing can be wrong, and any open pair of a winning line will do."""
    better = line[0]
    pairing = tuple[Move, ...]()
    if not before.board.moves_can_block:
        taken = members(before.left ^ after.left)[0]
        rivals = next(tiles for tiles in before.board.rivals(before.kinds()) if taken in tiles)
        line = _opening_with(rivals, before, line, checkpoint)
        pairing = tuple(move for move in line if move[0] in rivals)
        better = next(filter(before.is_legal, pairing), line[0])
    trap, trapped = find_trap(after, checkpoint)
    return Mistake(index, better, trap, trapped, pairing, tuple(line), _best_try(after, line, checkpoint))


def _opening_with(rivals: list[int], before: Position, line: Sequence[Move], checkpoint: Checkpoint) -> Sequence[Move]:
    """A winning line in which two of these tiles can go at once, if there is one: that shows the choice best."""
    if any(move[0] in rivals and before.is_legal(move) for move in line):
        return line
    for move in before.legal_moves:
        if move[0] in rivals and (rest := solve(before.without(move), checkpoint)) is not None:
            return [move, *rest]
    return line


def _best_try(lost: Position, line: Sequence[Move], checkpoint: Checkpoint) -> tuple[Move, ...]:
    """The longest of a few games that keep to the winning line's pairs while they can."""
    liked = set(map(ordered, line))
    chance = Chance("best try")

    def game() -> tuple[Move, ...]:
        position = lost
        moves = []
        while open_pairs := position.legal_moves:
            checkpoint()
            moves.append(chance.choice([move for move in open_pairs if move in liked] or open_pairs))
            position = position.without(moves[-1])
        return tuple(moves)

    return max((game() for _ in range(_TRIES)), key=len)


def find_trap(lost: Position, checkpoint: Checkpoint) -> tuple[Trap, tuple[int, ...]]:
    for a, b in (tiles for tiles in lost.kinds() if len(tiles) == 2):
        if lost.board.covers(1 << a, b) or lost.board.covers(1 << b, a):
            return Trap.TWINS, (a, b)
    if square := puzzle_of(lost.board).knot(lost):
        return Trap.CROSSED, square
    knot = lost if lost.board.moves_can_block else _smallest_knot(lost, checkpoint)
    if knot.count <= _SHORT_REASON:
        return Trap.KNOT, tuple(members(knot.left))
    return (Trap.NO_MOVE if lost.is_stuck else Trap.DEEP), ()


def _smallest_knot(lost: Position, checkpoint: Checkpoint) -> Position:
    """Kinds that are lost even with every other tile off the table, none of which can be spared."""
    for tiles in sorted(lost.kinds(), key=len, reverse=True):
        if solve(fewer := lost.without(tiles), checkpoint) is None:
            lost = fewer
    return lost
