"""Shares a room between the board and the tray, which lies on the side of the buttons, where the hand is."""

from pygame import Rect

from game.rules.puzzle import Board
from game.scenes.presentations.arrangement import Arrangement
from game.ui.board.tile_art import ASPECT

RIM = 0.42  # of a place's width: what the tray takes across, besides its tiles
_LEAST_SHARE = 0.62  # of a board tile's width, for a tile in the tray
_LEAST_IN_THE_ROOM = 0.06  # and of the room's shorter side
_MOST_IN_THE_ROOM = 0.135


def thickness(place_width: float, is_column: bool) -> float:
    return place_width * ((1 if is_column else ASPECT) + RIM)


class WithTray(Arrangement):
    def board_room(self, room: Rect) -> Rect:
        """The tray lies below the board, or in a wide window beside it if that leaves the tiles larger."""
        rooms = [
            self._room_beside(room, is_column)
            for is_column in (True, False)
            if room.width > room.height or not is_column
        ]
        return max(rooms, key=lambda it: min(it.width / self.bounds.width, it.height / self.bounds.height))

    def _room_beside(self, room: Rect, is_column: bool) -> Rect:
        """The tray has the least that keeps it legible, and beyond that only what the board cannot use."""
        along, across = (1, 0) if is_column else (0, 1)
        share = thickness(_LEAST_SHARE, is_column)
        tile = min(room.size[along] / self.bounds.size[along], room.size[across] / (self.bounds.size[across] + share))
        least, most = (thickness(part * min(room.size), is_column) for part in (_LEAST_IN_THE_ROOM, _MOST_IN_THE_ROOM))
        taken = int(min(most, max(least, room.size[across] - tile * self.bounds.size[across])))
        return Rect(
            room.x, room.y, max(1, room.width - taken * is_column), max(1, room.height - taken * (not is_column))
        )


def tray_arrangements(board: Board) -> list[Arrangement]:
    return [WithTray(board)]
