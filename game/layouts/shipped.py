"""The boards that come with the game."""

from dataclasses import replace
from functools import cache

import msgspec

from game.common.folders import LEVELS
from game.common.phrases import N_
from game.layouts.catalogue import Listing, catalogue
from game.layouts.layout import Layout, LayoutError
from game.layouts.reading import read_file
from game.puzzles.table import PUZZLES

_FIRST = ("hill", "terraces", "butterfly", "shell")
_RECTANGLES = {
    "small": (6, 6, N_("Small"), N_("Six by six: a quick game, good for learning.")),
    "medium": (8, 9, N_("Medium"), N_("Eight by nine: room for a plan.")),
    "large": (8, 17, N_("Large"), N_("The classic board, with all 34 kinds.")),
}


@cache
def shipped_names() -> tuple[str, ...]:
    others = sorted(path.stem for path in LEVELS.glob("*.tmx") if path.stem not in _FIRST)
    return (*_FIRST, *_RECTANGLES, *others)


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


def listings_of(game: str) -> list[Listing]:
    """Returns the shipped boards on which a puzzle can be played, each as that puzzle's own."""
    suited = (it for it in catalogue().values() if PUZZLES[game].takes(it.game, it.tiles))
    return [msgspec.structs.replace(it, game=game, key=game + it.key.removeprefix(it.game)) for it in suited]
