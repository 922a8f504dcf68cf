"""Hints for one game, and what is remembered from one position to the next."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from game.puzzles.explaining import Why
from game.puzzles.search import Lessons, Unfinished
from game.rules.puzzle import Move, Position, PositionKey
from game.solver.reordering import playable_together, rest_of, still_clears
from game.solver.search import OutOfTimeError, solve, within
from game.system.jobs import Checkpoint

_FIRST_SLICE = 0.1  # seconds
_SLICE_GROWTH = 1.5  # a stopped search goes on where it was, but its steps grow longer
_WORTH_JOINING = 3  # moves, to be judged together
_JOINT_SLICE = 0.15  # seconds, for each of them
_MOST_HELD = 400_000  # positions in memory, at which looking ahead stops
Line = tuple[Move, ...]
Proofs = dict[PositionKey, Line | None]  # for each position, moves that clear it; None where it is lost


@dataclass(frozen=True)
class Advice:
    """Holds either a move that keeps the game winnable, or how far back a winnable position lies."""

    position: Position
    move: Move | None = None
    undo: int = 0
    lost: bool = False  # proved
    exact: bool = True  # False: `undo` leads to a winnable position, but a later one may be winnable too
    why: Why | None = None


class Advisor:
    """Keeps the proofs about one game. The solver's advisor searches; the game's own only absorbs its proofs.

    A `past` is every position from the deal to the present one. Between two shuffles each follows from the one before
    by a move, so that once one is lost, so are the rest; and what a search ruled out holds from its position onwards.
    """

    def __init__(self) -> None:
        self._lines: Proofs = {}
        self._ruled_out: dict[PositionKey, set[Move]] = {}
        self._lost_pictures: set[int] = set()
        self._dead_ends: dict[tuple[str, ...], set[int]] = {}
        self._unfinished: Unfinished = {}

    def learn(self, position: Position, line: Sequence[Move]) -> None:
        self._lines[position.key] = tuple(line)

    def proofs(self, past: Sequence[Position]) -> Proofs:
        return {position.key: self._lines[position.key] for position in past if position.key in self._lines}

    def absorb(self, proofs: Proofs) -> None:
        self._lines |= proofs

    def known_line(self, position: Position) -> Line:
        return self._lines.get(position.key) or ()

    def proved_pairs(self, position: Position) -> list[Move]:
        """Returns the moves known to win. Where no move blocks another, that is any open move of a winning line."""
        line = self.known_line(position)
        return list(line[:1] if position.board.moves_can_block else filter(position.is_legal, line))

    def advise(self, past: Sequence[Position], checkpoint: Checkpoint) -> Advice:
        """Returns advice for the last position. It is exact, unless the checkpoint runs out of time."""
        with suppress(OutOfTimeError):
            if self.line_from(past, checkpoint) is None:
                self.last_winnable(past, checkpoint)
        return self.best_known(past)

    def best_known(self, past: Sequence[Position]) -> Advice:
        """Returns what can be said without any more search."""
        present = past[-1]
        if line := self._lines.get(present.key):
            return Advice(present, move=line[0])
        run = since_shuffle(past)
        # A deal and a shuffle are winnable by the way they are made.
        winnable = max((at for at, position in enumerate(run) if self._lines.get(position.key)), default=0)
        lost = [self._is_known_lost(position) for position in run]
        exact = any(lost[: winnable + 2])
        return Advice(present, undo=len(run) - 1 - winnable, lost=any(lost), exact=exact)

    def last_winnable(self, past: Sequence[Position], checkpoint: Checkpoint) -> int:
        """Returns the index of the position before the losing move, in a past that ends lost."""
        first = len(past) - len(since_shuffle(past))
        known = (at for at in range(first, len(past)) if self._lines.get(past[at].key))
        winnable = max(known, default=first)
        lost = len(past) - 1
        while lost - winnable > 1:
            # With gravity a proof of loss grows dear fast, and builds on the proofs for later positions.
            middle = lost - 1 if past[0].board.moves_can_block else (winnable + lost) // 2
            if self.line_from(past[: middle + 1], checkpoint) is None:
                lost = middle
            else:
                winnable = middle
        return winnable

    def look_ahead(self, past: Sequence[Position], checkpoint: Checkpoint) -> None:
        """Judges each move that might come next. The easy ones are soon done, and the rest share the time.

        Most moves keep a game winnable, so one win after several of them is tried first: it proves them all.
        """
        present = past[-1]
        self._share_line(present, self.known_line(present), checkpoint)
        seconds = _FIRST_SLICE
        tried: list[Move] = []
        while waiting := self._unjudged(present):
            self._keep_unfinished(map(present.after, waiting))
            together = playable_together(present, waiting)
            if len(together) >= _WORTH_JOINING and together != tried:
                tried = together
                turns = [(together, _JOINT_SLICE * len(together))]
            else:
                turns = [([move], seconds) for move in waiting]
                seconds *= _SLICE_GROWTH
            for moves, allowed in turns:
                if sum(search.held for search in self._unfinished.values()) > _MOST_HELD:
                    return
                checkpoint()
                if line := self._line_beginning(past, moves, within(allowed, checkpoint)):
                    self._share_line(present, line, checkpoint)
        self._keep_unfinished(())

    def _unjudged(self, position: Position) -> list[Move]:
        return [move for move in position.legal_moves if position.after(move).key not in self._lines]

    def _line_beginning(self, past: Sequence[Position], moves: list[Move], checkpoint: Checkpoint) -> Line | None:
        with suppress(OutOfTimeError):
            line = self._judge((*past, reduce(Position.after, moves, past[-1])), checkpoint)
            return None if line is None else (*moves, *line)
        return None

    def _share_line(self, position: Position, line: Line, checkpoint: Checkpoint) -> None:
        """Marks as winning each move of a winning line that could as well come first."""
        for move in self._unjudged(position):
            checkpoint()
            onward = position.after(move)
            if still_clears(onward, rest := rest_of(line, onward)):
                self.learn(onward, rest)

    def line_from(self, past: Sequence[Position], checkpoint: Checkpoint) -> Line | None:
        """Returns moves that clear the last position, or None where it is lost."""
        if past[-1].key not in self._lines:
            self._keep_unfinished(past[-1:])
        return self._judge(past, checkpoint)

    def _keep_unfinished(self, positions: Iterable[Position]) -> None:
        keys = {position.key for position in positions}
        self._unfinished = {key: search for key, search in self._unfinished.items() if key in keys}

    def _judge(self, past: Sequence[Position], checkpoint: Checkpoint) -> Line | None:
        key = past[-1].key
        if key not in self._lines:
            self._lines[key] = self._search(since_shuffle(past), checkpoint)
        return self._lines[key]

    def _search(self, run: Sequence[Position], checkpoint: Checkpoint) -> Line | None:
        present = run[-1]
        earlier = [position.key for position in reversed(run)]
        if any(map(self._is_known_lost, run)):
            return None
        last_line = next(filter(None, map(self._lines.get, earlier)), ())
        liked = rest_of(last_line, present)
        if still_clears(present, liked):
            return liked
        ruled_out = next(filter(None, map(self._ruled_out.get, earlier)), set())
        lessons = Lessons(ruled_out, self._lost_pictures, self._dead_ends, self._unfinished)
        line = solve(present, checkpoint, lessons, liked)
        self._ruled_out[earlier[0]] = lessons.ruled_out
        return None if line is None else tuple(line)

    def _is_known_lost(self, position: Position) -> bool:
        return self._lines.get(position.key, ()) is None


def since_shuffle(past: Sequence[Position]) -> Sequence[Position]:
    start = len(past) - 1
    while start and past[start - 1].left != past[start].left:
        start -= 1
    return past[start:]
