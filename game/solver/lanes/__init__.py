"""Plays hundreds of games of one position at once, one in each bit of a Python integer.

Every value here is a set of *lanes*. `gone[tile]` holds the lanes in which that tile has left, so a rule such as
"nothing on top, and one side clear" is a few ANDs and ORs that decide it for all lanes together. The interpreter's
cost per operation is far above the cost of a few hundred more bits, which makes the extra games nearly free.

This works for boards without gravity, where taking a pair never blocks another.
"""

from game.rules.puzzle import Position
from game.rules.shisen import Shisen
from game.rules.solitaire import Solitaire
from game.solver.lanes.base import Lanes
from game.solver.lanes.shisen import ShisenLanes
from game.solver.lanes.solitaire import SolitaireLanes
from game.solver.worker import Checkpoint


def lanes_for(position: Position, checkpoint: Checkpoint) -> Lanes:
    board = position.board
    if isinstance(board, Shisen):
        return ShisenLanes(position, board, checkpoint)
    assert isinstance(board, Solitaire)
    return SolitaireLanes(position, board, checkpoint)
