"""Explanations for puzzles of pairs. Where no move blocks another, only the pairing within a kind can be wrong."""

from collections.abc import Sequence

from game.puzzles.explaining import Correction, Deadlock, Explainer, Solve, Trap, Why
from game.puzzles.pairs.board import pair_board
from game.rules.bits import members
from game.rules.puzzle import Move, Position


class PairExplainer(Explainer):
    def plain_reason(self, position: Position, move: Move) -> Why | None:
        if not position.board.moves_can_block:
            others = tuple(tile for tile in position.copies_of(move[0]) if tile not in move)
            if not others:
                return Why("last-pair")
            if others in position.legal_moves:
                return Why("all-copies", others)
        return super().plain_reason(position, move)

    def alternatives(self, position: Position, move: Move) -> list[Move]:
        """Returns the other open pairs of the same kind."""
        kind = next(tiles for tiles in position.kinds() if move[0] in tiles)
        return [other for other in position.legal_moves if other != move and other[0] in kind]

    def correction(self, before: Position, after: Position, line: Sequence[Move], solve: Solve) -> Correction:
        if before.board.moves_can_block:
            return super().correction(before, after, line, solve)
        taken = members(before.left ^ after.left)[0]
        group = next(tiles for tiles in pair_board(before).pairable_groups(before) if taken in tiles)
        line = _line_opening_with(group, before, line, solve)
        pairing = tuple(move for move in line if move[0] in group)
        return Correction(next(filter(before.is_legal, pairing), line[0]), tuple(line), pairing)

    def trap(self, lost: Position, solve: Solve) -> Deadlock:
        for a, b in (tiles for tiles in lost.kinds() if len(tiles) == 2):
            if lost.board.covers(1 << a, b) or lost.board.covers(1 << b, a):
                return Deadlock(Trap.TWINS, (a, b))
        if square := self.crossed_square(lost):
            return Deadlock(Trap.CROSSED, square)
        return super().trap(lost, solve)

    def crossed_square(self, position: Position) -> tuple[int, ...]:
        """Returns two last pairs that lie crossed in a square, if the rules make that a loss."""
        return ()

    def smallest_knot(self, lost: Position, solve: Solve) -> Position:
        """Takes off each kind without which the position is still lost."""
        if not lost.board.moves_can_block:
            for tiles in sorted(lost.kinds(), key=len, reverse=True):
                if solve(fewer := lost.without(tiles)) is None:
                    lost = fewer
        return lost


def _line_opening_with(group: list[int], before: Position, line: Sequence[Move], solve: Solve) -> Sequence[Move]:
    """Returns a winning line in which two tiles of the group can go at once, if any: that shows the choice best."""
    if any(move[0] in group and before.is_legal(move) for move in line):
        return line
    for move in before.legal_moves:
        if move[0] in group and (rest := solve(before.after(move))) is not None:
            return [move, *rest]
    return line
