"""mah's `.mah`: JSON with several boards, each a list of levels, rows and runs of tiles."""

import re
from collections.abc import Iterator
from itertools import islice

import msgspec

from game.layouts.documents import parse_json
from game.layouts.layout import Draft, LayoutError
from game.rules.puzzle import MOST_TILES, Place

BARE_LIST = re.compile(r"\[\s*\{")  # as mah keeps its own boards
_Cells = int | list[int | tuple[int, int]]


class _Board(msgspec.Struct):
    map: list[tuple[int, list[tuple[int, _Cells]]]]
    name: str | None = None
    by: str | None = None


class _File(msgspec.Struct):
    boards: list[msgspec.Raw]


def read(text: str) -> Iterator[Draft]:
    boards = parse_json(text, list[msgspec.Raw]) if BARE_LIST.match(text) else parse_json(text, _File).boards
    for written in boards:
        try:
            board = parse_json(written, _Board)
        except LayoutError as fault:
            yield Draft(fault=fault)
        else:
            yield Draft(list(islice(_places(board), MOST_TILES + 1)), board.name or "", board.by or "")


def _places(board: _Board) -> Iterator[Place]:
    for z, rows in board.map:
        for y, cells in rows:
            for cell in [cells] if isinstance(cells, int) else cells:
                x, count = (cell, 1) if isinstance(cell, int) else cell
                yield from ((x + 2 * step, y, z) for step in range(count))
