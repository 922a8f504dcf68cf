"""Holds what all the positions that follow from one have in common.

The board is turned so that tiles fall along its rows, and has an empty cell all round.
"""

from itertools import combinations
from typing import NamedTuple

from game.puzzles.shisen.board import Shisen
from game.rules.puzzle import Position

ByTile = dict[int, int]  # for each tile, a set of lanes


class Stack(NamedTuple):
    row: int
    columns: list[int]  # from the wall outwards
    tiles: list[int]


class Twins(NamedTuple):
    """Names two tiles of a kind. The first is in the earlier row, or earlier in the same one."""

    first: int
    second: int
    first_row: int
    second_row: int
    is_parted: bool  # by the middle, to which tiles fall
    kind: int


Moves = list[tuple[Twins, int]]  # each with the lanes in which it is open


class Geometry:
    def __init__(self, position: Position) -> None:
        board = position.board
        assert isinstance(board, Shisen)
        along = int(board.fall in ("down", "up"))
        self.kinds = position.kinds()
        self.rows, self.columns = (board.cols + 2, board.rows + 2) if along else (board.rows + 2, board.cols + 2)
        self.stacks = [
            Stack(cells[0][1 - along] + 1, [cell[along] + 1 for cell in cells], list(filter(position.has, stack)))
            for cells, stack in zip(board.chutes, board.stacks, strict=True)
            if cells
        ]
        self.heights = {tile: height for stack in self.stacks for height, tile in enumerate(stack.tiles)}
        self._stack_of = {tile: stack for stack in self.stacks for tile in stack.tiles}
        seats = {
            tile: (row, column, columns[0])
            for row, columns, tiles in self.stacks
            for tile, column in zip(tiles, columns, strict=False)
        }
        is_split = board.fall == "inward"
        self.pairs = [
            Twins(a, b, seats[a][0], seats[b][0], is_split and seats[a][2] != seats[b][2], kind)
            for kind, tiles in enumerate(self.kinds)
            for a, b in combinations(sorted(tiles, key=seats.__getitem__), 2)
        ]

    def between(self, a: int, b: int) -> list[int] | None:
        """Returns the tiles between two of one stack; None where they are of different stacks."""
        if self._stack_of[a] is not self._stack_of[b]:
            return None
        low, high = sorted((self.heights[a], self.heights[b]))
        return self._stack_of[a].tiles[low + 1 : high]
