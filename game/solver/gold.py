"""The shortest way to take one tile. Breadth first, so it is for the Journey's tight positions only."""

from collections.abc import Sequence
from math import inf

from game.puzzles.explaining import Why
from game.rules.puzzle import Move, Position
from game.solver.advice import Advice
from game.system.jobs import Checkpoint


def shortest_way(position: Position, tile: int, checkpoint: Checkpoint, most: float = inf) -> tuple[Move, ...] | None:
    ways: list[tuple[Position, tuple[Move, ...]]] = [(position, ())]
    seen = {position.left}
    for here, way in ways:
        checkpoint()
        if len(way) >= most:
            break
        for move in here.board.moves(here):
            after = here.after(move)
            if not after.has(tile):
                return (*way, move)
            if after.left not in seen:
                seen.add(after.left)
                ways.append((after, (*way, move)))
    return None


def advise_towards(tile: int, past: Sequence[Position], checkpoint: Checkpoint, par: float = inf) -> Advice:
    """Returns the first move of a shortest way to take the tile. With a `par`, no longer way will do."""
    for back, position in enumerate(reversed(past)):
        if way := shortest_way(position, tile, checkpoint, par - (len(past) - 1 - back)):
            return (
                Advice(past[-1], undo=back, lost=True)
                if back
                else Advice(position, way[0], why=Why("shortest", to_go=len(way)))
            )
    return Advice(past[-1], lost=True, exact=False)
