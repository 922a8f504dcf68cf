"""Review's "Show me": the game played on from its mistake, as well as it can be."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from game.common.phrases import N_
from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.scenes.puzzle.words import move_words
from game.solver.review import Mistake

_FIRST_MOVE = 1.2
_SLOWEST = 0.45
_ALL_MOVES = 6.0
_AT_THE_END = 3.0  # seconds


class Step(NamedTuple):
    before: Position
    move: Move | None
    caption: str
    seconds: float  # until the next
    trapped: tuple[int, ...] = ()


class Demonstration:
    def __init__(self, before: Position, after: Position, mistake: Mistake) -> None:
        self._steps = _steps(before, after, mistake)
        self._step = next(self._steps)
        self._left = self._step.seconds
        self.is_over = False

    @property
    def position(self) -> Position:
        before, move = self._step.before, self._step.move
        return before.after(move) if move else before

    @property
    def caption(self) -> str:
        return self._step.caption

    @property
    def trapped(self) -> tuple[int, ...]:
        return self._step.trapped

    def update(self, seconds: float) -> Step | None:
        """Returns the step that has just begun, if any. The last step stays on show."""
        self._left -= seconds
        if self._left > 0 or not (step := next(self._steps, None)):
            self.is_over = self._left <= 0
            return None
        self._step = step
        self._left = step.seconds
        return step


def _steps(before: Position, after: Position, mistake: Mistake) -> Iterator[Step]:
    played = next(move for move in before.legal_moves if before.after(move).left == after.left)
    end = reduce(Position.after, mistake.best_try, after)
    yield from _played(before, (played, *mistake.best_try), N_("Your move, and then the best play that was found…"))
    trapped = mistake.deadlock.tiles or tuple(tile for pair in mistake.pairing for tile in pair)
    lit = tuple(filter(end.has, trapped)) or tuple(members(end.left) if len(played) > 1 else ())
    yield Step(end, None, move_words(before).dead_end, _AT_THE_END, lit)
    if before.board.moves_can_block:
        yield from _played(before, mistake.winning, move_words(before).instead)
        yield Step(before.without(members(before.left)), None, N_("Cleared!"), 0)


def _played(position: Position, line: Sequence[Move], caption: str) -> Iterator[Step]:
    yield Step(position, None, caption, _SLOWEST)
    for index, move in enumerate(line):
        yield Step(position, move, caption, min(_SLOWEST, _ALL_MOVES / len(line)) if index else _FIRST_MOVE)
        position = position.after(move)
