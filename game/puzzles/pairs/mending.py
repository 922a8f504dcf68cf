"""A dealer that turns a plain shuffle into one that is known to clear. Shisen-Sho uses it, so it is frozen.

The shuffle is played out at random. Where play runs dry, two of the tiles still on the table trade faces so that
a pair opens. That cannot spoil the moves already made, which saw those tiles only as obstacles, with or without
gravity. So one pass always ends with a cleared board, and the deal differs from the shuffle by a few swaps.
"""

from collections.abc import Callable
from itertools import chain, combinations

from game.puzzles.dealer import Dealer
from game.puzzles.pairs.board import PairBoard, pair_board
from game.rules.bits import members
from game.rules.puzzle import Board, Move, Position, ordered
from game.rules.seeded_random import SeededRandom


def _shuffle_and_mend(position: Position, faces: list[str], rng: SeededRandom) -> list[Move]:
    places = position.board.places
    for level in sorted({z for _, _, z in places}):
        tiles = [tile for tile in members(position.left) if places[tile][2] == level]
        for tile, face in zip(tiles, rng.shuffled(faces[tile] for tile in tiles), strict=True):
            faces[tile] = face
    return _play_and_mend(pair_board(position), faces, position.left, rng)


MENDING_DEALER = Dealer(_shuffle_and_mend)


def _play_and_mend(board: PairBoard, faces: list[str], left: int, rng: SeededRandom) -> list[Move]:
    """Mends `faces` in place and returns the moves that clear them. Each level must hold its kinds in pairs."""
    dealt_at = board.places_of(left)

    def apart(a: int, b: int) -> bool:
        return abs(dealt_at[a][0] - dealt_at[b][0]) + abs(dealt_at[a][1] - dealt_at[b][1]) > 1

    def twin_of(tile: int) -> int:
        return next(b if a == tile else a for a, b in pairs if tile in (a, b))

    def lies_beside(tile: int, face: str) -> bool:
        return any(faces[other] == face and other != tile and not apart(tile, other) for other in dealt_at)

    def plants_none(a: int, b: int) -> bool:
        a, b = sorted((a, b))
        return not (lies_beside(b, faces[a]) or lies_beside(twin_of(a), faces[b]))

    # Tiles that slide sideways run dry so often that the swaps would set a quarter more twins side by side than chance.
    is_discreet = apart if board.fall in (None, "down") else plants_none
    line: list[Move] = []
    pairs = _twins(board, faces, left, rng)
    while left:
        joins = board.pair_test(left)
        move = next((pair for pair in pairs if joins(*pair)), None)
        if move is None:
            a, b = move = _opening(members(left), joins, is_discreet, rng)
            twin = twin_of(a)
            faces[b], faces[twin] = faces[twin], faces[b]
            pairs = _twins(board, faces, left, rng)
        line.append(move)
        left ^= 1 << move[0] | 1 << move[1]
        # The pairs that just failed go to the back: few of them will have opened.
        at = pairs.index(move)
        pairs = [pair for pair in pairs[at:] + pairs[:at] if pair[0] not in move and pair[1] not in move]
    return line


def _twins(board: Board, faces: list[str], left: int, rng: SeededRandom) -> list[Move]:
    kinds = Position(board, tuple(faces), left).kinds()
    pairs = (pair for tiles in kinds for pair in combinations(tiles, 2))
    return rng.shuffled((a, b) for a, b in pairs if board.places[a][2] == board.places[b][2])


def _opening(
    tiles: list[int], joins: Callable[[int, int], bool], is_discreet: Callable[[int, int], bool], rng: SeededRandom
) -> Move:
    """Returns two places that a line joins, as the top level always has. It avoids setting twins side by side."""
    order = rng.shuffled(tiles)
    joined = (pair for pair in combinations(order, 2) if joins(*pair))
    first = next(joined)
    return ordered(next((pair for pair in chain([first], joined) if is_discreet(*pair)), first))
