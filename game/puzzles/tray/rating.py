"""How often a plausible player clears a deal of the tray. It never looks under a tile, and never undoes."""

from collections import Counter

from game.puzzles.tray.board import tray_board, waiting
from game.rules.puzzle import Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import kind_of
from game.system.jobs import Checkpoint

_GAMES = 24


def clearing_share(position: Position, checkpoint: Checkpoint) -> float:
    rng = SeededRandom("rating")
    cleared = 0
    for _ in range(_GAMES):
        checkpoint()
        cleared += _clears(position, rng)
    return cleared / _GAMES


def _clears(position: Position, rng: SeededRandom) -> bool:
    """Plays one game. It works on a set that the free tiles can finish, and otherwise digs at random."""
    board = tray_board(position)
    kinds = [kind_of(face) for face in position.faces]
    tray = Counter(waiting(position))
    left = position.left
    free = list(position.free_tiles)
    in_reach = Counter(kinds[tile] for tile in free)
    spare = board.spare_room(position)
    while left and spare:
        lacking = {kind: board.set_size - tray[kind] for kind, count in in_reach.items() if count}
        ready = {kind: count for kind, count in lacking.items() if count <= min(spare, in_reach[kind])}
        fewest = min(ready.values(), default=0)
        tile = rng.choice([it for it in free if ready.get(kinds[it]) == fewest] or free)
        free.remove(tile)
        left ^= 1 << tile
        in_reach[kinds[tile]] -= 1
        tray[kinds[tile]] = (tray[kinds[tile]] + 1) % board.set_size
        spare += -1 if tray[kinds[tile]] else board.set_size - 1
        for freed in board.held_by[tile]:
            if left >> freed & 1 and freed not in free and board.is_free(left, freed):
                free.append(freed)
                in_reach[kinds[freed]] += 1
    return not left
