"""Composes Gold and Fork stops: random faces on a small shape, kept only where a search proves what is asked."""

from collections.abc import Callable
from itertools import count

from game.layouts.shipped import shipped
from game.play.journey.stops import PuzzleStop
from game.puzzles.table import PUZZLES
from game.rules.bits import members
from game.rules.falls import Fall
from game.rules.puzzle import Place, Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import REGULAR
from game.solver.gold import shortest_way
from game.solver.search import never_stop, solve

MOST_STATES = 1200  # in the search for a hint of a Gold
_PATIENCE = 400
_GOLD_BOARDS = ("hill", "umbrella", "anchor", "heart", "cat", "islands", "bow-tie")
_ROWS = {  # of a Solitaire Fork, by its tiles
    16: (5, 6, 5),
    20: (6, 8, 6),
    24: (5, 7, 7, 5),
    28: (6, 8, 8, 6),
}


def _faces(tiles: int, fours: int, rng: SeededRandom) -> list[str]:
    """So many kinds of four, and the rest in pairs."""
    kinds = rng.shuffled(REGULAR)
    return rng.shuffled(2 * [*kinds[:fours], *kinds[: tiles // 2 - fours]])


def _block(rows: int, columns: int) -> tuple[Place, ...]:
    return tuple((x, y, 0) for y in range(rows) for x in range(columns))


def _swapped(position: Position, rng: SeededRandom) -> Position:
    faces = list(position.faces)
    a, b = rng.below(len(faces)), rng.below(len(faces))
    faces[a], faces[b] = faces[b], faces[a]
    return Position.dealt(position.board, faces)


def _climb(position: Position, merit: Callable[[Position], float], rng: SeededRandom) -> Position | None:
    """Swaps faces until the merit reaches 1."""
    best = merit(position)
    for _step in range(_PATIENCE):
        if best >= 1:
            return position
        if (worth := merit(other := _swapped(position, rng))) >= best:
            position = other
            best = worth
    return None


def _start(game: str, places: tuple[Place, ...], fall: Fall | None, fours: int, rng: SeededRandom) -> Position:
    return Position.dealt(PUZZLES[game].board.on(places, fall), _faces(len(places), fours, rng))


def _fork_merit(position: Position) -> float:
    """A wrong pair must not give itself away by leaving no move at all."""
    moves = position.legal_moves
    if not 3 <= len(moves) <= 7:
        return -0.2 * abs(len(moves) - 4)
    if solve(position) is None:
        return 0.1
    losing = [after for after in map(position.without, moves) if solve(after) is None]
    return min(0.9 if all(after.is_stuck for after in losing) else 1, 0.1 + 1.8 * len(losing) / len(moves) + 1e-9)


def fork(number: int, game: str, fall: Fall | None, tiles: int) -> PuzzleStop:
    rows = _ROWS[tiles]
    rng = SeededRandom("fork", number)
    places = tuple((max(rows) - length + 2 * at, 2 * y, 0) for y, length in enumerate(rows) for at in range(length))
    places = places if game == "solitaire" else _block(4, tiles // 4)
    while not (position := _climb(_start(game, places, fall, max(2, tiles // 7), rng), _fork_merit, rng)):
        pass
    line = tuple(solve(position) or ())
    faces = " ".join(position.faces)
    return PuzzleStop(number, "fork", "no-undo", game, faces, line, places=places, fall=fall)


def _first_taken_at(position: Position, par: int) -> list[int]:
    """The tiles that take exactly so many moves; none where the position is too open, or leaves no room to stray."""
    frontier = {position}
    taken = 0
    seen = 0
    for _move in range(par):
        before = taken
        frontier = {here.without(move) for here in frontier for move in here.legal_moves}
        for here in frontier:
            taken |= position.left & ~here.left
        if (seen := seen + len(frontier)) > MOST_STATES:
            return []
    return list(members(taken & ~before)) if seen >= 8 * par else []


def _has_quick_hints(position: Position, tile: int, rng: SeededRandom) -> bool:
    """Along a dozen careless games."""
    for _game in range(12):
        here = position
        while here.has(tile) and here.legal_moves:
            states = count()
            shortest_way(here, tile, states.__next__)  # type: ignore[arg-type]
            if next(states) > MOST_STATES:
                return False
            here = here.without(rng.choice(here.legal_moves))
    return True


def gold(number: int, game: str, fall: Fall | None, par: int) -> PuzzleStop:
    """The golden tile and its partner lie in sight."""
    rng = SeededRandom("gold", number)
    while True:
        board = rng.choice(_GOLD_BOARDS[: 1 + par // 2]) if game == "solitaire" else ""
        places = shipped(board).slots if board else _block(5, 8) if par < 6 else _block(6, 8)
        start = _start(game, places, fall, len(places) // 6, rng)
        position = _climb(start, lambda position: 1 - abs(len(position.legal_moves) - 3), rng) or start
        for tile in rng.shuffled(_first_taken_at(position, par)):
            way = shortest_way(position, tile, never_stop)
            assert way
            is_in_sight = not any(position.board.covers(position.left, end) for end in way[-1])
            if is_in_sight and _has_quick_hints(position, tile, rng):
                faces = " ".join(position.faces)
                terms = {"gold": float(tile), "par": float(par)}
                own = () if board else places
                return PuzzleStop(number, "gold", "par", game, faces, way, board, own, fall, terms, par)
