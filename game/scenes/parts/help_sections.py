"""What help pages are made of."""

from collections.abc import Sequence

from game.scenes.parts.frames import heading
from game.scenes.parts.tile_sketches import Line, picture
from game.ui.board.pieces import Piece
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Icon, Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row


def section(title: str, *parts: Widget | str | None) -> Widget:
    return Panel(Column(heading(title), *(Label(part) if isinstance(part, str) else part for part in parts), gap=10))


def figure(caption: str, pieces: Sequence[Piece], line: Line = (), height: int = 130) -> Widget:
    return Column(picture(pieces, height, line, widest=52), note(caption, 0.5) if caption else None, gap=2)


def figures(*parts: Widget | None) -> Widget:
    return Grid(parts, 200, gap=14)


def tips(*texts: str) -> Widget:
    return Column(*(Row(Icon("check", 18, GOLD), Label(text)) for text in texts))


def terms(*entries: tuple[str, str]) -> Widget:
    return Column(*(Column(Label(term, Type.STRONG, GOLD), Label(text), gap=0) for term, text in entries), gap=10)
