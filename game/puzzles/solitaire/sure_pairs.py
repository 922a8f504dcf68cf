"""Finds the pairs that cannot lose, whatever is hidden.

It reads only the faces of tiles on which nothing lies, and how many of each kind are left. A sure pair stays sure
until its kind is touched, so the order in which they are taken does not matter.
"""

from game.puzzles.explaining import Why
from game.puzzles.solitaire.board import Solitaire
from game.rules.bits import mask_of
from game.rules.puzzle import Move, Position


def why_sure(position: Position, move: Move) -> Why | None:
    """Returns why an open pair is sure, or None if it is not."""
    board = position.board
    assert isinstance(board, Solitaire)
    others = [tile for tile in position.copies_of(move[0]) if tile not in move]
    if not others:
        return Why("last-pair")
    if len(others) > 2:
        return None
    after = position.left & ~mask_of(move)
    ready = tuple(tile for tile in others if not board.covers(position.left, tile) and board.is_free(after, tile))
    if len(ready) == 2:
        return Why("all-copies", ready)
    return Why("spare-copy", ready) if ready and board.holds_nothing(after, ready[0]) else None
