"""A Shisen-Sho board with gravity, packed into one integer so that the search can test all its cells at once.

A *picture* has a byte for each cell. An empty cell is 0, and a full one its kind's code, which always has the `FULL`
bit. Cells next to each other on the board are 1 or `stride` apart, and a spare cell parts each stride from the next.
"""

from abc import ABC, abstractmethod
from itertools import compress

from game.puzzles.shisen.board import Shisen
from game.rules.puzzle import Move, Position, ordered
from game.rules.tiles import FACES, kind_of

CellPair = tuple[int, int]  # two cells, the lesser first

Signature = tuple[int, int]  # a move's kind, and a bit for each of its chutes
_Falls = tuple[int, int, int, int, int]
FULL = 0x40
_CODES = {kind: FULL + code for code, kind in enumerate(sorted(set(map(kind_of, FACES))))}


class PackedBoard(ABC):
    def __init__(self, position: Position, board: Shisen, stride: int, chutes: list[list[int]], size: int) -> None:
        """`chutes` gives the cells of each of the board's chutes, from the wall outwards."""
        self._stride = stride
        self._size = size
        self._cells = range(size)
        self.chutes = chutes
        self._full_bits = int.from_bytes(bytes([FULL]) * size, "little")
        self._low_bits = int.from_bytes(b"\x3f" * size, "little")
        self._lines: dict[CellPair, tuple[int, ...]] = {}
        self._falls: dict[CellPair, _Falls] = {}
        self.heights = [0] * size  # how far each cell is from its wall
        self._above = [size - 1] * size  # the next cell of its chute, or a spare one
        self._chute_of: dict[int, list[int]] = {}
        self._tiles_of: dict[int, list[int]] = {}  # by a chute's first cell
        self._chute_bits = [0] * size
        self._signs: dict[int, Signature] = {}  # by tile
        self._stacks = board.stacks
        for number, (cells, stack) in enumerate(zip(chutes, board.stacks, strict=True)):
            self._signs |= {tile: (_CODES[kind_of(position.faces[tile])], 1 << number) for tile in stack}
            tiles = [tile for tile in stack if position.has(tile)]
            for height, cell in enumerate(cells):
                self.heights[cell] = height
                self._chute_of[cell] = cells
                self._chute_bits[cell] = 1 << number
                if height:
                    self._above[cells[height - 1]] = cell
            if tiles:
                self._tiles_of[cells[0]] = tiles
        self.start = self.picture_of(position)

    def picture_of(self, position: Position) -> int:
        picture = bytearray(self._size)
        for cells, stack in zip(self.chutes, self._stacks, strict=True):
            for cell, tile in zip(cells, filter(position.has, stack), strict=False):
                picture[cell] = self._signs[tile][0]
        return int.from_bytes(picture, "little")

    @abstractmethod
    def open_pairs(self, picture: int) -> list[CellPair]:
        """Returns the legal moves."""

    @abstractmethod
    def _lines_of(self, pair: CellPair) -> tuple[int, ...]:
        """Returns sets of cells, any of which joins the two when it is empty."""

    def _touching(self, picture: int, full: int) -> set[CellPair]:
        found = set()
        for step in (1, self._stride):
            # Adding 0x3F to a byte carries into `FULL` unless the two cells' kinds were equal.
            both = full & (full >> 8 * step)
            touching = both ^ (both & (((picture ^ (picture >> 8 * step)) & self._low_bits) + self._low_bits))
            while touching:
                top = touching.bit_length() - 1
                touching ^= 1 << top
                found.add((top >> 3, (top >> 3) + step))
        return found

    def _add_joined(self, found: set[CellPair], picture: int, full: int, exposed: int) -> None:
        """Adds the twins among the exposed cells that a line joins."""
        kinds = (picture & ((exposed << 1) - (exposed >> 6))).to_bytes(self._size, "little")  # 0x7F for each
        seen: dict[int, tuple[int, ...]] = {}
        known = self._lines
        for cell in compress(self._cells, kinds):
            if (kind := kinds[cell]) not in seen:
                seen[kind] = (cell,)
                continue
            for other in seen[kind]:
                if (lines := known.get(pair := (other, cell))) is None:
                    lines = known[pair] = self._lines_of(pair)
                for line in lines:
                    if not line & full:
                        found.add(pair)
                        break
            seen[kind] += (cell,)

    def tiles_in(self, picture: int) -> int:
        return (picture & self._full_bits).bit_count()

    def signature(self, picture: int, pair: CellPair) -> Signature:
        return picture >> 8 * pair[0] & 0xFF, self._chute_bits[pair[0]] | self._chute_bits[pair[1]]

    def signature_of_move(self, move: Move) -> Signature:
        (kind, first), (_kind, second) = self._signs[move[0]], self._signs[move[1]]
        return kind, first | second

    def after(self, picture: int, pair: CellPair) -> int:
        staying, falling, step, others, other_step = self._falls.get(pair) or self._falls_of(pair)
        return picture & staying | ((picture & falling) << step | (picture & others) << other_step) >> 16

    def _falls_of(self, pair: CellPair) -> _Falls:
        """Returns the cells that stay, and two sets that fall, each with its shift from two cells back."""
        lower, higher = sorted(pair, key=self.heights.__getitem__)
        first, second = (
            sum(0xFF << 8 * other for other in self._chute_of[cell][self.heights[cell] + 1 :] if other not in pair)
            for cell in (lower, higher)
        )
        step, other_step = (8 * (cell - self._above[cell]) for cell in (lower, higher))
        if self._chute_of[lower] is self._chute_of[higher]:
            first &= ~second
            other_step = 2 * step
        staying = ((1 << 8 * self._size) - 1) & ~(first | second | 0xFF << 8 * lower | 0xFF << 8 * higher)
        self._falls[pair] = found = staying, first, 16 + step * bool(first), second, 16 + other_step * bool(second)
        return found

    def harmless(self, picture: int, open_pairs: list[CellPair]) -> CellPair | None:
        """Returns a move that cannot lose: the last two of a kind, with no other tile on either.

        Nothing falls when they go, and they can only pair with each other; so taking them now just empties two cells.
        """
        kinds = picture.to_bytes(self._size, "little")
        above = self._above
        for pair in open_pairs:
            first, second = pair
            on_top = (not kinds[above[first]] or above[first] == second) and (
                not kinds[above[second]] or above[second] == first
            )
            if on_top and kinds.count(kinds[first]) == 2:
                return pair
        return None

    def as_moves(self, line: list[CellPair]) -> list[Move]:
        """Returns the tiles of a line of play from the start."""
        stacks = {cell: tiles.copy() for cell, tiles in self._tiles_of.items()}
        moves = []
        for pair in line:
            higher_first = sorted(pair, key=self.heights.__getitem__, reverse=True)
            a, b = (stacks[self._chute_of[cell][0]].pop(self.heights[cell]) for cell in higher_first)
            moves.append(ordered((a, b)))
        return moves
