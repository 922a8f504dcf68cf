"""Figures as widgets: a table, and a small chart."""

from collections.abc import Sequence

from pygame import Rect

from game.common.phrases import Amount, ExactDuration
from game.scenes.parts.sparrows import sparrow
from game.ui.images.shapes import rounded
from game.ui.language import _, say
from game.ui.style import GOLD, IVORY, Look, Type
from game.ui.widgets.basic import Canvas, Label, Picture, Widget
from game.ui.widgets.boxes import Column, Grid


def result_text(value: float | None, is_scored: bool) -> str:
    if value is None:
        return "–"
    return say(Amount(value) if is_scored else ExactDuration(value))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Widget:
    def line(cells: Sequence[str], style: Type) -> Widget:
        colour = IVORY if style is Type.BODY else None
        labels = [Label(cell, style, colour, bool(at)) for at, cell in enumerate(cells)]
        return Grid(labels, columns=len(cells), gap=12)

    return Column(line(header, Type.SMALL), *(line(row, Type.BODY) for row in rows), gap=4)


class Bars(Widget):
    """Draws a bar for each value, from the oldest to the latest. The best stands out."""

    def __init__(self, values: Sequence[float], best: float | None) -> None:
        self._values = values
        self._best = best

    def measure(self, look: Look, width: int) -> int:
        return look.px(72)

    def draw(self, canvas: Canvas) -> None:
        rect = canvas.at(self.rect)
        most = max(*self._values, 1)
        pitch = min(canvas.look.px(28), rect.width // len(self._values))
        for at, value in enumerate(self._values):
            height = max(4, round(rect.height * value / most))
            is_best = self._best is not None and abs(value - self._best) < 0.01
            bar = Rect(rect.x + at * pitch, rect.bottom - height, pitch * 3 // 4, height)
            rounded(canvas.surface, bar, GOLD if is_best else canvas.look.theme.faint, 3)


def nothing_yet() -> Widget:
    return Column(
        Widget(), Picture(sparrow("pip", "thinking", 0).paint, 160), Label(_("No games yet."), align=0.5), gap=24
    )
