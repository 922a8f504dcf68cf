"""A Shisen-Sho board with gravity, packed into one integer so that the search can test all its cells at once.

A *picture* has a byte for each cell: column after column, each from the bottom up, with one spare cell on top. An empty
cell is 0, and a full one its kind's code, which always has the `_FULL` bit.
"""

from itertools import compress

from game.rules.puzzle import Move, Position
from game.rules.shisen import Shisen
from game.rules.tiles import FACES, kind_of

Drop = tuple[int, int]  # two cells, the lesser first

_FULL = 0x40
_CODES = {kind: _FULL + code for code, kind in enumerate(sorted(set(map(kind_of, FACES))))}


class Well:
    def __init__(self, position: Position) -> None:
        assert isinstance(position.board, Shisen)
        self._columns = [[tile for tile in column if position.has(tile)] for column in position.board.columns]
        self.stride = stride = max(map(len, position.board.columns)) + 1
        self._cells = range(stride * len(self._columns))
        self._size = size = len(self._cells)
        self._bottoms = self._cells[::stride]
        self._full_bits = int.from_bytes(bytes([_FULL]) * size, "little")
        self._low_bits = int.from_bytes(b"\x3f" * size, "little")
        self._lines: dict[Drop, tuple[int, ...]] = {}
        self._falls: dict[int, tuple[int, int]] = {}
        codes = (bytes(_CODES[kind_of(position.faces[tile])] for tile in column) for column in self._columns)
        self.start = int.from_bytes(b"".join(column.ljust(stride, b"\0") for column in codes), "little")

    def drops(self, picture: int) -> list[Drop]:
        """The legal moves: twins that touch, twins on the bottom row, and twins on the skyline that a line joins."""
        stride, size, lines, across = self.stride, self._size, self._lines, 8 * self.stride
        full, found = picture & self._full_bits, set()
        for step in (1, stride):
            # Adding 0x3F to a byte carries into `_FULL` unless the two cells' kinds were equal.
            both = full & (full >> 8 * step)
            touching = both ^ (both & (((picture ^ (picture >> 8 * step)) & self._low_bits) + self._low_bits))
            while touching:
                top = touching.bit_length() - 1
                touching ^= 1 << top
                found.add((top >> 3, (top >> 3) + step))
        seen: dict[int, tuple[int, ...]] = {}
        for cell, kind in zip(self._bottoms, picture.to_bytes(size, "little")[::stride], strict=True):
            if kind not in seen:
                seen[kind] = (cell,)
            elif kind:
                for other in seen[kind]:
                    found.add((other, cell))
                seen[kind] += (cell,)
        skyline = full ^ (full & (full >> 8) & (full >> across) & (full << across))
        kinds, seen = (picture & ((skyline << 1) - (skyline >> 6))).to_bytes(size, "little"), {}  # 0x7F for each
        for cell in compress(self._cells, kinds):
            if (kind := kinds[cell]) not in seen:
                seen[kind] = (cell,)
                continue
            for other in seen[kind]:
                for line in lines.get(drop := (other, cell)) or self._lines_of(drop):
                    if not line & full:
                        found.add(drop)
                        break
            seen[kind] += (cell,)
        return list(found)

    def _lines_of(self, drop: Drop) -> tuple[int, ...]:
        """Sets of cells, any of which joins the two when it is empty.

        Settled columns leave few kinds of line, since above an empty cell all are empty. Two tops meet over the
        skyline. Otherwise the higher tile sets off along its row, and comes down before the other, on it or behind it.
        """
        (x, y), (u, v) = sorted((divmod(cell, self.stride) for cell in drop), key=lambda place: -place[1])
        way = 1 if u > x else -1
        row = [(between, y) for between in range(x + way, u, way)]
        lines = [[(x, y + 1), (u, v + 1)]]
        if x == u:
            lines += [[(u - 1, v)], [(u + 1, v)]]
        elif y == v:
            lines.append(row)
        else:
            lines += [[*row, (u - way, v)], [*row, (u, v + 1)], [*row, (u, y), (u + way, v)]]
        self._lines[drop] = masks = tuple(
            sum(_FULL << 8 * (column * self.stride + height) for column, height in {*line} if column >= 0)
            for line in lines
        )
        return masks

    def after(self, picture: int, drop: Drop) -> int:
        first, second = drop
        staying, falling = self._falls.get(second) or self._fall_of(second)
        picture = picture & staying | (picture & falling) >> 8
        staying, falling = self._falls.get(first) or self._fall_of(first)
        return picture & staying | (picture & falling) >> 8

    def _fall_of(self, cell: int) -> tuple[int, int]:
        """The cells that stay and those that fall, when this one is emptied."""
        start, end = 1 << 8 * cell, 1 << 8 * (cell - cell % self.stride + self.stride)
        self._falls[cell] = masks = ((1 << 8 * self._size) - 1) ^ (end - start), end - (start << 8)
        return masks

    def harmless(self, picture: int, drops: list[Drop]) -> Drop | None:
        """A move that cannot lose: the last two of a kind, with no other tile on either.

        Nothing falls when they go, and they can only pair with each other; so taking them now just empties two cells.
        """
        kinds = picture.to_bytes(self._size, "little")
        for drop in drops:
            first, second = drop
            on_top = not kinds[second + 1] and (not kinds[first + 1] or first + 1 == second)
            if on_top and kinds.count(kinds[first]) == 2:
                return drop
        return None

    def as_moves(self, line: list[Drop]) -> list[Move]:
        """The tiles of a line of play from the start."""
        columns, moves = [column.copy() for column in self._columns], []
        for drop in line:
            a, b = (columns[cell // self.stride].pop(cell % self.stride) for cell in reversed(drop))
            moves.append((min(a, b), max(a, b)))
        return moves
