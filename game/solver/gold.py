"""The shortest way to take one tile. Breadth first, so it is for the Journey's tight positions only."""

from collections.abc import Sequence

from game.rules.puzzle import Move, Position
from game.solver.advice import Advice
from game.system.jobs import Checkpoint


def shortest_way(position: Position, tile: int, checkpoint: Checkpoint) -> tuple[Move, ...] | None:
    ways: list[tuple[Position, tuple[Move, ...]]] = [(position, ())]
    seen = {position.left}
    for here, way in ways:
        checkpoint()
        for move in here.open_pairs():
            if tile in move:
                return (*way, move)
            if (after := here.without(move)).left not in seen:
                seen.add(after.left)
                ways.append((after, (*way, move)))
    return None


def advise_towards(tile: int, past: Sequence[Position], checkpoint: Checkpoint) -> Advice:
    for back, position in enumerate(reversed(past)):
        if way := shortest_way(position, tile, checkpoint):
            return Advice(past[-1], undo=back, lost=True) if back else Advice(position, move=way[0])
    return Advice(past[-1], lost=True, exact=False)
