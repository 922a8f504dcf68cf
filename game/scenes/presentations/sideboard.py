"""What a puzzle may show beside its board."""

from typing import Protocol

from pygame import Rect, Surface

from game.rules.puzzle import Position
from game.ui.access.description import Item
from game.ui.board.tile_art import Ink
from game.ui.style import Look


class ShownBoard(Protocol):
    """Lists what a sideboard may ask about the board that it lies beside."""

    def ink_of(self, position: Position, tile: int) -> Ink: ...
    def rect_at_first(self, tile: int) -> Rect: ...
    def face_name(self, face: str) -> str: ...


class Sideboard:
    """This one shows nothing, and so takes no room."""

    takes_tiles = False  # so it shows them leaving the board itself
    rect = Rect(0, 0, 0, 0)

    def __init__(self, board: ShownBoard, look: Look) -> None:
        self._board = board
        self._look = look

    def frame(self, look: Look, room: Rect, board_room: Rect, tile_width: int) -> None:
        """Takes its place in the part of the room that the board's arrangement has left."""

    def show(self, position: Position, time: float) -> None: ...

    def update(self, time: float) -> None: ...

    @property
    def is_moving(self) -> bool:
        return False

    def draw(self, surface: Surface, time: float) -> None: ...

    def words(self) -> str:
        return ""

    def describe(self) -> list[Item]:
        return [Item("text", "sideboard", words, self.rect)] if (words := self.words()) else []
