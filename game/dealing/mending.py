"""Turns a plain Shisen-Sho shuffle into one that is known to clear.

The shuffle is played out at random. Where play runs dry, two of the tiles still on the table trade faces so that
a pair opens. That cannot spoil the moves already made, which saw those tiles only as obstacles, with or without
gravity. So one pass always ends with a cleared board, and the deal differs from the shuffle by a few swaps.
"""

from collections.abc import Callable
from itertools import combinations

from game.rules.bits import members
from game.rules.chance import Chance
from game.rules.puzzle import Board, Move, Position


def play_and_mend(board: Board, faces: list[str], left: int, chance: Chance) -> list[Move]:
    """Mends `faces` in place and returns the moves that clear them. Each level must hold its kinds in pairs."""
    dealt_at = board.places_of(left)

    def apart(a: int, b: int) -> bool:
        return abs(dealt_at[a][0] - dealt_at[b][0]) + abs(dealt_at[a][1] - dealt_at[b][1]) > 1

    line: list[Move] = []
    pairs = _twins(board, faces, left, chance)
    while left:
        joins = board.joiner(left)
        move = next((pair for pair in pairs if joins(*pair)), None)
        if move is None:
            a, b = move = _opening(members(left), joins, apart, chance)
            twin = next(x + y - a for x, y in pairs if a in (x, y))
            faces[b], faces[twin] = faces[twin], faces[b]
            pairs = _twins(board, faces, left, chance)
        line.append(move)
        left ^= 1 << move[0] | 1 << move[1]
        # The pairs that just failed go to the back: few of them will have opened.
        at = pairs.index(move)
        pairs = [pair for pair in pairs[at:] + pairs[:at] if pair[0] not in move and pair[1] not in move]
    return line


def _twins(board: Board, faces: list[str], left: int, chance: Chance) -> list[Move]:
    kinds = Position(board, tuple(faces), left).kinds()
    pairs = (pair for tiles in kinds for pair in combinations(tiles, 2))
    return chance.shuffled((a, b) for a, b in pairs if board.places[a][2] == board.places[b][2])


def _opening(
    tiles: list[int], joins: Callable[[int, int], bool], apart: Callable[[int, int], bool], chance: Chance
) -> Move:
    """Two places that a line joins; the top level always has some. Neighbours come last, so no twins are planted."""
    order = chance.shuffled(tiles)
    first, second = next((pair for pair in combinations(order, 2) if apart(*pair) and joins(*pair)), None) or next(
        pair for pair in combinations(order, 2) if joins(*pair)
    )
    return min(first, second), max(first, second)
