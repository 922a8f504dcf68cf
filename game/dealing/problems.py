"""Gold and Fork without end. Frozen: a level and a number give the same problem for ever.

All is flat, so every face is in sight. Faces are swapped until a problem is as hard as its level asks, by its *luck*:
the exact chance that a player who takes any open pair solves it. The searches here are exhaustive and this file's own,
the arithmetic is in whole numbers, and effort is counted in positions; so no machine or later solver can change one.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations
from typing import NamedTuple

from game.dealing.deals import shuffle
from game.puzzles.pairs.board import pair_board
from game.puzzles.shisen.board import Shisen
from game.puzzles.solitaire.board import Solitaire
from game.rules.bits import mask_of
from game.rules.falls import Fall, chutes
from game.rules.puzzle import Board, Move, Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import REGULAR

LEVELS = range(1, 11)
_SURE = 1 << 20  # a luck of one
_LEAST_PAR = 4
_LEAST_FORK = 8  # tiles
_MOST_FORK = 28
_EFFORT = 5000  # positions, after which the best problem so far will do
_MOST_POSITIONS = 400  # in the search of one candidate
_FALLS: tuple[Fall, ...] = ("down", "up", "left", "right")


class _Recipe(NamedTuple):
    fork_tiles: int
    fours: int  # kinds of four in a Fork; the rest are pairs
    fork_luck: int  # in thousandths
    depth: int  # moves for which some wrong opening must go on before its dead end
    par: int
    gold_luck: int


_RECIPES = (
    _Recipe(10, 2, 450, 1, 4, 600),
    _Recipe(12, 2, 400, 1, 4, 330),
    _Recipe(14, 3, 350, 2, 4, 180),
    _Recipe(16, 3, 300, 3, 5, 110),
    _Recipe(18, 3, 250, 3, 5, 60),
    _Recipe(20, 4, 200, 4, 6, 30),
    _Recipe(22, 4, 160, 5, 6, 17),
    _Recipe(24, 5, 130, 6, 7, 10),
    _Recipe(26, 5, 100, 7, 8, 5),
    _Recipe(28, 5, 80, 8, 9, 2),
)


class Problem(NamedTuple):
    position: Position
    line: tuple[Move, ...]  # it reaches the goal; a Gold's is as long as its par
    gold: int | None = None

    @property
    def goal(self) -> str:
        return "fork" if self.gold is None else "gold"


class _TooOpenError(Exception):
    pass


class _Table:
    """Lists the moves of one arrangement of faces, and counts the effort."""

    def __init__(self, position: Position, spend: Callable[[], None]) -> None:
        self.position = position
        self._spend = spend
        self._kinds = [(mask_of(tiles), list(combinations(tiles, 2))) for tiles in position.kinds()]
        self._seen = 0

    def moves(self, left: int) -> list[tuple[Move, bool]]:
        """Returns the legal moves, each with whether it takes the last pair of its kind."""
        self._spend()
        self._seen += 1
        if self._seen > _MOST_POSITIONS:
            raise _TooOpenError
        joins = pair_board(self.position).pair_test(left)
        return [
            ((a, b), (left & kind).bit_count() == 2)
            for kind, pairs in self._kinds
            if left & kind
            for a, b in pairs
            if left >> a & 1 and left >> b & 1 and joins(a, b)
        ]


class _Outlook(NamedTuple):
    luck: int
    line: tuple[Move, ...]  # the longest; it clears the board wherever `luck` is not 0


def _outlook(table: _Table, left: int, known: dict[int, _Outlook]) -> _Outlook:
    """Returns a position's luck and longest line. Without gravity, the player takes harmless last pairs first."""
    if left not in known:
        moves = table.moves(left)
        safe = [] if table.position.board.fall else [move for move, is_last in moves if is_last]
        steps = [tuple(safe)] if safe else [(move,) for move, _is_last in moves]
        after = [_outlook(table, left & ~mask_of(chain(*step)), known) for step in steps]
        lines = (step + outlook.line for step, outlook in zip(steps, after, strict=True))
        luck = -(-sum(outlook.luck for outlook in after) // max(1, len(after)))
        known[left] = _Outlook(luck, max(lines, key=len, default=()))
    return known[left]


def _miss(luck: int, thousandths: int) -> int:
    """Returns by what percentage the luck misses its target. Up to a quarter counts as no miss."""
    small, large = sorted((max(1, luck), thousandths * _SURE // 1000))
    return min(900, max(0, 100 * large // small - 125))


_NEAR_ENOUGH = 12
_NO_PROBLEM = 10_000  # a fault from this up is no Fork or Gold at all


def _as_fork(table: _Table, recipe: _Recipe) -> tuple[int, Problem | None]:
    """Finds the best Fork that play from this table can reach. Returns how far it is from the recipe, and the Fork."""
    known = {0: _Outlook(_SURE, ())}
    whole = _outlook(table, table.position.left, known)
    if not whole.luck:
        return 4 * _NO_PROBLEM - len(whole.line), None
    best: tuple[int, Problem | None] = 2 * _NO_PROBLEM + 1000 * whole.luck // _SURE, None
    for left, outlook in list(known.items()):
        size = left.bit_count()
        fault = _miss(outlook.luck, recipe.fork_luck) + 6 * abs(recipe.fork_tiles - size)
        if fault >= best[0] or not (0 < 2 * outlook.luck <= _SURE and _LEAST_FORK <= size <= _MOST_FORK):
            continue
        after = [_outlook(table, left & ~mask_of(move), known) for move, _is_last in table.moves(left)]
        wrong = [len(it.line) for it in after if not it.luck]
        if len(after) >= 3 and 2 * len(wrong) >= len(after):
            fault += 15 * max(0, recipe.depth - max(wrong))
            best = (fault, _problem_from(table.position, left, outlook.line)) if fault < best[0] else best
    return best


def _problem_from(position: Position, left: int, line: Sequence[Move]) -> Problem:
    """Returns the tiles that are left, as a board of their own."""
    places = position.board.places_of(left)
    tiles = sorted(places, key=lambda tile: places[tile][::-1])
    x0, y0, _z = (min(axis) for axis in zip(*places.values(), strict=True))
    rows = sorted({y for _x, y, _z in places.values()})
    is_solitaire = isinstance(position.board, Solitaire)  # whose rows close up, since none touches another
    ys = {y: 2 * at if is_solitaire else y - y0 for at, y in enumerate(rows)}
    board = position.board.on([(places[it][0] - x0, ys[places[it][1]], 0) for it in tiles], position.board.fall)
    moves = tuple((tiles.index(a), tiles.index(b)) for a, b in line)
    return Problem(Position.dealt(board, [position.faces[tile] for tile in tiles]), moves)


def _as_gold(table: _Table, recipe: _Recipe) -> tuple[int, Problem | None]:
    """Finds the best Gold on this table. Returns how far it is from the recipe, and the Gold. A lower par is a miss."""
    position = table.position
    if not 2 <= (count := len(table.moves(position.left))) <= 4:
        return 4 * _NO_PROBLEM + abs(count - 3), None
    best: tuple[int, Problem | None] = 2 * _NO_PROBLEM, None
    with suppress(_TooOpenError):
        for par, golds in zip(range(1, recipe.par + 1), _first_taken(table), strict=False):
            for gold, way in sorted(golds.items()) if par >= _LEAST_PAR else ():
                if (fault := _miss(way.luck, recipe.gold_luck) + 40 * (recipe.par - par)) < best[0]:
                    best = fault, Problem(position, way.line, gold)
    return best


def _first_taken(table: _Table) -> Iterator[dict[int, _Outlook]]:
    """Yields the tiles that can first be taken in one move, then those in two moves, and so on."""
    ways = {table.position.left: _Outlook(_SURE, ())}
    taken = 0
    while ways:
        golds: dict[int, _Outlook] = {}
        onward: dict[int, _Outlook] = {}
        for left, way in ways.items():
            moves = table.moves(left)
            for move, _is_last in moves:
                step = _Outlook(way.luck // len(moves), (*way.line, move))
                _add(onward, left ^ 1 << move[0] ^ 1 << move[1], step)
                for tile in move:
                    if not taken >> tile & 1:
                        _add(golds, tile, step)
        yield golds
        ways = onward
        taken |= mask_of(golds)


def _add(outlooks: dict[int, _Outlook], key: int, more: _Outlook) -> None:
    old = outlooks.get(key)
    outlooks[key] = _Outlook(old.luck + more.luck, old.line) if old else more


def _rows(tiles: int, rows: int, rng: SeededRandom) -> list[int]:
    """Returns the lengths of the rows. They are the same from the top as from the bottom, except for odd tiles."""
    lengths = [tiles // rows] * rows
    for row in sorted(range(rows), key=lambda row: abs(2 * row - rows + 1))[: tiles % rows]:
        lengths[row] += 1
    if rows > 2:
        change = rng.choice((-1, 0, 1)) if min(lengths) > 3 else 0
        for outer, inner in ((0, 1), (-1, -2)):
            lengths[outer] -= change
            lengths[inner] += change
    return lengths


def _board(tiles: int, rng: SeededRandom, may_fall: bool) -> Board:
    if rng.below(2):
        lengths = _rows(tiles, 2 + (tiles > 10) + (tiles > 18) + (tiles > 28), rng)
        return Solitaire.on([(max(lengths) - n + 2 * at, 2 * y, 0) for y, n in enumerate(lengths) for at in range(n)])
    rows = 3 + (tiles > 14) + (tiles > 28)
    if may_fall and rng.below(2):  # a block, less some tiles from the end of its chutes
        fall = rng.choice(_FALLS)
        columns = -(-tiles // rows)
        tops = [chute[-1] for chute in rng.shuffled(chutes(fall, rows, columns))[: rows * columns - tiles]]
        return Shisen.on([(x, y, 0) for y in range(rows) for x in range(columns) if (x, y) not in tops], fall)
    lengths = _rows(tiles, rows, rng)
    return Shisen.on([((max(lengths) - n) // 2 + at, y, 0) for y, n in enumerate(lengths) for at in range(n)])


def _start(board: Board, fours: int, rng: SeededRandom) -> Position:
    """Returns a position to start from, which can be cleared."""
    kinds = rng.shuffled(REGULAR)
    position = Position.dealt(board, 2 * [*kinds[:fours], *kinds[: len(board.places) // 2 - fours]])
    dealt = shuffle(position, rng.below(1 << 30))
    return dealt.position if dealt else position


def _swapped(position: Position, rng: SeededRandom) -> Position:
    faces = list(position.faces)
    a = rng.below(len(faces))
    b = rng.choice([tile for tile, face in enumerate(faces) if face != faces[a]])
    faces[a], faces[b] = faces[b], faces[a]
    return Position.dealt(position.board, faces)


def problem_goal(number: int) -> str:
    return "fork" if number % 2 else "gold"


def compose(level: int, number: int, checkpoint: Callable[[], None] = lambda: None) -> Problem:
    recipe = _RECIPES[level - 1]
    rng = SeededRandom("problem", level, number)
    is_fork = problem_goal(number) == "fork"
    tiles = recipe.fork_tiles + 2 if is_fork else 16 + 2 * level + 2 * rng.below(2)
    effort = 0
    best: tuple[int, Problem] | None = None

    def spend() -> None:
        nonlocal effort
        effort += 1
        checkpoint()

    while True:
        gives_up_at = effort + _EFFORT // 3
        board = _board(tiles, rng, may_fall=not effort and tiles <= (20 if is_fork else 26))
        position = candidate = _start(board, recipe.fours if is_fork else tiles // 7, rng)
        least = 9 * _NO_PROBLEM
        stale = 0
        while stale < 80 and (best or effort < gives_up_at):
            try:
                fault, problem = (_as_fork if is_fork else _as_gold)(_Table(candidate, spend), recipe)
            except _TooOpenError:
                fault, problem = 5 * _NO_PROBLEM, None
            if problem and (not best or fault < best[0]):
                best = fault, problem
            if best and (best[0] <= _NEAR_ENOUGH or effort > _EFFORT):
                return best[1]
            stale = 0 if fault < least else stale + 1
            if fault <= least:
                least = fault
                position = candidate
            candidate = _swapped(position, rng)
