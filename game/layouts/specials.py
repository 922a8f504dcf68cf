"""Gives the board, fall and goal of each date's special. It is frozen.

Each weekday has its own sort, and goes round a cycle of boards that takes more than two months. No board is larger
than Shell either way.
"""

from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from game.common.phrases import N_
from game.layouts.catalogue import catalogue
from game.layouts.layout import Draft, Layout, validate
from game.layouts.patterns import Pattern, Size, pattern_layout
from game.layouts.shipped import shipped
from game.rules.board_key import BoardKey
from game.rules.falls import Fall
from game.rules.puzzle import Cell

_PATTERN_WEEKS = 52
_PICTURES = (
    "heart",
    "stadium",
    "arrow",
    "butterfly",
    "bow-tie",
    "envelope",
    "islands",
    "bamboo-raft",
    "terraces",
    "vault",
)
_RECTANGLES = ((6, 8), (7, 10), (5, 8), (6, 11), (7, 8), (5, 12), (6, 9), (7, 12), (5, 10), (6, 12), (6, 10))
_FALLS: tuple[Fall, ...] = ("down", "left", "inward", "up", "right", "outward")


class SpecialBoard(NamedTuple):
    layout: Layout
    sort: str  # what it is called
    goal: str = "clear"
    fall: Fall | None = None


@lru_cache(maxsize=4)
def special_of(day: date) -> SpecialBoard:
    week, weekday = divmod(day.toordinal() - 1, 7)

    def pattern(size: Size) -> Layout:
        return pattern_layout(Pattern(False, size, 6000 + 7 * (week % _PATTERN_WEEKS) + weekday))

    match weekday:
        case 0:
            return SpecialBoard(pattern("medium"), N_("A new shape"))
        case 1:
            rows, columns = _RECTANGLES[week % len(_RECTANGLES)]
            cells = {(x, y) for y in range(rows) for x in range(columns)}
            return SpecialBoard(_shisen(cells), N_("Gravity"), fall=_FALLS[week % len(_FALLS)])
        case 2:
            return SpecialBoard(pattern("small"), N_("Combo"), "combo")
        case 3:
            return SpecialBoard(_shisen(_ground_of(pattern("medium"))), N_("A shaped board"))
        case 4:
            return SpecialBoard(pattern("small"), N_("Hourglass"), "hourglass")
        case 5:
            ground = _ground_of(pattern("medium"))
            inner = {
                (x, y) for x, y in ground if {(x - 1, y), (x + 1, y)} <= ground and {(x, y - 1), (x, y + 1)} & ground
            }
            return SpecialBoard(_shisen(ground, inner), N_("A stacked board"))
    return SpecialBoard(shipped(_PICTURES[week % len(_PICTURES)]), N_("Face down"), "veil")


@cache
def special_key(day: date) -> BoardKey:
    """Returns a key that differs as the specials' boards and falls do, without making the board."""
    week, weekday = divmod(day.toordinal() - 1, 7)
    if weekday == 1:
        return BoardKey("shisen", f"rectangle{week % len(_RECTANGLES)}", _FALLS[week % len(_FALLS)])
    picture = BoardKey.parse(catalogue()[_PICTURES[week % len(_PICTURES)]].key) if weekday == 6 else None
    return picture or BoardKey("shisen" if weekday in (3, 5) else "solitaire", f"day{weekday}_{week % _PATTERN_WEEKS}")


def _ground_of(layout: Layout) -> set[Cell]:
    return _even({(x // 2, y // 2) for x, y, z in layout.slots if z == 0})


def _even(cells: set[Cell]) -> set[Cell]:
    """Returns an even number of cells, by leaving out one in the middle column if need be."""
    twice_the_middle = min(x for x, _y in cells) + max(x for x, _y in cells) if cells else 0
    return cells - set(sorted(cells, key=lambda cell: (abs(2 * cell[0] - twice_the_middle), cell))[: len(cells) % 2])


def _shisen(*levels: set[Cell]) -> Layout:
    return validate(Draft([(x, y, z) for z, cells in enumerate(levels) for x, y in _even(cells)], game="shisen"), "")
