"""Proofs that need no search: the moves of a winning line, taken in another order."""

from collections.abc import Iterable, Sequence

from game.rules.bits import mask_of
from game.rules.puzzle import Move, Position, ordered


def rest_of(line: Iterable[Move], position: Position) -> tuple[Move, ...]:
    return tuple(ordered(move) for move in line if all(map(position.has, move)))


def still_clears(position: Position, rest_of_line: Sequence[Move]) -> bool:
    """Returns whether the rest of a winning line still wins. If no move blocks another, order cannot matter."""
    if mask_of(tile for move in rest_of_line for tile in move) != position.left:
        return False
    return not position.board.moves_can_block or _can_be_played(position, rest_of_line)


def playable_together(position: Position, open_pairs: Iterable[Move]) -> list[Move]:
    """Returns as many moves as it finds that can be played in their order, whichever of them is taken first."""
    together: list[Move] = []
    after = position
    for move in open_pairs:
        if after.is_legal(move) and _can_be_played(position.after(move), together):
            together.append(move)
            after = after.after(move)
    return together


def _can_be_played(position: Position, moves: Iterable[Move]) -> bool:
    for move in moves:
        if not position.is_legal(move):
            return False
        position = position.after(move)
    return True
