"""Deals the tray's games. It is frozen.

It plays the bare shape forwards, and gives each tile its face as it is taken. It keeps tiles waiting in the tray on
purpose, and likes to finish a set with a tile that has only just been freed, so that the player has to dig.
"""

from functools import partial
from typing import NamedTuple

from game.puzzles.dealer import Dealer
from game.puzzles.tray.board import tray_board, waiting
from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import FLOWERS, SEASONS, kind_of


class _Style(NamedTuple):
    fullness: int  # the hundredths of the tray that it likes to keep in use
    digging: int  # in a hundred tiles that add to a set, those that were freed last
    breadth: int  # the more, the longer any other tile has been free, so the more sets are in reach at once


def _lay_sets(style: _Style, position: Position, faces: list[str], rng: SeededRandom) -> list[Move] | None:
    board = tray_board(position)
    begun, fresh = _sets_to_lay(position, rng)
    spare = board.spare_room(position)
    if position.left and min(map(len, begun), default=board.set_size) > spare:
        return None
    left = position.left
    free = list(position.free_tiles)  # in the order in which they were freed
    line: list[Move] = []
    while left:
        is_roomy = 100 * (board.room - spare) < style.fullness * (board.room - 1)
        # Some set must always lack no more tiles than there is room for.
        nearest = min(map(len, begun), default=board.set_size)
        can_begin = bool(fresh) and min(nearest, board.set_size - 1) < spare
        is_new = can_begin and (not begun or (is_roomy and rng.below(4) > 0))
        if is_new:
            begun.append(lacking := fresh.pop())
        else:
            lacking = rng.choice([it for it in begun if nearest < spare or len(it) == nearest])
        digs = not is_new and rng.below(100) < style.digging
        tile = free.pop(-1 if digs else min(rng.below(len(free)) for _ in range(style.breadth)))
        faces[tile] = lacking.pop()
        spare += -1 if lacking else board.set_size - 1
        begun = [it for it in begun if it]
        line.append((tile,))
        left ^= 1 << tile
        freed = (it for it in board.held_by[tile] if left >> it & 1 and it not in free and board.is_free(left, it))
        free += rng.shuffled(freed)
    return line


def _sets_to_lay(position: Position, rng: SeededRandom) -> tuple[list[list[str]], list[list[str]]]:
    """Returns the faces that the tray's unfinished sets lack, and the whole sets in a random order."""
    size = tray_board(position).set_size
    in_tray = waiting(position)
    kinds: dict[str, list[str]] = {}
    for tile in members(position.left):
        kinds.setdefault(kind_of(position.faces[tile]), []).append(position.faces[tile])
    begun, fresh = [], []
    for kind, faces in kinds.items():
        lacking = -in_tray.get(kind, 0) % size
        begun += [faces[:lacking]] if lacking else []
        fresh += [faces[at : at + size] for at in range(lacking, len(faces), size)]
    return begun, rng.shuffled(fresh)


_GENTLE, *_HARDER = (partial(_lay_sets, it) for it in (_Style(30, 5, 30), _Style(50, 30, 8), _Style(100, 95, 1)))
PAIRS_DEALER = Dealer(_GENTLE, (FLOWERS, SEASONS), harder=tuple(_HARDER))
TRIPLES_DEALER = Dealer(_GENTLE, harder=tuple(_HARDER), copies=6)
