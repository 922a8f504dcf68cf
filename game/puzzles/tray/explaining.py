"""Says what a hinted tile is for."""

from game.puzzles.explaining import Explainer, Why
from game.puzzles.tray.board import tray_board, waiting
from game.rules.puzzle import Move, Position
from game.rules.tiles import kind_of


class TrayExplainer(Explainer):
    hides_faces = True

    def plain_reason(self, position: Position, move: Move) -> Why | None:
        """A kind whose every copy is free can go at once, if there is room for its first set."""
        copies = position.copies_of(move[0])
        if set(copies) <= set(position.free_tiles) and _lacking(position, move) <= _room(position):
            return Why("last-copies", tuple(tile for tile in copies if tile not in move))
        return super().plain_reason(position, move)

    def aim_of(self, position: Position, move: Move) -> Why:
        lacking = _lacking(position, move)
        if lacking == 1:
            return Why("completes-set")
        free = set(position.after(move).free_tiles)
        kin = tuple(tile for tile in position.copies_of(move[0]) if tile in free and not position.covered >> tile & 1)
        if len(kin) >= lacking - 1 and lacking <= _room(position):
            return Why("starts-set", kin)
        return Why("digs")


def _lacking(position: Position, move: Move) -> int:
    """Returns how many tiles the move's set lacks, its own included."""
    return tray_board(position).set_size - waiting(position).get(kind_of(position.faces[move[0]]), 0)


def _room(position: Position) -> int:
    return tray_board(position).spare_room(position)
