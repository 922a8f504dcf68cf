"""How the three sparrows take turns. They get a `VisibleTiles`, which holds no face that lies under another tile."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.rules.bits import members
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import kind_of
from game.system.jobs import Checkpoint

_LOOKED_AT = 5  # moves of each side
_UNSEEN_RISK = 0.5  # pairs that Sage reckons to lose for each hidden tile that he frees, were every kind half taken


class VisibleTiles(NamedTuple):
    position: Position  # each covered tile has a face of its own, which matches nothing
    halved: frozenset[str]  # the kinds whose next pair should be the last, as anyone who has watched knows

    @classmethod
    def of(cls, position: Position, past: Sequence[Position]) -> "VisibleTiles":
        steps = ((before, members(before.left ^ after.left)) for before, after in pairwise(past))
        taken = Counter(kind_of(before.faces[tiles[0]]) for before, tiles in steps if tiles)
        is_seen = [
            position.has(tile) and not position.board.covers(position.left, tile) for tile in range(len(position.faces))
        ]
        faces = tuple(face if is_seen[tile] else f"?{tile}" for tile, face in enumerate(position.faces))
        halved = frozenset(kind for kind, pairs in taken.items() if pairs % 2)
        return cls(Position(position.board, faces, position.left), halved)

    def after(self, move: Move) -> "VisibleTiles":
        return VisibleTiles(self.position.after(move), self.halved ^ {kind_of(self.position.faces[move[0]])})

    def last_pairs(self) -> list[Move]:
        return [move for move in self.position.legal_moves if kind_of(self.position.faces[move[0]]) in self.halved]


def choose_pair(level: str, sight: VisibleTiles, checkpoint: Checkpoint) -> Move:
    """Pip takes any pair, Hazel finishes a kind when she can, and Sage also looks at what he leaves."""
    rng = SeededRandom("sparrow", sight.position.left, *sight.position.faces)
    moves = rng.shuffled(sight.position.legal_moves)
    if level == "easy":
        return moves[0]
    last_pairs = sight.last_pairs()
    if level == "normal":
        return rng.choice(last_pairs or moves)
    if last_pairs:
        return max(last_pairs, key=lambda move: _run(sight.after(move), checkpoint)[0])
    cheapest = sorted(moves, key=lambda move: _given_away(sight, move, checkpoint)[0])[:_LOOKED_AT]
    return min(cheapest, key=lambda move: _cost(sight, move, rng, checkpoint))


def _cost(sight: VisibleTiles, move: Move, rng: SeededRandom, checkpoint: Checkpoint) -> float:
    """Returns what it gives away, less what the other side is then likely to give back."""
    given, left = _given_away(sight, move, checkpoint)
    replies = rng.shuffled(left.position.legal_moves)[:_LOOKED_AT]
    return given - sum(_given_away(left, reply, checkpoint)[0] for reply in replies) / max(1, len(replies))


def _run(sight: VisibleTiles, checkpoint: Checkpoint) -> tuple[int, VisibleTiles]:
    """Returns how many last pairs can be taken one after another, and what is left then."""
    count = 0
    while moves := sight.last_pairs():
        checkpoint()
        sight = sight.after(moves[0])
        count += 1
    return count, sight


def _given_away(sight: VisibleTiles, move: Move, checkpoint: Checkpoint) -> tuple[float, VisibleTiles]:
    count, left = _run(sight.after(move), checkpoint)
    unseen = sum(left.position.faces[tile][0] == "?" for tile in left.position.free_tiles)
    return count + _UNSEEN_RISK * unseen * len(left.halved) / max(1, len(left.halved), left.position.count / 3), left
