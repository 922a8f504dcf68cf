"""The exact search for Shisen-Sho with gravity.

A move can block others here, even the last two of a kind, so the search is depth first over every legal move, with a
table of lost positions; only a move that is provably harmless is taken alone. It restarts with a growing allowance, so
that one bad early move cannot hold it for long. The table outlives the restarts, so a proof of loss still costs each
position only once.
"""

from collections.abc import Iterator
from itertools import count
from random import Random

from game.rules.puzzle import Move, Position
from game.solver.well import Drop, Well
from game.solver.worker import Checkpoint

_MOST_REMEMBERED = 150_000  # about 35 MB


def solve_with_gravity(position: Position, checkpoint: Checkpoint, lost: set[int]) -> list[Move] | None:
    """`lost` holds pictures of whole boards, so it stays true through Undo and Shuffle, and may be kept."""
    well, random = Well(position), Random(1).random
    stride, after = well.stride, well.after

    def choices(picture: int) -> Iterator[Drop]:
        drops = well.drops(picture)
        if len(drops) > 1:
            if harmless := well.harmless(picture, drops):
                return iter([harmless])
            # High tiles first: they disturb least, and lower the skyline that hides the rest.
            drops.sort(key=lambda drop: random() * 6 - drop[0] % stride - drop[1] % stride)
        return iter(drops)

    for attempt in count():
        allowance = int(150 * 1.15 ** min(attempt, 200))
        if len(lost) > _MOST_REMEMBERED:
            lost.clear()
        line: list[Drop] = []
        stack = [(well.start, choices(well.start))]
        while stack and allowance:
            picture, untried = stack[-1]
            if not picture:
                return well.as_moves(line)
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
