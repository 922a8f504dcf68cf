"""Pictures of whole boards, as widgets."""

from pygame import Surface

from game.rules.puzzle import Board
from game.storage.puzzle_save import PuzzleGame
from game.ui.board.silhouettes import silhouette
from game.ui.images.cache import ImageCache
from game.ui.style import Look
from game.ui.widgets.basic import Picture

_MADE = ImageCache(pixels=2_000_000, at_least=40)
_WIDEST_TILE = 30  # logical pixels


def thumbnail(
    board: Board, height: float, width: float = 0, left: int | None = None, at_fault: tuple[int, ...] = ()
) -> Picture:
    """Returns a small picture of the tiles that are `left`, or of all the tiles."""

    def paint(look: Look, across: int, down: int) -> Surface:
        def make() -> Surface:
            places = board.places if left is None else board.places_of(left).values()
            in_tiles = [(x / board.span, y / board.span, z) for x, y, z in places]
            return silhouette(look.theme, (across, down), in_tiles, look.px(_WIDEST_TILE), at_fault)

        return _MADE.get((board.key, left, at_fault, look.theme, across, down), make)

    return Picture(paint, height, width)


def game_picture(_look: Look, game: PuzzleGame, height: float) -> Picture:
    """Returns a picture of a puzzle as it stands."""
    position = game.session.position
    return thumbnail(position.board, height, width=1.35 * height, left=position.left)
