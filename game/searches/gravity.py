"""The exact search for Shisen-Sho with gravity.

A move can block others here, even the last two of a kind, so the search is depth first over every legal move, with a
table of lost positions; only a move that is provably harmless is taken alone. It restarts with a growing allowance and
another taste in moves, so that neither one bad early move nor one bad habit can hold it for long. The table outlives
the restarts, so a proof of loss still costs each position only once. It holds pictures of whole boards, so it stays
true through Undo and Shuffle.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import count
from random import Random

from game.rules.chance import Chance
from game.rules.puzzle import Move, Position
from game.rules.shisen import Shisen
from game.searches.packed_board import Drop, PackedBoard
from game.searches.packed_columns import PackedColumns
from game.searches.packed_halves import PackedHalves
from game.searches.search import Lessons, Search
from game.system.jobs import Checkpoint

_MOST_REMEMBERED = 250_000  # about 55 MB
_MOST_INHERITED = 100_000  # leaves a new search room for some seconds of its own work
# High tiles first is best on the whole: they disturb least, and lower the skyline that hides the rest. But most of the
# wins that it is slow to find come quickly to a search that digs.
_LIKINGS_FOR_HEIGHT = (1, 0.25, -0.5)
_RATING_GAMES = 20


def packed(position: Position) -> PackedBoard:
    board = position.board
    assert isinstance(board, Shisen)
    return PackedHalves(position, board) if board.fall in ("inward", "outward") else PackedColumns(position, board)


def _appeal_of_cells(board: PackedBoard, attempt: int, random: Callable[[], float]) -> list[float]:
    """Each attempt has its own liking for height, and after the first, its own favourite chutes."""
    liking = _LIKINGS_FOR_HEIGHT[attempt % len(_LIKINGS_FOR_HEIGHT)]
    appeal = [liking * height for height in board.heights]
    for cells in board.chutes if attempt else ():
        favour = 8 * random()
        for cell in cells:
            appeal[cell] += favour
    return appeal


class WithGravity(Search):
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        board = packed(position)
        random = Random(1).random
        lost = lessons.lost_pictures
        after = board.after
        if len(lost) > _MOST_INHERITED:
            lost.clear()

        def choices(picture: int) -> Iterator[Drop]:
            drops = board.drops(picture)
            if len(drops) > 1:
                if harmless := board.harmless(picture, drops):
                    return iter([harmless])
                drops.sort(key=lambda drop: random() * 6 - appeal[drop[0]] - appeal[drop[1]])
            return iter(drops)

        for attempt in count():
            allowance = int(150 * 1.15 ** min(attempt, 200))
            appeal = _appeal_of_cells(board, attempt, random)
            if len(lost) > _MOST_REMEMBERED:
                lost.clear()
            line: list[Drop] = []
            stack = [(board.start, choices(board.start))]
            while stack and allowance:
                picture, untried = stack[-1]
                if not picture:
                    return board.as_moves(line)
                for drop in untried:
                    if (child := after(picture, drop)) not in lost:
                        checkpoint()
                        allowance -= 1
                        line.append(drop)
                        stack.append((child, choices(child)))
                        break
                else:
                    lost.add(picture)
                    stack.pop()
                    del line[-1:]
            if not stack:
                break
        return None

    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        """The player notices two pairs, and takes the higher."""
        board = packed(position)
        chance = Chance("rating")
        cleared = 0
        for _ in range(_RATING_GAMES):
            picture = board.start
            while drops := sorted(board.drops(picture)):
                checkpoint()
                noticed = chance.choice(drops), chance.choice(drops)
                picture = board.after(picture, max(noticed, key=lambda drop: sum(board.heights[at] for at in drop)))
            cleared += not picture
        return cleared / _RATING_GAMES
