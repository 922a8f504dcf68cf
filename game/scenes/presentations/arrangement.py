"""One way in which a board may lie on screen."""

from collections.abc import Collection, Sequence
from functools import cached_property

from pygame import FRect, Rect

from game.rules.puzzle import Board, Cell, Place
from game.ui.board.pieces import bounds_of
from game.ui.board.silhouettes import Where
from game.ui.board.tile_art import ASPECT
from game.ui.style import Viewport, at_usual_size

_LARGE_ENOUGH = 40  # logical pixels across a tile; below that, a squarer one is worth having
_CLEAR_GAIN = 1.06


class Arrangement:
    """This plain arrangement puts each place where its coordinates say."""

    aspect = ASPECT
    suits_portrait = suits_landscape = True
    shows_levels = False  # by dots, where tiles of different levels cannot be paired

    def __init__(self, board: Board) -> None:
        self.board = board

    def where(self, x: float, y: float, z: int) -> Where:
        return x / self.board.span, y / self.board.span, z

    def line_point(self, cell: Cell, z: int) -> Where:
        return self.where(*cell, z)

    def bounds_round(self, places: Collection[Place]) -> FRect:
        """Returns the room that these tiles need, in tile widths."""
        return bounds_of([self.where(*place) for place in places], 0.05, self.aspect)

    @cached_property
    def bounds(self) -> FRect:
        return self.bounds_round(self.board.places)

    def fall_arrows(self) -> list[tuple[Where, str]]:
        """Returns where arrows show the direction of gravity, each with its icon."""
        return []

    def board_room(self, room: Rect) -> Rect:
        """Returns the part of a room that is for the board. Any other is for the sideboard."""
        return room

    def tile_width(self, room: Rect) -> float:
        room = self.board_room(room)
        return min(room.width / self.bounds.width, room.height / self.bounds.height)


def best_arrangement(arrangements: Sequence[Arrangement], room: Rect, view: Viewport) -> Arrangement:
    """Returns the first that suits the window, unless its tiles are small and a later one's are clearly larger."""
    is_portrait = view.area.height > view.area.width
    best, *others = (it for it in arrangements if (it.suits_portrait if is_portrait else it.suits_landscape))
    for arrangement in others:
        width = best.tile_width(room)
        if width < _LARGE_ENOUGH * view.look.usual_scale and arrangement.tile_width(room) > _CLEAR_GAIN * width:
            best = arrangement
    return best


def usual_tile_width(arrangements: Sequence[Arrangement], view: Viewport) -> float:
    """Returns about how wide a board's tiles would be at the table, in a window of this size."""
    area, look = at_usual_size(view)
    if area.height > area.width:
        room = area.inflate(-look.px(24 if look.is_tablet else 4), -look.px(130))
    else:
        room = area.inflate(-look.px(120), -look.px(56))
    return best_arrangement(arrangements, room, view).tile_width(room)
