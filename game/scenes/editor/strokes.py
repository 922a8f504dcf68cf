"""What a touch or a key does to the drawing, by the tool in hand."""

from typing import Literal

from pygame import Vector2

from game.play.workbench import Workbench
from game.rules.puzzle import Cell
from game.scenes.editor.sheet import DrawingView

Tool = Literal["draw", "erase", "move"]


class Strokes:
    def __init__(self, bench: Workbench, sheet: DrawingView) -> None:
        self.tool: Tool = "draw"
        self.cursor: Cell | None = None
        self._bench = bench
        self._sheet = sheet
        self._level: int | None = None  # of the stroke that is under way
        self._at: Vector2 | None = None

    @property
    def _step(self) -> int:
        return 1 if self._bench.brush.half_steps else self._bench.drawing.span

    def tap(self, point: Vector2, tool: Tool | None = None) -> None:
        self._touch(point, tool or self.tool)
        self.end()

    def drag(self, start: Vector2, by: Vector2) -> None:
        """Applies the tool along a drag. However fast the finger, no cell on its way is missed."""
        origin = self._at or start
        self._at = origin + by
        if self.tool == "move":
            tile = self._sheet.view.art
            span = self._bench.drawing.span
            dx, dy = (
                self._step * round(span * far / size / self._step)
                for far, size in zip(self._at - start, (tile.width, tile.height), strict=True)
            )
            if (moved := self._bench.before_the_stroke.moved(dx, dy)) is not self._bench.before_the_stroke:
                self._bench.sketch(moved)
            return
        count = 1 + int(4 * by.length() / self._sheet.view.art.width)
        for step in range(count + 1):
            self._touch(origin.lerp(self._at, step / count), self.tool)

    def end(self) -> None:
        self._level = self._at = None
        self._bench.end_stroke()

    def _touch(self, point: Vector2, tool: Tool) -> None:
        bench = self._bench
        brush = bench.brush
        self.cursor = None
        touched = self._sheet.place_at(point)
        if tool == "erase" and touched:
            self._level = _first_known(self._level, brush.level, touched[2])
            if touched[2] == self._level:
                bench.sketch(bench.drawing.erased(touched, brush))
        elif tool == "draw":
            cell = self._sheet.cell_at(point, touched[2] if touched else brush.level or 0, brush.half_steps)
            self._level = _first_known(self._level, brush.level, bench.drawing.height_at(cell))
            bench.sketch(bench.drawing.painted(cell, self._level, brush))

    def steer(self, direction: tuple[int, int]) -> None:
        """Moves the cursor, or with the Move tool, the whole drawing."""
        drawing = self._bench.drawing
        dx, dy = (self._step * way for way in direction)
        if self.tool == "move":
            self._bench.sketch(drawing.moved(dx, dy))
            self.end()
        elif self.cursor is None:
            x, y = ((length - drawing.span) // 2 // drawing.span * drawing.span for length in drawing.size)
            self.cursor = x, y
        elif drawing.holds(there := (self.cursor[0] + dx, self.cursor[1] + dy)):
            self.cursor = there

    def press(self, erases: bool) -> None:
        """Lays or erases a tile at the cursor."""
        bench = self._bench
        brush = bench.brush
        if self.cursor is None:
            self.steer((0, 0))
        elif not erases:
            level = _first_known(brush.level, bench.drawing.height_at(self.cursor))
            bench.sketch(bench.drawing.painted(self.cursor, level, brush))
        elif under := [place for place in bench.drawing.under(self.cursor) if brush.level in (None, place[2])]:
            bench.sketch(bench.drawing.erased(under[-1], brush))
        self.end()


def _first_known(*levels: int | None) -> int:
    return next(level for level in levels if level is not None)
