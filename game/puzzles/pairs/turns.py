"""Take turns: two share a board. A pair scores one, and whoever takes a kind's last pair moves again."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from game.puzzles.pairs.board import pair_board
from game.rules.bits import members
from game.rules.puzzle import Position
from game.rules.seeded_random import SeededRandom


class Scores(NamedTuple):
    """
    >>> from game.puzzles.solitaire.board import Solitaire
    >>> row = Position.dealt(Solitaire.on([(x, 0, 0) for x in range(0, 12, 2)]), "1m 1m 2m 2m 1m 1m".split())
    >>> Scores.after([row, row.without((0, 5)), row.without((0, 5, 1, 4))], starter=0)
    Scores(pairs=(1, 1), mover=1, last_movers=(0, 1))
    """

    pairs: tuple[int, int]
    mover: int
    last_movers: tuple[int | None, ...]  # of each step so far; None for a shuffle

    @classmethod
    def after(cls, past: Sequence[Position], starter: int) -> "Scores":
        mover = starter
        movers: list[int | None] = []
        for before, after in pairwise(past):
            taken = members(before.left ^ after.left)
            movers.append(mover if taken else None)
            if taken and any(before.matches(taken[0], tile) for tile in members(after.left)):
                mover = 1 - mover
        return cls((movers.count(0), movers.count(1)), mover, tuple(movers))


def with_a_pair_open(position: Position, seed: int) -> tuple[str, ...] | None:
    """Returns the faces shuffled so that some pair is open, or None if no shuffle can open one."""
    tiles = members(position.left)
    joins = pair_board(position).pair_test(position.left)
    if not (places := next((pair for pair in combinations(position.free_tiles, 2) if joins(*pair)), None)):
        return None
    rng = SeededRandom("turns", seed)
    twins = rng.choice(position.kinds())[:2]
    order = [*twins, *rng.shuffled(tile for tile in tiles if tile not in twins)]
    faces = list(position.faces)
    for place, tile in zip([*places, *(tile for tile in tiles if tile not in places)], order, strict=True):
        faces[place] = position.faces[tile]
    return tuple(faces)
