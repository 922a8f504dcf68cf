"""The exact search for Shisen-Sho with gravity.

A move can block others here, even the last two of a kind, so no move is assumed safe: the search is depth first over
every legal move, with a table of lost positions. It restarts with a growing allowance, so that one bad early move
cannot hold it for long; the table outlives the restarts, so a proof of loss still costs each position only once.
"""

from collections.abc import Iterator
from itertools import count
from random import Random

from game.rules.puzzle import Move, Position
from game.rules.shisen import Shisen
from game.rules.tiles import kind_of
from game.solver.worker import Checkpoint

Columns = list[bytes]  # the kind of each tile, from the bottom up
Drop = tuple[int, int, int, int]  # column and height of two tiles, the first not after the second

_MOST_REMEMBERED = 300_000  # about 50 MB


def columns_of(position: Position) -> Columns:
    assert isinstance(position.board, Shisen)
    codes = {kind: code for code, kind in enumerate(sorted(set(map(kind_of, position.faces))), 1)}
    return [
        bytes(codes[kind_of(position.faces[tile])] for tile in column if position.has(tile))
        for column in position.board.columns
    ]


def drops(columns: Columns) -> list[Drop]:
    """The legal moves.

    Settled columns leave few kinds of line. Neighbours touch. Any two tops meet over the skyline, and any two
    bottom tiles through the lane. Two tiles on the walls of one valley meet through it. And a tile on a wall reaches
    the top of any column that it looks across or straight at.
    """
    found: set[Drop] = set()
    tops: dict[int, list[tuple[int, int]]] = {}
    bottoms: dict[int, list[int]] = {}
    walls: dict[int, list[tuple[int, int, int, int]]] = {}
    heights = [*map(len, columns), 0]  # the last also serves as column -1: both are the lane
    last, previous = len(columns), b""
    for x, column in enumerate(columns):
        if not column:
            previous = column
            continue
        top = heights[x] - 1
        beneath = 0
        for y, kind in enumerate(column):
            if kind == beneath:
                found.add((x, y - 1, x, y))
            beneath = kind
        for y, (kind, beside) in enumerate(zip(column, previous, strict=False)):
            if kind == beside:
                found.add((x - 1, y, x, y))
        previous = column
        if (kind := column[top]) in tops:
            for u, v in tops[kind]:
                found.add((u, v, x, top))
            tops[kind].append((x, top))
        else:
            tops[kind] = [(x, top)]
        if (kind := column[0]) in bottoms:
            for u in bottoms[kind]:
                found.add((u, 0, x, 0))
            bottoms[kind].append(x)
        else:
            bottoms[kind] = [x]
        low = high = x
        for y in range(min(heights[x - 1], heights[x + 1]), top + 1):
            while low >= 0 and heights[low - 1] <= y:
                low -= 1
            while high < last and heights[high + 1] <= y:
                high += 1
            # The tile sees along its row from `low` to `high`.
            if (kind := column[y]) in walls:
                for u, v, other_low, other_high in walls[kind]:
                    start, end = max(low, other_low), min(high, other_high)
                    if start < end or (start == end and start != x and start != u):
                        found.add((u, v, x, y))
                walls[kind].append((x, y, low, high))
            else:
                walls[kind] = [(x, y, low, high)]
    for kind, seen in walls.items():
        if kind in tops:
            for u, v in tops[kind]:
                for x, y, low, high in seen:
                    if low <= u <= high and u != x:
                        found.add((u, v, x, y) if u < x else (x, y, u, v))
    return list(found)


def after(columns: Columns, drop: Drop) -> Columns:
    ax, ay, bx, by = drop
    columns = columns.copy()
    columns[bx] = columns[bx][:by] + columns[bx][by + 1 :]
    columns[ax] = columns[ax][:ay] + columns[ax][ay + 1 :]
    return columns


def solve_with_gravity(position: Position, checkpoint: Checkpoint, lost: set[bytes]) -> list[Move] | None:
    """`lost` holds pictures of whole boards, so it stays true through Undo and Shuffle, and may be kept."""
    start, random = columns_of(position), Random(1)

    def choices(columns: Columns) -> Iterator[Drop]:
        # High tiles first: they disturb least, and lower the skyline that hides the rest.
        return iter(sorted(drops(columns), key=lambda drop: random.random() * 6 - drop[1] - drop[3]))

    for attempt in count():
        allowance = int(150 * 1.15 ** min(attempt, 200))
        if len(lost) > _MOST_REMEMBERED:
            lost.clear()
        line: list[Drop] = []
        stack = [(start, b"\0".join(start), choices(start))]
        while stack and allowance:
            columns, picture, untried = stack[-1]
            if len(picture) < len(columns):
                return _as_moves(position, line)
            for drop in untried:
                child = after(columns, drop)
                if (child_picture := b"\0".join(child)) not in lost:
                    checkpoint()
                    allowance -= 1
                    line.append(drop)
                    stack.append((child, child_picture, choices(child)))
                    break
            else:
                lost.add(picture)
                stack.pop()
                del line[-1:]
        if not stack:
            break
    return None


def _as_moves(position: Position, line: list[Drop]) -> list[Move]:
    assert isinstance(position.board, Shisen)
    columns = [[tile for tile in column if position.has(tile)] for column in position.board.columns]
    moves = []
    for ax, ay, bx, by in line:
        b, a = columns[bx].pop(by), columns[ax].pop(ay)
        moves.append((min(a, b), max(a, b)))
    return moves
