"""A depth-first search over positions with gravity, with random restarts and a transposition table of lost positions.

Only a move that is provably harmless is taken alone. The table holds pictures of whole boards, so it stays true through
Undo and Shuffle.

It is made of short attempts, so that neither one bad early move nor one bad habit can hold it for long. Some keep to
the order of the last winning line, some to that of the deepest line so far, and some set off from partway along that
one. A move is known by its kind and its two chutes, which no fall changes. The table outlives the attempts, so a proof
of loss still costs each position only once; and the plain attempts grow, to finish such a proof.
"""

from collections.abc import Callable, Collection, Iterator
from functools import reduce
from itertools import accumulate
from random import Random
from typing import Literal, NamedTuple

from game.puzzles.shisen.board import Shisen
from game.puzzles.shisen.gravity.packed_board import CellPair, PackedBoard, Signature
from game.puzzles.shisen.gravity.packed_columns import PackedColumns
from game.puzzles.shisen.gravity.packed_halves import PackedHalves
from game.rules.puzzle import Move, Position
from game.system.jobs import Checkpoint

_MoveOrder = Callable[[int, CellPair], float]  # the move for which it gives least is tried first
_MOST_REMEMBERED = 150_000  # about 33 MB
# High tiles first is best on the whole: they disturb least, and lower the skyline that hides the rest. But most of the
# wins that it is slow to find come quickly to a search that digs.
_LIKINGS_FOR_HEIGHT = (1, 0.25, -0.5)


def packed(position: Position) -> PackedBoard:
    board = position.board
    assert isinstance(board, Shisen)
    return PackedHalves(position, board) if board.fall in ("inward", "outward") else PackedColumns(position, board)


def _appeal_of_cells(board: PackedBoard, attempt: int, random: Callable[[], float]) -> list[float]:
    """Returns a score for each cell. Each attempt weighs height differently, and favours its own random chutes."""
    liking = _LIKINGS_FOR_HEIGHT[attempt % len(_LIKINGS_FOR_HEIGHT)]
    appeal = [liking * height for height in board.heights]
    for cells in board.chutes if attempt else ():
        favour = 8 * random()
        for cell in cells:
            appeal[cell] += favour
    return appeal


class _Attempt(NamedTuple):
    guide: Literal["liked", "deepest", "none"]
    is_partway: bool = False


_ROUND = (
    _Attempt("liked"),
    _Attempt("deepest"),
    _Attempt("none", is_partway=True),
    _Attempt("deepest", is_partway=True),
    _Attempt("none", is_partway=True),
    _Attempt("deepest", is_partway=True),
    _Attempt("none"),
)
_ALLOWANCE = 300  # positions, for an attempt
_GROWTH = 1.04  # of a plain one's, with each round
_RESTART_ALLOWANCE = 120  # positions
_FRESH_RESTART = 3  # one in so many has no guide
_RESTART_SLACK = 3  # moves by which a restart may fall short of the last guide, and yet replace it
_PATIENCE = 25  # attempts that get no deeper, after which any line replaces the deepest


