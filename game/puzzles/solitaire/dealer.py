"""Solitaire's dealer. It is frozen."""

from game.puzzles.dealer import Dealer
from game.puzzles.solitaire.board import Solitaire
from game.puzzles.solitaire.clearing import clearing_order
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import FLOWERS, SEASONS


def _lay_pairs(position: Position, faces: list[str], rng: SeededRandom) -> list[Move] | None:
    """Chooses an order in which the places can empty, then lays a matching pair on each step of it."""
    assert isinstance(position.board, Solitaire)
    line = clearing_order(position.board, position.left, rng)
    if line is not None:
        kinds = [rng.shuffled(position.faces[tile] for tile in tiles) for tiles in position.kinds()]
        pairs = rng.shuffled(pair for kind in kinds for pair in zip(kind[::2], kind[1::2], strict=True))
        for (a, b), pair in zip(line, pairs, strict=True):
            faces[a], faces[b] = pair
    return line


SOLITAIRE_DEALER = Dealer(_lay_pairs, (FLOWERS, SEASONS))
