"""A board that is being drawn. It is a value: each stroke makes a new one. It need not be playable."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.common.phrases import Phrase
from game.layouts.layout import Draft, Layout, LayoutError, validate
from game.puzzles.table import PUZZLES
from game.rules.puzzle import MOST_HALF_TILES, MOST_LEVELS, MOST_TILES, Cell, Game, Place

_SHEET = {False: (15, 8), True: (9, 11)}  # tiles across and down, by whether the window is upright


class Brush(NamedTuple):
    half_steps: bool = False
    level: int | None = None  # None: on top of whatever is there
    mirrors_across: bool = False
    mirrors_down: bool = False


class DrawingCheck(NamedTuple):
    fault: Phrase | None  # None where it can be played
    culprits: frozenset[Place] = frozenset()


@dataclass(frozen=True)
class Drawing:
    game: Game
    name: str
    size: tuple[int, int]  # of its sheet, in steps of the puzzle's grid
    places: frozenset[Place] = frozenset()

    @classmethod
    def blank(cls, game: Game, name: str, is_upright: bool) -> "Drawing":
        span = PUZZLES[game].board.span
        across, down = _SHEET[is_upright]
        return cls(game, name, (span * across, span * down))

    @classmethod
    def of(cls, layout: Layout, name: str) -> "Drawing":
        """Returns a drawing of the layout.

        It lies in the middle of its sheet, so that mirroring keeps to its own axes.
        """
        span = PUZZLES[layout.game].board.span
        most = MOST_HALF_TILES * span // 2
        extent = [max(slot[axis] for slot in layout.slots) + span for axis in (0, 1)]
        x0, y0 = (span * (length + 2 * span <= most) for length in extent)
        places = frozenset((x + x0, y + y0, z) for x, y, z in layout.slots)
        return cls(PUZZLES[layout.game].layout_game, name, (extent[0] + 2 * x0, extent[1] + 2 * y0), places)

    @property
    def span(self) -> int:
        return PUZZLES[self.game].board.span

    @property
    def levels(self) -> int:
        return max((z + 1 for _x, _y, z in self.places), default=0)

    def under(self, cell: Cell) -> list[Place]:
        """Returns the tiles that one laid there would overlap, the lowest first."""
        reach = range(1 - self.span, self.span)
        near = ((cell[0] + dx, cell[1] + dy, z) for z in range(MOST_LEVELS) for dy in reach for dx in reach)
        return [place for place in near if place in self.places]

    def height_at(self, cell: Cell) -> int:
        return max((z + 1 for _x, _y, z in self.under(cell)), default=0)

    def holds(self, cell: Cell) -> bool:
        return all(0 <= at <= length - self.span for at, length in zip(cell, self.size, strict=True))

    def _mirrored(self, cell: Cell, brush: Brush) -> list[Cell]:
        xs = [cell[0], *[self.size[0] - self.span - cell[0]] * brush.mirrors_across]
        ys = [cell[1], *[self.size[1] - self.span - cell[1]] * brush.mirrors_down]
        return [(x, y) for x in xs for y in ys]

    def painted(self, cell: Cell, level: int, brush: Brush) -> "Drawing":
        """Unless the brush has a level, a tile goes only where that is the top: a stroke keeps to one height."""
        drawing = self
        for there in self._mirrored(cell, brush):
            has_room = drawing.holds(there) and level < MOST_LEVELS and len(drawing.places) < MOST_TILES
            is_clear = all(z != level for _x, _y, z in drawing.under(there))
            if has_room and is_clear and (brush.level is not None or drawing.height_at(there) == level):
                drawing = replace(drawing, places=drawing.places | {(*there, level)})
        return drawing

    def erased(self, place: Place, brush: Brush) -> "Drawing":
        return replace(self, places=self.places - {(*cell, place[2]) for cell in self._mirrored(place[:2], brush)})

    def moved(self, dx: int, dy: int) -> "Drawing":
        """Returns the drawing moved, or unchanged if a tile would leave the sheet."""
        places = frozenset((x + dx, y + dy, z) for x, y, z in self.places)
        return replace(self, places=places) if all(self.holds(place[:2]) for place in places) else self

    def layout(self) -> Layout:
        """Raises LayoutError."""
        return validate(Draft(list(self.places), self.name, game=self.game), "")


def judge(drawing: Drawing, _checkpoint: Callable[[], None]) -> DrawingCheck:
    try:
        drawing.layout()
    except LayoutError as fault:
        in_order = sorted(drawing.places, key=lambda place: place[::-1])
        return DrawingCheck(fault.phrase, frozenset(in_order[tile] for tile in fault.culprits))
    return DrawingCheck(None)
