"""The boards that come with the game."""

from dataclasses import replace
from functools import cache

from game.common.folders import LEVELS
from game.common.phrases import N_
from game.layouts.layout import Layout, LayoutError
from game.layouts.reading import read_file

_FIRST = ("hill", "terraces", "butterfly", "shell")
_RECTANGLES = {
    "small": (6, 6, N_("Small"), N_("Six by six: a quick game, good for learning.")),
    "medium": (8, 9, N_("Medium"), N_("Eight by nine: room for a plan.")),
    "large": (8, 17, N_("Large"), N_("The classic board, with all 34 kinds.")),
}


def shipped_names() -> list[str]:
    others = sorted(path.stem for path in LEVELS.glob("*.tmx") if path.stem not in _FIRST)
    return [*_FIRST, *_RECTANGLES, *others]


@cache
def shipped(name: str) -> Layout:
    if name in _RECTANGLES:
        rows, cols, title, description = _RECTANGLES[name]
        slots = tuple((x, y, 0) for y in range(rows) for x in range(cols))
        return Layout("shisen", slots, title, "Three Sparrows", description, name, "rectangles")
    layout = next(read_file(LEVELS / f"{name}.tmx"))
    if isinstance(layout, LayoutError):
        raise layout
    return replace(layout, id=name)


def shipped_layouts() -> list[Layout]:
    """Returns the named boards first, and then the rest from small to large."""
    layouts = [shipped(name) for name in shipped_names()]
    named = len(_FIRST) + len(_RECTANGLES)
    return layouts[:named] + sorted(layouts[named:], key=lambda layout: len(layout.slots))
