"""The editor's sheet on screen: its grid, its tiles, and which cell lies under a point."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.layouts.drawing import Brush, Drawing
from game.rules.puzzle import MOST_HALF_TILES, Cell, Place
from game.ui.access.description import Item, states
from game.ui.board.marks import draw_dotted_line
from game.ui.board.pieces import Piece, bounds_of
from game.ui.board.tile_art import ASPECT, TileArt, Tone
from game.ui.board.view import BoardView
from game.ui.images.shapes import rounded
from game.ui.language import _
from game.ui.style import HINT, IVORY, LEVEL_TINTS, Look, mix
from game.ui.text import Face, rendered

_MOST_DESCRIBED = 400  # cells


class _LevelInk(NamedTuple):
    """Draws a blank tile with its level's number and colour."""

    level: int

    def draw(self, face: Surface, art: TileArt) -> None:
        if self.level:
            art.wash(face, LEVEL_TINTS[(self.level - 1) % len(LEVEL_TINTS)], 0.55)
        number = rendered(
            str(self.level + 1), Face(art.width * 2 // 5, "bold", "en"), IVORY if art.tile_set.is_dark else HINT
        )
        face.blit(number, number.get_rect(center=face.get_rect().center))


class DrawingView:
    def __init__(self, look: Look, drawing: Drawing) -> None:
        self.view = BoardView(look)
        self.drawing = drawing
        self._shown: list[Place] = []

    def show(self, look: Look, room: Rect, drawing: Drawing, level: int | None, culprits: Collection[Place]) -> None:
        """Shows the drawing. With a level, the higher ones are lifted off and the lower ones dimmed."""
        self.drawing = drawing
        span = drawing.span
        across, down = (length / span - 1 for length in drawing.size)
        self.view.frame(look, room, bounds_of([(0, 0, 2), (across, down, 0)], 0.05), ASPECT)
        self._shown = sorted(place for place in drawing.places if level is None or place[2] <= level)

        def piece(place: Place) -> Piece:
            x, y, z = place
            tone = Tone.FAULT if place in culprits else Tone.DIM if level is not None and z < level else Tone.PLAIN
            return Piece(_number_of(place), x / span, y / span, z, _LevelInk(z), tone)

        self.view.show(map(piece, self._shown))

    def place_at(self, point: Vector2) -> Place | None:
        tile = self.view.tile_at(point)
        return next((place for place in self._shown if _number_of(place) == tile), None)

    def cell_at(self, point: Vector2, level: int, half_steps: bool) -> Cell:
        """Returns the cell under a point on that level. Whole steps keep in line with a tile beneath."""
        corner = self.view.rect_at(0, 0, level)
        span = self.drawing.span
        beneath = self.place_at(point)
        if beneath and not half_steps:
            return beneath[:2]
        step = 1 if half_steps else span
        x, y = (span * ((point[axis] - corner.topleft[axis]) / corner.size[axis] - 0.5) for axis in (0, 1))
        return step * round(x / step), step * round(y / step)

    def rect_of(self, cell: Cell, level: int) -> Rect:
        return self.view.rect_at(cell[0] / self.drawing.span, cell[1] / self.drawing.span, level)

    def _cells(self) -> list[Cell]:
        across, down = self.drawing.size
        span = self.drawing.span
        return [(x, y) for y in range(0, down - span + 1, span) for x in range(0, across - span + 1, span)]

    def draw(self, surface: Surface, look: Look, brush: Brush) -> None:
        self.view.draw(surface)
        viewport = self.view.camera.viewport
        span = self.drawing.span
        covered = {
            (x + dx, y + dy) for x, y, _z in self._shown for dx in range(1 - span, span) for dy in range(1 - span, span)
        }
        corner = self.rect_of((0, 0), 0)
        for x, y in self._cells() if corner.width >= 12 else ():
            rect = corner.move(x // span * corner.width, y // span * corner.height)
            if (x, y) not in covered and viewport.colliderect(rect):
                rounded(
                    surface, rect.scale_by(0.72), mix(look.theme.table, IVORY, 0.3), rect.width // 8, max(1, look.px(1))
                )
        whole = corner.union(self.rect_of((self.drawing.size[0] - span, self.drawing.size[1] - span), 0)).clip(viewport)
        middle = corner.union(self.rect_of((self.drawing.size[0] - span, self.drawing.size[1] - span), 0)).center
        if brush.mirrors_across:
            draw_dotted_line(surface, [(middle[0], whole.top), (middle[0], whole.bottom)], look.px(70))
        if brush.mirrors_down:
            draw_dotted_line(surface, [(whole.left, middle[1]), (whole.right, middle[1])], look.px(70))

    def label_of(self, cell: Cell) -> str:
        span = self.drawing.span
        spot = _("row {row}, column {column}").format(row=f"{cell[1] / span + 1:g}", column=f"{cell[0] / span + 1:g}")
        height = self.drawing.height_at(cell)
        return f"{spot}, {_('level {level}').format(level=height) if height else _('empty')}"

    def describe(self, cursor: Cell | None) -> list[Item]:
        viewport = self.view.camera.viewport
        span = self.drawing.span
        cells = [cell for cell in self._cells() if viewport.collidepoint(self.rect_of(cell, 0).center)][
            :_MOST_DESCRIBED
        ]
        cells += [cursor] if cursor and cursor not in cells else []
        heights = {(x // span, y // span): z for x, y, z in sorted(self._shown, key=lambda place: place[2])}
        rects = {
            cell: self.rect_of(cell, heights.get((cell[0] // span, cell[1] // span), 0)).clip(viewport)
            for cell in cells
        }
        return [
            Item("tile", f"cell-{x}-{y}", self.label_of((x, y)), rect, states(focused=(x, y) == cursor, free=True))
            for (x, y), rect in rects.items()
            if rect
        ]


def _number_of(place: Place) -> int:
    """Returns a number that a tile keeps while it lies there, so that only what changes is painted again."""
    return (place[2] * MOST_HALF_TILES + place[1]) * MOST_HALF_TILES + place[0]
