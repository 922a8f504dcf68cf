"""A depth-first search that assumes nothing about the rules. It can be slow, but it is never wrong."""

from collections.abc import Collection

from game.puzzles.search import Lessons, Search
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.system.jobs import Checkpoint

_RATING_GAMES = 20
_MOST_REMEMBERED = 500_000


class ExhaustiveSearch(Search):
    def solve(
        self, position: Position, checkpoint: Checkpoint, lessons: Lessons, liked: Collection[Move]
    ) -> list[Move] | None:
        lost: set[int] = set()
        line: list[Move] = []
        stack = [(position, iter(position.legal_moves))]
        while stack:
            checkpoint()
            here, untried = stack[-1]
            if here.is_won:
                return line
            move = next(untried, None)
            if move is None:
                if len(lost) > _MOST_REMEMBERED:
                    lost.clear()
                lost.add(here.left)
                stack.pop()
                del line[-1:]
            elif (after := here.after(move)).left not in lost:
                line.append(move)
                stack.append((after, iter(after.legal_moves)))
        return None

    def clearing_share(self, position: Position, checkpoint: Checkpoint) -> float:
        rng = SeededRandom("rating")
        cleared = 0
        for _ in range(_RATING_GAMES):
            here = position
            while here.legal_moves:
                checkpoint()
                here = here.after(rng.choice(here.legal_moves))
            cleared += here.is_won
        return cleared / _RATING_GAMES
