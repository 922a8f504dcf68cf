"""How a grid with a lane round it lies on screen: perhaps turned a quarter, perhaps with squarer tiles."""

from collections.abc import Collection

from pygame import FRect

from game.play.names import is_long
from game.rules.puzzle import Board, Cell, Place
from game.scenes.presentations.arrangement import Arrangement
from game.ui.board.pieces import bounds_of
from game.ui.board.silhouettes import Where
from game.ui.board.tile_art import ASPECT, DEPTH

_ASPECTS = (ASPECT, 1.2, 1.1, 1.0)
_LANE = 0.17  # tile widths from the tiles to a line in the lane
_LINE = 0.1  # and from there to the window
_ARROWS = {(0, 1): "down", (0, -1): "up", (1, 0): "forward", (-1, 0): "back"}


def grid_arrangements(board: Board) -> list[Arrangement]:
    assert board.grid
    rows, cols = board.grid
    turns = (False, True) if is_long(board) else (False,)
    return [GridArrangement(board, rows, cols, turned, aspect) for turned in turns for aspect in _ASPECTS]


class GridArrangement(Arrangement):
    def __init__(self, board: Board, rows: int, cols: int, turned: bool, aspect: float) -> None:
        super().__init__(board)
        self.turned = turned
        self.aspect = aspect
        self._rows = rows
        self._cols = cols
        self.suits_portrait = turned or not is_long(board)
        self.suits_landscape = not turned
        self.shows_levels = board.places[0][2] != board.places[-1][2]

    def where(self, x: float, y: float, z: int) -> Where:
        return (self._rows - 1 - y, x, z) if self.turned else (x, y, z)

    def line_point(self, cell: Cell, z: int) -> Where:
        """The lane is drawn narrower than a tile, which leaves the tiles more room."""
        x, y, _ = self.where(*cell, z)
        across, down = (self._rows, self._cols) if self.turned else (self._cols, self._rows)
        return (
            max(-0.5 - _LANE, min(x, across - 0.5 + _LANE + DEPTH)),
            max(-0.5 - _LANE / self.aspect, min(y, down - 0.5 + (_LANE + DEPTH) / self.aspect)),
            z,
        )

    def bounds_round(self, places: Collection[Place]) -> FRect:
        """Includes room for any line between the tiles, which never strays more than a cell beyond them."""
        (left, right), (top, bottom), levels = ((min(axis), max(axis)) for axis in zip(*places, strict=True))
        corners = [self.line_point(cell, z) for cell in ((left - 1, top - 1), (right + 1, bottom + 1)) for z in levels]
        tiles = bounds_of(corners, 0, self.aspect)
        middles = FRect(tiles.x + 0.5, tiles.y + self.aspect / 2, tiles.w - 1 - DEPTH, tiles.h - self.aspect - DEPTH)
        return middles.inflate(2 * _LINE, 2 * _LINE)

    def fall_arrows(self) -> list[tuple[Where, str]]:
        """Puts the arrows in the lane, along the sides that the tiles slide past."""
        rows = self._rows
        cols = self._cols
        fall = self.board.fall
        if fall in ("down", "up"):
            marks = [
                ((x, y), (0, 1 if fall == "down" else -1))
                for x in (-1, cols)
                for y in (rows // 4, rows - 1 - rows // 4)
            ]
        elif fall:
            ways = {"left": (-1, -1), "right": (1, 1), "inward": (1, -1), "outward": (-1, 1)}[fall]
            halves = zip((cols // 4, cols - 1 - cols // 4), ways, strict=True)
            marks = [((x, y), (way, 0)) for x, way in halves for y in (-1, rows)]
        else:
            marks = []
        return [(self.line_point(cell, 0), _ARROWS[(-dy, dx) if self.turned else (dx, dy)]) for cell, (dx, dy) in marks]