class DepthFirstSearch:
    def __init__(self, position: Position, lost: set[int], liked: Collection[Move]) -> None:
        self.line: list[Move] | None = None
        self.effort = 0  # in positions
        self._board = packed(position)
        self._lost = lost
        self._random = Random(len(lost))  # so that a second search does not repeat the first
        self._pairs = position.count // 2
        self._liked = self._guide = [self._board.signature_of_move(move) for move in liked]
        self._deepest: list[CellPair] = []
        self._attempts = self._stale = self._restarts = 0
        self._restart_left = self._pairs
        self._restart_guide: list[Signature] = []

    @property
    def depth(self) -> int:
        return len(self._deepest)

    def furthest_line(self) -> list[Move]:
        return self._board.as_moves(self._deepest)

    def step(self, checkpoint: Checkpoint) -> bool:
        """Makes one attempt, and returns whether `line` is now the verdict."""
        if len(self._lost) > _MOST_REMEMBERED:
            self._make_room(checkpoint)
        rounds, turn = divmod(self._attempts, len(_ROUND))
        attempt = _ROUND[turn]
        allowance = int(_ALLOWANCE * (_GROWTH ** min(rounds, 500) if attempt == _ROUND[-1] else 1))
        guide = {"liked": self._liked, "deepest": self._guide, "none": []}[attempt.guide]
        start = self._partway() if attempt.is_partway else []
        first = reduce(self._board.after, start, self._board.start)
        line = start + self._descend(first, self._move_order(self._attempts, guide), allowance, checkpoint)
        if len(line) == self._pairs:
            self.line = self._board.as_moves(line)
            return True
        self.effort += allowance
        self._attempts += 1
        self._stale += 1
        if len(line) >= len(self._deepest) or self._stale > _PATIENCE:
            if len(line) != len(self._deepest) or self._stale > _PATIENCE:
                self._stale = 0
            self._deepest = line
            self._guide = self._signatures(self._board.start, line) + self._guide[: 2 * self._pairs]
        return self._board.start in self._lost

    def restart(self, position: Position, checkpoint: Checkpoint) -> list[Move] | None:
        """Makes one short attempt to clear a later position. None proves nothing."""
        first = self._board.picture_of(position)
        self._restarts += 1
        guide = self._restart_guide if self._restarts % _FRESH_RESTART else []
        line = self._descend(first, self._move_order(self._restarts, guide), _RESTART_ALLOWANCE, checkpoint)
        left = position.count // 2 - len(line)
        if not left:
            return packed(position).as_moves(line)
        if left <= self._restart_left + _RESTART_SLACK:
            self._restart_left = left
            self._restart_guide = self._signatures(first, line) + self._restart_guide[: 2 * self._pairs]
        return None

    def _make_room(self, checkpoint: Checkpoint) -> None:
        """Keeps the fuller half of the positions that could still be reached: the emptier are quick to prove again."""
        tiles_in = self._board.tiles_in
        pictures = list(self._lost)
        sample = [count for count in map(tiles_in, pictures[::100]) if count <= 2 * self._pairs]
        kept = range(sorted(sample or [0])[len(sample) // 2] + 1, 2 * self._pairs + 1)
        for start in range(0, len(pictures), 2000):
            checkpoint()
            self._lost.difference_update(it for it in pictures[start : start + 2000] if tiles_in(it) not in kept)

    def _partway(self) -> list[CellPair]:
        """Returns a random start of the deepest line, often most of it.

        It stops before any position known to be lost.
        """
        random = self._random
        back = random.randint(0, len(self._deepest)) if random.random() < 0.5 else 1 + int(random.expovariate(0.1))
        line = self._deepest[: max(0, len(self._deepest) - back)]
        pictures = list(accumulate(line, self._board.after, initial=self._board.start))[1:]
        return line[: next((at for at, picture in enumerate(pictures) if picture in self._lost), len(line))]

    def _signatures(self, first: int, line: list[CellPair]) -> list[Signature]:
        return list(map(self._board.signature, accumulate(line, self._board.after, initial=first), line))

    def _move_order(self, number: int, guide: list[Signature]) -> _MoveOrder:
        random = self._random.random
        appeal = _appeal_of_cells(self._board, number, random)
        if not guide:
            return lambda _picture, pair: random() * 6 - appeal[pair[0]] - appeal[pair[1]]
        rank = {signature: at for at, signature in reversed(list(enumerate(guide)))}.get
        noise = self._random.choice((1, 4, 12)) if number else 0
        unknown = self._random.choice((1000, 1000, self._pairs // 2))
        signature = self._board.signature
        return lambda picture, pair: (
            random() * noise + rank(signature(picture, pair), unknown - appeal[pair[0]] - appeal[pair[1]])
        )

    def _descend(self, first: int, move_order: _MoveOrder, allowance: int, checkpoint: Checkpoint) -> list[CellPair]:
        """Searches depth first from a picture, and returns the longest line that it finds."""
        board = self._board
        after = board.after
        lost = self._lost

        def choices(picture: int) -> Iterator[tuple[CellPair, int]]:
            """Returns the moves to try, in order. In a long search most lead to a known loss, and need no sorting."""
            open_pairs = board.open_pairs(picture)
            onward = [(pair, child) for pair in open_pairs if (child := after(picture, pair)) not in lost]
            if onward and len(open_pairs) > 1 and (harmless := board.harmless(picture, open_pairs)):
                return iter([(harmless, after(picture, harmless))])
            if len(onward) > 1:
                onward.sort(key=lambda choice: move_order(picture, choice[0]))
            return iter(onward)

        stack = [(first, choices(first))]
        line: list[CellPair] = []
        longest: list[CellPair] = []
        while stack and allowance:
            picture, untried = stack[-1]
            if not picture:
                return line
            for pair, child in untried:
                if child not in lost:
                    checkpoint()
                    allowance -= 1
                    line.append(pair)
                    stack.append((child, choices(child)))
                    break
            else:
                if len(line) > len(longest):
                    longest = line.copy()
                lost.add(picture)
                stack.pop()
                del line[-1:]
        return longest
